// A short loop is unrolled. Any other is taken as one pass that stands for every pass.

import { type Stmt, wordsIn } from "../syntax/ir.js";
import { pointee } from "./assignments.js";
import { isFrameCall } from "./conventions.js";
import { copyOf } from "./conversions.js";
import { forgetFields } from "./effects.js";
import { evaluate } from "./expressions.js";
import { Join } from "./journal.js";
import { entriesOf, isMap, itemsOf } from "./lists.js";
import { getElement, keyOf, keyValue, setMember } from "./members.js";
import { anyItemOf, noteRearranged } from "./open-lists.js";
import { truth } from "./operators.js";
import type { Scope } from "./scope.js";
import { evaluateTest, execute, forkPaths, type Of } from "./statements.js";
import {
  hasForm,
  isPrimitive,
  optionsOf,
  type Reference,
  reasonOf,
  Slot,
  sameValue,
  tick,
  type UnknownReason,
  unknown,
  type Value,
} from "./values.js";
import { force } from "./variables.js";

/** Enough for a loop over the bits of any mask. */
const MOST_PASSES = 65;
/** What a loop and those inside it may spend on passes taken one by one. */
const STEPS_TO_UNROLL = 30_000;
const STEPS_TO_UNROLL_WHEN_SAVING = 600;

const wordsOfBody = new WeakMap<Stmt[], string[]>();

function mentions(body: Stmt[], test: (name: string) => boolean): boolean {
  const words = wordsOfBody.get(body) ?? [...new Set(wordsIn(body))];
  wordsOfBody.set(body, words);
  return words.some(test);
}

type Pass = (bind?: (scope: Scope) => void) => boolean;

/** Runs `passes` as a loop. It is given a function that runs the body once. */
function looping(
  { body, hidden }: { body: Stmt[]; hidden?: boolean },
  outer: Scope,
  passes: (pass: Pass) => boolean,
): boolean {
  const { machine } = outer;
  const exit = new Join(machine.journal);
  const allowed = machine.savesSteps ? STEPS_TO_UNROLL_WHEN_SAVING : STEPS_TO_UNROLL;
  if (machine.loops++ === 0)
    machine.unrollsUntil = machine.steps - Math.min(allowed, machine.steps / 2);
  const goesOn = passes((bind) => {
    const scope = outer.child();
    const next = new Join(machine.journal);
    scope.target = { exit, next, isHidden: hidden, outside: outer };
    bind?.(scope);
    if (execute(body, scope)) next.arrive();
    return !!next.close();
  });
  machine.loops--;
  if (goesOn) exit.arrive();
  return !!exit.close();
}

/** Trial passes make unknown whatever a pass changes. The first that changes nothing stands for all. */
export function anyPass(reason: UnknownReason, pass: () => boolean, scope: Scope): boolean {
  const { journal, host, deferred, called, firstCalls } = scope.machine;
  let hasDeferred = false;
  for (let isFirst = true; ; isFirst = false) {
    const [mark, since, count] = [journal.mark, tick(), firstCalls.length];
    const goesOn = forkPaths(reason, [pass, () => true], scope);
    const hasChanged = [...journal.originals(mark)].some(([slot, old]) => {
      if (slot.createdAt > since || (old && slot.value && sameValue(old, slot.value))) return false;
      if (saysNothing(old) && hasForm(slot.value, "unknown")) return false;
      return isFirst || (!!old && isPrimitive(old) && !hasForm(slot.value, "instance", "foreign"));
    });
    // What a deferred call writes is in no journal, and the next pass would read it.
    const isFirstToDefer: boolean = !hasDeferred && deferred.lastAt > since;
    hasDeferred ||= isFirstToDefer;
    if (!hasChanged && !isFirstToDefer) return goesOn;
    host.discardSince(since);
    // The next pass may no longer know which function is called. It is then tried on its own.
    for (const func of firstCalls.splice(count)) called.delete(func);
  }
}

/** An unknown value that any other could take the place of. */
const saysNothing = (value: Value | undefined) =>
  hasForm(value, "unknown") && !value.position && !value.isIndex && !value.hasFields;

/** A counter changes on every pass, which takes no trial pass to find out. */
function forgetCounters(step: Stmt[], reason: UnknownReason, scope: Scope): void {
  for (const stmt of step) {
    const expr = stmt.kind === "expr" ? stmt.expr : undefined;
    if (expr?.kind !== "assign" || !expr.op || expr.target.kind !== "name") continue;
    const slot = scope.variables.get(expr.target.name);
    if (slot?.value?.kind === "number" && !slot.alias)
      scope.machine.write(slot, unknown(reason), expr);
  }
}

/** A pass with its own copies of the loop's variables, which it hands on at its end. */
function withOwnCopies(names: string[], pass: Pass, scope: Scope): boolean {
  const pairs = names.flatMap((name) => {
    const shared = scope.variables.get(name);
    return shared
      ? [{ name, shared, own: Object.assign(new Slot(undefined), shared, { createdAt: tick() }) }]
      : [];
  });
  const goesOn = pass(({ variables }) => {
    for (const { name, own } of pairs) variables.set(name, own);
  });
  for (const { shared, own } of goesOn ? pairs : [])
    if (own.value !== shared.value) scope.machine.write(shared, force(own, scope));
  return goesOn;
}

