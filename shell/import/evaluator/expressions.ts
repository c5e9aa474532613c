import { BULK_DATA } from "../syntax/bulk-data.js";
import { type Entry, type Expr, pathOf } from "../syntax/ir.js";
import { addressOf, assign, changeInPlace, pointee } from "./assignments.js";
import { callOperator, evaluateArguments, evaluateCall } from "./calls.js";
import { coerce, copyOf, implicitMember } from "./conversions.js";
import { classOf, functionOf } from "./declarations.js";
import { excerpt, forget, noteUnseen, runUnmodelled, runUnparsed } from "./effects.js";
import { entriesOf, itemsOf, listOf, push, severalValues } from "./lists.js";
import type { Arguments } from "./machine.js";
import { expand, isDefined, macroOf, regroupedWithMacros } from "./macros.js";
import { getElement, getMember, keyOf } from "./members.js";
import { importFile } from "./modules.js";
import { enumCase } from "./objects.js";
import { binary, truth, unary, withSuspectOperator } from "./operators.js";
import { through } from "./origins.js";
import type { Scope } from "./scope.js";
import {
  boolean,
  hasForm,
  integer,
  NIL,
  Obj,
  placed,
  reasonOf,
  string,
  tick,
  type UnknownReason,
  unknown,
  type Value,
} from "./values.js";
import { asStored, getName } from "./variables.js";

type Of<Kind extends Expr["kind"]> = Expr & { kind: Kind };

/** Why a condition cannot be decided. */
export function conditionReason(test: Expr, value: Value, scope: Scope): UnknownReason {
  return scope.reason("branch", reasonOf(value)?.subject ?? pathOf(test), test);
}

export function logical({ op, left, right, line }: Of<"binary">, scope: Scope): Value {
  const a = evaluate(left, scope);
  const keeps = scope.traits.logicKeepsOperand || op === "??";
  const isPresent =
    hasForm(a, "unknown") || a.kind === "either" ? truth(a, scope) || undefined : a.kind !== "nil";
  const holds = op === "??" ? isPresent : truth(a, scope);
  const result = (value: Value) => {
    const known = keeps ? undefined : truth(value, scope);
    return known === undefined ? value : boolean(known);
  };
  if (holds === undefined) {
    const reason = reasonOf(a) ?? conditionReason(left, a, scope);
    let b = NIL;
    scope.machine.journal.fork(reason, [() => (b = evaluate(right, scope)), () => NIL]);
    // `Game = Game || {}` starts a namespace, and `x && false` is false whatever x is.
    if (op !== "&&" && reason.code === "undeclared" && hasForm(b, "table") && pathOf(left))
      return b;
    const isSettled = op === "&&" ? truth(b, scope) === false : !keeps && truth(b, scope);
    return isSettled && b.kind === "boolean"
      ? b
      : unknown(reason, hasForm(a, "unknown") ? a.path : "");
  }
  const value = result(holds === (op === "&&") ? evaluate(right, scope) : a);
  // `options.mask || ALL` supplies a default. Between two constants, `|` was meant.
  const isConstant =
    a.kind === "number" && (left.kind === "number" || (!a.at && !!(a.label ?? a.names)));
  return isConstant && op !== "??" ? withSuspectOperator(value, op, scope.place({ line })) : value;
}

function choice({ test, yes, no }: Of<"choice">, scope: Scope): Value {
  const condition = evaluate(test, scope);
  const holds = truth(condition, scope);
  if (holds !== undefined) {
    const [value, other] = [evaluate(holds ? yes : no, scope), holds ? no : yes];
    // Both sides are converted to one type.
    const isConverted =
      scope.numbers.comparesInCommonType && value.kind === "number" && other.kind === "number";
    const type = isConverted && other.type ? scope.numbers.integerType(other.type) : undefined;
    return type && !type.signed
      ? binary("+", value, { ...integer(0), type }, scope, test.line)
      : value;
  }
  const paths = [yes, no].map((path) => () => evaluate(path, scope));
  return scope.machine.journal.fork(conditionReason(test, condition, scope), paths) ?? NIL;
}

/** A binary operator, which the project may define for its own types. */
export function operate(op: string, a: Value, b: Value, scope: Scope, line: number): Value {
  // Stepping through an array by a pointer is not followed.
  if (scope.traits.hiddenReferences && (op === "+" || op === "-") && hasForm(a, "list", "pointer"))
    forget(a, scope.reason("unmodelled", op, { line }), scope);
  return callOperator(op, [a, b], scope, line) ?? binary(op, a, b, scope, line);
}

function addEntry(table: Obj, { key, value: source, spread }: Entry, scope: Scope): void {
  const since = tick();
  const value = evaluate(source, scope);
  const index = key && evaluate(key, scope);
  const name = index && keyOf(index);
  const put = (field: string, item: Value) => scope.machine.write(table.slot(field), item);
  if (name !== undefined) {
    put(
      name,
      placed(asStored(value, { name, holder: table, since }, scope), scope.place(key ?? source)),
    );
  } else if (!key && !spread) {
    for (const item of severalValues(value) ?? [copyOf(value, scope, since)])
      push(table, placed(item, scope.place(source)), scope);
  } else if (spread && table.form === "list" && itemsOf(value)) {
    for (const item of itemsOf(value) ?? []) push(table, item, scope);
  } else if (spread && table.form !== "list" && value.kind !== "either" && !reasonOf(value)) {
    if (value.kind === "object")
      for (const [field, item] of entriesOf(value, scope))
        put(field, hasForm(item, "function") ? getMember(value, field, scope, source.line) : item);
  } else {
    const reason = reasonOf(index) ?? reasonOf(value) ?? scope.reason("expression", "...", source);
    for (const field of table.fields.keys()) put(field, unknown(reason));
    table.reason = reason;
  }
}

