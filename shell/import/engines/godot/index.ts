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
} from "../../evaluator/values.js";
import { gdscript } from "../../languages/gdscript/index.js";
import type { Collider } from "../../physics/collider.js";
import { noticesFrom } from "../../physics/notices.js";
import type { Physics } from "../../physics/physics.js";
import { type EngineReader, usualStartUp } from "../../physics/reader.js";
import { factsOf } from "../facts.js";
import { detectVersions } from "./detect.js";
import { makeBodyOfClass, nodeClasses, READY } from "./nodes.js";
import { sceneFormat } from "./scene-format.js";
import { GodotScenes } from "./scenes.js";

const notice = noticesFrom({
  "no-contacts": [
    "contact_monitor has no effect while the limit of reported contacts is 0.",
    "报告接触数的上限为 0 时，contact_monitor 不起作用。",
  ],
  "not-monitorable": [
    "This area is not monitorable, which the scene cannot show: no other area hears it.",
    "这个区域的 monitorable 已关闭，场景无法表示这一点：其他区域都检测不到它。",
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
  const old = physics.read(body, field, false);
  const isOn = truth(flag, scope);
  const value =
    isOn === undefined
      ? flag
      : isOn
        ? binary("|", old, bit, scope, line)
        : binary("&", old, unary("~", bit, scope, line), scope, line);
  physics.apply(body, field, value, call);
  return NIL;
};

const PROPERTIES = {
  collision_layer: "category",
  collision_mask: "collision",
  monitoring: "monitoring",
  monitorable: "monitorable",
  contact_monitor: "contactMonitor",
  contacts_reported: "contacts",
  max_contacts_reported: "contacts",
  freeze: "freeze",
  freeze_mode: "freezeMode",
  mode: "mode",
};

const CONSTANTS: Record<string, number> = {
  MODE_RIGID: 0,
  MODE_STATIC: 1,
  MODE_CHARACTER: 2,
  MODE_KINEMATIC: 3,
  FREEZE_MODE_STATIC: 0,
  FREEZE_MODE_KINEMATIC: 1,
};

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
  if (!isOff("sensor")) {
    take("events", "monitoring");
    if (isOff("monitorable"))
      physics.notices.push(
        notice("not-monitorable", {
          at: collider.places.get("monitorable") ?? collider.at,
          collider,
        }),
      );
  }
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
  }),
  family: "godot",
  languages: [gdscript],
  detect: (sources) => detectVersions(sources)[id],
  project: { formats: [sceneFormat], open: (physics) => new GodotScenes(physics) },
  framework: {
    startUp: [...usualStartUp(), ...READY],
    runsOverridden: id === "godot3",
    handlers: /^_?(physics_process|unhandled_input)/i,
  },
  reportedAs: { monitoring: "events" },
  shared: [],
  words: /^(\w+Body([23]D)?|Area([23]D)?|instantiate|instance)$/,
  properties: PROPERTIES,
  setters: Object.fromEntries(
    Object.entries(PROPERTIES).map(([name, field]) => [`set_${name}`, field]),
  ),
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
    if (extended) return makeBodyOfClass(extended, name, call, physics)?.handle;
    if (name === "new")
      return makeBodyOfClass(
        new Obj("foreign", path),
        /(\w+)\.new$/.exec(path)?.[1] ?? "",
        call,
        physics,
      )?.handle;
    const member = textOf(first);
    if (receiver && member && /^call(_deferred)?$/.test(name))
      return callMember(receiver, member, { args: rest, labels: [], scope, line });
    if (receiver && member && /^set(_deferred)?$/.test(name)) {
      setMember(receiver, member, () => rest[0] ?? NIL, scope, { kind: "nil", line });
      return NIL;
    }
    return undefined;
  },
  derive,
});

export const godot3 = godot("godot3");
export const godot4 = godot("godot4");
