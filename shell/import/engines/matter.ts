// Matter.js, alone or inside Phaser.

import { entriesOf, itemsOf, seenItems } from "../evaluator/lists.js";
import type { Call } from "../evaluator/machine.js";
import { setMember } from "../evaluator/members.js";
import { binary, truth } from "../evaluator/operators.js";
import { hasForm, integer, NIL, Obj, textOf, type Value } from "../evaluator/values.js";
import { assignFields } from "../languages/javascript/built-ins.js";
import { JAVASCRIPT_FAMILY } from "../languages/javascript/index.js";
import type { Collider } from "../physics/collider.js";
import { configure, labelOf, lookUp } from "../physics/definitions.js";
import { noticesFrom } from "../physics/notices.js";
import type { Physics, Site } from "../physics/physics.js";
import { byWords, defaultOf, type EngineReader, entryOf, usualStartUp } from "../physics/reader.js";
import { factsOf } from "./facts.js";

const notice = noticesFrom({
  "partial-filter": [
    "This replaces the whole filter and leaves out `{0}`, which then acts as 0.",
    "这会替换整个过滤器却漏了 `{0}`，于是它相当于 0。",
  ],
  "filter-without-group": [
    "This replaces the whole filter and leaves out `group`. Two such bodies never collide, which the scene cannot show: add `group: 0`.",
    "这会替换整个过滤器却漏了 `group`。两个这样的刚体永不碰撞，场景无法表示这一点：请加上 `group: 0`。",
  ],
});

const STATIC = ["type", "static", "dynamic"] as const;
const FILTER = { category: "category", mask: "collision", group: "group" };
const OPTIONS = {
  "collisionFilter.category": "category",
  "collisionFilter.mask": "collision",
  "collisionFilter.group": "group",
  isSensor: "sensor",
  isStatic: STATIC,
};

/** Which argument holds the options. */
const SHAPES = { rectangle: 4, circle: 3, polygon: 4, trapezoid: 5, fromVertices: 3 };
const GAME_OBJECTS = { image: 4, sprite: 4, Image: 5, Sprite: 5, tileBody: 1 };
/** These replace a game object's body, and so reset its filter. */
const RESHAPERS = { setRectangle: 2, setCircle: 1, setPolygon: 2, setTrapezoid: 3, setBody: 1 };

function makeBody(site: Site, options: Value | undefined, physics: Physics): Collider {
  const body = physics.make(site);
  configure(body, options, OPTIONS, site, physics);
  body.handle.label = labelOf(options, "label");
  if (options?.kind === "object") body.relatives.push(options);
  const parts = options?.kind === "object" ? options.fields.get("parts")?.value : undefined;
  for (const part of hasForm(parts, "list") ? seenItems(parts) : []) {
    const collider = physics.colliderOf(part);
    if (collider) physics.addPart(body, collider);
  }
  return body;
}

function attachBody(node: Obj, body: Collider, site: Site, physics: Physics): Value {
  physics.attach(node, body.handle, site);
  physics.bind(node, body);
  return node;
}

/** Shapes from a physics editor's file bring their own filters. */
function markShapeUnknown(config: Value | undefined, body: Collider): void {
  const shape =
    config?.kind === "object" && config.form === "table"
      ? config.fields.get("shape")?.value
      : undefined;
  if (hasForm(shape, "unknown")) body.reason = shape.reason;
}

function make(call: Call, physics: Physics): Value | undefined {
  const { name, path, args, receiver, extended } = call;
  const shape = entryOf(SHAPES, name);
  if (shape !== undefined && /\b([bB]odies|matter\.add)\.\w+$/.test(path))
    return makeBody(call, args[shape], physics).handle;
  if (/\b([bB]ody\.create|Matter\.Body\.create)$/.test(path))
    return makeBody(call, args[0], physics).handle;
  const options = entryOf(GAME_OBJECTS, name);
  if (options !== undefined && /\b(matter\.add|Matter)\.\w+$/.test(path)) {
    const node =
      extended ??
      Object.assign(new Obj("foreign", path), { asset: args.map(textOf).find(Boolean) });
    const body = makeBody(call, args[options], physics);
    markShapeUnknown(args[options], body);
    return attachBody(node, body, call, physics);
  }
  const [object, config] = args;
  if (/\bmatter\.add\.gameObject$/.test(path) && object?.kind === "object") {
    const body = physics.colliderOf(config) ?? makeBody(call, config, physics);
    markShapeUnknown(config, body);
    return attachBody(object, body, call, physics);
  }
  if (receiver?.kind !== "object" || !physics.colliderOf(receiver)) return undefined;
  const reshaped = entryOf(RESHAPERS, name);
  if (reshaped !== undefined) {
    const body = makeBody(call, args[reshaped], physics);
    if (name === "setBody" && hasForm(object, "unknown")) body.reason = object.reason;
    return attachBody(receiver, body, call, physics);
  }
  const existing = name === "setExistingBody" ? physics.target(object, call) : undefined;
  return existing && attachBody(receiver, existing, call, physics);
}

/** How many categories and groups have been handed out, until that cannot be told any more. */
const counters = new WeakMap<Physics, Record<string, number>>();

