// Regroups a run of operators, for Swift, whose grammar ignores precedence, and for macros
// without parentheses.
import { binary } from "./build.js";
import type { Expr } from "./ir.js";

/** Operators from the tightest to the loosest. */
export type Precedence = readonly (readonly string[])[];

/** From a table such as `* / , + -`. */
export const precedenceOf = (table: string): Precedence =>
  table.split(" , ").map((level) => level.split(" "));

/** `operands` has one more entry than `operators`. All operators group to the left. */
export function regroup(
  operands: Expr[],
  operators: string[],
  precedence: Precedence,
  join = binary,
): Expr {
  const looseness = (op: string) => {
    const level = precedence.findIndex((ops) => ops.includes(op));
    return level < 0 ? precedence.length : level;
  };
  let next = 0;
  const climb = (limit: number): Expr => {
    let left = operands[next] as Expr;
    for (let op = operators[next]; op && looseness(op) < limit; op = operators[next]) {
      next++;
      left = join(op, left, climb(looseness(op)));
    }
    return left;
  };
  return climb(Number.POSITIVE_INFINITY);
}
