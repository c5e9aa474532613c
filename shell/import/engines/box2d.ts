// Box2D 2 in C++, its ports libGDX and planck, and Box2D 3.
import { listOf } from "../evaluator/lists.js";
import type { Call } from "../evaluator/machine.js";
import { hasForm, NIL, type Obj, optionsOf, string, type Value } from "../evaluator/values.js";
import type { Collider } from "./collider.js";
import { configure, labelOf, structOf } from "./definitions.js";
import type { Physics } from "./physics.js";
import { type Access, ALL_BITS, type EngineTable, type Layout } from "./table.js";

type Calls = NonNullable<EngineTable["calls"]>;

const FILTER = { categoryBits: "category", maskBits: "collision", groupIndex: "group" };
const FIXTURE = {
  "filter.categoryBits": "category",
  "filter.maskBits": "collision",
  "filter.groupIndex": "group",
  isSensor: "sensor",
};
const PLANCK_FIXTURE = {
  filterCategoryBits: "category",
  filterMaskBits: "collision",
  filterGroupIndex: "group",
  isSensor: "sensor",
};

const bodyType = (name: string) =>
  /^(?:b2_(static|kinematic|dynamic)Body|(Static|Kinematic|Dynamic)Body|(STATIC|KINEMATIC|DYNAMIC))$/
    .exec(name)
    ?.slice(1)
    .join("")
    .toLowerCase();

/** The C++ name of each entry, and the same in the ports' camel case. */
const bothCases = <T>(table: Record<string, T>): Record<string, T> =>
  Object.fromEntries(
    Object.entries(table).flatMap(([name, entry]) => [
      [name, entry],
      [name.charAt(0).toLowerCase() + name.slice(1), entry],
    ]),
  );

function makeBody(
  call: Call,
  definition: Value | undefined,
  physics: Physics,
  type?: string,
): Value {
  const body = Object.assign(physics.make(call), { isHollow: true });
  const isPosition =
    hasForm(definition, "unknown") &&
    /pos|vec/i.test(definition.path) &&
    call.scope.dialect.numbers === "script";
  if (type) physics.write(body, "type", string(type), body.at);
  else if (!isPosition) configure(body, definition, { type: "type" }, call, physics);
  body.handle.label = labelOf(definition, "userData", "name");
  if (definition?.kind === "object") body.relatives.push(definition);
  return body.handle;
}

function makeFixture(
  call: Call,
  owner: Value | undefined,
  definition: Value | undefined,
  fields: Record<string, Access>,
  physics: Physics,
): Value | undefined {
  const bodies = optionsOf(owner ?? NIL).flatMap((option) => physics.target(option, call) ?? []);
  const fixtures = bodies.map((body) => {
    const fixture = physics.make(call);
    physics.addPart(body, fixture);
    configure(fixture, definition, fields, call, physics);
    fixture.handle.label = labelOf(definition, "userData");
    const shape = definition?.kind === "object" ? definition.fields.get("shape")?.value : undefined;
    fixture.relatives = [definition, shape, ...call.args].filter(
      (value): value is Obj => value?.kind === "object" && value !== owner,
    );
    return fixture.handle;
  });
  const [only] = fixtures;
  return owner?.kind === "either" && fixtures.length > 1 ? { ...owner, options: fixtures } : only;
}

/** Takes a definition, a shape and a density, or planck's shape and definition. */
function createFixture(call: Call, physics: Physics): Value | undefined {
  const [first, second] = call.args;
  const isScript = call.scope.dialect.numbers === "script";
  const isDensity =
    second &&
    (!isScript ||
      second.kind === "number" ||
      (hasForm(second, "unknown") && /density/i.test(second.path)));
  const isShape =
    hasForm(first, "foreign") ||
    (isScript && hasForm(first, "unknown") && /shape/i.test(first.path));
  const definition = isDensity ? undefined : (second ?? (isShape ? undefined : first));
  const isPlanck = isScript && call.name === "createFixture";
  return makeFixture(call, call.receiver, definition, isPlanck ? PLANCK_FIXTURE : FIXTURE, physics);
}

function getFilter(call: Call, fixture: Collider | undefined, physics: Physics): Value | undefined {
  if (!fixture) return undefined;
  const filter = structOf(
    "b2Filter",
    physics.table.structs?.b2Filter as Layout,
    { ...call, args: [] },
    physics,
  );
  physics.structs.pop();
  for (const [name, field] of Object.entries(FILTER))
    filter.slot(name).value = physics.read(fixture, field, false);
  return filter;
}

function setFilter(
  call: Call,
  object: Value | undefined,
  filter: Value | undefined,
  physics: Physics,
): Value | undefined {
  const fixture = physics.target(object, call);
  if (fixture) configure(fixture, filter, FILTER, call, physics);
  return fixture && NIL;
}

