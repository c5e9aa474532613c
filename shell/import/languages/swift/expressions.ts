// The grammar groups Swift's operators without regard to precedence, and even hangs `.member` and
// `(arguments)` on a whole sum. So an expression is laid out flat here, and grouped again.

import * as ir from "../../syntax/build.js";
import type { Argument, Expr, Param, Stmt } from "../../syntax/ir.js";
import { type ExpressionRules, type Lowering, typeName } from "../../syntax/lowering.js";
import { precedenceOf, regroup } from "../../syntax/precedence.js";
import type { Syntax } from "../../syntax/tree.js";

const PRECEDENCE = precedenceOf(
  "<< >> &<< &>> , * / % & &* , + - | ^ &+ &- , ..< ... , ?? , < <= > >= == != === !== , && , ||",
);

interface Operand {
  /** The nodes that start with each of its prefix operators. */
  prefixes: Syntax[];
  expr: Expr;
}

interface Run {
  operands: Operand[];
  operators: string[];
}

const INFIX = [
  "additive_expression",
  "multiplicative_expression",
  "bitwise_operation",
  "comparison_expression",
  "equality_expression",
  "conjunction_expression",
  "disjunction_expression",
  "nil_coalescing_expression",
  "range_expression",
  "infix_expression",
  "assignment",
];
const POSTFIX = ["navigation_expression", "call_expression", "postfix_expression", "as_expression"];
const PREFIX = [
  "prefix_expression",
  "try_expression",
  "await_expression",
  "directly_assignable_expression",
];
const FLATTENED = [...INFIX, ...POSTFIX, ...PREFIX, "ternary_expression"];

function argumentsOf(suffix: Syntax | undefined, lower: Lowering): Argument[] {
  const list = suffix?.find("value_arguments");
  const listed = (list?.items ?? []).map((node) => ({
    label: node.get("name")?.text,
    value: lower.initializer(
      node.children.findLast(({ field }) => field === "value") ?? node,
      list ?? node,
    ) as Expr,
  }));
  const trailing = (suffix?.filter("lambda_literal") ?? []).map((node) => ({
    value: lower.expr(node),
  }));
  return [...listed, ...trailing];
}

function suffixed(node: Syntax, operand: Expr, lower: Lowering): Expr {
  if (node.type === "navigation_expression") {
    return ir.member(operand, node.last?.last?.text ?? "", node.last);
  }
  if (node.type === "as_expression" && /^U?Int\d*$/.test(node.last?.text ?? ""))
    return ir.cast(node.last?.text ?? "", operand);
  if (node.type === "postfix_expression" && /(\+\+|--)$/.test(node.text))
    return ir.update(operand, node.text);
  if (node.type !== "call_expression") return operand;
  const args = argumentsOf(node.last, lower);
  const [key] = args;
  return key && node.last?.text.startsWith("[")
    ? ir.index(operand, key.value)
    : ir.call(operand, args);
}

function flatten(node: Syntax | undefined, run: Run, lower: Lowering): void {
  if (!node || !FLATTENED.includes(node.type) || node.has("ERROR")) {
    run.operands.push({ prefixes: [], expr: lower.expr(node) });
  } else if (POSTFIX.includes(node.type)) {
    flatten(node.children[0], run, lower);
    const last = run.operands.at(-1) as Operand;
    last.expr = ir.spanning(suffixed(node, last.expr, lower), last.expr, node);
  } else if (PREFIX.includes(node.type)) {
    const at = run.operands.length;
    flatten(node.children.at(-1), run, lower);
    const first = run.operands[at] as Operand;
    const op = node.textOf("operation");
    if (/^try\s*\?/.test(node.text))
      first.expr = ir.withVariables(
        [ir.attempt(node, [ir.returnOf(first.expr)], [{ body: [] }])],
        ir.nil(node),
      );
    else if (op === ".") first.expr = ir.spanning(implicit(first.expr), node, first.expr);
    else if (op) first.prefixes.unshift(node);
  } else {
    for (const part of node.children.filter(
      ({ type }) => type !== "?" || node.type === "ternary_expression",
    )) {
      if (run.operands.length > run.operators.length) run.operators.push(part.text);
      else flatten(part, run, lower);
    }
  }
}

/** Makes the leftmost name of `a.b(c)` the implicit member `.a`. */
function implicit(expr: Expr): Expr {
  if (expr.kind === "name") return { ...expr, kind: "implicit" };
  if (expr.kind === "member") return { ...expr, object: implicit(expr.object) };
  return expr.kind === "call" ? { ...expr, callee: implicit(expr.callee) } : expr;
}

