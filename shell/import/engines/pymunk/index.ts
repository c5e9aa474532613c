// pymunk 5 to 7: Chipmunk from Python. A row is a shape, with its body's type.
import { forgetLength, itemsOf, listOf } from "../../evaluator/lists.js";
import type { Call } from "../../evaluator/machine.js";
import { truth } from "../../evaluator/operators.js";
import {
  boolean,
  hasForm,
  integer,
  isPrimitive,
  NIL,
  Obj,
  optionsOf,
  string,
  unknown,
  type Value,
} from "../../evaluator/values.js";
import { argumentsNamed } from "../../languages/common/arguments.js";
import { python } from "../../languages/python/index.js";
import type { Collider } from "../../physics/collider.js";
import { configure } from "../../physics/definitions.js";
import { excludeOwnShapes } from "../../physics/exclusions.js";
import { noticesFrom } from "../../physics/notices.js";
import type { Physics, Site } from "../../physics/physics.js";
import { byWords, defaultOf, type EngineReader, entryOf } from "../../physics/reader.js";
import { meaningful } from "../../report/clues.js";
import { factsOf } from "../facts.js";
import { contentsOf, excludeJoined, JOINTS, membership, newJoint } from "./contents.js";
import { HANDLER_CALLS, noteCallback, spaceOf } from "./handlers.js";
import { wiring } from "./wiring.js";

const notice = noticesFrom({
  "pymunk-version": [
    "This call skips sensors up to pymunk 6, and hits them from pymunk 7. The code does not show which you use, so 6 is assumed.",
    "这个调用在 pymunk 6 及以前会跳过传感器，从 pymunk 7 起会命中。代码没有表明所用的版本，因此按 6 处理。",
  ],
});

const ALL = 0xffff_ffff;
const FILTER = { group: "group", categories: "category", mask: "collision" };
const FILTER_DEFAULTS = { group: 0, categories: ALL, mask: ALL };
/** In the order of their numbers. */
const TYPES = ["dynamic", "kinematic", "static"];

/** The parameters of each query, up to its filter. */
const QUERIES: Record<string, string[]> = {
  point_query: ["point", "max_distance"],
  point_query_nearest: ["point", "max_distance"],
  segment_query: ["start", "end", "radius"],
  segment_query_first: ["start", "end", "radius"],
  bb_query: ["bb"],
};

/** A name from the package, or one that `from pymunk import *` may have brought. */
const isFromPymunk = (path: string, name: string) =>
  new RegExp(`^(pymunk\\.(\\w+\\.)?)?${name}$`).test(path);

/** A `ShapeFilter`, which nothing can change. */
function filterOf(values: (Value | undefined)[]): Obj {
  const filter = new Obj("foreign", "ShapeFilter");
  Object.entries(FILTER_DEFAULTS).forEach(([key, plain], i) => {
    filter.slot(key).value = values[i] ?? defaultOf(plain);
  });
  return filter;
}

function newFilter(call: Call, old?: Obj): Obj {
  const keys = Object.keys(FILTER);
  const { sources } = call;
  const values = argumentsNamed(call, ...keys).map((value, i) => {
    if (!value || !isPrimitive(value)) return value ?? old?.fields.get(keys[i] ?? "")?.value;
    const source = sources?.[call.args.indexOf(value)] ?? call;
    return { ...value, at: value.at ?? call.scope.place(source), isDefault: false };
  });
  return filterOf(values);
}

function typeOf(value: Value): Value {
  if (value.kind !== "number") return value;
  const { at, origin } = value;
  return { ...string(TYPES[Number(value.value)] ?? ""), at, origin };
}

function newBody(call: Call, physics: Physics): Value {
  const [, , type] = argumentsNamed(call, "mass", "moment", "body_type");
  const body = Object.assign(physics.make(call, call.extended), { madeWithoutShapes: true });
  excludeOwnShapes(body, call);
  if (type) physics.apply(body, "type", typeOf(type), call);
  return body.handle;
}

