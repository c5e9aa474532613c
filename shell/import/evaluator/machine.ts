// The state of one evaluation. Nothing of the game is ever executed: this walks its IR, with a
// budget, and all that it can touch is in here.

import type { Expr, Func } from "../syntax/ir.js";
import type { Place } from "../types.js";
import { CodeIndex } from "./code-index.js";
import type { Framework } from "./conventions.js";
import { Costs } from "./costs.js";
import { DeferredCalls } from "./deferred-calls.js";
import { type Join, Journal } from "./journal.js";
import { Program } from "./program.js";
import type { Frame, Scope } from "./scope.js";
import type { BuiltIn, BuiltIns } from "./semantics.js";
import {
  type EntryPoint,
  isPrimitive,
  type Obj,
  type Slot,
  tick,
  type UnknownReason,
  unknown,
  type Value,
} from "./values.js";
import { Whereabouts } from "./whereabouts.js";

/** What a function is called with. */
export interface Arguments {
  args: Value[];
  labels: (string | undefined)[];
  scope: Scope;
  line: number;
  /** What the arguments were written as. */
  sources?: Expr[] | undefined;
  /** The `T` of `make<T>()`. */
  typeArgument?: string | undefined;
  /** Called by nothing that can be seen, so that every parameter is unknown. */
  argumentsUnknown?: boolean | undefined;
  /** Stores a new value in the receiver's variable, for a method that changes a value type. */
  mutate?: ((value: Value) => Value) | undefined;
  /** What becomes of the result, if it is not simply used. */
  use?: "discarded" | "awaited" | undefined;
  /** The class that the receiver is declared as. */
  declaredAs?: (() => Value | undefined) | undefined;
}

/** A call, with its arguments evaluated. */
export interface Call extends Arguments {
  name: string;
  /** The name with what leads to it, such as `Shapes.circle`. */
  path: string;
  receiver: Value | undefined;
  /** The new object, if this is the constructor of its base class. */
  extended?: Obj | undefined;
  /** The function's declaration, if the project has that and no definition. */
  prototype?: Func | undefined;
}

/** Spelled out, since spreading `given` would take longer than most calls. */
export const callOf = (
  given: Arguments,
  name: string,
  path: string,
  receiver: Value | undefined,
  prototype?: Func,
): Call & Record<keyof Arguments, unknown> => ({
  args: given.args,
  labels: given.labels,
  scope: given.scope,
  line: given.line,
  sources: given.sources,
  typeArgument: given.typeArgument,
  argumentsUnknown: given.argumentsUnknown,
  mutate: given.mutate,
  use: given.use,
  declaredAs: given.declaredAs,
  name,
  path,
  receiver,
  prototype,
});

/** The engine, as the evaluator sees it. No value or `false` means "that is not mine". */
export interface Host {
  /** Whether code that holds this word may concern a body. */
  isEngineWord(word: string): boolean;
  call(call: Call): Value | undefined;
  get(object: Obj, name: string, scope: Scope, line: number): Value | undefined;
  set(object: Obj, name: string, value: Value, scope: Scope, line: number): boolean;
  /** A global of the engine, or a file that is not code. */
  global(name: string, scope: Scope, line: number): Value | undefined;
  resource(path: string, scope: Scope): Value | undefined;
  /** When a body was last made. */
  readonly lastBodyAt: number;
  /** Whether this is, or has, a body that the entry point has made. */
  isNewBody(object: Obj): boolean;
  /** Told of text that did not parse. */
  noteUnparsed(text: string, scope: Scope, line: number): void;
  /** Told that code which is not followed may have changed this object, which may be or have a body. */
  forget(object: Obj, reason: UnknownReason): void;
  /** Told that what was made after `since` was left half done, or was only a trial pass of a loop. */
  markUnknownSince(since: number, reason: UnknownReason): void;
  discardSince(since: number): void;
}

/** The innermost `try` that has handlers. */
export interface Catcher {
  thrown: Join;
  scope: Scope;
  /** Whether it has called something that cannot be seen, and so may throw. */
  mayThrow: boolean;
}

export class OutOfSteps extends Error {}

