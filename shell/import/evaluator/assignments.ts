// Places that can be written: variables, fields and elements, and pointers and references to them.
import type { Expr } from "../syntax/ir.js";
import { coerce } from "./conversions.js";
import { forget, forgetFields, forgetItems, forgetPlace, forgetWords, isPlace } from "./effects.js";
import { evaluate, logical, operate } from "./expressions.js";
import { push, setElement } from "./lists.js";
import { expressionOfMacro } from "./macros.js";
import { eachOption, getElement, getMember, isGlobalObject, keyOf, setMember } from "./members.js";
import { convert } from "./numbers.js";
import { indexFromEnd, isEndOf, noteRearranged } from "./open-lists.js";
import { through } from "./origins.js";
import { isOutsideList, noteAppended } from "./outside-lists.js";
import type { Scope } from "./scope.js";
import {
  hasForm,
  integer,
  isPrimitive,
  merge,
  NIL,
  Obj,
  type Reference,
  reasonOf,
  type Slot,
  tick,
  unknown,
  type Value,
} from "./values.js";
import { asStored, findName, getName, setName } from "./variables.js";

/** What a pointer points to. Any other value stands for itself. */
export function pointee(value: Value): Value {
  if (value.kind === "either" && value.options.some((option) => hasForm(option, "pointer")))
    return merge(value.options.map(pointee), value.reason);
  return value.kind === "object" && value.target ? value.target.get() : value;
}

/** `&operand`. An object that is never copied serves as its own address. */
export function addressOf(operand: Expr, scope: Scope): Value {
  const isNew = operand.kind === "call" && operand.form === "new";
  const place = isNew ? undefined : locate(operand, scope);
  const value = place ? place.get() : evaluate(operand, scope);
  const isShared = hasForm(value, "instance", "foreign", "function", "class") && !value.isValue;
  if (isShared || (isNew && hasForm(value, "unknown"))) return value;
  const pointer = new Obj("pointer");
  pointer.target = place ?? held(value, operand, scope);
  return pointer;
}

/** A value that has no place of its own, as a place. Only a struct can be written there. */
function held(value: Value, at: Expr, scope: Scope): Reference {
  return {
    get: () => value,
    set(other) {
      if (other.kind !== "object" || value.kind !== "object" || other.path !== value.path)
        return forget(value, reasonOf(other) ?? scope.reason("unmodelled", "=", at), scope);
      for (const [name, slot] of other.fields)
        if (slot.value)
          scope.machine.write(
            value.slot(name),
            asStored(slot.value, { name, holder: value, since: Infinity }, scope),
          );
    },
  };
}

/** The result of a call or the like, which can refer only to something that it has read. */
function computed(expr: Expr, scope: Scope): Reference {
  const { machine } = scope;
  const [outer, reads]: [Slot[] | undefined, Slot[]] = [machine.reads, []];
  machine.reads = reads;
  const value = evaluate(expr, scope);
  machine.reads = outer;
  if (!isPrimitive(value) && !hasForm(value, "unknown")) return held(value, expr, scope);
  const reason = scope.reason("unmodelled", "=", expr);
  let isWritten = false;
  return {
    get: () => (isWritten ? unknown(reason) : value),
    set() {
      isWritten = true;
      for (const slot of reads) {
        if (slot.declaration?.constant || !slot.value) continue;
        if (isPrimitive(slot.value)) machine.write(slot, unknown(reason));
        else if (hasForm(slot.value, "list", "table")) forgetFields(slot.value, reason, scope);
      }
    },
  };
}

/** `list.back()`, which C++ can assign to. */
function lastElement(call: Expr & { kind: "call" }, scope: Scope): Reference | undefined {
  const { callee, line } = call;
  if (callee.kind !== "member" || callee.name !== "back" || !isPlace(callee.object))
    return undefined;
  const list = pointee(evaluate(callee.object, scope));
  const index = indexFromEnd(list, -1, scope, line);
  return index && element(list, index, call, scope);
}

function pointedAt(pointer: Value, at: Expr, scope: Scope): Reference {
  if (pointer.kind === "either") {
    const set: Reference["set"] = (...args) =>
      void eachOption(pointer, scope, (option) => pointedAt(option, at, scope).set(...args) ?? NIL);
    return { get: () => pointee(pointer), set };
  }
  if (pointer.kind === "object" && pointer.target) return pointer.target;
  return hasForm(pointer, "list")
    ? element(pointer, integer(0), at, scope)
    : held(pointer, at, scope);
}