function table({ entries, list }: Of<"table">, scope: Scope): Value {
  const result = list ? listOf([], scope) : new Obj("table");
  for (const entry of entries) addEntry(result, entry, scope);
  return result;
}

function awaited(operand: Expr, scope: Scope): Value {
  const { machine, frame } = scope;
  const value = evaluate(operand, scope, "awaited");
  noteUnseen("*", scope);
  if (frame)
    frame.pausedAt ??= machine.journal.conditions.length === frame.depth ? machine.journal.mark : 0;
  // What follows a wait for a timer or a signal is no longer part of making the body.
  const isPause =
    hasForm(value, "unknown") && /time|sleep|delay|wait|finished|yield/i.test(value.path);
  if (isPause) machine.entryPoint = { kind: "other", name: machine.entryPoint.name };
  return value;
}

function prefixed(expr: Of<"unary">, scope: Scope): Value {
  const { op, operand, line } = expr;
  if (op === "defined") return isDefined(operand, scope);
  if (op === "await") return awaited(operand, scope);
  if (op === "&") return addressOf(operand, scope);
  if (!/^([-+~!#*]|\.\.\.|typeof|void)$/.test(op)) return changeInPlace(expr, scope);
  const value = evaluate(operand, scope);
  if (op === "*")
    return hasForm(value, "list") ? getElement(value, integer(0), scope, line) : pointee(value);
  return callOperator(op, [value], scope, line) ?? unary(op, value, scope, line);
}

function named({ name, line }: Of<"name">, scope: Scope): Value {
  if (name === BULK_DATA) return scope.unknown("tooLong", "", { line });
  const value = getName(name, scope, line);
  if (!hasForm(value, "unknown") || value.reason?.code !== "undeclared") return value;
  return scope.builtIns.constant?.(name, scope) ?? value;
}

export const evaluate = (expr: Expr, scope: Scope, use?: Arguments["use"]): Value =>
  through(compute(expr, scope, use), expr);

function compute(written: Expr, scope: Scope, use: Arguments["use"]): Value {
  scope.machine.spend();
  const isOperation =
    written.kind === "binary" || written.kind === "unary" || written.kind === "cast";
  const expr =
    isOperation && scope.traits.macroPrecedence ? regroupedWithMacros(written, scope) : written;
  const { line } = expr;
  switch (expr.kind) {
    case "number": {
      const type = expr.type ? scope.numbers.integerType(expr.type) : undefined;
      return Number.isNaN(expr.value)
        ? scope.unknown("syntax", "", expr)
        : { kind: "number", value: expr.value, type };
    }
    case "string":
      return string(expr.value);
    case "boolean":
      return boolean(expr.value);
    case "nil":
      return expr.isNull ? { kind: "nil", isNull: true } : NIL;
    case "self":
    case "super":
      return scope.self ?? getName("self", scope, line);
    case "name":
      return named(expr, scope);
    case "implicit":
      return implicitMember(expr.name, scope, line);
    case "member":
      return getMember(evaluate(expr.object, scope), expr.name, scope, line);
    case "index":
      return getElement(evaluate(expr.object, scope), evaluate(expr.index, scope), scope, line);
    case "call": {
      const macro = macroOf(expr, scope);
      return macro ? expand(macro, expr, scope) : evaluateCall(expr, scope, use);
    }
    case "unary":
      return prefixed(expr, scope);
    case "binary":
      if (/^(&&|\|\||\?\?)$/.test(expr.op)) return logical(expr, scope);
      return operate(expr.op, evaluate(expr.left, scope), evaluate(expr.right, scope), scope, line);
    case "group":
      return evaluate(expr.inner, scope);
    case "sequence":
      return expr.parts.map((part) => evaluate(part, scope)).at(-1) ?? NIL;
    case "unmodelled":
      return runUnmodelled(expr, scope);
    case "cast":
      return coerce(evaluate(expr.operand, scope), expr.type, scope, expr);
    case "choice":
      return choice(expr, scope);
    case "assign":
      return assign(expr, scope);
    case "table":
      return table(expr, scope);
    case "function":
      return functionOf(expr.func, scope);
    case "type":
      return classOf(expr.type, scope);
    case "import":
      return importFile(expr.from, scope, line);
    case "case":
      return enumCase(expr, evaluateArguments(expr.args, scope, line), scope);
    case "opaque":
      for (const part of expr.parts) evaluate(part, scope);
      if (expr.broken) runUnparsed(expr.text, scope, line);
      return scope.unknown(expr.broken ? "syntax" : "expression", excerpt(expr.text), expr);
  }
}
