// Godot 3 and 4, in 2D and 3D. scenes.ts reads the files that are not scripts.

import { callMember } from "../../evaluator/calls.js";
import type { Call } from "../../evaluator/machine.js";
import { setMember } from "../../evaluator/members.js";
import { binary, truth, unary } from "../../evaluator/operators.js";
import {
  boolean,
  hasForm,
  integer,
  isPrimitive,
  NIL,
  Obj,
  string,
  textOf,
  type Value,
} from "../../evaluator/values.js";
import { csharp } from "../../languages/csharp/index.js";
import { gdscript } from "../../languages/gdscript/index.js";
import type { Collider } from "../../physics/collider.js";
import { noticesFrom } from "../../physics/notices.js";
import type { Physics, Site } from "../../physics/physics.js";
import { type EngineReader, usualStartUp } from "../../physics/reader.js";
import { factsOf } from "../facts.js";
import { callFromCSharp, constantOfCSharp, isMisspelt, usualName } from "./csharp.js";
import { detectVersions } from "./detect.js";
import { EXCEPTION_CALLS, noteException } from "./exceptions.js";
import { isOfType, makeOfClass, nodeClasses, READY, shapesOf } from "./nodes.js";
import { PROCESS_MODE_DISABLED } from "./processing.js";
import { CAST_CALLS, cast, createParameters } from "./queries.js";
import { setTileLayer } from "./resources.js";
import { sceneFormat } from "./scene-format.js";
import { GodotScenes } from "./scenes.js";
import { noteSetting, SETTING_WORDS } from "./settings.js";
import { noteCall, noteSignal, SIGNAL_WORDS } from "./signals.js";
import { spell } from "./spelling.js";
import { check } from "./wiring.js";

const notice = noticesFrom({
  "no-contacts": [
    "contact_monitor has no effect while the limit of reported contacts is 0.",
    "报告接触数的上限为 0 时，contact_monitor 不起作用。",
  ],
  "collision-exception": [
    "This keeps two particular bodies apart whatever their masks say, which the scene cannot show.",
    "这会让两个特定的刚体无视掩码而互不碰撞，场景无法表示这一点。",
  ],
  "other-version": [
    "This version of Godot has no {0}, so this does not change the body.",
    "这个版本的 Godot 没有 {0}，所以这里不会改变刚体。",
  ],
  "no-such-layer": [
    "Godot has no layer of this number, and ignores the call.",
    "Godot 没有这个编号的层，会忽略这次调用。",
  ],
});

/** `set_collision_mask_value(n, on)` counts from 1, and Godot 3's `_bit` from 0. */
const setBit = (field: string, first: number) => (call: Call, physics: Physics) => {
  const {
    receiver,
    args: [number = NIL, flag = NIL],
    scope,
    line,
  } = call;
  const body = physics.target(receiver, call);
  if (!body) return NIL;
  if (physics.reader.id !== (first ? "godot4" : "godot3")) {
    physics.notices.push(
      notice("other-version", { at: scope.place(call), subject: call.name, collider: body }),
    );
    return NIL;
  }
  const index =
    number.kind === "number"
      ? { ...number, value: BigInt(Math.trunc(Number(number.value)) - first) }
      : number;
  // Godot refuses a layer that it does not have.
  if (index.kind === "number" && (index.value < 0 || index.value > 31)) {
    physics.notices.push(notice("no-such-layer", { at: scope.place(call), collider: body }));
    return NIL;
  }
  const bit = binary("<<", integer(1), index, scope, line);
  const isOn = truth(flag, scope);
  const withBit = (old: Value) =>
    isOn
      ? binary("|", old, bit, scope, line)
      : binary("&", old, unary("~", bit, scope, line), scope, line);
  physics.update(body, field, isOn === undefined ? () => flag : withBit, call);
  return NIL;
};

const PROPERTIES = {
  collision_layer: "category",
  collision_mask: "collision",
  monitoring: "monitoring",
  monitorable: "monitorable",
  contact_monitor: "contactMonitor",
  freeze: "freeze",
  freeze_mode: "freezeMode",
  mode: "mode",
  disabled: "disabled",
  collide_with_areas: "sensors",
  collide_with_bodies: "solids",
};

const propertiesOf = (id: "godot3" | "godot4") => ({
  ...PROPERTIES,
  [id === "godot3" ? "contacts_reported" : "max_contacts_reported"]: "contacts",
});

