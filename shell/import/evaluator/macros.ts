// Macros that replace text: `#define BOTH A | B` makes `~BOTH` mean `~A | B`.
import type { Expr, Macro, Stmt } from "../syntax/ir.js";
import { regroup } from "../syntax/precedence.js";
import { evaluate } from "./expressions.js";
import type { Scope } from "./scope.js";
import { execute } from "./statements.js";
import { NIL, type Value } from "./values.js";
import { namedAfter } from "./variables.js";

const active = new Set<Macro>();

/** The macro that an expression uses, if it is clear which. */
export function macroOf(expr: Expr, scope: Scope): Macro | undefined {
  const name = expr.kind === "call" ? expr.callee : expr;
  if (name.kind !== "name" || !scope.traits.macroPrecedence) return undefined;
  const { program } = scope.machine;
  const declared = program.globals.get(name.name);
  if (!declared?.some(({ item }) => item.macro)) return undefined;
  const [macro, ...rivals] = program.nearest(declared, scope.unit.path).map((slot) => slot.macro);
  if (!macro || active.has(macro) || rivals.some((rival) => rival?.text !== macro.text))
    return undefined;
  return !!macro.params === (expr.kind === "call") ? macro : undefined;
}

/**
 * A copy with the arguments in place of the parameters, as if it were written at `line`.
 * Spans stay as they are: an edit belongs where the text is.
 */
function substitute<T>(node: T, args: Map<string, Expr>, line: number): T {
  if (typeof node !== "object" || node === null) return node;
  if (Array.isArray(node)) return node.map((item) => substitute(item, args, line)) as T;
  const expr = node as unknown as Expr;
  if (expr.kind === "name" && args.has(expr.name)) return args.get(expr.name) as T;
  const entries = Object.entries(node).map(([key, part]) => [
    key,
    key === "line" ? line : key === "span" ? part : substitute(part, args, line),
  ]);
  return Object.fromEntries(entries);
}

function expansion(macro: Macro, use: Expr): Stmt[] {
  const given = use.kind === "call" ? use.args.map(({ value }) => value) : [];
  const args = new Map(macro.params?.flatMap((name, i) => (given[i] ? [[name, given[i]]] : [])));
  return substitute(macro.parse(), args, use.line);
}

export function expand(macro: Macro, use: Expr, scope: Scope): Value {
  if (active.has(macro) || macro.text.includes("#"))
    return scope.unknown("expression", macro.name, use);
  active.add(macro);
  try {
    const body = expansion(macro, use);
    const [only] = body;
    if (only?.kind === "expr" && body.length === 1)
      return evaluate(regroupedWithMacros(only.expr, scope, true), scope);
    execute(body, scope);
    return body.length > 0 ? NIL : scope.unknown("expression", macro.name, use);
  } finally {
    active.delete(macro);
  }
}

export function expandName(macro: Macro, scope: Scope, line: number): Value {
  return namedAfter(expand(macro, { kind: "name", name: macro.name, line }, scope), macro.name);
}

/** An operation as the compiler groups it, once the bare operations in its macros are laid open. */
export function regroupedWithMacros(expr: Expr, scope: Scope, isSubstituted = false): Expr {
  if (isSubstituted && expr.kind === "group")
    return { ...expr, inner: regroupedWithMacros(expr.inner, scope, true) };
  const operands: Expr[] = [];
  const operators: string[] = [];
  let opened = isSubstituted;
  const flatten = (part: Expr, depth: number): void => {
    scope.machine.spend();
    const macro = depth < 16 ? macroOf(part, scope) : undefined;
    const [body] = macro && !macro.text.includes("#") ? macro.parse() : [];
    const isBare = body?.kind === "expr" && /^(binary|name|call)$/.test(body.expr.kind);
    // A macro that is one shift, or one name, is left whole where it can be, to keep its name.
    if (macro && isBare && part !== expr && needsOpening(body.expr, expr, scope)) {
      opened = true;
      flatten((expansion(macro, part)[0] as Stmt & { kind: "expr" }).expr, depth + 1);
    } else if (part.kind === "binary") {
      flatten(part.left, depth);
      operators.push(part.op);
      flatten(part.right, depth);
    } else if (part.kind === "unary" || part.kind === "cast") {
      const first = operands.length;
      flatten(part.operand, depth);
      operands[first] = { ...part, operand: operands[first] as Expr };
    } else
      operands.push(isSubstituted && part !== expr ? regroupedWithMacros(part, scope, true) : part);
  };
  flatten(expr, 0);
  return opened ? regroup(operands, operators, scope.traits.macroPrecedence ?? []) : expr;
}

function needsOpening(body: Expr, whole: Expr, scope: Scope): boolean {
  if (body.kind !== "binary") return !!macroOf(body, scope);
  const onlyOrs = (part: Expr): boolean =>
    part.kind === "binary"
      ? part.op === "|" && onlyOrs(part.left) && onlyOrs(part.right)
      : part.kind !== "unary" && part.kind !== "cast";
  return !(body.op === "<<" && onlyOrs(whole));
}
