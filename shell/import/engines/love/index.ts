// LÖVE 11 and 12. Categories are numbered from 1, and `setMask` lists what to ignore.
import { itemsOf, listOf, valuesOf } from "../../evaluator/lists.js";
import type { Call } from "../../evaluator/machine.js";
import { binary, unary } from "../../evaluator/operators.js";
import { hasForm, integer, NIL, reasonOf, unknown, type Value } from "../../evaluator/values.js";
import { lua } from "../../languages/lua/index.js";
import type { Collider } from "../../physics/collider.js";
import { labelOf } from "../../physics/definitions.js";
import { excludeOwnShapes, runsOnce } from "../../physics/exclusions.js";
import { noticesFrom } from "../../physics/notices.js";
import type { Physics } from "../../physics/physics.js";
import { byWords, type EngineReader, usualStartUp } from "../../physics/reader.js";
import { makeFixture } from "../box2d/shared.js";
import { factsOf } from "../facts.js";
import { wiring } from "./wiring.js";
import { WORLD_CALLS, withoutSelf, worldOf } from "./world.js";

const notice = noticesFrom({
  "category-range": [
    "LÖVE numbers its categories from 1 to 16, and raises an error for {0}. It takes numbers here, not bits.",
    "LÖVE 的类别编号是 1 到 16，传入 {0} 会报错。这里要的是编号，不是位值。",
  ],
});

const BITS = 16;
const FILTER = ["category", "collision", "group"];

type Calls = NonNullable<EngineReader["calls"]>;

/** A body has none of a fixture's setters, so the call raises an error and sets nothing. */
const onFixture =
  (set?: Calls[string]): Calls[string] =>
  (call, physics) => {
    const body = physics.colliderOf(call.receiver);
    if (!body?.madeWithoutShapes) return set?.(call, physics);
    const at = call.scope.place(call);
    worldOf(physics).misplaced.push({ body, name: call.name, at, isCertain: runsOnce(call) });
    return NIL;
  };

/** The bits of the categories that a call lists, as arguments or in a table. */
function listedBits(call: Call, physics: Physics): Value {
  const { scope, line } = call;
  const args = withoutSelf(call);
  const [first] = args;
  const numbers = first && hasForm(first, "list", "table") ? itemsOf(first) : args;
  if (!numbers) return unknown(reasonOf(first) ?? scope.reason("loop", "", call));
  const bits = numbers.map((number) => {
    if (number.kind !== "number") return binary("<<", integer(1), number, scope, line);
    if (number.value < 1 || number.value > BITS) {
      physics.notices.push(
        notice("category-range", { at: scope.place(call), subject: String(number.value) }),
      );
      return scope.unknown("expression", String(number.value), call);
    }
    const index = { ...integer(Math.trunc(Number(number.value)) - 1), label: number.label };
    return binary("<<", integer(1), index, scope, line);
  });
  return bits.reduce((all, bit) => binary("|", all, bit, scope, line), integer(0));
}

const setListed =
  (field: string, isInverted: boolean): Calls[string] =>
  (call, physics) => {
    const fixture = physics.target(call.receiver, call);
    if (!fixture) return undefined;
    const { scope, line } = call;
    const bits = listedBits(call, physics);
    const inverse = () =>
      binary("&", unary("~", bits, scope, line), integer(2 ** BITS - 1), scope, line);
    physics.apply(fixture, field, isInverted ? inverse() : bits, call);
    return NIL;
  };

const getListed =
  (field: string, isInverted: boolean): Calls[string] =>
  (call, physics) => {
    const fixture = physics.colliderOf(call.receiver);
    const mask = fixture && physics.read(fixture, field);
    if (mask?.kind !== "number") return mask;
    const numbers = Array.from({ length: BITS }, (_, bit) => bit + 1);
    const isListed = (number: number) =>
      ((Number(mask.value) >> (number - 1)) & 1) !== Number(isInverted);
    return valuesOf(numbers.filter(isListed).map(integer), call.scope);
  };

