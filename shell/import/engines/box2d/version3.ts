import { truncated } from "../../evaluator/numbers.js";
import { boolean, hasForm, NIL, placed, unknown } from "../../evaluator/values.js";
import { cpp } from "../../languages/c/index.js";
import { JAVASCRIPT_FAMILY } from "../../languages/javascript/index.js";
import { objc } from "../../languages/objc/index.js";
import type { Collider } from "../../physics/collider.js";
import { configure } from "../../physics/definitions.js";
import { noticesFrom } from "../../physics/notices.js";
import type { Physics } from "../../physics/physics.js";
import { byWords, type EngineReader } from "../../physics/reader.js";
import { isAtDefault } from "../../report/fields.js";
import type { Place } from "../../types.js";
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
import { FIXTURE, filterLayout, type StructLayout, structOf } from "./structs.js";
import { wiring3 } from "./wiring3.js";

const notice = noticesFrom({
  "older-version": [
    "This is Box2D 3.0, and the scene follows 3.1. In 3.0 events start on, a sensor needs a dynamic body and only one switch, and two sensors never meet.",
    "这是 Box2D 3.0 的代码，而场景遵循 3.1。在 3.0 里事件默认开启，传感器需要一个动态刚体且只需一方开启事件，两个传感器永不相遇。",
  ],
});

const FACTS = factsOf("box2d3", { type: "static", sensorEvents: false });
// The default mask has all 64 bits.
const FILTER_LAYOUT = { ...filterLayout(FACTS.defaults), maskBits: -1 };
const SHAPE_LAYOUT = {
  filter: FILTER_LAYOUT,
  isSensor: false,
  enableContactEvents: false,
  enableSensorEvents: false,
};
const SHAPE_FIELDS = {
  ...FIXTURE,
  enableContactEvents: "events",
  enableSensorEvents: "sensorEvents",
};
const LAYOUTS = {
  Filter: FILTER_LAYOUT,
  ShapeDef: SHAPE_LAYOUT,
  ChainDef: { filter: FILTER_LAYOUT, enableSensorEvents: false },
  QueryFilter: { categoryBits: 1, maskBits: -1 },
  BodyDef: { type: "static" },
};

const STRUCTS: Record<string, StructLayout> = Object.fromEntries(
  Object.entries(LAYOUTS).flatMap(([name, layout]) => [
    [`b2${name}`, layout],
    [`b2Default${name}`, layout],
  ]),
);

/** Where an import first showed itself to be for version 3.0. */
const olderVersion = new WeakMap<Physics, Place>();

const createShape: Calls[string] = (call, physics) => {
  const [body, definition] = call.args;
  const isOlder =
    hasForm(definition, "struct") &&
    ["friction", "restitution", "forceContactCreation"].some((name) => definition.find(name));
  if (isOlder && !olderVersion.has(physics)) olderVersion.set(physics, call.scope.place(call));
  return makeFixture(call, body, definition, SHAPE_FIELDS, physics);
};

/** Which argument of each query is its filter. Those with a shape's name are from 3.0. */
const QUERIES = {
  CastRay: 3,
  CastRayClosest: 3,
  CastShape: 3,
  CastMover: 3,
  CollideMover: 2,
  OverlapAABB: 2,
  OverlapShape: 2,
  OverlapPoint: 3,
  OverlapCircle: 3,
  OverlapCapsule: 3,
  OverlapPolygon: 3,
  CastCircle: 4,
  CastCapsule: 4,
  CastPolygon: 4,
};

const cast =
  (index: number): Calls[string] =>
  (call, physics) => {
    const query = physics.cast(call);
    const given = call.args[index];
    const filter = hasForm(given, "list")
      ? structOf({ ...call, name: "b2QueryFilter", args: [given] }, STRUCTS, "C", physics)
      : given;
    configure(query, filter, { categoryBits: "category", maskBits: "collision" }, call, physics);
    if (filter?.kind === "object") query.relatives = [filter];
    return query.handle;
  };

const setEnabled =
  (isEnabled: boolean): Calls[string] =>
  (call, physics) =>
    setter("enabled")({ ...call, args: [call.args[0] ?? NIL, boolean(isEnabled)] }, physics);

