// Phaser's Arcade Physics, from Phaser 3.
import { sensorsAmong } from "../../../inspect/overlaps.js";
import { itemsOf } from "../../evaluator/lists.js";
import type { Call } from "../../evaluator/machine.js";
import { binary, truth, unary } from "../../evaluator/operators.js";
import {
  boolean,
  hasForm,
  integer,
  NIL,
  Obj,
  string,
  unknown,
  type Value,
} from "../../evaluator/values.js";
import { JAVASCRIPT_FAMILY } from "../../languages/javascript/index.js";
import type { Collider } from "../../physics/collider.js";
import { originOf, type Physics, type Site } from "../../physics/physics.js";
import { byWords, type EngineReader, entryOf, usualStartUp } from "../../physics/reader.js";
import { meaningful } from "../../report/clues.js";
import { factsOf } from "../facts.js";
import { undefinedMember } from "./activity.js";
import { callOnGroup, gameObject, giveBody, makeGroup, objectsIn, setImmovable } from "./bodies.js";
import { noteIdlePairs, notice } from "./hints.js";
import { pairingsOf } from "./pairs.js";
import { scenePlugin } from "./plain-scene.js";
import { arcadeOf } from "./state.js";
import { wiring } from "./wiring.js";

type Calls = NonNullable<EngineReader["calls"]>;

const TRUE = boolean(true);

/** A method of a body, of its game object or of a group, all of which give their receiver. */
const onBody =
  (act: (body: Collider, call: Call, physics: Physics) => void): Calls[string] =>
  (call, physics) => {
    const body = physics.target(call.receiver, call);
    if (body) act(body, call, physics);
    return body && call.receiver;
  };

const changeMask = (change: (old: Value, bits: Value, call: Call) => Value) =>
  onBody((body, call, physics) =>
    physics.update(
      body,
      "collision",
      (old) => {
        // What a dynamic group starts with depends on Phaser's version.
        const isOpen =
          arcadeOf(physics).groups.get(body.handle)?.kind === "dynamic" &&
          old.kind === "number" &&
          old.isDefault;
        return change(
          isOpen ? call.scope.unknown("unset", "collisionMask", call) : old,
          call.args[0] ?? NIL,
          call,
        );
      },
      call,
    ),
  );

/** Each scene counts from 2. */
function nextCategory(call: Call, physics: Physics): Value | undefined {
  const { receiver, scope, line } = call;
  if (receiver?.kind !== "object") return undefined;
  const { machine } = physics;
  const slot = receiver.slot("%category");
  const isInOrder = !slot.entryPoint || slot.entryPoint === machine.entryPoint;
  const isScene =
    originOf(receiver).reason?.code !== "parameter" && originOf(receiver).path !== "scene";
  const next =
    isInOrder && isScene && machine.entryPoint.kind !== "handler"
      ? binary("<<", slot.value ?? integer(1), integer(1), scope, line)
      : scope.unknown("counter", call.name, call);
  machine.write(slot, next);
  return next.kind === "number" ? integer(next.value) : next;
}

function register(call: Call, physics: Physics): Value | undefined {
  const { name, path, args, scope } = call;
  const [first, second = NIL, callback = NIL, process = NIL] = args;
  if (!first || !/\b(physics(\.add|\.world)?|world)\.\w+$/.test(path)) return undefined;
  const isImmediate = !/\badd\.?\w+$/.test(path);
  const undefinedCallback = undefinedMember(callback, call);
  const result = isImmediate
    ? scope.unknown("call", name, call)
    : Object.assign(new Obj("foreign", "Collider"), { reason: scope.reason("call", name, call) });
  arcadeOf(physics).registrations.push({
    operands: [first, second],
    isOverlap: /overlap/i.test(name),
    isImmediate,
    isHeard:
      (callback.kind !== "nil" && !undefinedCallback) || (isImmediate && call.use !== "discarded"),
    undefinedCallback,
    result,
    entryPoint: physics.machine.entryPoint,
    mayRefuse: process.kind === "object",
    call,
    at: scope.place(call),
  });
  for (const handler of [callback, process])
    if (hasForm(handler, "function")) handler.asset ??= "handle";
  return result;
}

