// Each function here returns whether the path goes on to the next statement.
import type { Expr, Stmt, Variable } from "../syntax/ir.js";
import { declareStatement, initialValue, topLevelSlots, withAllBranches } from "./declarations.js";
import { conditionReason, evaluate } from "./expressions.js";
import { Join } from "./journal.js";
import { eachLoop, whileLoop } from "./loops.js";
import { keyOf } from "./members.js";
import { equal, truth } from "./operators.js";
import type { Scope } from "./scope.js";
import { hasForm, NIL, Slot, type UnknownReason } from "./values.js";
import { force } from "./variables.js";

export type Of<Kind extends Stmt["kind"]> = Stmt & { kind: Kind };

export function forkPaths(reason: UnknownReason, paths: (() => boolean)[], scope: Scope): boolean {
  return !!scope.machine.journal.fork(
    reason,
    paths.map((path) => () => (path() ? NIL : undefined)),
  );
}

function declare(variable: Variable, scope: Scope): void {
  const { name } = variable;
  const prepared = scope.parent ? undefined : topLevelSlots.get(variable);
  if (prepared) {
    if (!variable.lazy) force(prepared, scope);
    if (variable.value) scope.variables.set(name, prepared);
    return;
  }
  let home = scope;
  while (variable.hoisted && home.parent && home.parent.frame === scope.frame) home = home.parent;
  const existing = home.variables.get(name);
  if (existing && variable.hoisted && !variable.value) return;
  // A static local keeps what earlier calls left in it.
  const isKept =
    variable.static && !variable.constant && scope.machine.codeIndex.isReassigned(variable);
  const value = isKept ? scope.unknown("changes", name, variable) : initialValue(variable, scope);
  const slot =
    existing && !scope.traits.localsStartAtTheirLine
      ? existing
      : new Slot(undefined, variable.hoisted ? 0 : undefined);
  slot.declaration = variable;
  home.variables.set(name, slot);
  scope.machine.write(slot, value);
}

function branch({ test, yes, no, directive }: Of<"if">, scope: Scope): boolean {
  const condition = evaluate(test, scope);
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
    if (outer.traits.breakLeavesSwitch) scope.loop = { exit, next: outer.loop?.next };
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
  const isCertain = cases.some(({ tests }, i) => {
    const matches = tests.map(matchesLabel);
    if (matches.some((match) => match !== false)) possible.push(i);
    return matches.includes(true);
  });
  const fallback = cases.findIndex(({ tests }) => tests.length === 0);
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

function leave({ value }: Of<"return">, scope: Scope): boolean {
  const { frame } = scope;
  // The object of an initializer that fails is never used, so that path need not be kept.
  const fails = value?.kind === "nil" || (value?.kind === "boolean" && !value.value);
  const isInitializer = /^(init|create|make|spawn|build|setup)/i.test(frame?.func.name ?? "");
  if (fails && isInitializer && scope.machine.journal.conditions.length > 0) return false;
  frame?.exit.arrive(value && evaluate(value, scope));
  return false;
}

function step(stmt: Stmt, scope: Scope): boolean {
  switch (stmt.kind) {
    case "expr": {
      const value = evaluate(stmt.expr, scope);
      return !(hasForm(value, "unknown") && scope.traits.neverReturns.test(value.path));
    }
    case "let":
      declare(stmt, scope);
      return true;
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
      (stmt.kind === "break" ? scope.loop?.exit : scope.loop?.next)?.arrive();
      return !scope.loop;
    case "broken":
      scope.machine.host.noteUnparsed(stmt.text, scope, stmt.line);
      return true;
    default:
      return true;
  }
}

export function execute(statements: Stmt[], scope: Scope): boolean {
  if (scope.parent) for (const stmt of statements) declareStatement(stmt, scope);
  return statements.every((stmt) => step(stmt, scope));
}