/** Gives the value as a variable or field of this name is to hold it. */
const storing =
  (name: string, value: Value, scope: Scope, writer: Expr, since = tick()) =>
  (holder?: Obj, slot?: Slot): Value => {
    const source = writer.kind === "assign" ? writer.value : undefined;
    const { type, reference: shares } = slot?.declaration ?? {};
    const old = slot?.value;
    const expected = type ?? (hasForm(old, "struct") ? old.path : undefined);
    let stored = coerce(value, expected, scope, writer);
    // A variable whose type was inferred keeps that type.
    const isInferred = slot?.declaration && scope.traits.typesConvert && scope.traits.copiesStructs;
    if (isInferred && old?.kind === "number" && stored.kind === "number") {
      const whole =
        old.type ??
        (scope.numbers.promotesToInt32 && typeof old.value === "bigint" && type === "auto"
          ? { bits: 32, signed: true }
          : undefined);
      if (whole) stored = convert(stored, whole) ?? stored;
    }
    return asStored(stored, { name, holder, since, source, shares }, scope);
  };

function element(object: Value, index: Value, at: Expr, scope: Scope): Reference {
  const key = keyOf(index);
  if (hasForm(object, "pointer") && key === "0") return pointedAt(object, at, scope);
  return {
    get: () => getElement(object, index, scope, at.line),
    set(value, writer = at, since) {
      const isHosts =
        hasForm(object, "foreign") &&
        index.kind !== "string" &&
        scope.machine.host.set(object, key ?? "?", value, scope, at.line);
      if (isHosts) return;
      // An object that is no collection has its own idea of what its elements are.
      const isOwnIndexing =
        (scope.traits.copiesStructs && hasForm(object, "struct", "instance")) ||
        (hasForm(object, "foreign") && index.kind === "number" && isPrimitive(value));
      const adds =
        value.kind !== "nil" && object.kind === "object" && isEndOf(object, index, scope, at.line);
      if (adds && object.form === "list")
        push(object, storing("%", value, scope, writer, since)(), scope);
      else if (adds && hasForm(value, "foreign"))
        noteAppended(object, value, scope.reason("expression", "[]", at), scope);
      else if (key === undefined || isOwnIndexing || hasForm(object, "pointer")) {
        const reason = reasonOf(index) ?? scope.reason("expression", "[]", at);
        if (object.kind === "object" && isGlobalObject(object, scope))
          forgetWords(scope.machine.program.undeclared.keys(), reason, scope);
        if (hasForm(object, "list", "table", "unknown")) forgetItems(object, reason, scope);
        else forget(object, reason, scope);
        // An object that is put there is found again by the same unknown index.
        if (object.kind === "object" && index.kind === "object" && !isPrimitive(value)) {
          index.isIndex = true;
          scope.machine.noteKept(object.readFrom, value);
          scope.machine.write(object.slot(`?${index.createdAt}`), value);
        }
      } else if (hasForm(object, "list") && index.kind === "number")
        setElement(
          object,
          Number(index.value),
          storing("%", value, scope, writer, since)(),
          scope,
          writer,
        );
      else setMember(object, key, storing(key, value, scope, writer, since), scope, writer);
    },
  };
}

/** `[a, b = 1] = …` and `{ a, b: c } = …`. */
function pattern(target: Expr & { kind: "table" }, scope: Scope): Reference {
  return {
    get: () => evaluate(target, scope),
    set(whole, writer = target) {
      const parts = target.entries.map(({ key, spread }, i) =>
        spread
          ? scope.unknown("expression", "...", target)
          : getElement(
              whole,
              key ? evaluate(key, scope) : integer(i + scope.traits.firstIndex),
              scope,
              target.line,
            ),
      );
      target.entries.forEach(({ value: place }, i) => {
        const part = parts[i] as Value;
        if (place.kind !== "assign") assignTo(place, part, scope, writer);
        else
          assignTo(
            place.target,
            part.kind === "nil" ? evaluate(place.value, scope) : part,
            scope,
            writer,
          );
      });
    },
  };
}