/** A collider starts off if the code that makes it is sure to switch it off. */
function switchCollider(handle: Value | undefined, isOn: Value, site: Site, physics: Physics) {
  if (!hasForm(handle, "foreign") || handle.path !== "Collider") return;
  const { entryPoint, journal } = physics.machine;
  const registration = arcadeOf(physics).registrations.find(({ result }) => result === handle);
  if (!registration) return;
  if (truth(isOn, site.scope) !== false) registration.offAt = undefined;
  else if (registration.entryPoint === entryPoint && journal.conditions.length === 0)
    registration.offAt = site.scope.place(site);
}

/** These say which tiles are solid, and leave a layer's masks alone. A map's take the layer last. */
const SOLID_TILES = /^setCollision(Between|By\w+|FromCollisionGroup)?$/;

function noteSolidTiles({ receiver, args }: Call, physics: Physics): void {
  const { layers, solidLayers } = arcadeOf(physics);
  const named = [receiver, args.at(-1)].map((value) => physics.colliderOf(value));
  solidLayers.add(layers.find((layer) => named.includes(layer)));
}

function overlapQuery(flagsAt: number): Calls[string] {
  return (call, physics) => {
    const flags = [call.args[flagsAt], call.args[flagsAt + 1]];
    const query = physics.cast(call);
    if (!flags[0]) return query.handle;
    const [dynamic, fixed] = flags.map((flag, i) =>
      !flag || (flag.kind === "nil" && !flag.isNull) ? i === 0 : truth(flag, call.scope),
    );
    const types = [...(dynamic ? ["dynamic", "kinematic"] : []), ...(fixed ? ["static"] : [])];
    const open = dynamic === undefined ? flags[0] : fixed === undefined ? flags[1] : undefined;
    physics.apply(query, "types", open ?? string(types.join("|")), call);
    return query.handle;
  };
}

function tileLayer(call: Call, physics: Physics): Value {
  const layer = gameObject("layer", call.args[0]);
  arcadeOf(physics).layers.push(giveBody(layer, TRUE, call, physics));
  return layer;
}

/** The calls on `physics.add` and `physics.world`. */
function fromPlugin(call: Call, physics: Physics): Value | undefined {
  const { name, path, args } = call;
  const [object, flag = NIL] = args;
  const isStatic = name.startsWith("static") ? TRUE : NIL;
  if (/\bphysics\.add\.(static)?(sprite|image|body)$/i.test(path)) {
    const made = gameObject(path, args[2]);
    giveBody(made, isStatic, call, physics);
    return made;
  }
  if (/\bphysics\.add\.(staticGroup|group)$/.test(path))
    return makeGroup(name === "group" ? "dynamic" : "static", args, call, physics);
  if (/\b(add|make)\.group$/.test(path)) return makeGroup("plain", args, call, physics);
  const isEnabling = /\b(physics\.add\.existing|world\.enable(Body)?)$/.test(path);
  if (!isEnabling && !/\bworld\.(disable(Body)?|remove)$/.test(path)) return undefined;
  const { groups } = arcadeOf(physics);
  for (const each of objectsIn(object).flatMap((one) => [...(groups.get(one)?.members ?? [one])])) {
    const body = isEnabling ? giveBody(each, flag, call, physics) : physics.colliderOf(each);
    if (body && (!isEnabling || body.places.has("enabled")))
      physics.apply(body, "enabled", boolean(isEnabling), call);
  }
  return object;
}

/** The constructor of one of Phaser's classes, perhaps for a subclass. */
function construct(call: Call, physics: Physics): Value | undefined {
  const { path, args, extended } = call;
  const [, owner, isStatic] = /(Arcade\.|GameObjects\.|^)(Static)?Group$/.exec(path) ?? [];
  if (owner !== undefined) {
    const isPlain =
      owner.startsWith("GameObjects") || (!owner && !isStatic && !hasForm(args[0], "unknown"));
    return makeGroup(
      isPlain ? "plain" : isStatic ? "static" : "dynamic",
      args.slice(isPlain ? 1 : 2),
      call,
      physics,
    );
  }
  if (extended && args[0]?.kind === "object" && !/Scene$/.test(path))
    extended.slot("scene").value ??= args[0];
  return undefined;
}