export function whileLoop(stmt: Of<"loop">, scope: Scope): boolean {
  const { machine } = scope;
  const { test, body, step, counted, rebinds } = stmt;
  const isMainLoop = !counted && mentions(body, (name) => isFrameCall(name, machine.framework));
  const { entryPoint } = machine;
  if (isMainLoop) machine.entryPoint = { kind: "handler", name: entryPoint.name };
  const goesOn = looping(stmt, scope, (pass) => {
    const whole = () =>
      (rebinds ? withOwnCopies(rebinds, pass, scope) : pass()) && execute(step, scope);
    for (let i = 0; ; i++) {
      const holds = truth(evaluateTest(test, scope), scope);
      if (holds === false) return true;
      if (!holds || isMainLoop || i === MOST_PASSES || machine.steps < machine.unrollsUntil) break;
      if (!whole()) return false;
    }
    const reason = scope.reason("loop", "", stmt);
    forgetCounters(step, reason, scope);
    return anyPass(reason, () => whole() && !!evaluateTest(test, scope), scope);
  });
  machine.entryPoint = entryPoint;
  return goesOn;
}

/** Visits each item of a list or table, or a stand-in for them if they are not known. */
export function forEachItem(
  source: Value,
  visit: (item: Value, key: Value) => boolean,
  scope: Scope,
  line: number,
): boolean {
  const anyOne = scope.reason("loop", "", { line });
  const reason = reasonOf(source) ?? anyOne;
  if (source.kind === "either") {
    const paths = source.options.map((option) => () => forEachItem(option, visit, scope, line));
    return forkPaths(reason, paths, scope);
  }
  if (hasForm(source, "list", "table", "class") && !isMap(source)) {
    const entries = entriesOf(source, scope);
    const size = source.fields.size;
    if (!source.reason && (source.form !== "list" || itemsOf(source))) {
      // An item is read when its turn comes, since an earlier pass may have changed it.
      const goesOn = entries.every(([key, item]) => {
        const now = source.fields.get(key)?.value;
        const isSame =
          !now ||
          sameValue(now, item) ||
          hasForm(item, "unknown") ||
          scope.traits.copiesCollections;
        return visit(isSame ? item : now, keyValue(key, scope, source));
      });
      const isResized =
        source.form === "list" &&
        (source.fields.size > size || (itemsOf(source)?.length ?? Infinity) < entries.length - 1);
      if (!goesOn || !isResized) return goesOn;
    } else {
      const objects = entries
        .map(([, item]) => item)
        .filter((item) => optionsOf(item).some((option) => hasForm(option, "foreign", "instance")));
      // Plain data is not visited, so what the loop writes to it is not there to be found again.
      if (entries.some(([, item]) => hasForm(item, "table", "struct", "list")))
        noteRearranged(source, reason, scope);
      // Objects gathered by a loop of unknown length each stand for any number of their kind.
      const goesOn = objects.every((item) => {
        const once = () => visit(item, unknown(reason));
        return source.reason || item.kind === "either"
          ? forkPaths(reason, [once, () => true], scope)
          : anyNumber(once, reason, scope);
      });
      if (!goesOn || (objects.length > 0 && objects.length === entries.length && !source.reason))
        return goesOn;
    }
  }
  const path = isPrimitive(source) ? "" : source.path;
  const item = () =>
    anyItemOf(
      source,
      reason.code === "undeclared" ? { ...reason, code: "loop" } : reason,
      `${path}[]`,
    );
  return anyPass(anyOne, () => visit(item(), unknown(reason)), scope);
}

/** One visit that stands for any number: what it counts or gathers in variables is unknown. */
function anyNumber(visit: () => boolean, reason: UnknownReason, { machine }: Scope): boolean {
  const [mark, since] = [machine.journal.mark, tick()];
  const goesOn = visit();
  for (const [slot] of machine.journal.originals(mark)) {
    if (
      slot.declaration &&
      slot.createdAt < since &&
      slot.value?.kind === "number" &&
      (slot.writer as { op?: string })?.op
    )
      machine.write(slot, unknown(reason));
  }
  return goesOn;
}

function elementOf(
  collection: Value,
  index: Value,
  item: Value,
  scope: Scope,
  line: number,
): Reference {
  const key = keyOf(index);
  return {
    get: () => (key === undefined ? item : getElement(collection, index, scope, line)),
    set(value, writer = { kind: "nil", line }) {
      if (key !== undefined) setMember(collection, key, () => value, scope, writer);
      else if (collection.kind === "object")
        forgetFields(collection, scope.reason("loop", "", { line }), scope);
    },
  };
}

export function eachLoop(stmt: Of<"each">, outer: Scope): boolean {
  const { key, item, source, reference } = stmt;
  const collection = pointee(evaluate(source, outer));
  const visit = (pass: Pass) => (value: Value, index: Value) =>
    pass(({ variables, frame, machine }) => {
      const declare = (name: string, given: Value) => {
        const slot = Object.assign(new Slot(given), {
          home: frame?.home,
          entryPoint: machine.entryPoint,
        });
        variables.set(name, slot);
        return slot;
      };
      if (hasForm(value, "unknown")) value.variable ??= item;
      const slot = declare(item, reference ? value : copyOf(value, outer));
      if (reference && isPrimitive(value))
        slot.alias = elementOf(collection, index, value, outer, source.line);
      if (key) declare(key, index);
    });
  return looping(stmt, outer, (pass) => forEachItem(collection, visit(pass), outer, source.line));
}