function self(target: Expr, scope: Scope): Reference {
  return {
    get: () => evaluate(target, scope),
    set(value) {
      const { frame, machine } = scope;
      if (hasForm(scope.self, "struct")) return held(scope.self, target, scope).set(value);
      const isValue =
        scope.self &&
        (isPrimitive(scope.self) ||
          (scope.self.kind === "object" && scope.self.fields.has("%ordinal")));
      if (!isValue) {
        if (value.kind === "object" && value.form !== "unknown") scope.self = value;
        return;
      }
      frame?.mutate?.(value);
      // The journal does not cover `self`.
      const isCertain = machine.journal.conditions.length === frame?.depth;
      const next = isCertain ? value : scope.unknown("branch", "self", target);
      for (let at: Scope | undefined = scope; at && at.frame === frame; at = at.parent)
        at.self = next;
    },
  };
}

/** The place that an expression names. What leads to it is evaluated once, now. */
export function locate(target: Expr, scope: Scope): Reference {
  const { line } = target;
  const expanded = expressionOfMacro(target, scope);
  if (expanded) return expanded((expr) => locate(expr, scope));
  switch (target.kind) {
    case "name": {
      const { name } = target;
      const binding = findName(name, scope);
      const alias = binding && "slots" in binding && binding.slots[0]?.alias;
      return (
        alias || {
          get: () => getName(name, scope, line),
          set: (value, writer = target, since) =>
            setName(name, storing(name, value, scope, writer, since), scope, writer),
        }
      );
    }
    case "member": {
      const { name } = target;
      const object = evaluate(target.object, scope);
      return {
        get: () => getMember(object, name, scope, line),
        set: (value, writer = target, since) =>
          setMember(object, name, storing(name, value, scope, writer, since), scope, writer),
      };
    }
    case "index":
      return element(evaluate(target.object, scope), evaluate(target.index, scope), target, scope);
    case "call":
      return lastElement(target, scope) ?? computed(target, scope);
    case "group":
      return locate(target.inner, scope);
    case "self":
      return self(target, scope);
    case "table":
      return pattern(target, scope);
    case "unary":
      if (target.op === "&") return locate(target.operand, scope);
      if (target.op === "*") return pointedAt(evaluate(target.operand, scope), target, scope);
      return computed(target, scope);
    default:
      return computed(target, scope);
  }
}

export function assignTo(
  target: Expr,
  value: Value,
  scope: Scope,
  writer = target,
  since = tick(),
): void {
  locate(target, scope).set(value, writer, since);
}

export function assign(expr: Expr & { kind: "assign" }, scope: Scope): Value {
  const { target, op, line } = expr;
  const since = tick();
  scope.machine.followed.set(expr, since);
  if (op && /^(&&|\|\||\?\?)$/.test(op))
    return logical(
      { kind: "binary", op, left: target, right: { ...expr, op: undefined }, line },
      scope,
    );
  // Where references hide, as in C++, the right side is evaluated first.
  const early = scope.traits.hiddenReferences ? evaluate(expr.value, scope) : undefined;
  const place = locate(target, scope);
  const old = op ? through(place.get(), target) : undefined;
  const given = early ?? evaluate(expr.value, scope);
  const value = op && old ? operate(op, old, given, scope, line) : given;
  place.set(through(value, expr), expr, since);
  if (old && expr.yieldsOld) return old;
  // The variable's type may have narrowed the number.
  const isNarrowed =
    value.kind === "number" && scope.numbers.promotesToInt32 && scope.traits.typesConvert;
  const stored = isNarrowed ? place.get() : value;
  return stored.kind === "number" && value.kind === "number" && stored.value !== value.value
    ? stored
    : value;
}

/** `delete object.field`, and any other prefix operator that has no rule. */
export function changeInPlace({ op, operand }: Expr & { kind: "unary" }, scope: Scope): Value {
  const reason = scope.reason("unmodelled", op, operand);
  if (!isPlace(operand)) evaluate(operand, scope);
  else if (op !== "delete") forgetPlace(operand, reason, scope);
  else if (operand.kind === "member" || operand.kind === "index") {
    const object = evaluate(operand.object, scope);
    const key = operand.kind === "member" ? operand.name : keyOf(evaluate(operand.index, scope));
    if (hasForm(object, "table") && key !== undefined)
      scope.machine.journal.write(object.slot(key), undefined);
    else if (hasForm(object, "table", "list")) forgetFields(object, reason, scope);
    else if (object.kind === "object" && isOutsideList(object))
      noteRearranged(object, reason, scope);
    else if (key !== undefined && isPrimitive(evaluate(operand, scope)))
      assignTo(operand, unknown(reason), scope);
  }
  return unknown(reason);
}
