// Game objects get their bodies from a factory, from `existing`, or from the group that they join.
import { withArguments } from "../../evaluator/built-ins.js";
import { callValue } from "../../evaluator/calls.js";
import { listOf, seenItems } from "../../evaluator/lists.js";
import type { Call } from "../../evaluator/machine.js";
import {
  boolean,
  hasForm,
  NIL,
  Obj,
  optionsOf,
  textOf,
  type Value,
} from "../../evaluator/values.js";
import type { Collider } from "../../physics/collider.js";
import { lookUp } from "../../physics/definitions.js";
import type { Physics, Site } from "../../physics/physics.js";
import { arcadeOf, type Group } from "./state.js";

export const STATIC = ["type", "static", "dynamic"] as const;

/** The objects that a value may be or, if it is an array, hold. */
export const objectsIn = (value: Value | undefined): Obj[] =>
  optionsOf(value ?? NIL).flatMap((option) => {
    if (hasForm(option, "list"))
      return seenItems(option).flatMap((item) => (hasForm(item, "list") ? [] : objectsIn(item)));
    return option.kind === "object" ? [option] : [];
  });

export const gameObject = (path: string, texture: Value | undefined): Obj =>
  Object.assign(new Obj("foreign", path), { asset: textOf(texture) });

/** An object that has a body keeps it. */
export function giveBody(object: Obj, isStatic: Value, site: Site, physics: Physics): Collider {
  const known = physics.colliderOf(object);
  if (known && !known.isMadeElsewhere) return known;
  const body = physics.make(site);
  if (isStatic.kind !== "nil") physics.apply(body, STATIC, isStatic, site);
  physics.attach(object, body.handle, site);
  physics.bind(object, body);
  return body;
}

/** A static body is immovable already, and stays static. */
export function setImmovable(
  body: Collider,
  isImmovable: Value,
  site: Site,
  physics: Physics,
): void {
  const type = physics.read(body, "type", false);
  if (type.kind === "string" && type.value !== "static")
    physics.apply(body, ["type", "kinematic", "dynamic"], isImmovable, site);
}

const setting = (config: Value | undefined, key: string, site: Site) =>
  lookUp(config, [key], NIL, site);

function join(group: Group, object: Obj, site: Site, physics: Physics): void {
  group.members.add(object);
  // What a call gives is new. Anything else that cannot be told may be a body that is known.
  group.isOpen ||= object.form === "unknown" && !/create|spawn|make/i.test(object.path);
  if (group.kind === "plain") return;
  if (!object.holder || object.form === "unknown") object.holder = group.handle;
  const body = giveBody(object, group.kind === "static" ? boolean(true) : NIL, site, physics);
  if (group.kind === "static") return;
  // A dynamic group writes its defaults over the body's own settings.
  const immovable = setting(group.config, "immovable", site);
  if (immovable || body.places.has("type"))
    setImmovable(body, immovable ?? boolean(false), site, physics);
  const enable = setting(group.config, "enable", site);
  if (enable || body.places.has("enabled"))
    physics.apply(body, "enabled", enable ?? boolean(true), site);
}

const sceneOf = ({ receiver, args, extended }: Call): Value | undefined =>
  extended
    ? args.find((arg) => hasForm(arg, "instance"))
    : receiver?.kind === "object"
      ? (receiver.parent?.parent ?? receiver.parent)
      : undefined;

function createMember(
  group: Group,
  texture: Value | undefined,
  call: Call,
  physics: Physics,
  config = group.config,
): Value {
  const { scope } = call;
  const type =
    setting(config, "classType", call) ??
    setting(group.config, "classType", call) ??
    group.handle.fields.get("classType")?.value;
  const key = texture ?? setting(group.config, "defaultKey", call);
  const [scene, anywhere] = [
    group.handle.fields.get("scene")?.value,
    scope.unknown("parameter", "x", call),
  ];
  const made = hasForm(type, "class", "function")
    ? callValue(
        type,
        undefined,
        withArguments(
          call,
          scene ?? scope.unknown("unset", "scene", call),
          anywhere,
          anywhere,
          key ?? NIL,
        ),
        true,
      )
    : gameObject("sprite", key);
  for (const object of objectsIn(made)) {
    join(group, object, call, physics);
    const onCreate = setting(group.config, "createCallback", call);
    if (hasForm(onCreate, "function"))
      callValue(onCreate, group.handle, withArguments(call, object));
  }
  return made;
}

function createFromConfig(
  group: Group,
  configs: Value | undefined,
  call: Call,
  physics: Physics,
): Value {
  const made = objectsIn(configs).flatMap((config) => {
    const key = setting(config, "key", call);
    const keys = hasForm(key, "list") ? seenItems(key) : key ? [key] : [];
    return keys.map((texture) => createMember(group, texture, call, physics, config));
  });
  return anyNumberOf(made, call);
}

/** Each object stands for any number of its kind. */
function anyNumberOf(objects: Value[], { scope, line }: Site): Obj {
  const list = listOf(objects, scope);
  list.slot("%length").value = scope.unknown("loop", "", { line });
  return list;
}

/** `args` are the members or a configuration, or both. */
export function makeGroup(kind: Group["kind"], args: Value[], call: Call, physics: Physics): Obj {
  const [first, second] = args;
  const isConfig = (value: Value | undefined) =>
    objectsIn(value).some(({ form }) => form === "table");
  const handle = call.extended ?? new Obj("foreign", "group");
  const masks = Object.assign(physics.make(call, handle), { isDropped: true });
  // Phaser's physics groups drop a configuration that comes after their members.
  const config = isConfig(first) ? first : kind === "plain" ? second : undefined;
  const group: Group = {
    handle,
    kind,
    masks,
    config: objectsIn(config)[0],
    members: new Set(),
    isOpen: false,
  };
  arcadeOf(physics).groups.set(handle, group);
  handle.slot("scene").value ??= sceneOf(call);
  if (!isConfig(first)) for (const member of objectsIn(first)) join(group, member, call, physics);
  createFromConfig(group, config, call, physics);
  return handle;
}

/** A method of a group, or of its `children`. */
export function callOnGroup(group: Group, call: Call, physics: Physics): Value | undefined {
  const { name, args, scope } = call;
  const members = () =>
    [...group.members].filter((member) => physics.colliderOf(member)?.isLive ?? true);
  if (name === "create") return createMember(group, args[2], call, physics);
  if (/^create(Multiple|FromConfig)$/.test(name))
    return createFromConfig(group, args[0], call, physics);
  if (/^add(Multiple)?$/.test(name)) {
    for (const object of objectsIn(args[0])) join(group, object, call, physics);
    return group.handle;
  }
  if (/^get(First(Dead|Alive|Nth)?|Last(Nth)?)?$/.test(name)) {
    // A pool gives a member that it has, or makes one.
    const texture = args.find(({ kind }) => kind === "string");
    const options = members().filter(({ asset }) => !texture || asset === textOf(texture));
    const [only, second] = options;
    if (!only) return createMember(group, texture, call, physics);
    return second
      ? { kind: "either", options, reason: scope.reason("call", name, call), exclusive: false }
      : only;
  }
  if (/^(getChildren|getMatching|getArray)$/.test(name)) {
    const array = anyNumberOf(members(), call);
    if (name === "getChildren") arcadeOf(physics).childArrays.set(array, group);
    return array;
  }
  const [visit, self] = args;
  if (!/^(iterate|each)$/.test(name) || !visit) return undefined;
  for (const member of members())
    callValue(visit, self, withArguments(call, member, scope.unknown("loop", "", call)));
  return group.handle;
}