/** A mask is unknown if some category meets it only in the upper half, which a scene does not keep. */
function markWideMasks(physics: Physics): void {
  const bitsOf = (collider: Collider, field: string) => {
    const value = physics.initial(collider, field);
    return value.kind === "number" ? BigInt.asUintN(64, truncated(value) ?? 0n) : 0n;
  };
  const shapes = physics.colliders.filter(
    ({ isLive, madeWithoutShapes }) => isLive && !madeWithoutShapes,
  );
  // Any other category with upper bits is unknown itself.
  const wide = [...new Set(shapes.map((shape) => bitsOf(shape, "category")))].filter(
    (bits) => bits >> 32n === 0xffffffffn,
  );
  for (const shape of shapes) {
    const mask = bitsOf(shape, "collision");
    const at = shape.places.get("collision") ?? shape.at;
    if (
      wide.some(
        (category) => (category & mask) !== 0n && BigInt.asUintN(32, category & mask) === 0n,
      )
    )
      shape.slot("collision").value = unknown({ code: "wide", subject: "32", at });
  }
}

/** Version 3 takes the body or shape as a function's first argument. */
const setter =
  (field: string): Calls[string] =>
  (call, physics) => {
    const [object, value] = call.args;
    const collider = physics.target(object, call);
    if (collider && value) physics.apply(collider, field, value, call);
    return NIL;
  };

export const box2d3: EngineReader = {
  ...FACTS,
  ...eitherVersion,
  // A scene keeps only the lower half of each mask.
  bits: 64,
  languages: [cpp, objc, ...JAVASCRIPT_FAMILY],
  detect: byWords(
    /\bb2(Default(Shape|Body|Chain)Def|DefaultFilter|ShapeDef|Create\w+Shape|CreateBody|Shape_SetFilter)\b/,
  ),
  words: /^(b2(Default)?(Shape|Body|Chain)Def|categoryBits|maskBits|groupIndex|isSensor)$/,
  isDefinition: (type) => Object.hasOwn(STRUCTS, type),
  constant: (name) =>
    ({ B2_DEFAULT_MASK_BITS: -1, B2_DEFAULT_CATEGORY_BITS: 1 })[
      name.startsWith("B2_") ? name : ""
    ] ?? bodyType(name),
  wiring: wiring3,
  setters: {},
  calls: {
    b2CreateBody: (call, physics) => makeBody(call, call.args[1], physics),
    b2CreatePolygonShape: createShape,
    b2CreateCircleShape: createShape,
    b2CreateCapsuleShape: createShape,
    b2CreateSegmentShape: createShape,
    b2CreateChain: createShape,
    b2Shape_GetFilter: (call, physics) =>
      getFilter(call, physics.target(call.args[0], call), physics),
    b2Shape_SetFilter: (call, physics) => setFilter(call, call.args[0], call.args[1], physics),
    b2Shape_EnableContactEvents: setter("events"),
    b2Shape_EnableSensorEvents: setter("sensorEvents"),
    b2Body_EnableContactEvents: setter("events"),
    b2Body_SetType: setter("type"),
    b2Body_Enable: setEnabled(true),
    b2Body_Disable: setEnabled(false),
    ...Object.fromEntries(
      Object.entries(QUERIES).map(([name, index]) => [`b2World_${name}`, cast(index)]),
    ),
  },
  call: (call, physics) => structOf(call, STRUCTS, "C", physics),
  finish(physics) {
    eitherVersion.finish(physics);
    markWideMasks(physics);
    const at = olderVersion.get(physics);
    if (at) physics.notices.push(notice("older-version", { at }));
  },
  derive(collider, physics) {
    eitherVersion.derive(collider, physics);
    const [contacts, overlaps] = [collider.slot("events"), collider.slot("sensorEvents")];
    const at = olderVersion.get(physics);
    for (const slot of [contacts, overlaps])
      if (at && isAtDefault(slot.value)) slot.value = placed(boolean(true), at);
    // In a scene, `sensorEvents` follows `events` unless it is given.
    if (isAtDefault(overlaps.value) && !isAtDefault(contacts.value))
      overlaps.value = placed(boolean(false), collider.at);
  },
};