const CONSTANTS: Record<string, number> = {
  MODE_RIGID: 0,
  MODE_STATIC: 1,
  MODE_CHARACTER: 2,
  MODE_KINEMATIC: 3,
  FREEZE_MODE_STATIC: 0,
  FREEZE_MODE_KINEMATIC: 1,
  PROCESS_MODE_DISABLED,
  DISABLE_MODE_REMOVE: 0,
  DISABLE_MODE_KEEP_ACTIVE: 2,
};

/** A body is enabled while any of its shapes is. One without shapes is taken to get them later. */
function deriveEnabled(body: Collider, physics: Physics): void {
  const shapes = shapesOf(body);
  const opposite = (value: Value) =>
    isPrimitive(value) ? ({ ...value, ...boolean(!value.value) } as Value) : value;
  const isOn = (value: Value) => isPrimitive(value) && !value.value;
  const states = shapes.map((shape) => physics.initial(shape, "disabled"));
  const deciding = states.findIndex((state) => !isPrimitive(state));
  const shape = shapes[Math.max(deciding, 0)];
  if (shape && !states.some(isOn)) {
    body.slot("enabled").value = opposite(physics.initial(shape, "disabled"));
    body.places.set("enabled", shape.places.get("disabled") ?? shape.at);
  }
  for (const each of shapes) {
    const anotherStaysOn = shapes.some(
      (other, i) => other !== each && isOn(states[i] as Value) && other.changes.length === 0,
    );
    for (const change of anotherStaysOn ? [] : each.changes)
      if (change.field === "disabled")
        body.changes.push({ ...change, field: "enabled", value: opposite(change.value) });
  }
}

/** Turns Godot's own switches into a scene's `events` and `type`. */
function derive(collider: Collider, physics: Physics): void {
  const state = (name: string) => physics.initial(collider, name);
  const isOff = (name: string) =>
    isPrimitive(state(name)) && !(state(name) as { value?: unknown }).value;
  const take = (field: string, from: string, value = state(from)) => {
    const at = collider.places.get(from);
    if (!at) return;
    collider.slot(field).value = isPrimitive(value)
      ? { ...value, at: (state(from) as { at?: typeof at }).at ?? at, isDefault: false }
      : value;
    collider.places.set(field, at);
  };
  const choose = (from: string, types: string[]) => {
    const mode = state(from);
    return mode.kind === "number" ? string(types[Number(mode.value)] ?? "dynamic") : mode;
  };
  deriveEnabled(collider, physics);
  if (!isOff("sensor")) take("events", "monitoring");
  if (isOff("isRigid")) return;
  if (!isOff("contactMonitor")) {
    const limit = state("contacts");
    take(
      "events",
      "contactMonitor",
      isOff("contacts") ? boolean(false) : isPrimitive(limit) ? state("contactMonitor") : limit,
    );
    if (isOff("contacts"))
      physics.notices.push(
        notice("no-contacts", {
          at: collider.places.get("contactMonitor") ?? collider.at,
          collider,
        }),
      );
  }
  if (physics.reader.id === "godot3")
    take("type", "mode", choose("mode", ["dynamic", "static", "dynamic", "kinematic"]));
  else if (!isOff("freeze"))
    take(
      "type",
      "freeze",
      isPrimitive(state("freeze"))
        ? choose("freezeMode", ["static", "kinematic"])
        : state("freeze"),
    );
}

/** Keeps what only `why` needs. `name` is that of a property, or of its setter. */
function noteProperty(object: Obj, name: string, value: Value, site: Site, physics: Physics): void {
  const query = /^(set_)?exclude$/.test(name) ? physics.colliderOf(object) : undefined;
  if (query?.isQuery) physics.apply(query, "exclude", value, site);
  else noteSetting(object, name, value, site, physics);
}

const NOT_A_BODY =
  /ray|cast|quer|param|spring|audio|camera|particle|^(Node|Control|Resource|Ref|Object|Sprite|Canvas)/i;