/** A shape on no body, or on the space's own, is static. */
function giveBody(shape: Collider, value: Value, site: Site, physics: Physics): void {
  const body = physics.colliderOf(value);
  shape.whole?.parts.splice(shape.whole.parts.indexOf(shape), 1);
  shape.whole = undefined;
  physics.machine.write(shape.handle.slot("body"), value);
  if (body) {
    physics.addPart(body, shape);
    return;
  }
  const types = optionsOf(value).map((option) => {
    const known = physics.colliderOf(option);
    if (known) return physics.read(known, "type");
    const isStatic =
      isPrimitive(option) || (option.kind === "object" && /\bstatic_body$/.test(option.path));
    return isStatic ? string("static") : option;
  });
  const [first = NIL] = types;
  const agree = types.every(
    (type) => type.kind === "string" && type.value === (first as typeof type).value,
  );
  const reason =
    (!isPrimitive(value) && value.reason) || site.scope.reason("elsewhere", "body", site);
  physics.apply(shape, "type", agree ? first : unknown(reason), site);
}

function newShape(call: Call, physics: Physics): Value {
  const [body = NIL] = argumentsNamed(call, "body");
  const shape = physics.make(call, call.extended);
  giveBody(shape, body, call, physics);
  return shape.handle;
}

function query(call: Call, physics: Physics): Value | undefined {
  // A shape has queries of the same names, which test that shape alone.
  const before = entryOf(QUERIES, call.name);
  const filter = before && argumentsNamed(call, ...before, "shape_filter").at(-1);
  if (!filter || physics.colliderOf(call.receiver)) return undefined;
  const cast = physics.cast(call);
  configure(cast, filter, FILTER, call, physics);
  if (/_(first|nearest)$/.test(call.name)) spaceOf(physics).firstHitQueries.push(cast);
  return cast.handle;
}

function shapeQuery(call: Call, physics: Physics): Value {
  const [given = NIL] = argumentsNamed(call, "shape");
  const shape = physics.colliderOf(given);
  const cast = physics.cast(call);
  for (const field of Object.values(FILTER))
    physics.apply(cast, field, shape ? physics.read(shape, field) : given, call);
  return cast.handle;
}

/** `eb` or `body2`, which name a thing less well than the `enemy` that holds its shape. */
const isTerse = (name: string) => /^[a-z]{0,2}\d*$/i.test(name.replace(/body|shape|_/gi, ""));

