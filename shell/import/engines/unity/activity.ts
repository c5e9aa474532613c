// Whether a collider is on: it, its Rigidbody2D and every object above it have to be.
import type { Call } from "../../evaluator/machine.js";
import type { Frame } from "../../evaluator/scope.js";
import {
  boolean,
  hasForm,
  isPrimitive,
  NIL,
  type Obj,
  reasonOf,
  type UnknownReason,
  unknown,
  type Value,
} from "../../evaluator/values.js";
import type { Change, Collider } from "../../physics/collider.js";
import type { Site } from "../../physics/physics.js";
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
const FINDS_ACTIVE = /\bGameObject\.Find((GameObjects?)?WithTag)?(\[\])?$/;
const CONTACT_CALLBACK = /^On(Trigger|Collision)(Enter|Stay|Exit)2D$/;

const mayBeOn = (value: Value) => !isPrimitive(value) || !!value.value;

const isSavedOff = (saved: SavedItem | undefined) => saved?.values.get("m_IsActive")?.text === "0";

/** The `x` of `x.transform.gameObject`. */
const sourceOf = (object: Obj): Obj =>
  object.parent && /^(gameObject|transform)$/.test(object.variable ?? "")
    ? sourceOf(object.parent)
    : object;

/** The call that Unity itself made. */
const outermost = (frame: Frame | undefined): Frame | undefined =>
  frame?.caller ? outermost(frame.caller) : frame;

const hasWaited = (frame: Frame | undefined): boolean =>
  !!frame && (frame.pausedAt !== undefined || hasWaited(frame.caller));

/** A `SetActive` that may switch on an object which cannot be told. */
interface UntoldWake {
  at: Place;
  isAtStart: boolean;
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

  /** Does `work` as a change during play, even if the game is only starting. */
  private later<T>(work: () => T): T {
    const { machine } = this.project.physics;
    const { entryPoint } = machine;
    machine.entryPoint = { ...entryPoint, kind: "handler" };
    const result = work();
    machine.entryPoint = entryPoint;
    return result;
  }

  /** A script on an inactive object starts later, if at all, and so does what it does to the rest of the game. */
  whenStarted(work: () => Value | undefined): Value | undefined {
    const { entryPoint, frame, journal } = this.project.physics.machine;
    const node = entryPoint.kind === "setup" && this.project.nodeOf(outermost(frame)?.self);
    if (!node) return work();
    const doubt = this.doubtAboutStart(node);
    if (!doubt) return this.isWaiting(node) ? this.later(work) : work();
    let result: Value | undefined;
    const started = () => {
      result = work();
      return NIL;
    };
    journal.fork(doubt, [started, () => NIL]);
    return result;
  }

  /** What a coroutine switches off after a wait has been on until then. */
  switchTo(state: Collider, value: Value, site: Site): void {
    const { physics } = this.project;
    const write = () => physics.apply(state, "enabled", value, site);
    const isOn = isPrimitive(value) && value.value;
    if (!isOn && hasWaited(physics.machine.frame)) this.later(write);
    else write();
  }

  setActive(call: Call): Value {
    const { receiver, args, scope, name } = call;
    const [value = NIL] = args;
    const { project } = this;
    const { physics } = project;
    const node = project.nodeOf(receiver);
    const isRecursive = name === "SetActiveRecursively";
    const isAtStart = !!project.starting && physics.machine.entryPoint.kind === "setup";
    const wasWaiting = node && this.isWaiting(node);
    for (const { state } of node ? (isRecursive ? node.descendants : [node]) : [])
      this.switchTo(state, value, call);
    if (!mayBeOn(value) || receiver?.kind !== "object") return NIL;
    if (wasWaiting && isAtStart && isPrimitive(value)) project.wake(node);
    const [at, source] = [scope.place(call), sourceOf(receiver)];
    // An inactive prefab or template stands for its copies, and so is switched on with them.
    const original = node?.isCopy ? node : project.templates.get(source);
    if (original?.saved) this.wakes.set(original.saved, at);
    else if (!node)
      this.untold.push({
        at,
        isAtStart,
        mayReach: isRecursive ? () => true : this.reachOf(source),
      });
    return NIL;
  }

  /** `gate.SetActive` as a listener, which may be called at any time and with either value. */
  handOver(receiver: Obj, { scope, line }: Site): void {
    const name = "SetActive";
    const args = [scope.unknown("parameter", name, { line })];
    this.later(() => this.setActive({ name, path: name, receiver, args, labels: [], scope, line }));
  }

  private valueNow({ state }: GameNode): Value {
    return this.project.physics.initial(state, "enabled");
  }

  /** Whether an object is off just now, so that Unity has yet to start its scripts. */
  isWaiting({ ancestors }: GameNode): boolean {
    return ancestors.some((node) => isSavedOff(node.saved) && !mayBeOn(this.valueNow(node)));
  }

  /** Why it cannot be told whether the start-up has switched an inactive object on. */
  private doubtAboutStart({ ancestors }: GameNode): UnknownReason | undefined {
    let doubt: UnknownReason | undefined;
    for (const node of ancestors.filter(({ saved }) => isSavedOff(saved))) {
      const value = this.valueNow(node);
      if (mayBeOn(value)) {
        doubt ??= reasonOf(value);
        continue;
      }
      const wake = this.untold.find(({ isAtStart, mayReach }) => isAtStart && mayReach(node));
      if (!wake) return undefined;
      doubt = { code: "unmodelled", subject: "SetActive", at: wake.at };
    }
    return doubt;
  }

  /** Whether it is the argument of the contact callback that is running. */
  private isTouched({ reason }: Obj): boolean {
    const { func } = outermost(this.project.physics.machine.frame) ?? {};
    return (
      reason?.code === "parameter" &&
      CONTACT_CALLBACK.test(func?.name ?? "") &&
      reason.subject === func?.params[0]?.name &&
      reason.at.line === func.line
    );
  }

  /** What the way to an unknown object says about it. */
  private reachOf(source: Obj): UntoldWake["mayReach"] {
    if (emptyReferences.has(source)) return () => false;
    const isTouched =
      /^Colli(der|sion)2D$/.test(source.declaredTypes?.[0] ?? "") && this.isTouched(source);
    // A path may lead from an active object to an inactive child.
    const isFound = FINDS_ACTIVE.test(source.path) && !source.label?.includes("/");
    // What was active when it was found or touched can only have been switched off by code.
    if (isTouched || isFound) return ({ saved }) => !isSavedOff(saved);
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
