// Shorthands for writing IR.
import type { Argument, Expr, Handler, Spanned, Stmt, TypeDecl, Variable } from "./ir.js";

/** Anything with a line: a syntax node, or IR made from one. */
interface At {
  line: number;
}

export const name = ({ line }: At, name: string): Expr => ({ kind: "name", line, name });
export const text = ({ line }: At, value: string): Expr => ({ kind: "string", line, value });
export const bool = ({ line }: At, value: boolean): Expr => ({ kind: "boolean", line, value });
export const nil = ({ line }: At): Expr => ({ kind: "nil", line });
export const self = ({ line }: At): Expr => ({ kind: "self", line });
export const base = ({ line }: At): Expr => ({ kind: "super", line });
export const run = (expr: Expr): Stmt => ({ kind: "expr", expr });
export const returnOf = (value: Expr): Stmt => ({ kind: "return", line: value.line, value });
export const group = (inner: Expr): Expr => ({ kind: "group", line: inner.line, inner });

/** For an expression that has no syntax node of its own: it reaches from `first` to `last`. */
export function spanning(expr: Expr, { span: first }: Spanned, { span: last }: Spanned): Expr {
  return { ...expr, span: first && last && { ...first, end: last.end } };
}

export function integer({ line }: At, value: number): Expr {
  return { kind: "number", line, value: BigInt(value) };
}

export function member(object: Expr, name: string, { line }: At = object): Expr {
  return { kind: "member", line, object, name };
}

export function index(object: Expr, index: Expr): Expr {
  return { kind: "index", line: object.line, object, index };
}

export function call(callee: Expr, args: (Expr | Argument)[], form?: "new" | "method"): Expr {
  const labelled = args.map((arg) => ("kind" in arg ? { value: arg } : arg));
  return { kind: "call", line: callee.line, callee, args: labelled, form };
}

export function unary(op: string, operand: Expr): Expr {
  return { kind: "unary", line: operand.line, op, operand };
}

export function binary(op: string, left: Expr, right: Expr): Expr {
  return { kind: "binary", line: left.line, op, left, right };
}

export function choice(test: Expr, yes: Expr, no: Expr): Expr {
  return { kind: "choice", line: test.line, test, yes, no };
}

export function cast(type: string, operand: Expr): Expr {
  return { kind: "cast", line: operand.line, type, operand };
}

/** `operator` is `=` or a compound one such as `|=`. */
export function assign(target: Expr, value: Expr, operator = "="): Expr {
  return {
    kind: "assign",
    line: target.line,
    target,
    value,
    op: operator.slice(0, -1) || undefined,
  };
}

/** `++i`, `i--` and the like, given their whole text. */
export function update(target: Expr, source: string): Expr {
  const op = source.includes("++") ? "+" : "-";
  const { line } = target;
  const yieldsOld = !source.startsWith(op);
  return { kind: "assign", line, target, op, value: integer(target, 1), yieldsOld };
}

export function list({ line }: At, items: Expr[]): Expr {
  return { kind: "table", line, list: true, entries: items.map((value) => ({ value })) };
}

export function opaque({ line }: At, text: string, parts: Expr[] = []): Expr {
  return { kind: "opaque", line, text, parts };
}

export function unmodelled({ line }: At, text: string, parts: Stmt[]): Expr {
  return { kind: "unmodelled", line, text, parts };
}

export function sequence({ line }: At, parts: Expr[]): Expr {
  return { kind: "sequence", line, parts };
}

export function attempt(
  { line }: At,
  body: Stmt[],
  handlers: Handler[],
  cleanup: Stmt[] = [],
): Stmt {
  return { kind: "try", line, body, handlers, cleanup };
}

export function variable(
  { line }: At,
  name: string,
  value: Expr | undefined,
  traits: Partial<Variable> = {},
): Variable {
  return { kind: "let", line, name, value, ...traits };
}

export function ifElse(test: Expr, yes: Stmt[], no: Stmt[] = []): Stmt {
  return { kind: "if", test, yes, no };
}

export function loop(test: Expr, body: Stmt[], step?: Stmt[]): Stmt & { kind: "loop" } {
  return { kind: "loop", line: test.line, test, body, step: step ?? [], counted: !!step };
}

/** A loop over a range, whose ends are evaluated once. The body cannot change how it counts. */
export function countedLoop(
  counter: string,
  [from, comparison, to, step]: [Expr, string, Expr, (Expr | undefined)?],
  body: Stmt[],
): Stmt {
  const [current, end, stride] = [name(from, "%at"), name(from, "%end"), name(from, "%step")];
  const test = binary(comparison, current, end);
  const isDown = binary("<", stride, integer(from, 0));
  const downward = binary(comparison.replace("<", ">"), current, end);
  const pass = [variable(from, counter, current), ...body];
  return {
    kind: "block",
    body: [
      variable(from, "%at", from),
      variable(from, "%end", to),
      variable(from, "%step", step ?? integer(from, 1)),
      loop(step ? choice(isDown, downward, test) : test, pass, [
        run(assign(current, stride, "+=")),
      ]),
    ],
  };
}

/** A dotted name such as `a.b.C`. */
export function path(at: At, dotted: string): Expr {
  const [first = "", ...rest] = dotted.split(".");
  return rest.reduce((object, part) => member(object, part), name(at, first));
}

export function type(
  { line }: At,
  form: TypeDecl["form"],
  name: string,
  members: Stmt[],
  bases: Expr[] = [],
): Stmt {
  return { kind: "type", type: { name, line, form, bases, members } };
}

export interface Enumerator extends At {
  name: string;
  value?: Expr | undefined;
}

/** The constants of an enum of integers: one without a value follows the one before. */
export function enumerators(cases: Enumerator[], valueType?: string): Variable[] {
  return cases.map((entry, i) => {
    const previous = cases[i - 1];
    const next = previous && binary("+", name(entry, previous.name), integer(entry, 1));
    const value = entry.value ?? next ?? integer(entry, 0);
    return variable(entry, entry.name, value, { constant: true, static: true, type: valueType });
  });
}

/** A number as any of the languages spells it. A leading zero is octal only where `octal`. */
export function number({ line, text }: At & { text: string }, octal = false): Expr {
  const spelled = text.replace(/[_']/g, "").toLowerCase();
  const [, sign, digits, suffix = ""] =
    /^([-+]?)(0x[\da-f]+|0b[01]+|0o[0-7]+|\d+)([uln]*)$/.exec(spelled) ?? [];
  if (!digits) return { kind: "number", line, value: Number.parseFloat(spelled), type: "double" };
  const value = BigInt(octal && /^0[0-7]+$/.test(digits) ? `0o${digits}` : digits);
  const literal: Expr = {
    kind: "number",
    line,
    value,
    type: octal ? literalType(value, suffix, /^[1-9]/.test(digits)) : undefined,
  };
  return sign === "-" ? unary("-", literal) : literal;
}

/** C's rule: the first type that holds the value. */
function literalType(value: bigint, suffix: string, decimal: boolean): string {
  const unsigned = suffix.includes("u");
  if (!suffix.includes("l") && value < 1n << 32n) {
    if (unsigned) return "uint32";
    if (value < 1n << 31n) return "int32";
    if (!decimal) return "uint32";
  }
  return unsigned || value >= 1n << 63n ? "uint64" : "int64";
}

/** An expression that has variables of its own. */
export function withVariables(variables: Stmt[], value: Expr): Expr {
  const { line } = value;
  const func = {
    name: "",
    line,
    params: [],
    body: [...variables, returnOf(value)],
    role: "closure" as const,
  };
  return call({ kind: "function", line, func }, []);
}