const setType =
  (type: string): Calls[string] =>
  (call, physics) => {
    const body = call.args.length === 0 ? physics.colliderOf(call.receiver) : undefined;
    if (body) physics.write(body, "type", string(type), call.scope.place(call));
    return body?.handle;
  };

const FILTER_2 = { categoryBits: 1, maskBits: 0xffff, groupIndex: 0 };
const STRUCTS_2 = {
  Filter: FILTER_2,
  FilterData: FILTER_2,
  FixtureDef: { filter: FILTER_2, isSensor: false },
  BodyDef: { type: "static" },
};

export const box2d: EngineTable = {
  id: "box2d",
  languages: ["cpp", "objc", "java", "javascript", "typescript", "tsx"],
  bits: 16,
  defaults: { category: 1, collision: 0xffff, group: 0, sensor: false, type: "static" },
  shared: ["type"],
  words:
    /^((b2)?(Fixture|Body)Def|categoryBits|maskBits|groupIndex|filter(Category|Mask)Bits|filterGroupIndex|isSensor)$/,
  structs: Object.fromEntries(
    Object.entries(STRUCTS_2).flatMap(([name, layout]) => [
      [name, layout],
      [`b2${name}`, layout],
    ]),
  ),
  constant: bodyType,
  setters: bothCases({
    SetSensor: "sensor",
    SetType: "type",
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
  adopts: ({ form, path }) => form === "unknown" && !/joint/i.test(path),
  calls: bothCases<Calls[string]>({
    CreateBody: (call, physics) => makeBody(call, call.args[0], physics),
    CreateDynamicBody: (call, physics) => makeBody(call, call.args[0], physics, "dynamic"),
    CreateKinematicBody: (call, physics) => makeBody(call, call.args[0], physics, "kinematic"),
    CreateFixture: createFixture,
    SetStatic: setType("static"),
    SetDynamic: setType("dynamic"),
    SetKinematic: setType("kinematic"),
    GetFilterData: (call, physics) => getFilter(call, physics.target(call.receiver, call), physics),
    SetFilterData: (call, physics) => setFilter(call, call.receiver, call.args[0], physics),
  }),
  call({ name, receiver, args: [arg], scope }, physics) {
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
    return scope.unit.language === "java" ? listOf(fixtures, scope) : fixtures.at(-1);
  },
};

const FILTER_3 = { ...FILTER_2, maskBits: -1 };
const SHAPE_3 = {
  filter: FILTER_3,
  isSensor: false,
  enableContactEvents: false,
  enableSensorEvents: false,
};
const SHAPE_FIELDS = {
  ...FIXTURE,
  enableContactEvents: "contactEvents",
  enableSensorEvents: "sensorEvents",
};
const STRUCTS_3 = {
  Filter: FILTER_3,
  ShapeDef: SHAPE_3,
  ChainDef: SHAPE_3,
  BodyDef: { type: "static" },
};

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

export const box2d3: EngineTable = {
  id: "box2d3",
  languages: ["cpp", "objc", "javascript", "typescript", "tsx"],
  bits: 64,
  defaults: {
    category: 1,
    collision: ALL_BITS,
    group: 0,
    sensor: false,
    events: false,
    contactEvents: false,
    sensorEvents: false,
    type: "static",
  },
  shared: ["type"],
  words: /^(b2(Default)?(Shape|Body|Chain)Def|categoryBits|maskBits|groupIndex|isSensor)$/,
  structs: Object.fromEntries(
    Object.entries(STRUCTS_3).flatMap(([name, layout]) => [
      [`b2${name}`, layout],
      [`b2Default${name}`, layout],
    ]),
  ),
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
      physics.notices.push({ code: "one-switch", at: at ?? collider.at, collider });
  },
};

/** A snippet may fill in filters and stop there. Each is then taken as a fixture. */
export function adoptDefinitions(physics: Physics): void {
  const { machine } = physics;
  const loose = [...machine.program.undeclared.values()].flatMap(({ value }) =>
    hasForm(value, "unknown") ? [value as Obj] : [],
  );
  const [scope] = machine.program.files.values();
  const all = [
    ...physics.structs,
    ...loose.map((struct) => ({ struct, site: { scope, line: struct.doubt?.at.line ?? 1 } })),
  ];
  for (const { struct, site } of scope ? all : []) {
    const filter = struct.fields.get("filter")?.value ?? struct;
    const isSet =
      filter.kind === "object" &&
      Object.keys(FILTER).some((name) => {
        const value = filter.fields.get(name)?.value;
        return value && !("preset" in value && value.preset);
      });
    if (!isSet || !site.scope) continue;
    const here = { scope: site.scope, line: site.line };
    const fixture = physics.make(here, struct, { type: "dynamic" });
    configure(fixture, struct, filter === struct ? FILTER : FIXTURE, here, physics);
  }
}
