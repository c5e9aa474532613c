// Godot 3 and 4, in 2D and 3D. godot-scenes.ts reads the files that are not scripts.
import { callMember } from "../evaluator/calls.js";
import type { Call } from "../evaluator/machine.js";
import { setMember } from "../evaluator/members.js";
import { binary, truth, unary } from "../evaluator/operators.js";
import {
  boolean,
  hasForm,
  integer,
  isPrimitive,
  NIL,
  Obj,
  string,
  textOf,
} from "../evaluator/values.js";
import type { Collider } from "./collider.js";
import type { Physics, Site } from "./physics.js";
import type { EngineTable, Plain } from "./table.js";

const CLASSES: [RegExp, Record<string, Plain>][] = [
  [/^Area([23]D)?$/, { sensor: true }],
  [/^(StaticBody([23]D)?|GridMap)$/, { type: "static" }],
  [/^AnimatableBody[23]D$/, { type: "kinematic" }],
  [/^(CharacterBody[23]D|KinematicBody(2D)?)$/, { type: "character" }],
  [
    /^(Rigid(Dynamic)?Body|VehicleBody|PhysicalBone|SoftBody)([23]D)?$/,
    { type: "dynamic", isRigid: true },
  ],
];

/** Makes `node` a body, if the class of that name is one. */
export function embody(
  node: Obj,
  className: string,
  site: Site,
  physics: Physics,
): Collider | undefined {
  const isTileMap = className === "TileMap" && physics.table.id === "godot3";
  const fields = isTileMap
    ? { type: "static" }
    : CLASSES.find(([pattern]) => pattern.test(className))?.[1];
  return physics.colliderOf(node) ?? (fields && physics.make(site, node, fields));
}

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
    physics.notices.push({ code: "no-such-layer", at: scope.place(call), collider: body });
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
      ? { ...value, at: (state(from) as { at?: typeof at }).at ?? at, preset: false }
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
      physics.notices.push({
        code: "not-monitorable",
        at: collider.places.get("monitorable") ?? collider.at,
        collider,
      });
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
      physics.notices.push({
        code: "no-contacts",
        at: collider.places.get("contactMonitor") ?? collider.at,
        collider,
      });
  }
  if (physics.table.id === "godot3")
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

/** The engine's class of each node that a scene declares. */
export const nodeClasses = new WeakMap<Obj, string>();

const NOT_A_BODY =
  /ray|cast|quer|param|spring|audio|camera|particle|^(Node|Control|Resource|Ref|Object|Sprite|Canvas)/i;

const godot = (id: "godot3" | "godot4"): EngineTable => ({
  id,
  languages: ["gdscript"],
  bits: 32,
  defaults: {
    category: 1,
    collision: 1,
    sensor: false,
    events: false,
    type: "dynamic",
    isRigid: false,
    monitoring: true,
    monitorable: true,
    contactMonitor: false,
    contacts: 0,
    freeze: false,
    freezeMode: 0,
    mode: 0,
  },
  shared: [],
  chainsLifecycle: id === "godot3",
  words: /^(\w+Body([23]D)?|Area([23]D)?|instantiate|instance)$/,
  properties: PROPERTIES,
  setters: Object.fromEntries(
    Object.entries(PROPERTIES).map(([name, field]) => [`set_${name}`, field]),
  ),
  getters: { get_collision_layer: "category", get_collision_mask: "collision" },
  constant: (name) => (name.includes("MODE_") ? CONSTANTS[name] : undefined),
  adopts(object) {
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
    if (extended) return embody(extended, name, call, physics)?.handle;
    if (name === "new")
      return embody(new Obj("foreign", path), /(\w+)\.new$/.exec(path)?.[1] ?? "", call, physics)
        ?.handle;
    const member = textOf(first);
    if (receiver && member && /^call(_deferred)?$/.test(name))
      return callMember(receiver, member, { args: rest, labels: [], scope, line });
    if (receiver && member && /^set(_deferred)?$/.test(name)) {
      setMember(receiver, member, () => rest[0] ?? NIL, scope, { kind: "nil", line });
      return NIL;
    }
    return physics.resources?.call(call);
  },
  derive,
});

export const godot3 = godot("godot3");
export const godot4 = godot("godot4");