const CONSTANTS = { DYNAMIC_BODY: 0, STATIC_BODY: 1 };

export const arcade: EngineReader = {
  ...factsOf("arcade"),
  queryDefaults: { types: "dynamic|kinematic" },
  languages: JAVASCRIPT_FAMILY,
  detect(sources) {
    // Phaser 2 has another engine of this name.
    if (byWords(/\bPhaser\.Physics\.ARCADE\b/)(sources)) return undefined;
    const used = byWords(
      /\bphysics\.(add\.(collider|overlap|existing|(static)?([sS]prite|[iI]mage|[gG]roup|[bB]ody))|world\.enable|nextCategory|overlap(Rect|Circ))\b|\bPhysics\.Arcade\.(Sprite|Image|(Static)?Group)\b|\b(add|remove)CollidesWith\b/,
    )(sources);
    if (used || byWords(/\bmatter\b/i)(sources)) return used;
    return byWords(/\bdefault["']?\s*:\s*["']arcade["']/)(sources);
  },
  ownCode: { text: /\bnew PhysicsGroup\(this\.world, this\.world\.scene\b/ },
  framework: { startUp: usualStartUp(), packages: /phaser/i, genericPrefix: /^arcade/i },
  shared: [],
  // Any `get`, `create` or `add` may be a group's.
  words: new RegExp(
    `^(physics|Arcade|get|getFirst(Dead)?|create(Multiple)?|add|addMultiple|on(Collide|Overlap))$|${SOLID_TILES.source}`,
  ),
  setters: { setCollisionCategory: "category" },
  // What `masklab emit` marks a sensor with.
  properties: {
    collisionCategory: "category",
    collisionMask: "collision",
    enable: "enabled",
    overlapOnly: "sensor",
  },
  constant: (name) => entryOf(CONSTANTS, name),
  mayBeBody: ({ form, path }) =>
    form === "unknown" && !/config|option|input|sound|camera/i.test(path),
  calls: {
    nextCategory,
    collider: register,
    collide: register,
    overlap: register,
    addCollider: register,
    addOverlap: register,
    overlapRect: overlapQuery(4),
    overlapCirc: overlapQuery(3),
    createLayer: tileLayer,
    createBlankLayer: tileLayer,
    createStaticLayer: tileLayer,
    createDynamicLayer: tileLayer,
    setCollidesWith: onBody((body, call, physics) => {
      const {
        args: [given = NIL],
        scope,
        line,
      } = call;
      const union = itemsOf(given)?.reduce(
        (all, one) => binary("|", all, one, scope, line),
        integer(0),
      );
      physics.apply(body, "collision", union ?? given, call);
    }),
    addCollidesWith: changeMask((old, bits, { scope, line }) =>
      binary("|", old, bits, scope, line),
    ),
    removeCollidesWith: changeMask((old, bits, { scope, line }) =>
      binary("&", old, unary("~", bits, scope, line), scope, line),
    ),
    resetCollisionCategory: onBody((body, call, physics) => {
      physics.apply(body, "category", integer(1), call);
      physics.apply(body, "collision", integer(0x7fff_ffff), call);
    }),
    setImmovable: onBody((body, call, physics) =>
      setImmovable(body, call.args[0] ?? TRUE, call, physics),
    ),
    setEnable: onBody((body, call, physics) =>
      physics.apply(body, "enabled", call.args[0] ?? TRUE, call),
    ),
    setPushable: onBody((body, call, physics) => {
      if (!truth(call.args[0] ?? TRUE, call.scope))
        physics.notices.push(
          notice("not-pushable", { at: call.scope.place(call), collider: body }),
        );
    }),
  },
  call(call, physics) {
    const { name, receiver } = call;
    const made = fromPlugin(call, physics) ?? construct(call, physics);
    if (made || receiver?.kind !== "object") return made;
    const { groups } = arcadeOf(physics);
    const group = groups.get(
      receiver.path.endsWith("children") && receiver.parent ? receiver.parent : receiver,
    );
    if (group) return callOnGroup(group, call, physics);
    if (SOLID_TILES.test(name)) {
      noteSolidTiles(call, physics);
      return receiver;
    }
    if (name === "destroy" || name === "removeCollider")
      switchCollider(name === "destroy" ? receiver : call.args[0], boolean(false), call, physics);
    if (/^(en|dis)ableBody$/.test(name))
      return onBody((body) => physics.apply(body, "enabled", boolean(name === "enableBody"), call))(
        call,
        physics,
      );
    return undefined;
  },
  get(object, name, physics, scope, line) {
    const plugin = scenePlugin(object, name, { scope, line });
    if (plugin) return plugin;
    const group =
      object.path.endsWith("children") &&
      object.parent &&
      arcadeOf(physics).groups.get(object.parent);
    if (group && name === "entries")
      return callOnGroup(
        group,
        { name: "getChildren", path: "", receiver: object, args: [], labels: [], scope, line },
        physics,
      );
    const body = physics.colliderOf(object);
    if (name === "gameObject") return body?.node;
    return name === "body" && body && body.handle !== object ? body.handle : undefined;
  },
  set(object, name, value, physics, scope, line) {
    const site = { scope, line };
    if (name === "active") switchCollider(object, value, site, physics);
    if ((name === "onCollide" || name === "onOverlap") && truth(value, scope) !== false) {
      const emitter = physics.colliderOf(object);
      if (emitter ? emitter.handle === object : object.form === "unknown")
        arcadeOf(physics).emitters[name].add(emitter?.isMadeElsewhere ? undefined : emitter);
    }
    const isSwitch = name === "none" && object.path.endsWith("checkCollision");
    const body =
      name === "immovable" || isSwitch
        ? physics.colliderOf(isSwitch ? object.parent : object)
        : undefined;
    if (body && isSwitch) physics.apply(body, ["enabled", false, true], value, site);
    else if (body) setImmovable(body, value, site, physics);
    // Only a body has the properties. On its game object they are the game's own.
    const isOnObject =
      /^(collision(Category|Mask)|enable)$/.test(name) &&
      physics.colliderOf(object)?.node === object &&
      object.path !== "layer";
    if (isOnObject) physics.machine.write(object.slot(name), value);
    return !!body || isOnObject;
  },
  finish(physics) {
    const { groups, layers } = arcadeOf(physics);
    for (const group of groups.values()) {
      // Members that the game does not name are one kind, which is the group's.
      for (const member of group.kind === "plain" ? [] : group.members) {
        const body = physics.colliderOf(member);
        if (
          body &&
          member.form !== "instance" &&
          member.holder === group.handle &&
          !meaningful(member.variable, arcade.framework)
        )
          body.at = group.masks.at;
      }
    }
    const pairs = pairingsOf(physics).map(
      ({ registration: { isOverlap, at }, sides: [first, second] }) => ({
        first: [...first.bodies.keys()],
        second: [...second.bodies.keys()],
        isOverlap,
        at,
      }),
    );
    const named = new Set(pairs.flatMap(({ first, second }) => [...first, ...second]));
    const isAnyOpen = pairingsOf(physics).some(({ sides }) => sides.some(({ isOpen }) => isOpen));
    for (const layer of layers) layer.isDropped ||= !named.has(layer) && !isAnyOpen;
    for (const [
      body,
      {
        isKnown,
        because: { at },
      },
    ] of sensorsAmong<Collider, (typeof pairs)[number]>(pairs)) {
      body.slot("sensor").value = isKnown
        ? { ...TRUE, at }
        : unknown({ code: "perPair", subject: "", at });
      body.places.set("sensor", at);
    }
    // Bodies that are named in different calls behave differently, though their masks are equal.
    pairs.forEach(({ first, second, at }) => {
      for (const [side, bodies] of [first, second].entries())
        for (const body of bodies) {
          const mark = `${at.path}:${at.line}:${side} `;
          if (!body.variant.includes(mark)) body.variant += mark;
        }
    });
  },
  extendScene: noteIdlePairs,
  wiring,
};
