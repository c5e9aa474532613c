import { NIL, type Value } from "../../evaluator/values.js";
import { cpp } from "../../languages/c/index.js";
import { JAVASCRIPT_FAMILY } from "../../languages/javascript/index.js";
import { objc } from "../../languages/objc/index.js";
import { noticesFrom } from "../../physics/notices.js";
import { byWords, type EngineReader } from "../../physics/reader.js";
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

const notice = noticesFrom({
  "one-switch": [
    "Only one of contact and sensor events is enabled. The scene has one switch for both, and shows it as on.",
    "接触事件和传感器事件只启用了一种。场景里两者共用一个开关，这里显示为开。",
  ],
});

const FACTS = factsOf("box2d3", { type: "static", contactEvents: false, sensorEvents: false });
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
  enableContactEvents: "contactEvents",
  enableSensorEvents: "sensorEvents",
};
const LAYOUTS = {
  Filter: FILTER_LAYOUT,
  ShapeDef: SHAPE_LAYOUT,
  ChainDef: SHAPE_LAYOUT,
  BodyDef: { type: "static" },
};

const STRUCTS: Record<string, StructLayout> = Object.fromEntries(
  Object.entries(LAYOUTS).flatMap(([name, layout]) => [
    [`b2${name}`, layout],
    [`b2Default${name}`, layout],
  ]),
);

const createShape: Calls[string] = (call, physics) =>
  makeFixture(call, call.args[0], call.args[1], SHAPE_FIELDS, physics);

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
    b2Shape_EnableContactEvents: setter("contactEvents"),
    b2Shape_EnableSensorEvents: setter("sensorEvents"),
    b2Body_EnableContactEvents: setter("contactEvents"),
    b2Body_SetType: setter("type"),
  },
  call: (call, physics) => structOf(call, STRUCTS, "C", physics),
  // A scene has one switch for both kinds of event.
  derive(collider, physics) {
    const [sensor, contacts, overlaps] = ["sensor", "contactEvents", "sensorEvents"].map((field) =>
      physics.initial(collider, field),
    ) as [Value, Value, Value];
    const isOn = (value: Value) => !("value" in value) || !!value.value;
    const source =
      "value" in sensor && sensor.value
        ? "sensorEvents"
        : isOn(contacts)
          ? "contactEvents"
          : "sensorEvents";
    collider.slot("events").value = physics.initial(collider, source);
    const at = collider.places.get(source);
    if (at) collider.places.set("events", at);
    if (!isOn(sensor) && isOn(contacts) !== isOn(overlaps))
      physics.notices.push(notice("one-switch", { at: at ?? collider.at, collider }));
  },
};
