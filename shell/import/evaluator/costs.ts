// What each function has cost to follow and what came of it, and so whether to follow it again.
import { type Func, walk } from "../syntax/ir.js";
import type { Arguments, Machine } from "./machine.js";
import { isPure } from "./purity.js";
import { hasForm, isPrimitive, NIL, optionsOf, tick, type Value } from "./values.js";

/** A function may cost this much in all, however few its calls. */
const SHARE_OF_A_FUNCTION = 1000;
/** After that, a call that costs less than this is still followed if a body's values may depend on it. */
const CHEAP_FACTORY = 1000;
/** So is any call that costs less than this. The work then grows only with the number of calls. */
const CHEAP_CALL = 30;

interface Cost {
  /** In steps, with all that it called. */
  total: number;
  latest: number;
  runs: number;
  /** The latest run deferred calls, and so would cost more if they were followed. */
  defers: boolean;
  /** Whether any of its runs has made a body, or given a value that is not unknown. */
  makesBodies: boolean;
  hasKnownResult: boolean;
}

/** Whether a result tells its caller more than an unknown value would. */
function isKnown(result: Value): boolean {
  return optionsOf(result).some((value) => {
    if (isPrimitive(value)) return value.kind !== "nil";
    if (!hasForm(value, "table", "struct")) return !hasForm(value, "unknown");
    return [...value.fields.values()].some((slot) => !hasForm(slot.value, "unknown"));
  });
}

/** Such as a coordinate, and unlike a name, a table of options or a category. */
const isPlain = (arg: Value) => (arg.kind === "number" && !arg.names) || hasForm(arg, "unknown");

/** Whether one of the functions that are running may go on to set a body's field. */
function maySetFields({ scope, line }: Arguments): boolean {
  const { frame, codeIndex } = scope.machine;
  for (let [at, from] = [frame, line]; at; [at, from] = [at.caller, at.at.line])
    if (!at.home || codeIndex.lastLineWithFields(at.func) >= from) return true;
  return false;
}

/** Without one, a first call costs no more than the function is long. */
function hasLoop({ body }: Func): boolean {
  let found = false;
  walk(body, ({ kind }) => {
    found ||= kind === "loop" || kind === "each";
    return !found;
  });
  return found;
}

export class Costs {
  private readonly costs = new Map<Func, Cost>();

  /** Those that have given a starting value to a body that was there before they were called. */
  private readonly finishers = new Set<Func>();
  /** `spent` when the outermost call began that is followed only for being cheap. */
  private cheapSince: number | undefined;

  /** Runs a function, and notes what that cost. */
  measure(func: Func, machine: Machine, run: () => Value): Value {
    const cost = this.costs.get(func) ?? {
      total: 0,
      latest: 0,
      runs: 0,
      defers: false,
      makesBodies: false,
      hasKnownResult: false,
    };
    const { spent } = machine;
    const { cheapSince } = this;
    const since = tick();
    if (machine.frame && cost.total > SHARE_OF_A_FUNCTION && cost.latest <= CHEAP_FACTORY)
      this.cheapSince ??= spent;
    try {
      const result = run();
      cost.hasKnownResult ||= isKnown(result);
      return result;
    } finally {
      this.cheapSince = cheapSince;
      cost.latest = machine.spent - spent;
      cost.total += cost.latest;
      cost.runs++;
      cost.defers = machine.deferred.lastAt > since;
      cost.makesBodies ||= machine.host.lastBodyAt > since;
      this.costs.set(func, cost);
    }
  }

  /** Notes that the running code has given a starting value to a body that was made at this time. */
  noteWrite(madeAt: number, { frame }: Machine): void {
    for (let at = frame; at?.since && at.since > madeAt; at = at.caller)
      this.finishers.add(at.func);
  }

  runsOf(func: Func): number {
    return this.costs.get(func)?.runs ?? 0;
  }

  /** A call may be skipped if it has no effect, and otherwise is deferred if it is not followed. */
  choose(func: Func, self: Value | undefined, given: Arguments): "follow" | "skip" | "defer" {
    const { machine } = given.scope;
    const { host, savesSteps, isShortOfSteps } = machine;
    if (!savesSteps && !isShortOfSteps) return "follow";
    const cost = this.costs.get(func);
    if (!cost) return isShortOfSteps && hasLoop(func) ? "defer" : "follow";
    if (cost.total <= SHARE_OF_A_FUNCTION && !isShortOfSteps) return "follow";
    const constructs = func.role === "constructor";
    const isWanted = constructs || (cost.hasKnownResult && given.use !== "discarded");
    const mayCallBack = given.args.some((arg) => hasForm(arg, "function") || arg.kind === "either");
    if (!(isWanted && cost.latest <= CHEAP_FACTORY) && !mayCallBack && isPure(func, machine))
      return "skip";
    const mayHaveBodies =
      host.lastBodyAt > machine.enteredAt || machine.entryPoint.kind === "setup";
    const finishesBody = mayHaveBodies && this.finishers.has(func);
    // Deferring makes much unknown, which matters most where a body is in the making.
    const affectsBodies =
      isWanted ||
      finishesBody ||
      (cost.makesBodies && !given.args.every(isPlain)) ||
      maySetFields(given);
    // Calls that each seem cheap may be costly together.
    const isOverdrawn =
      isShortOfSteps || machine.spent - (this.cheapSince ?? Infinity) > CHEAP_FACTORY;
    const isCheap = cost.latest <= (affectsBodies ? CHEAP_FACTORY : CHEAP_CALL);
    if (isCheap && !(cost.defers && isOverdrawn)) return "follow";
    // A body that passes between the caller and the function is made by the two together.
    const sharesBody =
      finishesBody ||
      constructs ||
      (isWanted && cost.makesBodies) ||
      [self ?? NIL, ...given.args]
        .flatMap(optionsOf)
        .some((value) => value.kind === "object" && host.isNewBody(value));
    return sharesBody && !isShortOfSteps ? "follow" : "defer";
  }
}
