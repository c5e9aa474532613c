// Arithmetic with each language's widths and signs. An undefined result is `undefined`.
import type { NumberRules } from "./semantics.js";
import { duplicate, type IntegerType, type Num } from "./values.js";

export const INT32: IntegerType = { bits: 32, signed: true };
export const UINT32: IntegerType = { bits: 32, signed: false };

export const wrap = (value: bigint, { bits, signed }: IntegerType): bigint =>
  signed ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value);

export const largest = ({ bits, signed }: IntegerType): bigint =>
  (1n << BigInt(signed ? bits - 1 : bits)) - 1n;

export function truncated({ value }: Num): bigint | undefined {
  if (typeof value === "bigint") return value;
  return Number.isFinite(value) ? BigInt(Math.trunc(value)) : undefined;
}

export function convert(number: Num, type: IntegerType): Num | undefined {
  const whole = truncated(number);
  if (whole === undefined) return undefined;
  const converted = duplicate(number);
  converted.value = wrap(whole, type);
  converted.type = type;
  return converted;
}

/** The index of the only bit that is set, in 32 bits. */
export function soleBit({ value }: Num): number | undefined {
  if (typeof value !== "bigint" || value >= 1n << 32n || value < -(1n << 31n)) return undefined;
  const bits = Number(BigInt.asUintN(32, value));
  return bits !== 0 && (bits & (bits - 1)) === 0 ? 31 - Math.clz32(bits) : undefined;
}

function promoted(type: IntegerType | undefined, rules: NumberRules): IntegerType | undefined {
  if (!rules.promotesToInt32) return type;
  return type && type.bits >= 32 ? type : INT32;
}

function commonType(a: Num, b: Num, rules: NumberRules): IntegerType | undefined {
  const [left, right] = [promoted(a.type, rules), promoted(b.type, rules)];
  if (!left || !right) return left ?? right;
  if (left.bits !== right.bits) return left.bits > right.bits ? left : right;
  return left.signed ? right : left;
}

/** A float in a language where it is also the type of integers. */
export function real(value: number, rules: NumberRules): Num {
  const whole = !rules.wholeDivision && Number.isInteger(value) && !Object.is(value, -0);
  return { kind: "number", value: whole ? BigInt(value) : value };
}

const ON_REALS: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "//": (a, b) => Math.floor(a / b),
  "**": (a, b) => a ** b,
};

const ON_INTEGERS: Record<string, (a: bigint, b: bigint) => bigint | undefined> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => (b === 0n ? undefined : a / b),
  "%": (a, b) => (b === 0n ? undefined : a % b),
  "**": (a, b) => (b >= 0n && b <= 64n ? a ** b : undefined),
  "|": (a, b) => a | b,
  "&": (a, b) => a & b,
  "^": (a, b) => a ^ b,
};

function shift(op: string, a: Num, b: Num, rules: NumberRules): Num | undefined {
  const type = rules.allDoubles ? INT32 : promoted(a.type, rules);
  let [value, count] = [truncated(a), truncated(b)];
  if (value === undefined || count === undefined) return undefined;
  if (rules.longShift === "wraps") {
    count &= BigInt((type ?? INT32).bits - 1);
  }
  const limit = rules.longShift === "undefined" ? (type ?? INT32).bits : 65;
  // Without a type, it is not known which bits a negative number would shift in.
  if (count < 0n || count >= limit || (!type && op !== "<<" && value < 0n)) return undefined;
  if (type) value = wrap(value, op === ">>>" ? { ...type, signed: false } : type);
  value = op === "<<" ? value << count : value >> count;
  if (rules.allDoubles) {
    return { kind: "number", value: op === "<<" ? wrap(value, INT32) : value };
  }
  return { kind: "number", value: type ? wrap(value, type) : value, type };
}

function compute(op: string, a: Num, b: Num, rules: NumberRules): Num | undefined {
  if (op === "<<" || op === ">>" || op === ">>>") return shift(op, a, b, rules);
  const { allDoubles } = rules;
  const hasReal = typeof a.value === "number" || typeof b.value === "number";
  const onReals = ON_REALS[op];
  // Languages differ on the sign of a remainder. Those whose `/` is not whole round down, but for one.
  if (
    op === "%" &&
    !allDoubles &&
    (a.value < 0 || b.value < 0) &&
    (hasReal || !rules.wholeDivision)
  )
    return hasReal || b.value === 0n
      ? undefined
      : {
          kind: "number",
          value:
            (((a.value as bigint) % (b.value as bigint)) + (b.value as bigint)) %
            (b.value as bigint),
        };
  if (onReals && (allDoubles || hasReal || op === "//" || (op === "/" && !rules.wholeDivision))) {
    return real(onReals(Number(a.value), Number(b.value)), rules);
  }
  const [left, right] = [truncated(a), truncated(b)];
  if (left === undefined || right === undefined) return undefined;
  const type = allDoubles ? INT32 : commonType(a, b, rules);
  const fit = (value: bigint) => (type ? wrap(value, type) : value);
  const value = ON_INTEGERS[op]?.(fit(left), fit(right));
  if (value === undefined || value >= 1n << 128n || value <= -(1n << 128n)) return undefined;
  return { kind: "number", value: fit(value), type: allDoubles ? undefined : type };
}

const joined = <T>(a: T[] | undefined, b: T[] | undefined) =>
  a && b ? [...new Set([...a, ...b])] : (a ?? b);

/** The result remembers the constants that its bits came from. */
export function arithmetic(op: string, a: Num, b: Num, rules: NumberRules): Num | undefined {
  const result = compute(op, a, b, rules);
  if (!result) return undefined;
  result.origin = { op, operands: [a, b] };
  result.suspectOperators = joined(a.suspectOperators, b.suspectOperators);
  if ("|&^+-".includes(op)) {
    result.names = joined(a.names, b.names);
    result.of = a.of;
    return result;
  }
  const bit = soleBit(result);
  const isIndexed =
    (op === "<<" && Number(a.value) === 1) || (op === "**" && Number(a.value) === 2);
  return isIndexed && b.label && bit !== undefined
    ? { ...result, names: [[bit, b.label]] }
    : result;
}

export function negate(op: "-" | "~", number: Num, rules: NumberRules): Num | undefined {
  const { value, names, suspectOperators, of } = number;
  if (op === "-" && typeof value === "number") return real(-value, rules);
  const whole = truncated(number);
  if (whole === undefined) return undefined;
  const result: Num = {
    kind: "number",
    value: op === "-" ? -whole : ~whole,
    names,
    suspectOperators,
    of,
    origin: { op, operands: [number] },
  };
  if (rules.allDoubles) {
    return op === "-" ? result : { ...result, value: wrap(~whole, INT32) };
  }
  const type = promoted(number.type, rules);
  return type ? convert(result, type) : result;
}

/** Negative if `a` is less, and zero if they are equal. */
export function compare(a: Num, b: Num, rules: NumberRules): number {
  const type = rules.comparesInCommonType ? commonType(a, b, rules) : undefined;
  const [left = 0, right = 0] = [a.value, b.value].map((value) =>
    type && typeof value === "bigint" ? wrap(value, type) : value,
  );
  return left < right ? -1 : left > right ? 1 : left >= right ? 0 : Number.NaN;
}
