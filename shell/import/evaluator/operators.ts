import type { Place } from "../types.js";
import { itemsOf, listOf } from "./lists.js";
import { keyOf } from "./members.js";
import { arithmetic, compare, negate, soleBit } from "./numbers.js";
import { endOf, lengthOf, moved } from "./open-lists.js";
import type { Scope } from "./scope.js";
import {
  boolean,
  hasForm,
  integer,
  isPrimitive,
  NIL,
  type Num,
  reasonOf,
  sameValue,
  string,
  unknown,
  type Value,
} from "./values.js";

const mayBeAnything = (value: Value) =>
  value.kind === "object" && (value.form === "unknown" || !!value.isGuess);

/** Whether a value counts as true, if that can be told. */
export function truth(value: Value, scope: Scope): boolean | undefined {
  if (value.kind === "either") {
    const [first, ...rest] = value.options.map((option) => truth(option, scope));
    return rest.every((other) => other === first) ? first : undefined;
  }
  if (value.kind === "object") {
    // An empty collection is false in some languages, and a struct may define what it converts to.
    const mayBeFalse =
      !scope.traits.startsNil && hasForm(value, "list", "table") && !itemsOf(value)?.length;
    return mayBeAnything(value) || mayBeFalse || value.find("operator bool") ? undefined : true;
  }
  if (value.kind === "nil" || value.kind === "boolean") return !!value.value;
  return scope.traits.zeroIsTrue || !!value.value;
}

export function equal(a: Value, b: Value, scope: Scope): boolean | undefined {
  if (a.kind === "either" || b.kind === "either") return undefined;
  if (hasForm(a, "pointer") && hasForm(b, "pointer")) return undefined;
  if (a.kind === "number" && b.kind === "number") return compare(a, b, scope.numbers) === 0;
  if (isPrimitive(a) && isPrimitive(b)) {
    if (a.kind === b.kind || a.kind === "nil" || b.kind === "nil") return sameValue(a, b);
    return scope.traits.booleansEqualNumbers ? Number(a.value) === Number(b.value) : undefined;
  }
  if (a === b) return true;
  if (hasForm(a, "unknown") && !a.implicit) return undefined;
  if (hasForm(b, "unknown") && !b.implicit) return undefined;
  if (a.kind === "nil" || b.kind === "nil")
    return truth(a.kind === "nil" ? b : a, scope) ? false : undefined;
  if (a.kind === "object" && b.kind === "object" && keyOf(a) && keyOf(b))
    return keyOf(a) === keyOf(b);
  // A foreign object may be a number in disguise, or define what equals it.
  const isOwn = (value: Value) =>
    hasForm(value, "instance", "class", "function") ||
    (hasForm(value, "table") && scope.traits.startsNil);
  return (isOwn(a) || isOwn(b)) && ![a, b].some(mayBeAnything) ? false : undefined;
}

const ORDERS: Record<string, (order: number) => boolean> = {
  "<": (order) => order < 0,
  "<=": (order) => order <= 0,
  ">": (order) => order > 0,
  ">=": (order) => order >= 0,
};

const numeric = (value: Value): Num | undefined =>
  value.kind === "boolean"
    ? { ...integer(Number(value.value)), suspectOperators: value.suspectOperators }
    : value.kind === "number"
      ? value
      : undefined;

/** `A & B` of two categories is empty, and `+` carries where their bits overlap. */
function isSuspect(op: string, a: Num, b: Num): boolean {
  if (!a.names || !b.names || typeof a.value !== "bigint" || typeof b.value !== "bigint")
    return false;
  if (op === "+") return (a.value & b.value) !== 0n;
  return (
    op === "&" &&
    a.value !== b.value &&
    soleBit(a) !== undefined &&
    soleBit(b) !== undefined &&
    !a.at &&
    !b.at
  );
}

export function withSuspectOperator<T extends Value>(value: T, op: string, at: Place): T {
  return isPrimitive(value)
    ? { ...value, suspectOperators: [...(value.suspectOperators ?? []), { op, at }] }
    : value;
}

export function binary(op: string, a: Value, b: Value, scope: Scope, line: number): Value {
  const fail = () =>
    unknown(
      reasonOf(a) ??
        reasonOf(b) ??
        scope.reason(a.kind === "nil" || b.kind === "nil" ? "missing" : "expression", op, { line }),
    );
  if (/^[=!]==?$/.test(op)) {
    const isStrict = op.length === 3 && a.kind === "nil" && b.kind === "nil";
    const same = isStrict ? !a.isNull === !b.isNull : equal(a, b, scope);
    return same === undefined ? fail() : boolean(same === op.startsWith("="));
  }
  const isStep = (op === "+" || op === "-") && b.kind === "number";
  const position = isStep && moved(a, op === "+" ? Number(b.value) : -Number(b.value));
  if (position) return position;
  const isNumberLike =
    op === "+" &&
    !scope.traits.keysAreStrings &&
    [a, b].some(
      (v) => v.kind === "string" && (v.value.length === 1 || scope.traits.hiddenReferences),
    );
  if (isNumberLike && [a, b].some((v) => v.kind === "number")) return fail();
  const isText = op === ".." || (op === "+" && (a.kind === "string" || b.kind === "string"));
  if (isText)
    return isPrimitive(a) && isPrimitive(b)
      ? string(`${a.value}${b.value}`.slice(0, 1000))
      : fail();
  const first = op === "+" && itemsOf(a);
  const second = first && itemsOf(b);
  if (first && second) {
    scope.machine.spend(first.length + second.length);
    return listOf([...first, ...second], scope);
  }
  const left = numeric(a);
  const right = numeric(b);
  if (!left || !right) return fail();
  const order = ORDERS[op];
  if (order) return boolean(order(compare(left, right, scope.numbers)));
  const result = arithmetic(
    op.length > 1 ? op.replace(/^&(?=[-+*<>])/, "") : op,
    left,
    right,
    scope.numbers,
  );
  if (!result) return fail();
  return isSuspect(op, left, right)
    ? withSuspectOperator(result, op, scope.place({ line }))
    : result;
}

export function unary(op: string, value: Value, scope: Scope, line: number): Value {
  if (op === "+" && value.kind !== "string") return numeric(value) ?? value;
  if (op === "void") return NIL;
  let result: Value | undefined;
  const number = numeric(value);
  if ((op === "-" || op === "~") && number) result = negate(op, number, scope.numbers);
  else if (op === "!") {
    const holds = truth(value, scope);
    result = holds === undefined ? undefined : boolean(!holds);
    if (result && value.kind === "number" && value.names)
      result = withSuspectOperator(result, op, scope.place({ line }));
  } else if (op === "#")
    result = hasForm(value, "unknown") ? endOf(value, scope, line) : lengthOf(value, scope, line);
  else if (op === "typeof" && !hasForm(value, "unknown") && value.kind !== "either") {
    result = string(
      value.kind === "nil"
        ? value.isNull
          ? "object"
          : "undefined"
        : hasForm(value, "function", "class")
          ? "function"
          : value.kind,
    );
  }
  return result ?? unknown(reasonOf(value) ?? scope.reason("expression", op, { line }));
}
