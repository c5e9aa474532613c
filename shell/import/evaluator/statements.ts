// Each function here returns whether the path goes on to the next statement.

import * as ir from "../syntax/build.js";
import { type Expr, lineOf, pathOf, type Stmt, type Variable, wordsIn } from "../syntax/ir.js";
import { locate } from "./assignments.js";
import { declareStatement, initialValue, topLevelSlots, withAllBranches } from "./declarations.js";
import { forgetPlace, forgetWords, runUnparsed } from "./effects.js";
import { conditionReason, evaluate } from "./expressions.js";
import { Join } from "./journal.js";
import { guarded, jump, labeled, leave, raise } from "./jumps.js";
import { eachLoop, whileLoop } from "./loops.js";
import { OutOfSteps } from "./machine.js";
import { runMacroStatement } from "./macros.js";
import { keyOf } from "./members.js";
import { equal, truth } from "./operators.js";
import type { Scope } from "./scope.js";
import { hasForm, isPrimitive, NIL, Slot, tick, type UnknownReason, type Value } from "./values.js";
import { asStored, force } from "./variables.js";

export type Of<Kind extends Stmt["kind"]> = Stmt & { kind: Kind };

export function forkPaths(reason: UnknownReason, paths: (() => boolean)[], scope: Scope): boolean {
  return !!scope.machine.journal.fork(
    reason,
    paths.map((path) => () => (path() ? NIL : undefined)),
  );
}

function declareAtTopLevel(variable: Variable, slot: Slot, scope: Scope): void {
  const { machine, traits } = scope;
  if (slot.writer && variable.hoisted && variable.value)
    machine.write(slot, initialValue(variable, scope));
  else if (!variable.lazy) force(slot, scope);
  // A script runs from top to bottom, with no handler in between.
  if (!traits.globalsAreDeclared) slot.entryPoint ??= machine.entryPoint;
  if (variable.value) scope.variables.set(variable.name, slot);
}

const staticLocals = new WeakMap<Variable, Slot>();

function declare(variable: Variable, scope: Scope): void {
  const { name, value: source } = variable;
  const { machine } = scope;
  let home = scope;
  while (variable.hoisted && home.parent && home.parent.frame === scope.frame) home = home.parent;
  const existing = home.variables.get(name);
  if (existing && variable.hoisted && !source) return;
  // A static local keeps what earlier calls left in it.
  const isChanged =
    variable.static && !variable.constant && machine.codeIndex.isReassigned(variable);
  const kept = isChanged ? undefined : staticLocals.get(variable);
  if (kept) {
    home.variables.set(name, kept);
    return;
  }

  const since = tick();
  const place =
    source && variable.reference && !variable.pointer ? locate(source, scope) : undefined;
  const value = isChanged
    ? scope.unknown("changes", name, variable)
    : place
      ? asStored(place.get(), { name, since, shares: true }, scope)
      : initialValue(variable, scope);
  const isSame = existing && (variable.hoisted || !existing.value);
  const slot = isSame ? existing : new Slot(undefined, variable.hoisted ? 0 : undefined);
  Object.assign(slot, {
    declaration: variable,
    home: scope.frame?.home,
    shadows: isSame ? undefined : existing,
  });
  if (!hasForm(value, "instance", "foreign")) slot.alias = place;
  if (variable.static && !variable.constant && !isChanged) staticLocals.set(variable, slot);
  home.variables.set(name, slot);
  machine.write(slot, value);
}

/** As a statement or a condition, `stream >> a >> b` is there to write. */
export function evaluateTest(expr: Expr, scope: Scope, use?: "discarded"): Value {
  const value = evaluate(expr, scope, use);
  if (!scope.traits.hiddenReferences || isPrimitive(value)) return value;
  for (let read = expr; read.kind === "binary" && read.op === ">>"; read = read.left)
    forgetPlace(read.right, scope.reason("escapes", ">>", expr), scope);
  return value;
}

function branch({ test, yes, no, directive }: Of<"if">, scope: Scope): boolean {
  const condition = evaluateTest(test, scope);
  const holds = truth(condition, scope);
  const follow = (path: Stmt[]) => execute(path, directive ? scope : scope.child());
  if (holds !== undefined) return follow(holds ? yes : no);
  const reason = conditionReason(test, condition, scope);
  if (!directive) return forkPaths(reason, [() => follow(yes), () => follow(no)], scope);
  if (!scope.parent && withAllBranches([...yes, ...no]).every(({ kind }) => kind !== "expr"))
    return true;
  for (const stmt of withAllBranches([...yes, ...no])) {
    if (stmt.kind === "let" && scope.parent) scope.variables.set(stmt.name, new Slot(undefined));
  }
  return forkPaths(reason, [() => follow(yes), () => follow(no)], scope);
}

