// Where a condition is unknown, every path is followed. The journal undoes one path's writes before
// the next, and where the paths meet again, only what they agree on stays known.
import { boolean, merge, NIL, Slot, tick, type UnknownReason, type Value } from "./values.js";

type State = ReadonlyMap<Slot, Value | undefined>;

const UNCHANGED: State = new Map();

/** A write, with what the slot held before. */
interface Entry extends Pick<Slot, "entryPoint" | "writer"> {
  slot: Slot;
  old: Value | undefined;
}

export class Journal {
  private trail: Entry[] = [];
  /** The unknown conditions that the present path depends on. */
  readonly conditions: UnknownReason[] = [];

  /** That of the latest write. */
  entryPoint: Slot["entryPoint"];

  /** When a mark was last taken. Nobody can ask what a newer slot held before. */
  private markedAt = 0;

  get mark(): number {
    this.markedAt = tick();
    return this.trail.length;
  }

  write(slot: Slot, value: Value | undefined): void {
    if (slot.createdAt < this.markedAt)
      this.trail.push({ slot, old: slot.value, entryPoint: slot.entryPoint, writer: slot.writer });
    slot.value = value;
    slot.pending = undefined;
  }

  /**
   * Gives a test, to be asked after the evaluation, of whether every path came by here: a mark that
   * only some paths set is blurred where they meet. In a loop, each pass's new mark would keep it
   * from settling.
   */
  witness(): () => boolean {
    const mark = new Slot(boolean(false), 0);
    this.write(mark, boolean(true));
    return () => mark.value?.kind === "boolean" && mark.value.value;
  }

  /** What each slot written since `mark` held then. */
  originals(mark: number): State {
    const end = this.mark;
    if (mark >= end) return UNCHANGED;
    const state = new Map<Slot, Value | undefined>();
    for (let i = mark; i < end; i++) {
      const { slot, old } = this.trail[i] as Entry;
      if (!state.has(slot)) state.set(slot, old);
    }
    return state;
  }

  /** What each of them holds now. */
  changes(mark: number): State {
    const end = this.mark;
    if (mark >= end) return UNCHANGED;
    const state = new Map<Slot, Value | undefined>();
    for (let i = mark; i < end; i++) {
      const { slot } = this.trail[i] as Entry;
      state.set(slot, slot.value);
    }
    return state;
  }

  /** What was made after `since` exists on this path alone, and so keeps its state. */
  undo(mark: number, since: number): void {
    const entries = this.trail.splice(mark);
    for (const entry of entries) if (entry.slot.createdAt > since) this.trail.push(entry);
    for (const { slot, old, entryPoint, writer } of entries.reverse()) {
      if (slot.createdAt >= since) continue;
      slot.value = old;
      slot.entryPoint = entryPoint;
      slot.writer = writer;
    }
  }

  clear(): void {
    this.trail = [];
    this.conditions.length = 0;
  }

  /** The assignments since `mark` may or may not have happened. What was made after `since` keeps its state. */
  weaken(mark: number, since: number, reason: UnknownReason): void {
    for (const [slot, old] of this.originals(mark))
      if (slot.createdAt < since && slot.writer)
        this.write(slot, merge([old, slot.value], reason, since));
  }

  /** Follows each path. One that gives no value has left, by `return` or the like. */
  fork(reason: UnknownReason, paths: (() => Value | undefined)[]): Value | undefined {
    const join = new Join(this);
    this.conditions.push(reason);
    for (const path of paths) {
      const { mark } = this;
      const since = tick();
      const value = path();
      if (value) join.arrive(value);
      this.undo(mark, since);
    }
    this.conditions.pop();
    return join.close();
  }
}

/** A point where paths meet: the end of an `if`, a loop or a function. */
export class Join {
  private readonly mark: number;
  private readonly depth: number;
  private readonly since = tick();
  private readonly arrivals: { state: State; time: number; value: Value }[] = [];
  private reason: UnknownReason | undefined;
  /** The value of the path whose state is still in the slots. */
  private present: Value | undefined;

  constructor(private readonly journal: Journal) {
    this.mark = journal.mark;
    this.depth = journal.conditions.length;
  }

  /** Whether a path has arrived under an unknown condition, so that what follows may not run. */
  get mayBeReached(): boolean {
    return !!this.reason;
  }

  arrive(value: Value = NIL): void {
    const { journal } = this;
    if (journal.conditions.length === this.depth) {
      this.present = value;
      return;
    }
    this.reason ??= journal.conditions[this.depth];
    const state = journal.changes(this.mark);
    this.arrivals.push({ state, time: tick(), value });
  }

  /** Gives no value if no path arrived. With `keepsNew`, what the paths made keeps its last state. */
  close(keepsNew = false): Value | undefined {
    const { arrivals, reason, journal, present, since } = this;
    if (!reason) return present;
    const originals = journal.originals(this.mark);
    const slots = new Set(originals.keys());
    for (const { state } of arrivals) for (const slot of state.keys()) slots.add(slot);
    for (const slot of slots) {
      if (keepsNew && slot.createdAt > since) continue;
      const original = originals.has(slot) ? originals.get(slot) : slot.value;
      const values: (Value | undefined)[] = [];
      for (const { state, time } of arrivals)
        if (slot.createdAt < time) values.push(state.has(slot) ? state.get(slot) : original);
      if (present) values.push(slot.value);
      if (values.some((value) => value !== slot.value)) {
        journal.write(slot, merge(values, reason, since));
        // If every path has written it, it is as fresh as they left it.
        if (!values.includes(original)) slot.entryPoint = journal.entryPoint;
      }
    }
    // A body keeps its frames, and with them this.
    const results = arrivals.splice(0).map(({ value }) => value);
    return merge(present ? [...results, present] : results, reason, since);
  }
}
