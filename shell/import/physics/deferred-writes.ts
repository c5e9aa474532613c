// A deferred call and its caller each write to bodies that the other has made, without seeing which.
// Once everything has run, the fields that such a write could mean become unknown.
import { append } from "../evaluator/code-index.js";
import type { DeferredCall, SharedRun } from "../evaluator/deferred-calls.js";
import { isPrimitive, type UnknownReason, unknown } from "../evaluator/values.js";
import { ANYWHERE, isFromLibrary } from "../evaluator/whereabouts.js";
import { type Collider, carriersOf } from "./collider.js";
import type { OutsideWrite, Physics } from "./physics.js";

function groupedBy<T, K>(items: T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

class Settlement {
  /** Each by when its entry point was entered. */
  private readonly writes: Map<number, OutsideWrite[]>;
  private readonly calls: Map<number, DeferredCall[]>;
  private readonly bodies: Map<number, Collider[]>;
  private readonly callees = new Map<SharedRun, Set<SharedRun>>();
  private readonly writesOfRuns = new Map<SharedRun, OutsideWrite[]>();

  constructor(private readonly physics: Physics) {
    const byEntry = <T extends { enteredAt: number }>(items: T[]) =>
      groupedBy(items, ({ enteredAt }) => enteredAt);
    this.writes = byEntry(physics.outsideWrites);
    this.calls = byEntry(physics.machine.deferred.calls);
    this.bodies = byEntry(physics.colliders.filter(({ isMadeElsewhere }) => !isMadeElsewhere));
    for (const run of new Set(physics.machine.deferred.calls.map(({ run }) => run))) {
      const calls = run.enteredAt.flatMap((entry) => this.calls.get(entry) ?? []);
      this.callees.set(run, new Set(calls.map((call) => call.run)));
    }
  }

  private forget(body: Collider, field: string, reason: UnknownReason): void {
    for (const holder of this.physics.holders(body, field)) {
      const slot = holder.slots.get(field);
      if (slot?.value && isPrimitive(slot.value)) slot.value = unknown(reason);
    }
  }

  /** When these runs were entered, and those that they deferred in turn. */
  private entriesOf(first: Iterable<SharedRun>): number[] {
    const runs = new Set(first);
    for (const run of runs) for (const next of this.callees.get(run) ?? []) runs.add(next);
    return [...runs].flatMap(({ enteredAt }) => enteredAt);
  }

  /** The writes of a run and of those that it deferred, without repeats. */
  private writesOf(run: SharedRun): OutsideWrite[] {
    let writes = this.writesOfRuns.get(run);
    if (!writes) {
      const all = this.entriesOf([run]).flatMap((entry) => this.writes.get(entry) ?? []);
      const keyOf = ({ field, collider: { isMadeElsewhere, handle, createdAt } }: OutsideWrite) =>
        `${field} ${isMadeElsewhere && !isFromLibrary(handle) ? handle.readFrom : createdAt}`;
      writes = [...new Map(all.map((write) => [keyOf(write), write])).values()];
      this.writesOfRuns.set(run, writes);
    }
    return writes;
  }

  /** Gives a test of whether one of these writes may be to a body. */
  private testFor(writes: OutsideWrite[]): (body: Collider) => boolean {
    const known = new Set(writes.map(({ collider }) => collider));
    const untold = [...known].filter(
      ({ isMadeElsewhere, handle }) => isMadeElsewhere && !isFromLibrary(handle),
    );
    const mayBe = this.physics.machine.whereabouts.testFor(
      untold.map(({ handle }) => handle.readFrom ?? ANYWHERE),
    );
    return (body) => known.has(body) || (!body.isQuery && carriersOf(body).some(mayBe));
  }

  /** What the deferred functions may have written to the bodies of their callers. */
  settleCallers(): void {
    const { physics } = this;
    for (const [run, calls] of groupedBy(physics.machine.deferred.calls, ({ run }) => run)) {
      const lastCalls = new Map(calls.map((call) => [call.enteredAt, call]));
      // Set-up code also gives starting values to the bodies of other entry points.
      const given = calls.flatMap(({ entryPoint, objects, reason }) =>
        entryPoint.kind === "setup"
          ? objects.map((object) => ({ body: physics.carriedBy(object), reason }))
          : [],
      );
      for (const [field, writes] of groupedBy(this.writesOf(run), ({ field }) => field)) {
        const isMeant = this.testFor(writes);
        for (const { enteredAt, time, reason } of lastCalls.values())
          for (const body of this.bodies.get(enteredAt) ?? [])
            if (body.createdAt < time && isMeant(body)) this.forget(body, field, reason);
        for (const { body, reason } of given) {
          const value = body && physics.initial(body, field);
          const isOpen = value && isPrimitive(value) && (value.isDefault || physics.project);
          if (body && isOpen && isMeant(body)) this.forget(body, field, reason);
        }
      }
    }
  }

  /** What an entry point may have written to its own bodies: in a long list, or in a shared run. */
  settleOwn(): void {
    for (const [enteredAt, writes] of this.writes) {
      const toItems = writes.filter(
        ({ collider: { handle, entryPoint } }) =>
          handle.readFrom && (handle.isItem || entryPoint.isShared),
      );
      for (const [field, same] of groupedBy(toItems, ({ field }) => field)) {
        const { time, collider } = same.at(-1) as OutsideWrite;
        const isMeant = this.testFor(same);
        const reason: UnknownReason = { code: "changes", subject: field, at: collider.at };
        for (const body of this.bodies.get(enteredAt) ?? [])
          if (body.createdAt < time && isMeant(body)) this.forget(body, field, reason);
      }
    }
  }

  /** What may have been written later to the bodies that deferred functions made. */
  settleCallees(): void {
    for (const [enteredAt, calls] of this.calls) {
      // The writes of a deferred call count from the time of that call.
      const lastCalls = new Map(calls.map(({ run, time }) => [run, time]));
      const untold = [
        ...(this.writes.get(enteredAt) ?? []),
        ...[...lastCalls].flatMap(([run, time]) =>
          this.writesOf(run).map((write) => ({ ...write, time })),
        ),
      ].filter(({ collider }) => collider.isMadeElsewhere);
      for (const [field, same] of groupedBy(untold, ({ field }) => field)) {
        const last = same.reduce((latest, { time }) => Math.max(latest, time), 0);
        const earlier = calls.filter(({ time }) => time < last);
        const [first] = earlier;
        if (!first) continue;
        const isMeant = this.testFor(same.filter(({ time }) => time > first.time));
        for (const entry of this.entriesOf(earlier.map(({ run }) => run)))
          for (const body of this.bodies.get(entry) ?? [])
            if (isMeant(body)) this.forget(body, field, first.reason);
      }
    }
  }
}

export function settleDeferredCalls(physics: Physics): void {
  if (physics.machine.deferred.calls.length === 0) return;
  const settlement = new Settlement(physics);
  settlement.settleCallers();
  settlement.settleCallees();
  settlement.settleOwn();
}