const STEPS_PER_ENTRY_POINT = 400_000;
/** After a statement has used up the budget, those that follow get this much, this many times. */
const STEPS_PER_REFILL = 40_000;
const MOST_REFILLS = 10;
/** A project that has spent this much, and more for each of its functions, is a costly one. */
const STEPS_BEFORE_SAVING = 200_000;
const STEPS_FOR_EACH_FUNCTION = 10;
/** A small one may spend more, since it may well be read to its end without losing any value. */
const SMALL_PROJECT = { functions: 2000, steps: 1_000_000 };

export class Machine {
  journal = new Journal();
  readonly codeIndex: CodeIndex;
  readonly program = new Program(this);
  entryPoint: EntryPoint = { kind: "setup", name: "" };
  /** When and where the entry point was entered. */
  enteredAt = 0;
  enteredFrom: Place = { path: "", line: 1 };
  frame: Frame | undefined;
  /** How many loops the present code is in. */
  loops = 0;
  /** Loops are no longer unrolled once `steps` is down to this. */
  unrollsUntil = 0;
  catcher: Catcher | undefined;
  steps = STEPS_PER_ENTRY_POINT;
  /** The entry point's steps that a smaller budget keeps from the present code. */
  private heldBack = 0;
  /** The steps of the whole evaluation. */
  spent = 0;
  readonly whereabouts = new Whereabouts();
  readonly costs = new Costs();
  readonly deferred = new DeferredCalls();
  private refills = 0;
  /** Why none of the bodies that the entry point makes can be trusted. */
  doubt: UnknownReason | undefined;
  /** What could concern a body, and was left unread. */
  readonly gaps = new Map<string, UnknownReason>();
  /** When code of the project last may have run unseen, by the word that leads to it. */
  readonly unseen = new Map<string, number>();
  /** The latest of those times. */
  unseenUntil = 0;
  /** When a call was last left unfollowed. */
  unseenAt = 0;
  /** The long lists that the entry point has added to, each with its first index. */
  readonly crowdedLists = new Map<Obj, number>();
  /** The function of each language's library that a path has turned out to mean. */
  readonly builtInsByPath = new Map<BuiltIns, Map<string, BuiltIn | undefined>>();
  /** Collects the slots that are read, while someone asks. */
  reads: Slot[] | undefined;
  /** The assignments and calls that have been followed, each with the latest time. */
  readonly followed = new Map<unknown, number>();
  readonly called = new Set<Func>();
  /** Those that this entry point was the first to call. */
  readonly firstCalls: Func[] = [];
  /** The methods that have run on each object. */
  readonly methodsRun = new WeakMap<Obj, Set<Func>>();
  /** The objects of each class, those of its subclasses too. */
  readonly instances = new Map<Obj, Obj[]>();
  /** Objects whose start-up methods are still to be called. */
  readonly pendingInit: Obj[] = [];
  /** Functions and classes that are relevant, to be tried if nothing turns out to use them. */
  readonly pendingEntryPoints: Obj[] = [];
  readonly host: Host;

  constructor(
    readonly framework: Framework,
    makeHost: (machine: Machine) => Host,
  ) {
    this.codeIndex = new CodeIndex(framework);
    this.host = makeHost(this);
  }

  /** Whether the present code may run any number of times, or not at all. */
  get repeats(): boolean {
    return this.loops > 0 || this.entryPoint.kind === "handler";
  }

  /** Whether the present code is under an unknown condition, or after a `return` that was. */
  get isOnOnePath(): boolean {
    for (let frame = this.frame; frame; frame = frame.caller)
      if (frame.exit.mayBeReached) return true;
    return this.journal.conditions.length > 0;
  }

  spend(steps = 1): void {
    this.steps -= steps;
    this.spent += steps;
    if (this.steps < 0) throw new OutOfSteps();
  }

  write(slot: Slot, value: Value, writer?: unknown): void {
    this.journal.write(slot, value);
    slot.entryPoint = this.entryPoint;
    this.journal.entryPoint = this.entryPoint;
    slot.writer = writer;
    slot.writtenAt = tick();
  }

