// Where everything calls everything, following each call would read the same functions for ever.
// So a costly function that has had its share is deferred: the caller goes on as if it could have
// written anything, and at the end the function is run once, to stand for all the calls left out.
import type { Func } from "../syntax/ir.js";
import { append } from "./code-index.js";
import type { Arguments } from "./machine.js";
import {
  type Closure,
  type EntryPoint,
  hasForm,
  Obj,
  optionsOf,
  sameValue,
  tick,
  type UnknownReason,
  unknown,
  type Value,
} from "./values.js";

/** One run of a function in place of many calls. It is given only what they all agree on. */
export interface SharedRun {
  closure: Closure;
  self: Value | undefined;
  /** Missing if even the number of arguments is unknown. */
  given: Pick<Arguments, "args" | "labels"> | undefined;
  /** The calls were to several closures of the function, each with its own variables. */
  hasManyScopes: boolean;
  /** One of the calls was part of setting up. */
  isSetup: boolean;
  /** When the first of the calls was made. */
  since: number;
  /** When each of its runs was entered. It is run again if a later call disagrees with the others. */
  enteredAt: number[];
}

export interface DeferredCall {
  run: SharedRun;
  reason: UnknownReason;
  time: number;
  entryPoint: EntryPoint;
  /** When that entry point was entered. */
  enteredAt: number;
  /** Its receiver and arguments. */
  objects: Obj[];
}

/** The caller goes on to change data, so a later run cannot be given that. */
const staysTheSame = (value: Value) =>
  !hasForm(value, "list", "table", "struct", "pointer") && !hasForm(value, "unknown");

export class DeferredCalls {
  readonly calls: DeferredCall[] = [];
  /** When the first and the latest call were deferred. */
  firstAt = Infinity;
  lastAt = 0;
  /** The shared run that is being evaluated. */
  running: SharedRun | undefined;
  private readonly runs = new Map<Func, SharedRun[]>();
  private readonly due = new Set<SharedRun>();
  private readonly calledByName = new Map<string, Closure[]>();

  add(closure: Closure, self: Value | undefined, given: Arguments, reason: UnknownReason): void {
    const { entryPoint, enteredAt } = given.scope.machine;
    const args = given.args.map((arg) => (staysTheSame(arg) ? arg : unknown(reason)));
    const call = {
      closure,
      self,
      given: given.argumentsUnknown ? undefined : { args, labels: given.labels },
      hasManyScopes: false,
      isSetup: entryPoint.kind === "setup",
      since: this.running?.since ?? tick(),
      enteredAt: [],
    };
    const run = this.runs.get(closure.func)?.find((other) => isAlike(other, call)) ?? call;
    if (run === call) append(this.runs, closure.func, run);
    if (run === call || widen(run, call, reason)) this.due.add(run);
    this.lastAt = tick();
    this.firstAt = Math.min(this.firstAt, this.lastAt);
    const objects = [...(self ? [self] : []), ...given.args]
      .flatMap(optionsOf)
      .filter((value) => value.kind === "object");
    this.calls.push({ run, reason, time: this.lastAt, entryPoint, enteredAt, objects });
  }

  /** Notes a function that was seen to be called, and so will not be tried on its own. */
  noteCalled(name: string, closure: Closure): void {
    append(this.calledByName, name, closure);
  }

  /** Those of them that a call on an unknown receiver may mean. */
  named(name: string): Closure[] {
    return this.calledByName.get(name) ?? [];
  }

  get dueCount(): number {
    return this.due.size;
  }

  /** Those that set up come first, since they make the functions that they call set up too. */
  takeDue(): SharedRun | undefined {
    const due = [...this.due];
    const run = due.find(({ isSetup }) => isSetup) ?? due[0];
    if (run) this.due.delete(run);
    return run;
  }
}

const classOf = (self: Value | undefined) =>
  hasForm(self, "instance") ? self.protos[0] : undefined;

/** Calls get a run each if they leave out different arguments, or are on objects of different classes. */
const isAlike = ({ given: a, self }: SharedRun, { given: b, self: other }: SharedRun) =>
  classOf(self) === classOf(other) &&
  (a && b
    ? a.args.length === b.args.length && a.labels.every((label, i) => label === b.labels[i])
    : a === b);

/** Makes a run stand for one more call. False if it did already. */
function widen(run: SharedRun, call: SharedRun, reason: UnknownReason): boolean {
  let isWider = false;
  const common = (a: Value | undefined, b: Value | undefined) => {
    if (a === b || hasForm(a, "unknown") || (a && b && sameValue(a, b))) return a;
    isWider = true;
    return unknown(reason);
  };
  if (!hasForm(run.self, "instance")) run.self = common(run.self, call.self);
  else if (run.self !== call.self && !run.self.reason) {
    // It has the methods of its class, and fields that are unknown.
    run.self = Object.assign(new Obj("instance", run.self.path), {
      protos: run.self.protos,
      reason,
    });
    isWider = true;
  }
  if (run.given)
    run.given.args = run.given.args.map((arg, i) => common(arg, call.given?.args[i]) as Value);
  if (!run.hasManyScopes && run.closure.scope !== call.closure.scope)
    run.hasManyScopes = isWider = true;
  run.since = Math.min(run.since, call.since);
  if (call.isSetup && !run.isSetup) run.isSetup = isWider = true;
  return isWider;
}
