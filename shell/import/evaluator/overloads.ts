// Which of the functions of one name a call means.
import { type Func, lastName, type Param } from "../syntax/ir.js";
import { pointee } from "./assignments.js";
import type { Arguments } from "./machine.js";
import { INT32 } from "./numbers.js";
import { type Closure, NIL, type Value } from "./values.js";

/** For each parameter, the index of its argument or -1. Nothing, if the arguments do not fit. */
export function argumentsFor(
  { params, role }: Func,
  { args, labels, scope, sources }: Arguments,
): number[] | undefined {
  const isLabelled = scope.traits.argumentLabels && role !== "closure" && !!sources;
  let next = 0;
  const indices = params.map((param) => {
    const isTrailing = !labels[next] && sources?.[next]?.kind === "function";
    const fits = next < args.length && (!isLabelled || labels[next] === param.label || isTrailing);
    const index = fits ? next++ : -1;
    if (param.rest && fits) next = args.length;
    return index;
  });
  const lacks = params.some((param, i) => indices[i] === -1 && !param.default && !param.rest);
  return lacks || next < args.length ? undefined : indices;
}

function argumentFit({ type = "" }: Param, arg: Value, { scope }: Closure): number {
  if (!type || arg.kind === "either" || arg.kind === "nil") return 0;
  const isWhole = !!scope.numbers.integerType(type);
  const isReal = /^(float|double|CGFloat)$/i.test(type);
  const isText = /string|^char$/i.test(type);
  const isFlag = /^bool/i.test(type);
  if (arg.kind === "string") return isText ? 2 : -2;
  if (arg.kind === "boolean") return isFlag ? 2 : -2;
  if (arg.kind === "number" && arg.enumeration === lastName(type)) return 3;
  if (arg.kind === "number" && typeof arg.value === "bigint" && isWhole) {
    const [wanted, own] = [scope.numbers.integerType(type), arg.type ?? INT32];
    if (wanted?.bits === own.bits && wanted.signed === own.signed && !arg.enumeration) return 2.5;
  }
  if (arg.kind === "number")
    return (typeof arg.value === "bigint" ? isWhole : isReal)
      ? 2
      : isText || isFlag
        ? -2
        : isReal
          ? 1
          : 0;
  if (arg.lineage().some(({ path }) => lastName(path) === lastName(type))) return 2;
  return arg.form !== "unknown" && (isWhole || isReal || isFlag) ? -2 : 0;
}

export function bestOverloads(closures: Closure[], given: Arguments): Closure[] {
  if (given.argumentsUnknown) return closures.slice(0, 1);

  const scored = closures.flatMap((closure) => {
    const { params, role } = closure.func;
    const indices = argumentsFor(closure.func, given);
    if (!indices)
      return closure.scope.traits.anyArgumentCount || role === "closure"
        ? [{ closure, score: 0 }]
        : [];
    const matches = params.map((param, i) =>
      argumentFit(param, pointee(given.args[indices[i] ?? -1] ?? NIL), closure),
    );
    return [{ closure, score: matches.reduce((a, b) => a + b, 0) }];
  });
  const top = Math.max(...scored.map(({ score }) => score));
  return scored.filter(({ score }) => score === top).map(({ closure }) => closure);
}

/** The definitions, each with the default arguments that its declaration in a header gives. */
export function withPrototype(closures: Closure[]): Closure[] {
  const defined = closures.filter(({ func }) => !func.prototype);
  for (const { func: declared } of closures.filter(({ func }) => func.prototype)) {
    const types = ({ params }: Func) => params.map(({ type = "" }) => lastName(type)).join();
    const func = defined.find((other) => types(other.func) === types(declared))?.func;
    if (!func) continue;
    func.static ||= declared.static;
    func.params.forEach((param, i) => {
      param.default ??= declared.params[i]?.default;
    });
  }
  return defined;
}