  /** Notes that a value is put in the global or field of this name, or in the list that is there. */
  noteKept(name: string | undefined, value: Value): void {
    if (name && !isPrimitive(value))
      this.whereabouts.noteKept(name, value, !!this.deferred.running);
  }

  noteGap(reason: UnknownReason): void {
    this.gaps.set(`${reason.at.path}:${reason.at.line}`, reason);
  }

  /** Whether work that repeats is left out, at the price of more unknown values. */
  get savesSteps(): boolean {
    const { size } = this.codeIndex;
    if (size < SMALL_PROJECT.functions && this.deferred.calls.length === 0)
      return this.spent > SMALL_PROJECT.steps;
    return this.spent > STEPS_BEFORE_SAVING + STEPS_FOR_EACH_FUNCTION * size;
  }

  /** Whether the entry point needs the rest of its budget for its own statements. */
  get isShortOfSteps(): boolean {
    return this.steps + this.heldBack < STEPS_PER_ENTRY_POINT / 2;
  }

  /** Whether a function is being called, here or further out. */
  isRunning(func: unknown): boolean {
    for (let frame = this.frame; frame; frame = frame.caller) if (frame.func === func) return true;
    return false;
  }

  /** Grants more steps after they have run out. False if that has happened too often. */
  refill(): boolean {
    if (this.refills++ >= MOST_REFILLS) return false;
    this.steps = Math.max(this.steps, STEPS_PER_REFILL);
    return true;
  }

  /** Does `work` within a budget. If that runs out, all that it wrote becomes unknown. */
  withBudget<T>(steps: number, reason: UnknownReason, work: () => T): T | undefined {
    const { journal, frame, loops, entryPoint, catcher, reads, steps: before } = this;
    const [mark, depth, since] = [journal.mark, journal.conditions.length, tick()];
    const allowed = Math.min(steps, before);
    this.steps = allowed;
    this.heldBack += before - allowed;
    try {
      return work();
    } catch (error) {
      // A RangeError is the stack running out, on code that is nested absurdly deep.
      if (!(error instanceof OutOfSteps || error instanceof RangeError)) throw error;
      // What was cut short is tried again on its own, so that its bodies are still found.
      for (let cut = this.frame; cut && cut !== frame; cut = cut.caller)
        this.called.delete(cut.func);
      Object.assign(this, { frame, loops, entryPoint, catcher, reads });
      journal.conditions.length = depth;
      for (const slot of journal.originals(mark).keys()) {
        if (slot.value?.kind !== "object") journal.write(slot, unknown(reason));
      }
      this.host.markUnknownSince(since, reason);
      return undefined;
    } finally {
      this.heldBack -= before - allowed;
      this.steps = before - (allowed - this.steps);
    }
  }

  /** Does `work` outside the present branches and loops. */
  inIsolation<T>(work: () => T): T {
    const { journal, frame, loops, entryPoint, catcher } = this;
    const setup = entryPoint.kind === "setup" ? entryPoint : { kind: "setup", name: "" };
    Object.assign(this, {
      journal: new Journal(),
      frame: undefined,
      loops: 0,
      entryPoint: setup,
      catcher: undefined,
    });
    try {
      return work();
    } finally {
      Object.assign(this, { journal, frame, loops, entryPoint, catcher });
    }
  }

  /** Starts afresh, as when the framework calls into the game. */
  enter(entryPoint: EntryPoint, at: Place, work: () => void): void {
    this.journal.clear();
    Object.assign(this, {
      entryPoint,
      enteredAt: tick(),
      enteredFrom: at,
      frame: undefined,
      loops: 0,
      steps: STEPS_PER_ENTRY_POINT,
      unseenUntil: 0,
      refills: 0,
      doubt: undefined,
    });
    this.unseen.clear();
    this.firstCalls.length = 0;
    const reason: UnknownReason = { code: "tooLong", subject: entryPoint.name, at };
    const isDone = this.withBudget(STEPS_PER_ENTRY_POINT, reason, () => {
      work();
      return true;
    });
    if (!isDone) this.noteGap(reason);
    if (this.doubt) this.host.markUnknownSince(this.enteredAt, this.doubt);
  }
}
