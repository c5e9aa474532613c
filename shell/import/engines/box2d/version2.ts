// Box2D 2 in C++, and its ports libGDX and planck.
import { listOf } from "../../evaluator/lists.js";
import type { Call } from "../../evaluator/machine.js";
import { hasForm, NIL, string, type Value } from "../../evaluator/values.js";
import { cpp } from "../../languages/c/index.js";
import { java } from "../../languages/java/index.js";
import { isJavaScript, JAVASCRIPT_FAMILY } from "../../languages/javascript/index.js";
import { objc } from "../../languages/objc/index.js";
import { labelOf } from "../../physics/definitions.js";
import type { Physics } from "../../physics/physics.js";
import { byWords, type EngineReader, type Source } from "../../physics/reader.js";
import { factsOf } from "../facts.js";
import {
  bodyType,
  type Calls,
  eitherVersion,
  getFilter,
  makeBody,
  makeFixture,
  setFilter,
} from "./shared.js";
import { FILTER, FIXTURE, filterLayout, type StructLayout, structOf } from "./structs.js";
import { wiring2 } from "./wiring2.js";

const PLANCK_FIXTURE = {
  filterCategoryBits: "category",
  filterMaskBits: "collision",
  filterGroupIndex: "group",
  isSensor: "sensor",
};

/** The C++ name of each entry, and the same in the ports' camel case. */
const bothCases = <T>(table: Record<string, T>): Record<string, T> =>
  Object.fromEntries(
    Object.entries(table).flatMap(([name, entry]) => [
      [name, entry],
      [name.charAt(0).toLowerCase() + name.slice(1), entry],
    ]),
  );

/** Takes a definition, a shape and a density, or planck's shape and definition. */
function createFixture(call: Call, physics: Physics): Value | undefined {
  const [first, second] = call.args;
  const inScript = isJavaScript(call.scope);
  const isDensity =
    second &&
    (!inScript ||
      second.kind === "number" ||
      (hasForm(second, "unknown") && /density/i.test(second.path)));
  const isShape =
    hasForm(first, "foreign") ||
    (inScript && hasForm(first, "unknown") && /shape/i.test(first.path));
  const definition = isDensity ? undefined : (second ?? (isShape ? undefined : first));
  const isPlanck = inScript && call.name === "createFixture";
  return makeFixture(call, call.receiver, definition, isPlanck ? PLANCK_FIXTURE : FIXTURE, physics);
}

const setType =
  (type: string): Calls[string] =>
  (call, physics) => {
    const body = call.args.length === 0 ? physics.colliderOf(call.receiver) : undefined;
    if (body) physics.write(body, "type", string(type), call.scope.place(call));
    return body?.handle;
  };

const FACTS = factsOf("box2d", { type: "static" });
const FILTER_LAYOUT = filterLayout(FACTS.defaults);
const LAYOUTS = {
  Filter: FILTER_LAYOUT,
  FilterData: FILTER_LAYOUT,
  FixtureDef: { filter: FILTER_LAYOUT, isSensor: false },
  BodyDef: { type: "static" },
};

const STRUCTS: Record<string, StructLayout> = Object.fromEntries(
  Object.entries(LAYOUTS).flatMap(([name, layout]) => [
    [name, layout],
    [`b2${name}`, layout],
  ]),
);

const isScript = ({ format }: Source) => JAVASCRIPT_FAMILY.some((language) => language === format);

/** The other ports to JavaScript keep the capitals of C++. */
const detectPlanck = byWords(/\b(createFixture|setFilterData|filter(Category|Mask)Bits)\b/);

/** Shapes and fixtures have `RayCast` too. */
const cast: Calls[string] = (call, physics) => {
  const { receiver, path } = call;
  const isWorld = /world/i.test(`${path} ${receiver?.kind === "object" && receiver.variable}`);
  return isWorld ? physics.cast(call).handle : undefined;
};