function select({ subject, cases, fallsThrough }: Of<"switch">, outer: Scope): boolean {
  const value = evaluate(subject, outer);
  const exit = new Join(outer.machine.journal);
  const from = (start: number) => () => {
    const scope = outer.child();
    if (outer.traits.breakLeavesSwitch) scope.target = { exit, outside: outer };
    const chosen = start < 0 ? [] : cases.slice(start, fallsThrough ? undefined : start + 1);
    return execute(
      chosen.flatMap(({ body }) => body),
      scope,
    );
  };
  const enumCase = value.kind === "object" && outer.traits.bareEnumLabels && keyOf(value);
  const matchesLabel = (test: Expr) =>
    enumCase && test.kind === "name"
      ? test.name === enumCase
      : equal(value, evaluate(test, outer), outer);
  const possible: number[] = [];
  const isCertain = cases.some(({ tests, guard }, i) => {
    const matches = guard && tests.length === 0 ? [true] : tests.map(matchesLabel);
    if (matches.every((match) => match === false)) return false;
    const holds = guard ? truth(evaluate(guard, outer), outer) : true;
    if (holds !== false) possible.push(i);
    return holds && matches.includes(true);
  });
  const fallback = cases.findIndex(({ tests, guard }) => tests.length === 0 && !guard);
  const needsFallback = fallback >= 0 || !outer.traits.exhaustiveSwitch || possible.length === 0;
  if (!isCertain && needsFallback) possible.push(fallback);
  const paths = possible.map(from);
  const goesOn =
    paths.length === 1
      ? paths[0]?.()
      : forkPaths(conditionReason(subject, value, outer), paths, outer);
  if (goesOn) exit.arrive();
  return !!exit.close();
}

function perform(expr: Expr, scope: Scope): boolean {
  const { traits } = scope;
  const expanded = runMacroStatement(expr, scope);
  if (expanded !== undefined) return expanded;
  const value = evaluateTest(expr, scope, "discarded");
  return !(
    expr.kind === "call" &&
    hasForm(value, "unknown") &&
    traits.neverReturns.test(pathOf(expr))
  );
}

function step(stmt: Stmt, scope: Scope): boolean {
  switch (stmt.kind) {
    case "expr":
      return perform(stmt.expr, scope);
    case "let": {
      const prepared = scope.parent ? undefined : topLevelSlots.get(stmt);
      if (prepared) declareAtTopLevel(stmt, prepared, scope);
      else declare(stmt, scope);
      return true;
    }
    case "block":
      return execute(stmt.body, scope.child());
    case "if":
      return branch(stmt, scope);
    case "switch":
      return select(stmt, scope);
    case "loop":
      return whileLoop(stmt, scope);
    case "each":
      return eachLoop(stmt, scope);
    case "return":
      return leave(stmt, scope);
    case "break":
    case "continue":
      return jump(stmt, scope);
    case "labeled":
      return labeled(stmt, scope);
    case "try":
      return guarded(stmt, scope);
    case "throw":
      return raise(stmt, scope);
    case "broken":
      runUnparsed(stmt.text, scope, stmt.line);
      return true;
    case "func":
    case "type":
    case "macro":
      return true;
  }
}

export function execute(statements: Stmt[], scope: Scope): boolean {
  if (scope.parent) for (const stmt of statements) declareStatement(stmt, scope);
  for (const [i, stmt] of statements.entries()) {
    if (!step(stmt, scope)) return false;
    const destruction = stmt.kind === "let" && destructionOf(stmt, scope);
    if (destruction)
      return step(ir.attempt(stmt, statements.slice(i + 1), [], [destruction]), scope);
  }
  return true;
}

/** The call of a local object's destructor. */
function destructionOf(variable: Variable, scope: Scope): Stmt | undefined {
  if (!scope.traits.declarationConstructs || variable.reference || variable.static)
    return undefined;
  const object = scope.variables.get(variable.name)?.value;
  if (object?.kind !== "object" || !(object.isValue || object.form === "struct")) return undefined;
  const name = `~${object.path}`;
  return (
    object.find(name) && ir.run(ir.call(ir.member(ir.name(variable, variable.name), name), []))
  );
}

/** As `execute`, but a statement that uses up the budget does not take those after it along. */
export function executeAll(statements: Stmt[], scope: Scope): boolean {
  const { machine, target } = scope;
  if (scope.parent) for (const stmt of statements) declareStatement(stmt, scope);
  return statements.every((stmt) => {
    const reason = scope.reason("tooLong", "", { line: lineOf(stmt) });
    const goesOn = machine.withBudget(Infinity, reason, () => step(stmt, scope));
    if (goesOn !== undefined) return goesOn;
    if (!machine.refill()) throw new OutOfSteps();
    scope.target = target;
    const words = wordsIn(stmt);
    if (words.some((word) => machine.codeIndex.isRelevantWord(word))) machine.noteGap(reason);
    forgetWords(words, reason, scope);
    return true;
  });
}
