// The names of integer types and of their limits, which several languages share.

import { largest } from "../../evaluator/numbers.js";
import type { Scope } from "../../evaluator/scope.js";
import type { IntegerType, Value } from "../../evaluator/values.js";
import { integer } from "../../evaluator/values.js";

/** `uint16_t`, `UInt32`, `u8` and the like. */
export function sizedInteger(name: string): IntegerType | undefined {
  const [, unsigned, width] =
    /^(u?)(?:int(?:_least|_fast)?|i?)(8|16|32|64)(?:_t)?$/i.exec(name) ?? [];
  return width ? { bits: Number(width), signed: !unsigned } : undefined;
}

/** Apple's integers of a machine word. */
export const wordInteger = (name: string): IntegerType | undefined =>
  /^(U?Int|NSU?Integer)$/.test(name) ? { bits: 64, signed: !name.includes("U") } : undefined;

const WIDTHS = new Map(
  Object.entries({
    char: 8,
    byte: 8,
    short: 16,
    int: 32,
    integer: 32,
    "": 32,
    long: 64,
    "long long": 64,
    size_t: 64,
  }),
);

/** `short`, `unsigned long` and the like. */
export function keywordInteger(name: string): IntegerType | undefined {
  const bits = WIDTHS.get(
    name.replace(/\b(un)?signed\b|(?<=short|long) int|^u(?=int|short)/g, "").trim(),
  );
  return name && bits ? { bits, signed: !/unsigned|size_t|^u/.test(name) } : undefined;
}

const LIMITS: Record<string, string> = {
  UINT: "uint32",
  INT: "int32",
  USHRT: "uint16",
  SHRT: "int16",
  ULLONG: "uint64",
  NSUINTEGER: "uint64",
};

/** `UINT32_MAX`, `UInt32.max`, `Short.MAX_VALUE` and their kin. */
export function limitNamed(path: string, scope: Scope): Value | undefined {
  if (path === "kNilOptions") return integer(0);
  const [, name = "", limit = ""] =
    /(\w+?)[._]?(max|min|zero|allZeros)(?:_VALUE)?$/i.exec(path) ?? [];
  const type =
    name && scope.numbers.integerType((/_M|^NS/.test(path) && LIMITS[name.toUpperCase()]) || name);
  return type ? limitOf(type, limit) : undefined;
}

/** The largest value of a type if `limit` says "max", the least if "min", and otherwise zero. */
export function limitOf(type: IntegerType, limit: string): Value {
  const least = type.signed && /min/i.test(limit) ? -largest(type) - 1n : 0n;
  return { kind: "number", value: /max/i.test(limit) ? largest(type) : least, type };
}