export const box2d: EngineReader = {
  ...FACTS,
  ...eitherVersion,
  languages: [cpp, objc, java, ...JAVASCRIPT_FAMILY],
  detect(all) {
    const isPlanck = !!detectPlanck(all.filter(isScript));
    const sources = all.filter((source) => !(isPlanck && isScript(source)));
    const sure = byWords(
      /\b([cC]reateFixture|(b2)?FixtureDef|[sS]etFilterData|filter(Category|Mask)Bits)\b/,
    )(sources);
    // Version 3 has these words too.
    const weak = sure ? undefined : byWords(/\b(categoryBits|maskBits)\s*=/)(sources);
    return sure ?? (weak && { ...weak, isWeak: true });
  },
  // JavaScript's numbers are not cut to 16 bits.
  keepsHighBits: ({ path }) => /\.([cm]?[jt]sx?|html?)$/.test(path),
  words:
    /^((b2)?(Fixture|Body)Def|categoryBits|maskBits|groupIndex|filter(Category|Mask)Bits|filterGroupIndex|isSensor)$/,
  isDefinition: (type) => Object.hasOwn(STRUCTS, type),
  wiring: wiring2,
  constant: bodyType,
  setters: bothCases({
    SetSensor: "sensor",
    SetType: "type",
    SetEnabled: "enabled",
    SetActive: "enabled",
    SetFilterCategoryBits: "category",
    SetFilterMaskBits: "collision",
    SetFilterGroupIndex: "group",
  }),
  getters: bothCases({
    GetFilterCategoryBits: "category",
    GetFilterMaskBits: "collision",
    GetFilterGroupIndex: "group",
    IsSensor: "sensor",
    GetType: "type",
  }),
  mayBeBody: ({ form, path }) => form === "unknown" && !/joint/i.test(path),
  calls: bothCases<Calls[string]>({
    CreateBody: (call, physics) => makeBody(call, call.args[0], physics),
    CreateDynamicBody: (call, physics) => makeBody(call, call.args[0], physics, "dynamic"),
    CreateKinematicBody: (call, physics) => makeBody(call, call.args[0], physics, "kinematic"),
    CreateFixture: createFixture,
    RayCast: cast,
    QueryAABB: cast,
    SetStatic: setType("static"),
    SetDynamic: setType("dynamic"),
    SetKinematic: setType("kinematic"),
    GetFilterData: (call, physics) => getFilter(call, physics.target(call.receiver, call), physics),
    SetFilterData: (call, physics) => setFilter(call, call.receiver, call.args[0], physics),
  }),
  call(call, physics) {
    const {
      name,
      receiver,
      args: [arg],
      scope,
    } = call;
    const struct = structOf(call, STRUCTS, "C++", physics);
    if (struct) return struct;
    const collider = physics.colliderOf(receiver);
    // libGDX's Filter has `set`, and the Emscripten ports have an accessor for each field.
    const [, verb, field] = /^(set|get)_(\w+)$/.exec(name) ?? [];
    if (hasForm(receiver, "struct") && verb === "get")
      return receiver.fields.get(field ?? "")?.value;
    if (hasForm(receiver, "struct") && arg && (field || name === "set")) {
      const values = field
        ? [[field, arg] as const]
        : Object.keys(FILTER).map(
            (key) =>
              [key, arg.kind === "object" ? (arg.fields.get(key)?.value ?? arg) : arg] as const,
          );
      for (const [key, value] of values) physics.machine.write(receiver.slot(key), value);
      return NIL;
    }
    if (!collider) return undefined;
    if (/^setUserData$/i.test(name) && arg?.kind === "object") {
      collider.handle.label ??=
        labelOf(arg, "name", "label", "type", "tag", "id") ??
        (arg.fields.has("%ordinal") ? arg.label : undefined);
      if (hasForm(arg, "instance", "foreign") && !arg.label) collider.node ??= arg;
    }
    if (/^getBody$/i.test(name)) return collider.whole?.handle;
    if (/^getNext$/i.test(name) && collider.whole)
      return collider.whole.parts[collider.whole.parts.indexOf(collider) - 1]?.handle ?? NIL;
    if (!/^getFixtureList$/i.test(name) || collider.parts.length === 0) return undefined;
    const fixtures = collider.parts
      .filter(({ isDropped }) => !isDropped)
      .map(({ handle }) => handle);
    return scope.unit.language === java ? listOf(fixtures, scope) : fixtures.at(-1);
  },
};

export const planck: EngineReader = {
  ...box2d,
  ...factsOf("planck", { type: "static" }),
  languages: JAVASCRIPT_FAMILY,
  detect: detectPlanck,
};