function grouped(operands: Expr[], operators: string[]): Expr {
  const part = (from: number, to = operators.length) =>
    grouped(operands.slice(from, to + 1), operators.slice(from, to));
  const stored = operators.findIndex((op) => /^(&?[-+*]|[/%&|^]|<<|>>)?=$/.test(op));
  const whole = (expr: Expr) => ir.spanning(expr, operands[0] ?? {}, operands.at(-1) ?? {});
  if (stored >= 0) return whole(ir.assign(part(0, stored), part(stored + 1), operators[stored]));
  const asked = operators.indexOf("?");
  if (asked < 0)
    return regroup(operands, operators, PRECEDENCE, (op, left, right) =>
      ir.spanning(ir.binary(op, left, right), left, right),
    );
  let depth = 0;
  const colon = operators.findIndex((op) =>
    op === "?" ? ++depth < 0 : op === ":" && --depth === 0,
  );
  return whole(ir.choice(part(0, asked), part(asked + 1, colon), part(colon + 1)));
}

const prefixed = (op: string, operand: Expr) =>
  /^(\+\+|--)$/.test(op) ? ir.update(operand, op) : ir.unary(op, operand);

function expression(node: Syntax, lower: Lowering): Expr {
  const run: Run = { operands: [], operators: [] };
  flatten(node, run, lower);
  if (run.operands.length !== run.operators.length + 1) return ir.opaque(node, node.text);
  const operands = run.operands.map(({ prefixes, expr }) =>
    prefixes.reduceRight(
      (operand, prefix) =>
        ir.spanning(prefixed(prefix.textOf("operation"), operand), prefix, operand),
      expr,
    ),
  );
  return grouped(operands, run.operators);
}

/** A body of one expression, `if` or `switch` gives its value without `return`. */
export function returning(body: Stmt[]): Stmt[] {
  const [only] = body;
  if (!only || body.length > 1) return body;
  if (only.kind === "expr") return [ir.returnOf(only.expr)];
  if (only.kind === "block") return [{ ...only, body: returning(only.body) }];
  if (only.kind === "if" && only.no.length)
    return [{ ...only, yes: returning(only.yes), no: returning(only.no) }];
  if (only.kind !== "switch") return body;
  return [
    { ...only, cases: only.cases.map((entry) => ({ ...entry, body: returning(entry.body) })) },
  ];
}

function closure({ line }: Syntax, params: Param[], body: Stmt[]): Expr {
  return {
    kind: "function",
    line,
    func: { name: "", line, params, body: returning(body), role: "closure" },
  };
}

function lambda(node: Syntax, lower: Lowering): Expr {
  const declared = node.get("type")?.first?.filter("lambda_parameter");
  const names =
    declared?.map((param) => param.first?.text ?? "") ??
    (node.text.includes("$1") ? ["$0", "$1"] : ["$0"]);
  const made = closure(
    node,
    names.map((name) => ({ name })),
    lower.statements(node.filter("statements", "ERROR")),
  );
  const copies = (node.get("captures")?.items ?? [])
    .filter((item) => item.get("name") && item.textOf("name") !== "self")
    .map((item) =>
      ir.variable(item, item.textOf("name"), lower.expr(item.get("value") ?? item.get("name"))),
    );
  return copies.length > 0 ? ir.withVariables(copies, made) : made;
}

function tuple(node: Syntax, lower: Lowering): Expr {
  const values = node.all("value");
  if (values.length === 1) return ir.group(lower.expr(values[0]));
  const entries = values.flatMap((value, i) => {
    const label = node.items[node.items.indexOf(value) - 1];
    const keys = label?.field === "name" ? [String(i), label.text] : [String(i)];
    return keys.map((key) => ({ key: ir.text(value, key), value: lower.expr(value) }));
  });
  return { kind: "table", line: node.line, list: false, entries };
}

const number = (node: Syntax) => ir.number(node);
const statementValue = (node: Syntax, lower: Lowering) =>
  ir.call(closure(node, [], lower.statement(node)), []);

export const swiftExpressions: ExpressionRules = {
  ...Object.fromEntries(FLATTENED.map((type) => [type, expression])),
  simple_identifier: (node) => ir.name(node, node.text.replaceAll("`", "")),
  user_type: (node) => ir.path(node, typeName(node) ?? ""),
  integer_literal: number,
  hex_literal: number,
  oct_literal: number,
  bin_literal: number,
  real_literal: number,
  boolean_literal: (node) => ir.bool(node, node.text === "true"),
  nil: ir.nil,
  self_expression: ir.self,
  super_expression: ir.base,
  lambda_literal: lambda,
  tuple_expression: tuple,
  if_statement: statementValue,
  switch_statement: statementValue,
  "|": (node) => ir.text(node, "|"),
  line_string_literal: (node, lower) =>
    node.items.reduce(
      (text, part) =>
        ir.binary("..", text, part.first ? lower.expr(part.first) : ir.text(part, part.text)),
      ir.text(node, ""),
    ),
  constructor_expression: (node, lower) =>
    ir.call(lower.expr(node.first), argumentsOf(node.last, lower)),
  array_literal: (node, lower) => ir.list(node, lower.exprs(node)),
  dictionary_literal: (node, lower) => ({
    kind: "table",
    line: node.line,
    list: false,
    entries: node
      .all("key")
      .map((key, i) => ({ key: lower.expr(key), value: lower.expr(node.all("value")[i]) })),
  }),
};
