// Whether a collider is on: it, its Rigidbody2D and every object above it have to be.
import type { Call } from "../../evaluator/machine.js";
import {
  boolean,
  hasForm,
  isPrimitive,
  NIL,
  type Obj,
  unknown,
  type Value,
} from "../../evaluator/values.js";
import type { Change, Collider } from "../../physics/collider.js";
import { defaultOf } from "../../physics/reader.js";
import { lastName } from "../../syntax/ir.js";
import type { Place } from "../../types.js";
import { type Component, type GameNode, isOfType } from "../components/objects.js";
import type { SavedItem, SavedTree } from "../components/saved.js";
import { type AnimatedSwitch, drives } from "./animations.js";
import { bodyOf } from "./bodies.js";
import { emptyReferences } from "./fields.js";
import type { UnityProject } from "./project.js";

/** The methods by which a UnityEvent, such as a button's click, switches something on. */
export const SWITCHING_EVENT = /m_MethodName: (SetActive|set_enabled)\b/;

/** These find only what is active. */
const FINDS_ACTIVE = /\bGameObject\.Find\w*(\(.*\))?(\[\])?$/;

const mayBeOn = (value: Value) => !isPrimitive(value) || !!value.value;

const isSavedOff = (saved: SavedItem | undefined) => saved?.values.get("m_IsActive")?.text === "0";

/** The `x` of `x.transform.gameObject`. */
const sourceOf = (object: Obj): Obj =>
  object.parent && /^(gameObject|transform)$/.test(object.variable ?? "")
    ? sourceOf(object.parent)
    : object;

/** A `SetActive` that may switch on an object which cannot be told. */
interface UntoldWake {
  at: Place;
  mayReach(node: GameNode): boolean;
}

export class Activity {
  readonly clips: AnimatedSwitch[] = [];
  /** What is switched on later, though no code writes to it. */
  private readonly wakes = new WeakMap<SavedItem, Place>();
  private readonly untold: UntoldWake[] = [];

  constructor(private readonly project: UnityProject) {}

  /** Notes what a file's UnityEvents switch on. */
  addEvents({ items }: SavedTree): void {
    for (const { values, links } of items.values())
      for (const [key, { text, at }] of values) {
        if (!key.endsWith(".m_MethodName") || !SWITCHING_EVENT.test(`m_MethodName: ${text}`))
          continue;
        const call = key.slice(0, key.lastIndexOf("."));
        const target = links.get(`${call}.m_Target`);
        // In mode 0, the event gives the argument.
        const isOn =
          values.get(`${call}.m_Mode`)?.text === "0" ||
          values.get(`${call}.m_Arguments.m_BoolArgument`)?.text === "1";
        if (isOn && target && "item" in target) this.wakes.set(target.item, at);
      }
  }

  setActive(call: Call): Value {
    const { receiver, args, scope } = call;
    const [value = NIL] = args;
    const { project } = this;
    const node = project.nodeOf(receiver);
    if (node) project.physics.apply(node.state, "enabled", value, call);
    if (!mayBeOn(value) || receiver?.kind !== "object") return NIL;
    const [at, source] = [scope.place(call), sourceOf(receiver)];
    // An inactive prefab or template stands for its copies, and so is switched on with them.
    const original = node?.isCopy ? node : project.templates.get(source);
    if (original?.saved) this.wakes.set(original.saved, at);
    else if (!node) this.untold.push({ at, mayReach: this.reachOf(source) });
    return NIL;
  }

  /** Whether a script's object is off just now, so that Unity has yet to start the script. */
  isWaiting(script: Value | undefined): boolean {
    const { project } = this;
    const ancestors = project.nodeOf(script)?.ancestors ?? [];
    return ancestors.some(
      ({ state, saved }) =>
        isSavedOff(saved) && !mayBeOn(project.physics.initial(state, "enabled")),
    );
  }

  /** What the way to an unknown object says about it. */
  private reachOf(source: Obj): UntoldWake["mayReach"] {
    if (emptyReferences.has(source)) return () => false;
    const isTouched =
      source.reason?.code === "parameter" &&
      /^Colli(der|sion)2D$/.test(source.declaredTypes?.[0] ?? "");
    // What was active when it was found or touched can only have been switched off by code.
    if (isTouched || FINDS_ACTIVE.test(source.path)) return ({ saved }) => !isSavedOff(saved);
    const { types } = this.project.physics.machine.program;
    // A script that is on no known object stands for its class.
    const type = hasForm(source, "instance")
      ? source.path
      : source.declaredTypes?.map(lastName).find((name) => types.has(name));
    const isScript = types
      .get(type ?? "")
      ?.every(({ item }) => item.lineage().some(({ path }) => lastName(path) === "MonoBehaviour"));
    return type && isScript
      ? ({ components }) => components.some((each) => isOfType(each, type))
      : () => true;
  }

  /** The places where something other than code switches a holder on. */
  private wakesOf(holder: GameNode | Component): Change[] {
    const isNode = "children" in holder;
    const clip = this.clips.find(
      (each) => each.isOfObject === isNode && drives(each, isNode ? holder : holder.node),
    );
    const entryPoint = { kind: "handler", name: "" } as const;
    return [clip?.at, holder.saved && this.wakes.get(holder.saved)].flatMap((at) =>
      at ? { field: "enabled", value: boolean(true), at, entryPoint } : [],
    );
  }

  /** Gives a collider the `enabled` of whichever holder keeps it off the longest. */
  derive(collider: Collider, component: Component): void {
    const { project } = this;
    const { node } = component;
    const isSwitch = ({ field }: Change) => field === "enabled";
    const off = [component, bodyOf(node) ?? [], node.ancestors].flat().flatMap((holder) => {
      const state = holder.state as Collider;
      const value = project.physics.initial(state, "enabled");
      if (isPrimitive(value) && value.value) return [];
      const changes = [...state.changes.filter(isSwitch), ...this.wakesOf(holder)];
      const isWoken = changes.some((change) => mayBeOn(change.value));
      // However it starts, it is on when its layers count.
      const isSwitchedOn = changes.some(
        (change) => isPrimitive(change.value) && change.value.value,
      );
      if (!isPrimitive(value) && isSwitchedOn) return [];
      const doubt =
        !isWoken && "children" in holder && this.untold.find(({ mayReach }) => mayReach(holder));
      const now = doubt
        ? unknown({ code: "unmodelled", subject: "SetActive", at: doubt.at })
        : value;
      return { value: now, changes, isWoken, at: state.places.get("enabled") ?? state.at };
    });
    const decisive =
      off.find(({ value, isWoken }) => isPrimitive(value) && !isWoken) ??
      off.find(({ value }) => !isPrimitive(value)) ??
      off[0];
    if (!decisive) {
      if (!isPrimitive(project.physics.initial(collider, "enabled")))
        collider.slot("enabled").value = defaultOf(true);
      return;
    }
    collider.slot("enabled").value = decisive.value;
    collider.places.set("enabled", decisive.at);
    collider.changes = [...collider.changes.filter((each) => !isSwitch(each)), ...decisive.changes];
  }
}
