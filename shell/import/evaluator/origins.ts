// Where in the source a value comes from, to the byte, for showing and patching the guilty text.
import type { Expr } from "../syntax/ir.js";
import { duplicate, isPrimitive, type Origin, type Value } from "./values.js";

/** The value as `expr` gives it. */
export function through(value: Value, expr: Expr): Value {
  if (!isPrimitive(value) || value.isDefault) return value;
  const { origin } = value;
  const isOwnResult = origin?.op && !origin.expr && "op" in expr && expr.kind !== "assign";
  const { span } = expr;
  const copy = duplicate(value);
  copy.origin = isOwnResult
    ? { expr, span, op: origin.op, operands: origin.operands }
    : { expr, span, from: origin };
  return copy;
}

/**
 * Each expression that a value passed through, the latest first: the argument or assignment that
 * gave it to a field, the variables and constants before that, and last the literal or operation.
 */
export function trailOf(value: Value): Origin[] {
  const trail: Origin[] = [];
  for (let step = isPrimitive(value) ? value.origin : undefined; step; step = step.from)
    trail.push(step);
  return trail;
}