function next(
  kind: string | undefined,
  step: (count: number) => number,
  call: Call,
  physics: Physics,
): Value {
  const counts = counters.get(physics) ?? {};
  counters.set(physics, counts);
  const { repeats, journal } = physics.machine;
  for (const key of kind ? [kind] : ["group", "apart"]) {
    counts[key] =
      !kind || repeats || journal.conditions.length > 0 ? Number.NaN : (counts[key] ?? 0) + 1;
  }
  const count = counts[kind ?? "group"] as number;
  return Number.isNaN(count)
    ? call.scope.unknown("counter", call.name, call)
    : integer(step(count));
}

/** What `body.collisionFilter` gives, and the body that it belongs to. */
const views = new WeakMap<Obj, Obj>();

function setCollidesWith(call: Call, physics: Physics): Value | undefined {
  const {
    receiver,
    args: [categories = NIL],
    scope,
    line,
  } = call;
  const body = physics.target(receiver, call);
  const union = itemsOf(categories)?.reduce(
    (all, one) => binary("|", all, one, scope, line),
    integer(0),
  );
  if (body) physics.apply(body, "collision", union ?? categories, call);
  return body && receiver;
}

const isBodyApi = ({ path }: Call) => /\b[bB]ody\.\w+$/.test(path);

export const matter: EngineReader = {
  ...factsOf("matter"),
  languages: JAVASCRIPT_FAMILY,
  detect: byWords(
    /\bcollisionFilter\b|\bBodies\.(rectangle|circle|polygon|trapezoid|fromVertices)\b|\bmatter\.add\b|\bPhysics\.Matter\b|\bset(CollisionCategory|CollidesWith)\b/,
  ),
  ownCode: {
    paths: /(^|\/)(matter|phaser)([-.](js|min|web|esm|v?[\d.]+))*\.min\.js$/i,
    text: /\bBody\._nextCategory\b/,
  },
  framework: { startUp: usualStartUp(), packages: /matter|phaser/i, genericPrefix: /^matter/i },
  shared: ["category", "collision", "group", "type"],
  words: /^(Bodies|Body|Matter|matter|collisionFilter|setExistingBody)$/,
  setters: {
    setCollisionCategory: "category",
    setCollisionGroup: "group",
    setSensor: "sensor",
    setStatic: STATIC,
  },
  properties: { isSensor: "sensor", isStatic: STATIC },
  mayBeBody: ({ form, path }) =>
    form === "unknown" && !/mouse|constraint|pointer|option|config/i.test(path),
  calls: {
    setCollidesWith,
    nextCategory: (call, physics) => next("category", (count) => 1 << count, call, physics),
    nextGroup(call, physics) {
      const isApart = truth(call.args[0] ?? NIL, call.scope);
      return next(
        isApart === undefined ? undefined : isApart ? "apart" : "group",
        (count) => (isApart ? -count : count),
        call,
        physics,
      );
    },
    setStatic(call, physics) {
      const [object, flag] = call.args;
      const body = flag && physics.target(object, call);
      if (body && flag) physics.apply(body, STATIC, flag, call);
      return body ? NIL : undefined;
    },
  },
  call(call, physics) {
    const {
      name,
      args: [object, settings, value],
      scope,
      line,
    } = call;
    if (/(^|\.)Common\.extend$/.test(call.path)) return assignFields(call);
    if (name === "setParts" && hasForm(settings, "list")) {
      const [whole, parts] = [
        physics.colliderOf(object),
        seenItems(settings).flatMap((part) => physics.colliderOf(part) ?? []),
      ];
      for (const part of parts) if (whole && part !== whole) physics.addPart(whole, part);
    }
    if (name !== "set" || !isBodyApi(call) || !object || !settings) return make(call, physics);
    const key = textOf(settings);
    const entries = key
      ? [[key, value ?? NIL] as const]
      : hasForm(settings, "table")
        ? entriesOf(settings, scope)
        : [];
    for (const [field, item] of entries)
      setMember(object, field, () => item, scope, { kind: "nil", line });
    return NIL;
  },
  get(object, name, physics) {
    const owner = views.get(object);
    const field = entryOf(FILTER, name);
    const viewed = physics.colliderOf(owner);
    if (viewed && field) return physics.read(viewed, field);
    const body = physics.colliderOf(object);
    if (name === "body" && body && body.handle !== object) return body.handle;
    if (name !== "collisionFilter" || !(body || matter.mayBeBody?.(object))) return undefined;
    if (!body && object.reason?.code === "parameter" && !/body|sprite/i.test(object.path))
      return undefined;
    const view = new Obj(body ? "table" : "unknown", `${object.path}.collisionFilter`);
    views.set(view, object);
    if (!body) view.reason = object.reason;
    for (const [key, own] of body ? Object.entries(FILTER) : [])
      view.slot(key).value = physics.read(body as Collider, own, false);
    return view;
  },
  set(object, name, value, physics, scope, line) {
    const site = { scope, line };
    const field = entryOf(FILTER, name);
    const viewed = field && physics.target(views.get(object), site);
    if (viewed) physics.apply(viewed, field, value, site);
    const body = name === "collisionFilter" ? physics.target(object, site) : undefined;
    if (!body) return !!viewed;
    // The whole filter is replaced, and a missing mask is 0 in every AND.
    for (const [key, own] of Object.entries(FILTER)) {
      const given = lookUp(value, [key], integer(0), site);
      if (!given)
        physics.notices.push(
          notice(own === "group" ? "filter-without-group" : "partial-filter", {
            at: scope.place(site),
            collider: body,
            subject: key,
          }),
        );
      physics.apply(body, own, given ?? (own === "group" ? defaultOf(0) : integer(0)), site);
    }
    return true;
  },
};
