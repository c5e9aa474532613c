// The state of one evaluation. Nothing of the game is ever executed: this walks its IR, with a
// budget, and all that it can touch is in here.
import type { Func } from "../syntax/ir.js";
import type { Place } from "../types.js";
import { Journal } from "./journal.js";
import { Program } from "./program.js";
import type { Frame, Scope } from "./scope.js";
import { Survey } from "./survey.js";
import {
  type Doubt,
  type Episode,
  type Obj,
  type Slot,
  tick,
  unknown,
  type Value,
} from "./values.js";

/** A call, with its arguments evaluated. */
export interface Call {
  name: string;
  /** The name with what leads to it, such as `Matter.Bodies.circle`. */
  path: string;
  receiver: Value | undefined;
  args: Value[];
  labels: (string | undefined)[];
  scope: Scope;
  line: number;
  /** The new object, if this is the constructor of its base class. */
  extended?: Obj | undefined;
}

/** The engine, as the evaluator sees it. No value or `false` means "that is not mine". */
export interface Host {
  /** Whether code that holds this word may concern a body. */
  knows(word: string): boolean;
  call(call: Call): Value | undefined;
  get(object: Obj, name: string, scope: Scope, line: number): Value | undefined;
  set(object: Obj, name: string, value: Value, scope: Scope, line: number): boolean;
  /** A global of the engine, or a file that is not code. */
  global(name: string, scope: Scope, line: number): Value | undefined;
  resource(path: string, scope: Scope): Value | undefined;
  /** Told of text that did not parse. */
  damaged(text: string, scope: Scope, line: number): void;
  /** Told that what was made after `since` was left half done, or was only a rehearsal. */
  distrust(since: number, doubt: Doubt): void;
  forget(since: number): void;
  /** Whether a base class's `_ready` runs even though it is overridden. */
  readonly chainsLifecycle: boolean;
}

export class OutOfSteps extends Error {}

const STEPS_PER_EPISODE = 400_000;

export class Machine {
  journal = new Journal();
  readonly survey = new Survey();
  readonly program = new Program(this);
  episode: Episode = { kind: "setup", name: "" };
  /** When the episode began. */
  began = 0;
  frame: Frame | undefined;
  /** How many loops the present code is in. */
  loops = 0;
  steps = STEPS_PER_EPISODE;
  readonly called = new Set<Func>();
  /** The methods that have run on each object. */
  readonly history = new WeakMap<Obj, Set<Func>>();
  /** The objects of each class, those of its subclasses too. */
  readonly instances = new Map<Obj, Obj[]>();
  /** Objects whose `init`, `_ready` and so on are still to come. */
  readonly newcomers: Obj[] = [];
  /** Functions and classes that matter, to be tried if nothing turns out to use them. */
  readonly waiting: Obj[] = [];
  readonly host: Host;

  constructor(makeHost: (machine: Machine) => Host) {
    this.host = makeHost(this);
  }

  /** Whether the present code may run any number of times, or not at all. */
  get repeats(): boolean {
    return this.loops > 0 || this.episode.kind === "handler";
  }

  spend(steps = 1): void {
    this.steps -= steps;
    if (this.steps < 0) throw new OutOfSteps();
  }

  write(slot: Slot, value: Value, writer?: unknown): void {
    this.journal.write(slot, value);
    slot.episode = this.episode;
    slot.writer = writer;
  }

  /** Does `work` within a budget. If that runs out, all that it wrote becomes unknown. */
  bounded<T>(steps: number, doubt: Doubt, work: () => T): T | undefined {
    const { journal, frame, loops, episode, steps: before } = this;
    const [mark, depth, since] = [journal.mark, journal.conditions.length, tick()];
    const allowed = Math.min(steps, before);
    this.steps = allowed;
    try {
      return work();
    } catch (error) {
      // A RangeError is the stack running out, on code that is nested absurdly deep.
      if (!(error instanceof OutOfSteps || error instanceof RangeError)) throw error;
      Object.assign(this, { frame, loops, episode });
      journal.conditions.length = depth;
      for (const slot of journal.originals(mark).keys()) {
        if (slot.value?.kind !== "object") journal.write(slot, unknown(doubt));
      }
      this.host.distrust(since, doubt);
      return undefined;
    } finally {
      this.steps = before - (allowed - this.steps);
    }
  }

  /** Does `work` outside the present branches and loops. */
  apart<T>(work: () => T): T {
    const { journal, frame, loops, episode } = this;
    const setup = episode.kind === "setup" ? episode : { kind: "setup", name: "" };
    Object.assign(this, { journal: new Journal(), frame: undefined, loops: 0, episode: setup });
    try {
      return work();
    } finally {
      Object.assign(this, { journal, frame, loops, episode });
    }
  }

  /** Starts afresh, as when the framework calls into the game. */
  runEpisode(episode: Episode, at: Place, work: () => void): void {
    this.journal.clear();
    Object.assign(this, {
      episode,
      began: tick(),
      frame: undefined,
      loops: 0,
      steps: STEPS_PER_EPISODE,
    });
    this.bounded(STEPS_PER_EPISODE, { code: "tooLong", subject: episode.name, at }, work);
  }
}
