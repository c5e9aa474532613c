// Which functions only compute their result, so that leaving out a call loses nothing else.
import { type Argument, type Expr, type Func, pathOf, walk } from "../syntax/ir.js";
import { onlyReads } from "./conventions.js";
import type { Machine } from "./machine.js";

const answers = new WeakMap<Machine, Map<Func, boolean>>();

/** The variables that hold only what the function itself has put there. */
function localsOf({ params, body }: Func): { names: Set<string>; tables: Set<string> } {
  const names = new Set(params.flatMap(({ name, reference }) => (reference ? [] : name)));
  const [tables, others] = [new Set<string>(), new Set(params.map(({ name }) => name))];
  walk(body, (node) => {
    const value = node.kind === "let" || node.kind === "assign" ? node.value : undefined;
    const name =
      node.kind === "let"
        ? node.name
        : node.kind === "each"
          ? node.item
          : node.kind === "assign" && node.target.kind === "name" && node.target.name;
    if (!name) return true;
    (value?.kind === "table" ? tables : others).add(name);
    if (node.kind === "let" && !node.static && !node.reference) names.add(name);
    return true;
  });
  for (const name of tables) if (others.has(name) || !names.has(name)) tables.delete(name);
  return { names, tables };
}

function check(func: Func, machine: Machine): boolean {
  const { codeIndex, host } = machine;
  const { names, tables } = localsOf(func);
  const isOwn = (place: Expr) =>
    place.kind === "name"
      ? names.has(place.name) &&
        !codeIndex
          .assignmentsTo(place.name, undefined)
          ?.some(({ routine }) => routine.code === func)
      : (place.kind === "member" || place.kind === "index") &&
        place.object.kind === "name" &&
        tables.has(place.object.name);
  const isHarmless = (callee: Expr) => {
    if (callee.kind !== "member" && callee.kind !== "name") return false;
    if (/^Mathf?\.\w+$/i.test(pathOf(callee))) return true;
    const isVariable = callee.kind === "name" && names.has(callee.name);
    if (isVariable || codeIndex.assignments.has(callee.name)) return false;
    const meant = codeIndex.codeNamed(callee.name);
    return meant.length > 0
      ? meant.every((code) => "params" in code && isPure(code, machine))
      : onlyReads(callee.name);
  };
  // A function that is handed over may be called.
  const isFunction = ({ value }: Argument) =>
    (value.kind === "member" || (value.kind === "name" && !names.has(value.name))) &&
    !codeIndex.codeNamed(value.name).every((code) => "params" in code && isPure(code, machine));
  // A getter or a macro runs where it is only named.
  const runsNothing = (word: string) =>
    !host.isEngineWord(word) &&
    codeIndex
      .codeNamed(word)
      .every((code) =>
        "params" in code
          ? (code.role !== "getter" && !code.name.startsWith("get ")) || isPure(code, machine)
          : "members" in code,
      );
  let pure = !func.isGenerator && !func.prototype && func.role !== "constructor";
  walk([func.params, func.body], (node) => {
    switch (node.kind) {
      case "name":
      case "member":
      case "implicit":
        pure &&= runsNothing(node.name);
        break;
      case "let":
        pure &&= !node.type || codeIndex.codeNamed(node.type).length === 0;
        break;
      case "assign":
        pure &&= isOwn(node.target);
        break;
      case "call":
        pure &&= node.form !== "new" && isHarmless(node.callee) && !node.args.some(isFunction);
        break;
      case "unary":
        pure &&= /^([-+~!#]|typeof)$/.test(node.op);
        break;
      case "opaque":
        pure &&= !node.broken;
        break;
      default:
        pure &&= !/^(function|func|type|import|unmodelled|broken|throw|macro|case)$/.test(
          node.kind,
        );
    }
    return pure;
  });
  return pure;
}

export function isPure(func: Func, machine: Machine): boolean {
  const known = answers.get(machine) ?? new Map<Func, boolean>();
  answers.set(machine, known);
  if (!known.has(func)) {
    // What a function that calls itself will find.
    known.set(func, false);
    known.set(func, check(func, machine));
  }
  return !!known.get(func);
}
