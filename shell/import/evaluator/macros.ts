// Macros that replace text: `#define BOTH A | B` makes `~BOTH` mean `~A | B`.
import { type Expr, type Macro, pathOf, type Stmt } from "../syntax/ir.js";
import { regroup } from "../syntax/precedence.js";
import { evaluate } from "./expressions.js";
import type { Scope } from "./scope.js";
import { execute, forkPaths } from "./statements.js";
import { boolean, type Slot, type Value } from "./values.js";
import { namedAfter } from "./variables.js";

const active = new Set<Macro>();

/** Of the definitions of a name, those that may hold at a line: a later macro replaces an earlier. */
export function inForceAt(slots: Slot[], { unit }: Scope, line: number): Slot[] {
  if (slots.length < 2 || !slots.every(({ macro }) => macro)) return slots;
  const isAbove = ({ macro }: Slot) => macro?.span?.path !== unit.path || macro.line < line;
  const above = slots.filter(isAbove);
  const isOneFile = above.every(({ macro }) => macro?.span?.path === above[0]?.macro?.span?.path);
  const last = isOneFile ? above.findLastIndex(({ macro }) => !macro?.isConditional) : 0;
  const found = above.slice(Math.max(last, 0));
  const defined = found.filter(({ macro }) => !macro?.removes);
  return defined.length > 0 ? defined : found.length > 0 ? found : slots;
}

function macrosNamed(name: Expr, scope: Scope): (Macro | undefined)[] {
  if (name.kind !== "name" || !scope.traits.macroPrecedence) return [];
  const { program } = scope.machine;
  const declared = program.globals.get(name.name);
  if (!declared?.some(({ item }) => item.macro)) return [];
  return inForceAt(program.nearest(declared, scope.unit.path), scope, name.line).map(
    ({ macro }) => macro,
  );
}

/** The macro that an expression uses, if it is clear which. */
export function macroOf(expr: Expr, scope: Scope): Macro | undefined {
  const [macro, ...rivals] = macrosNamed(expr.kind === "call" ? expr.callee : expr, scope);
  if (
    !macro ||
    macro.removes ||
    active.has(macro) ||
    rivals.some((rival) => rival?.text !== macro.text)
  )
    return undefined;
  return !!macro.params === (expr.kind === "call") ? macro : undefined;
}

/** `defined(NAME)`. The build may define any name, so only a definition that is sure to be seen settles it. */
export function isDefined(name: Expr, scope: Scope): Value {
  const { unit, machine } = scope;
  const included = machine.program.includedBy(unit.path);
  const isSeen = ({ span, line }: Macro) =>
    span?.path === unit.path ? line < name.line : included.has(span?.path ?? "");
  const all = machine.program.globals.get(pathOf(name)) ?? [];
  const isSure =
    macrosNamed(name, scope).some((macro) => macro && !macro.isConditional && isSeen(macro)) &&
    !all.some(({ item: { macro } }) => macro?.removes);
  return isSure ? boolean(true) : scope.unknown("undeclared", pathOf(name), name);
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
  // A parameter may also stand for a member's name.
  const member = expr.kind === "member" ? args.get(expr.name) : undefined;
  const entries = Object.entries(
    member?.kind === "name" ? { ...node, name: member.name } : node,
  ).map(([key, part]) => [
    key,
    key === "line" ? line : key === "span" ? part : substitute(part, args, line),
  ]);
  return Object.fromEntries(entries);
}

function expansion(macro: Macro, use: Expr): Stmt[] {
  const given = use.kind === "call" ? use.args.map(({ value }) => value) : [];
  const args = new Map(macro.params?.flatMap((name, i) => (given[i] ? [[name, given[i]]] : [])));
  const words = [...args].flatMap(([name, arg]): [string, string][] =>
    arg.kind === "name"
      ? [[name, arg.name]]
      : arg.kind === "number"
        ? [[name, String(arg.value)]]
        : [],
  );
  return substitute(
    macro.parse(macro.text.includes("#") ? new Map(words) : undefined),
    args,
    use.line,
  );
}

function whileExpanding<T>(macro: Macro, work: () => T): T {
  active.add(macro);
  try {
    return work();
  } finally {
    active.delete(macro);
  }
}

export function expand(macro: Macro, use: Expr, scope: Scope): Value {
  if (active.has(macro) || macro.removes) return scope.unknown("expression", macro.name, use);
  return whileExpanding(macro, () => {
    const body = expansion(macro, use);
    const [only] = body;
    if (only?.kind === "expr" && body.length === 1)
      return evaluate(regroupedWithMacros(only.expr, scope, true), scope);
    execute(body, scope);
    return scope.unknown("expression", macro.name, use);
  });
}

/** If a statement is a macro that stands for statements: runs them, and says whether the path goes on. */
export function runMacroStatement(use: Expr, scope: Scope): boolean | undefined {
  const named = macrosNamed(use.kind === "call" ? use.callee : use, scope);
  const macros = named.filter(
    (macro): macro is Macro =>
      !!macro && !active.has(macro) && !!macro.params === (use.kind === "call"),
  );
  const paths = macros.map(
    (macro) => () =>
      whileExpanding(macro, () => {
        const body = expansion(macro, use).map((stmt) =>
          stmt.kind === "expr"
            ? { ...stmt, expr: regroupedWithMacros(stmt.expr, scope, true) }
            : stmt,
        );
        return execute(body, scope);
      }),
  );
  if (paths.length < 2) return paths[0]?.();
  return forkPaths(scope.reason("ambiguous", pathOf(use), use), paths, scope);
}

/** If an expression is a macro that stands for one expression: a way to act on that. */
export function expressionOfMacro(
  use: Expr,
  scope: Scope,
): (<T>(act: (expr: Expr) => T) => T) | undefined {
  const macro = macroOf(use, scope);
  const [only] = macro ? expansion(macro, use) : [];
  return macro && only?.kind === "expr"
    ? (act) => whileExpanding(macro, () => act(only.expr))
    : undefined;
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
