import { type Entry, type Expr, pathOf } from "../syntax/ir.js";
import { evaluateArguments, evaluateCall } from "./calls.js";
import { coerce, implicitMember } from "./conversions.js";
import { classOf, functionOf } from "./declarations.js";
import { entriesOf, itemsOf, listOf, push, seenItems } from "./lists.js";
import { expand, macroOf, regroupedWithMacros } from "./macros.js";
import { getElement, getMember, invalidate, keyOf, setMember } from "./members.js";
import { importFile } from "./modules.js";
import { enumCase } from "./objects.js";
import { binary, truth, unary, withSuspectOperator } from "./operators.js";
import { through } from "./origins.js";
import type { Scope } from "./scope.js";
import {
  boolean,
  hasForm,
  NIL,
  Obj,
  placed,
  reasonOf,
  type Slot,
  string,
  tick,
  type UnknownReason,
  unknown,
  type Value,
} from "./values.js";
import { asStored, getName, setName } from "./variables.js";

type Of<Kind extends Expr["kind"]> = Expr & { kind: Kind };

/** Why a condition cannot be decided. */
export function conditionReason(test: Expr, value: Value, scope: Scope): UnknownReason {
  return scope.reason("branch", reasonOf(value)?.subject ?? pathOf(test), test);
}

function logical({ op, left, right, line }: Of<"binary">, scope: Scope): Value {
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
  if (holds !== undefined) return evaluate(holds ? yes : no, scope);
  const paths = [yes, no].map((path) => () => evaluate(path, scope));
  return scope.machine.journal.fork(conditionReason(test, condition, scope), paths) ?? NIL;
}

export function assignTo(
  target: Expr,
  value: Value,
  scope: Scope,
  writer: Expr = target,
  since = tick(),
): void {
  const source = writer.kind === "assign" ? writer.value : undefined;
  const store = (name: string) => (holder?: Obj, slot?: Slot) => {
    const { type, reference: shares } = slot?.declaration ?? {};
    const expected = type ?? (hasForm(slot?.value, "struct") ? slot.value.path : undefined);
    return asStored(
      coerce(value, expected, scope, writer),
      { name, holder, since, source, shares },
      scope,
    );
  };
  if (target.kind === "name") setName(target.name, store(target.name), scope, writer);
  else if (target.kind === "member")
    setMember(evaluate(target.object, scope), target.name, store(target.name), scope, writer);
  else if (target.kind === "group") assignTo(target.inner, value, scope, writer, since);
  else if (target.kind === "unary") assignTo(target.operand, value, scope, writer, since);
  else if (target.kind === "self" && value.kind === "object" && value.form !== "unknown")
    scope.self = value;
  else if (target.kind === "table") {
    for (const entry of target.entries)
      assignTo(entry.value, scope.unknown("expression", "=", target), scope, writer);
  } else if (target.kind === "index") {
    const [object, index] = [evaluate(target.object, scope), evaluate(target.index, scope)];
    const key = keyOf(index);
    const isNext =
      hasForm(object, "list") && key === String(seenItems(object).length + scope.traits.firstIndex);
    if (isNext) push(object, value, scope);
    else if (key !== undefined) setMember(object, key, store(key), scope, writer);
    else if (hasForm(object, "table", "list"))
      invalidate(object, reasonOf(index) ?? scope.reason("expression", "[]", target), scope);
  }
}

function assign(expr: Of<"assign">, scope: Scope): Value {
  const { target, op, line } = expr;
  const since = tick();
  const old = op && expr.yieldsOld ? evaluate(target, scope) : undefined;
  const right: Expr = { kind: "group", line, inner: expr.value };
  const value = evaluate(
    op ? { kind: "binary", op, left: target, right, line } : expr.value,
    scope,
  );
  assignTo(target, through(value, expr), scope, expr, since);
  return old ?? value;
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
  } else if (!key && !spread) push(table, placed(value, scope.place(source)), scope);
  else if (spread && table.form === "list" && itemsOf(value)) {
    for (const item of itemsOf(value) ?? []) push(table, item, scope);
  } else if (spread && value.kind !== "either" && !reasonOf(value)) {
    if (value.kind === "object")
      for (const [field, item] of entriesOf(value, scope)) put(field, item);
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

function prefixed(expr: Of<"unary">, scope: Scope): Value {
  const { op, operand, line } = expr;
  if (op === "defined")
    return macroOf(operand, scope)
      ? boolean(true)
      : scope.unknown("undeclared", pathOf(operand), expr);
  const value = evaluate(operand, scope);
  if (op !== "await") return unary(op, value, scope, line);
  // What follows a wait for a timer or a signal is no longer part of making the body.
  const isPause =
    hasForm(value, "unknown") && /time|sleep|delay|wait|finished|yield/i.test(value.path);
  if (isPause) scope.machine.entryPoint = { kind: "other", name: scope.machine.entryPoint.name };
  return value;
}

function named({ name, line }: Of<"name">, scope: Scope): Value {
  const value = getName(name, scope, line);
  if (!hasForm(value, "unknown") || value.reason?.code !== "undeclared") return value;
  return scope.builtIns.constant?.(name, scope) ?? value;
}

export const evaluate = (expr: Expr, scope: Scope): Value => through(compute(expr, scope), expr);

function compute(written: Expr, scope: Scope): Value {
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
      return NIL;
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
      return macro ? expand(macro, expr, scope) : evaluateCall(expr, scope);
    }
    case "unary":
      return prefixed(expr, scope);
    case "binary":
      if (/^(&&|\|\||\?\?)$/.test(expr.op)) return logical(expr, scope);
      return binary(expr.op, evaluate(expr.left, scope), evaluate(expr.right, scope), scope, line);
    case "group":
      return evaluate(expr.inner, scope);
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
      if (expr.broken) scope.machine.host.noteUnparsed(expr.text, scope, line);
      return scope.unknown(
        expr.broken ? "syntax" : "expression",
        expr.text.replace(/\s+/g, " ").slice(0, 40),
        expr,
      );
  }
}