const godot = (id: "godot3" | "godot4"): EngineReader => ({
  ...factsOf(id, {
    isRigid: false,
    monitoring: true,
    monitorable: true,
    contactMonitor: false,
    contacts: 0,
    freeze: false,
    freezeMode: 0,
    mode: 0,
    disabled: false,
  }),
  queryDefaults: { collision: id === "godot3" ? 0x7fffffff : 0xffffffff, sensors: false },
  family: "godot",
  languages: [gdscript, csharp],
  usualName,
  detect: (sources) => detectVersions(sources)[id],
  project: { formats: [sceneFormat], open: (physics) => new GodotScenes(physics) },
  framework: {
    startUp: [...usualStartUp(), ...READY],
    runsOverridden: id === "godot3",
    handlers: /^_?(physics_?process|unhandled_?input)/i,
  },
  reportedAs: { monitoring: "events" },
  shared: [],
  words: new RegExp(
    `^(\\w+Body([23]D)?|Area([23]D)?|(Ray|Shape)Cast([23]D)?|\\w+QueryParameters([23]D)?|instantiate|instance|${SETTING_WORDS}|${SIGNAL_WORDS}${id === "godot3" ? "|connect" : ""})$`,
  ),
  properties: propertiesOf(id),
  setters: Object.fromEntries(
    Object.entries(propertiesOf(id)).map(([name, field]) => [`set_${name}`, field]),
  ),
  wiring: { check, spell },
  getters: { get_collision_layer: "category", get_collision_mask: "collision" },
  constant: (name) => (name.includes("MODE_") ? CONSTANTS[name] : undefined),
  mayBeBody(object) {
    if (nodeClasses.has(object)) return false;
    const base = object.lineage().find(({ form }) => form === "unknown");
    return (
      hasForm(object, "unknown", "instance") &&
      !NOT_A_BODY.test(`${base?.path ?? ""}`) &&
      !NOT_A_BODY.test(object.label ?? object.variable ?? "")
    );
  },
  calls: {
    set_collision_layer_value: setBit("category", 1),
    set_collision_mask_value: setBit("collision", 1),
    set_collision_layer_bit: setBit("category", 0),
    set_collision_mask_bit: setBit("collision", 0),
    set_physics_layer_collision_layer: setTileLayer("category"),
    set_physics_layer_collision_mask: setTileLayer("collision"),
    ...Object.fromEntries(CAST_CALLS.map((name) => [name, cast])),
    ...Object.fromEntries(EXCEPTION_CALLS.map((name) => [name, noteException])),
    add_collision_exception_with(call, physics) {
      const collider = physics.colliderOf(call.receiver);
      physics.notices.push(
        notice("collision-exception", {
          at: call.scope.place(call),
          ...(collider && { collider }),
        }),
      );
      return noteException(call, physics);
    },
  },
  call(call, physics) {
    const {
      name,
      path,
      receiver,
      args: [first, ...rest],
      extended,
      scope,
      line,
    } = call;
    noteCall(call, physics);
    if (extended) return makeOfClass(extended, name, call, physics)?.handle;
    const made = callFromCSharp(call, physics);
    if (made) return made;
    if (name === "%is") return isOfType(call);
    if (name === "create") return createParameters(call, physics);
    // Godot 3's parameters for a 2D shape call their mask a layer.
    if (
      name === "set_collision_layer" &&
      receiver?.kind === "object" &&
      physics.colliderOf(receiver)?.isQuery
    )
      return callMember(receiver, "set_collision_mask", call);
    if (name === "new")
      return makeOfClass(
        new Obj("foreign", path),
        /(\w+)\.new$/.exec(path)?.[1] ?? "",
        call,
        physics,
      )?.handle;
    if (receiver?.kind === "object" && first && name.startsWith("set_"))
      noteProperty(receiver, name, first, call, physics);
    const member = textOf(first);
    if (receiver?.kind === "object" && member && /^(call|set)(_deferred)?$/.test(name)) {
      // Godot 3 finds C#'s properties on a node that has a C# script.
      const isFound = id === "godot3" && name.startsWith("set") && receiver.protos.length > 0;
      const own = receiver.find(member);
      const isOwn = own?.declaration || hasForm(own?.value, "function");
      if (isMisspelt(member, physics) && !isOwn && !isFound) return NIL;
    }
    if (receiver && member && /^call(_deferred)?$/.test(name))
      return callMember(receiver, member, { args: rest, labels: [], scope, line });
    if (receiver && member && /^set(_deferred)?$/.test(name)) {
      setMember(receiver, member, () => rest[0] ?? NIL, scope, { kind: "nil", line });
      return NIL;
    }
    return undefined;
  },
  get(object, name, physics, scope, line) {
    noteSignal(object, name, scope.place({ line }), physics);
    return name === "owner"
      ? (physics.project as GodotScenes).ownerOf(object)
      : constantOfCSharp(object, name);
  },
  set(object, name, value, physics, scope, line) {
    noteProperty(object, name, value, { scope, line }, physics);
    return (
      name === "collision_layer" &&
      !!physics.colliderOf(object)?.isQuery &&
      physics.set(object, "collision_mask", value, scope, line)
    );
  },
  finish: ({ project }) => (project as GodotScenes).declare(),
  derive,
});

export const godot3 = godot("godot3");
export const godot4 = godot("godot4");
