// A short loop is unrolled. Any other is taken as one pass that stands for every pass.

import { type Stmt, walk } from "../syntax/ir.js";
import { isFrameCall } from "./conventions.js";
import { evaluate } from "./expressions.js";
import { Join } from "./journal.js";
import { entriesOf, itemsOf, seenItems } from "./lists.js";
import { keyValue } from "./members.js";
import { truth } from "./operators.js";
import type { Scope } from "./scope.js";
import { execute, forkPaths, type Of } from "./statements.js";
import {
  hasForm,
  isPrimitive,
  reasonOf,
  Slot,
  tick,
  type UnknownReason,
  unknown,
  type Value,
} from "./values.js";

const MOST_PASSES = 40;

function mentions(code: unknown, test: (name: string) => boolean): boolean {
  let found = false;
  walk(code, (node) => {
    found ||= (node.kind === "name" || node.kind === "member") && test(node.name);
    return !found;
  });
  return found;
}

/** Runs `passes` as a loop. It is given a function that runs the body once. */
function looping(
  body: Stmt[],
  outer: Scope,
  passes: (pass: (bind?: (scope: Scope) => void) => boolean) => boolean,
): boolean {
  const { machine } = outer;
  const exit = new Join(machine.journal);
  machine.loops++;
  const goesOn = passes((bind) => {
    const scope = outer.child();
    const next = new Join(machine.journal);
    scope.loop = { exit, next };
    bind?.(scope);
    if (execute(body, scope)) next.arrive();
    return !!next.close();
  });
  machine.loops--;
  if (goesOn) exit.arrive();
  return !!exit.close();
}

/** A first, discarded pass makes unknown whatever a pass changes, so the pass after it can be any pass. */
export function anyPass(reason: UnknownReason, pass: () => boolean, scope: Scope): boolean {
  const since = tick();
  forkPaths(reason, [pass, () => true], scope);
  scope.machine.host.discardSince(since);
  return forkPaths(reason, [pass, () => true], scope);
}

export function whileLoop(stmt: Of<"loop">, scope: Scope): boolean {
  const { machine } = scope;
  const { test, body, step, counted } = stmt;
  const isMainLoop = !counted && mentions(body, (name) => isFrameCall(name, machine.framework));
  const { entryPoint } = machine;
  if (isMainLoop) machine.entryPoint = { kind: "handler", name: entryPoint.name };
  const goesOn = looping(body, scope, (pass) => {
    const whole = () => pass() && execute(step, scope);
    for (let i = 0; i < MOST_PASSES && !isMainLoop; i++) {
      const holds = truth(evaluate(test, scope), scope);
      if (holds === false) return true;
      if (holds === undefined) break;
      if (!whole()) return false;
    }
    return anyPass(scope.reason("loop", "", stmt), whole, scope);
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
  const reason = reasonOf(source) ?? scope.reason("loop", "", { line });
  if (hasForm(source, "list", "table", "class") && !source.reason) {
    const isKnown = source.form !== "list" || itemsOf(source);
    // Objects gathered by a loop of unknown length each stand for any number of their kind.
    if (
      isKnown ||
      (seenItems(source).length > 0 &&
        seenItems(source).every((item) => hasForm(item, "foreign", "instance")))
    ) {
      return entriesOf(source, scope).every(([key, item]) =>
        visit(item, isKnown ? keyValue(key, scope, source) : unknown(reason)),
      );
    }
  }
  const path = isPrimitive(source) || source.kind === "either" ? "" : source.path;
  return anyPass(
    scope.reason("loop", "", { line }),
    () =>
      visit(
        unknown(reason.code === "undeclared" ? { ...reason, code: "loop" } : reason, `${path}[]`),
        unknown(reason),
      ),
    scope,
  );
}

export function eachLoop({ key, item, source, body }: Of<"each">, outer: Scope): boolean {
  const collection = evaluate(source, outer);
  return looping(body, outer, (pass) =>
    forEachItem(
      collection,
      (value, index) =>
        pass(({ variables }) => {
          if (hasForm(value, "unknown")) value.variable ??= item;
          variables.set(item, new Slot(value));
          if (key) variables.set(key, new Slot(index));
        }),
      outer,
      source.line,
    ),
  );
}