function newBody(call: Call, type: Value | undefined, physics: Physics): Collider {
  const body = Object.assign(physics.make(call), { madeWithoutShapes: true });
  excludeOwnShapes(body, call);
  if (type && type.kind !== "nil") physics.apply(body, "type", type, call);
  return body;
}

const newFixture = (call: Call, body: Value | undefined, physics: Physics) =>
  makeFixture(call, body, undefined, {}, physics);

function make(call: Call, physics: Physics): Value | undefined {
  const { name, args } = call;
  const [first, second] = args;
  if (name === "newBody") return newBody(call, args[3], physics).handle;
  if (name === "newFixture") return newFixture(call, first, physics);
  // From LÖVE 12 a shape is made on its body, or together with one.
  if (/^new\w+Shape$/.test(name) && physics.colliderOf(first))
    return newFixture(call, first, physics);
  if (!/^new(Circle|Rectangle|Polygon|Edge|Chain)Body$/.test(name)) return undefined;
  const { handle } = newBody(call, second, physics);
  newFixture(call, handle, physics);
  return handle;
}

function ofCollider(call: Call, collider: Collider): Value | undefined {
  const { name, scope } = call;
  const [data] = withoutSelf(call);
  const fixtures = collider.parts
    .filter(({ isLive }) => isLive)
    .map(({ handle }) => handle)
    .reverse();
  if (name === "getBody") return collider.whole?.handle;
  if (/^get(Fixtures|FixtureList|Shapes)$/.test(name) && fixtures.length > 0)
    return listOf(fixtures, scope);
  if (/^get(Shape|Fixture)$/.test(name)) return fixtures[0];
  if (name !== "setUserData" || data?.kind !== "object") return undefined;
  collider.handle.label ??= labelOf(data, "name", "label", "type", "tag", "id");
  if (hasForm(data, "instance")) (collider.whole ?? collider).node ??= data;
  return NIL;
}

export const love: EngineReader = {
  ...factsOf("love", { type: "static" }),
  languages: [lua],
  detect: byWords(/\blove\.physics\b|\bnewFixture\b|[:.]set(Category|GroupIndex)\s*[({]/),
  framework: {
    startUp: ["load", ...usualStartUp()],
    handlers: /^(key|mouse|joystick|gamepad|wheel|text)/,
    packages: /^love$/,
  },
  shared: ["type", "enabled"],
  wiring,
  words: /^new(Body|Fixture|(Circle|Rectangle|Polygon|Edge|Chain)(Body|Shape))$/,
  setters: { setGroupIndex: "group", setSensor: "sensor", setType: "type", setActive: "enabled" },
  getters: { getGroupIndex: "group", isSensor: "sensor", getType: "type", isActive: "enabled" },
  calls: {
    ...WORLD_CALLS,
    setCategory: onFixture(setListed("category", false)),
    setMask: onFixture(setListed("collision", true)),
    setGroupIndex: onFixture(),
    setSensor: onFixture(),
    getCategory: getListed("category", false),
    getMask: getListed("collision", true),
    setFilterData: onFixture((call, physics) => {
      const fixture = physics.target(call.receiver, call);
      const values = withoutSelf(call);
      // A call whose results are not known stands for all that follow it.
      FILTER.forEach(
        (field, i) =>
          void (fixture && physics.apply(fixture, field, values[i] ?? values.at(-1) ?? NIL, call)),
      );
      return fixture && NIL;
    }),
    getFilterData(call, physics) {
      const fixture = physics.colliderOf(call.receiver);
      return (
        fixture &&
        valuesOf(
          FILTER.map((field) => physics.read(fixture, field)),
          call.scope,
        )
      );
    },
  },
  call(call, physics) {
    const collider = physics.colliderOf(call.receiver);
    return collider ? ofCollider(call, collider) : make(call, physics);
  },
};
