// Matter.js, alone or inside Phaser.

import { entriesOf, itemsOf, seenItems } from "../../evaluator/lists.js";
import type { Call } from "../../evaluator/machine.js";
import { setMember } from "../../evaluator/members.js";
import { binary, truth } from "../../evaluator/operators.js";
import { boolean, hasForm, integer, NIL, Obj, textOf, type Value } from "../../evaluator/values.js";
import { assignFields } from "../../languages/javascript/built-ins.js";
import { JAVASCRIPT_FAMILY } from "../../languages/javascript/index.js";
import type { Collider } from "../../physics/collider.js";
import { lookUp } from "../../physics/definitions.js";
import { noticesFrom } from "../../physics/notices.js";
import type { Physics } from "../../physics/physics.js";
import {
  byWords,
  defaultOf,
  type EngineReader,
  entryOf,
  usualStartUp,
} from "../../physics/reader.js";
import { scenePlugin } from "../arcade/plain-scene.js";
import { factsOf } from "../facts.js";
import { addPart, ignoredOnPart, make, STATIC } from "./bodies.js";
import { query } from "./queries.js";
import { wiring } from "./wiring.js";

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

const FILTER = { category: "category", mask: "collision", group: "group" };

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
  const { repeats, journal, deferred } = physics.machine;
  const isUncounted = repeats || journal.conditions.length > 0 || deferred.calls.length > 0;
  for (const key of kind ? [kind] : ["group", "apart"]) {
    counts[key] = !kind || isUncounted ? Number.NaN : (counts[key] ?? 0) + 1;
  }
  const count = counts[kind ?? "group"] as number;
  return Number.isNaN(count)
    ? call.scope.unknown("counter", call.name, call)
    : integer(step(count));
}

/** What `body.collisionFilter` gives, and the body that it belongs to. */
const views = new WeakMap<Obj, Obj>();

/** A game object's setter. The plugin's, `this.matter.setCollidesWith`, takes the bodies first. */
const setFilter =
  (field: string) =>
  (call: Call, physics: Physics): Value | undefined => {
    const { receiver, args, path, scope, line } = call;
    const isPlugin = args.length > 1 || /\bmatter\.\w+$/.test(path);
    const [bodies = NIL, given = NIL] = isPlugin ? args : [receiver, ...args];
    const value =
      itemsOf(given)?.reduce((all, one) => binary("|", all, one, scope, line), integer(0)) ?? given;
    for (const object of hasForm(bodies, "list") ? seenItems(bodies) : [bodies]) {
      const body = physics.target(object, call);
      if (body) physics.apply(body, field, value, call);
    }
    return receiver;
  };

/** A body that is taken out of the world as it is made never takes part. */
function remove({ path, args: [, object], ...site }: Call, physics: Physics): void {
  const body = /\b(Composite|World)\.remove$/.test(path) ? physics.colliderOf(object) : undefined;
  const { frame, journal } = physics.machine;
  if (body && body.frame === frame && journal.conditions.length === 0)
    physics.apply(body, "enabled", boolean(false), site);
}

const isBodyApi = ({ path }: Call) => /\b[bB]ody\.\w+$/.test(path);

export const matter: EngineReader = {
  ...factsOf("matter"),
  languages: JAVASCRIPT_FAMILY,
  detect(sources) {
    const sure = byWords(
      /\bcollisionFilter\b|\bBodies\.(rectangle|circle|polygon|trapezoid|fromVertices)\b|\bmatter\.(add|world|setColli\w+)\b|\bPhysics\.Matter\b/,
    )(sources);
    // Phaser's Arcade has these too.
    const weak = byWords(/\bset(CollisionCategory|CollidesWith)\b/)(sources);
    return sure ?? (weak && { ...weak, isWeak: true });
  },
  ownCode: {
    paths: /(^|\/)(matter|phaser)([-.](js|min|web|esm|v?[\d.]+))*\.min\.js$/i,
    text: /\bBody\._nextCategory\b/,
  },
  framework: { startUp: usualStartUp(), packages: /matter|phaser/i, genericPrefix: /^matter/i },
  shared: ["category", "collision", "group", "type", "enabled"],
  words: /^(Bodies|Body|Composites|Query|Matter|matter|collisionFilter|setExistingBody)$/,
  setters: {
    setSensor: "sensor",
    setStatic: STATIC,
  },
  wiring,
  properties: { isSensor: "sensor", isStatic: STATIC },
  mayBeBody: ({ form, path }) =>
    form === "unknown" && !/mouse|constraint|pointer|option|config/i.test(path),
  calls: {
    setCollisionCategory: setFilter("category"),
    setCollisionGroup: setFilter("group"),
    setCollidesWith: setFilter("collision"),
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
    const hits = query(call, physics);
    if (hits) return hits;
    if (name === "remove") remove(call, physics);
    if (name === "setParts" && hasForm(settings, "list")) {
      const [whole, parts] = [
        physics.colliderOf(object),
        seenItems(settings).flatMap((part) => physics.colliderOf(part) ?? []),
      ];
      for (const part of parts) if (whole && part !== whole) addPart(whole, part, physics);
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
  get(object, name, physics, scope, line) {
    const plugin = scenePlugin(object, name, { scope, line });
    if (plugin) return plugin;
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
    const viewed = field ? physics.target(views.get(object), site) : undefined;
    const body = name === "collisionFilter" ? physics.target(object, site) : undefined;
    const part = [viewed, body].find((collider) => collider?.whole);
    if (part) {
      physics.notices.push(ignoredOnPart(part, scope.place(site)));
      return true;
    }
    if (viewed && field) physics.apply(viewed, field, value, site);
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