export const pymunk: EngineReader = {
  ...factsOf("chipmunk", { collisionType: 0 }),
  queryDefaults: { category: ALL },
  languages: [python],
  detect: byWords(/\bpymunk\b|\bShapeFilter\(|\.(collision_type|add_collision_handler)\b/),
  ownCode: {
    folders: /^(site-packages|__pycache__|\.?venv)$/,
    text: /^class (ShapeFilter|Space|Shape|Body)\((NamedTuple|namedtuple|PickleMixin)\b/m,
  },
  framework: {
    startUp: ["setup"],
    mainLoop: /^(flip|tick)$/,
    packages: /^pymunk\b/,
    genericPrefix: /^(pymunk|pm)(?=_)/,
  },
  shared: ["type"],
  words: /^(Body|Circle|Segment|Poly|ShapeFilter|filter|body_type|space|add|collide_bodies)$/,
  wiring,
  setters: {},
  properties: { sensor: "sensor", collision_type: "collisionType" },
  calls: {
    ...HANDLER_CALLS,
    ...Object.fromEntries(Object.keys(QUERIES).map((name) => [name, query])),
    shape_query: shapeQuery,
  },
  call(call, physics) {
    const { name, path, receiver } = call;
    if (isFromPymunk(path, "Body")) return newBody(call, physics);
    if (isFromPymunk(path, "(Circle|Segment|Poly|Poly\\.create_box(_bb)?)"))
      return newShape(call, physics);
    if (isFromPymunk(path, "ShapeFilter")) return newFilter(call);
    if (isFromPymunk(path, "ShapeFilter\\.ALL_(MASKS|CATEGORIES)")) return integer(ALL);
    if (name === "_replace" && hasForm(receiver, "foreign") && receiver.path === "ShapeFilter")
      return newFilter(call, receiver);
    if (name === "add" || name === "remove") return membership(name === "add")(call, physics);
    if (isFromPymunk(path, JOINTS)) return newJoint(call, physics);
    if (isFromPymunk(path, "Space")) spaceOf(physics).madeAt ??= call.scope.place(call);
    if (name === "step") spaceOf(physics).isStepped = true;
    return undefined;
  },
  get(object, name, physics, scope, line) {
    const path = `${object.path}.${name}`;
    if (isFromPymunk(path, "Body\\.(DYNAMIC|KINEMATIC|STATIC)"))
      return integer(TYPES.indexOf(name.toLowerCase()));
    if (isFromPymunk(path, "ShapeFilter\\.ALL_(MASKS|CATEGORIES)")) return integer(ALL);
    const collider = physics.colliderOf(object);
    if (!collider) return contentsOf(object, name, { scope, line }, physics);
    if (name === "filter")
      return filterOf(Object.values(FILTER).map((field) => physics.read(collider, field)));
    if (name === "body_type") {
      const type = physics.read(collider, "type");
      return type.kind === "string" ? integer(TYPES.indexOf(type.value)) : type;
    }
    if (name !== "shapes" || !collider.madeWithoutShapes) return undefined;
    const shapes = listOf(
      collider.parts.filter(({ isLive }) => isLive).map(({ handle }) => handle),
      scope,
    );
    if (itemsOf(shapes)?.length === 0)
      forgetLength(shapes, scope.reason("unset", name, { line }), scope);
    return shapes;
  },
  set(object, name, value, physics, scope, line) {
    const site = { scope, line };
    if (noteCallback(object, name, value, site, physics)) return true;
    if (name === "collide_bodies" && !spaceOf(physics).joints.has(object))
      spaceOf(physics).hasLooseJoint ||= object.form === "unknown" && !truth(value, scope);
    const known = physics.colliderOf(object);
    if (name === "body" && known && !known.madeWithoutShapes) {
      giveBody(known, value, site, physics);
      return true;
    }
    // A body takes any attribute, and does nothing with those of a shape.
    if (known?.madeWithoutShapes && /^(filter|sensor|collision_type)$/.test(name)) {
      spaceOf(physics).misplaced.push({ body: known, name, at: scope.place(site) });
      physics.machine.write(object.slot(name), value);
      return true;
    }
    const collider = /^(filter|body_type)$/.test(name) ? physics.target(object, site) : undefined;
    if (!collider) return false;
    if (name === "body_type") physics.apply(collider, "type", typeOf(value), site);
    else configure(collider, value, FILTER, site, physics);
    return true;
  },
  finish(physics) {
    excludeJoined(physics);
    for (const { handle, parts } of physics.colliders) {
      const shape = parts[0]?.handle.variable;
      if (
        shape &&
        !isTerse(shape) &&
        isTerse(handle.variable ?? "") &&
        meaningful(handle.variable, pymunk.framework)
      )
        delete handle.variable;
    }
    const { version, firstHitQueries } = spaceOf(physics);
    for (const cast of version === 7 ? [] : firstHitQueries) {
      cast.slot("sensors").value = { ...boolean(false), at: cast.at };
      if (!version) physics.notices.push(notice("pymunk-version", { at: cast.at, collider: cast }));
    }
  },
  derive(shape, physics) {
    const type = physics.initial(shape, "collisionType");
    shape.variant = isPrimitive(type) ? String(type.value) : "?";
  },
};
