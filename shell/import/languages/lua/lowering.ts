import * as ir from "../../syntax/build.js";
import type { Entry, Expr, Func, Param, Stmt } from "../../syntax/ir.js";
import {
  commonExpressions,
  type Lowering,
  type LoweringRules,
  repeatWhile,
} from "../../syntax/lowering.js";
import type { Syntax } from "../../syntax/tree.js";

const OPERATORS: Record<string, string> = { and: "&&", or: "||", "~=": "!=", "~": "^", "^": "**" };

function func(node: Syntax, lower: Lowering): Func {
  const name = node.get("name");
  const params = (node.get("parameters")?.items ?? []).map(
    ({ text }): Param => ({ name: text, rest: text === "..." }),
  );
  if (name?.type === "method_index_expression") params.unshift({ name: "self" });
  const body = lower.block(node.get("body"));
  return { name: (name?.last ?? name)?.text ?? "", line: node.line, params, body, role: "closure" };
}

function call(node: Syntax, lower: Lowering): Expr {
  const callee = node.get("name");
  const args = lower.exprs(node.get("arguments"));
  const [first] = args;
  if (/^(require|import)$/.test(callee?.text ?? "") && first?.kind === "string") {
    return {
      kind: "import",
      line: node.line,
      from: first.value.replace(/^\.+|\.lua$/g, "").replaceAll(".", "/"),
    };
  }
  return ir.call(
    lower.expr(callee),
    args,
    callee?.type === "method_index_expression" ? "method" : undefined,
  );
}

function entry(node: Syntax, lower: Lowering): Entry {
  const name = node.get("name");
  const key = name && (node.has("[") ? lower.expr(name) : ir.text(name, name.text));
  return { key, value: lower.initializer(node.get("value") ?? node, node) as Expr };
}

/** `a, b = x, y` reads all its values before it writes any. */
function assignment(node: Syntax, lower: Lowering, declares: boolean): Stmt[] {
  const targets = node.find("variable_list")?.all("name") ?? [];
  const values = (node.find("expression_list")?.items ?? []).map(
    (n) => lower.initializer(n, node) as Expr,
  );
  const held = (declares || targets.length < 2 ? [] : values).map((v) =>
    ir.variable(v, lower.temporary(), v),
  );
  const stores = targets.map((target, i) => {
    const kept = held[i];
    const value = kept ? ir.name(kept, kept.name) : values[i];
    if (declares) return ir.variable(target, target.text, value, { local: true });
    return ir.run(ir.assign(lower.expr(target), value ?? ir.opaque(target, target.text)));
  });
  return [...held, ...stores];
}

function branches([clause, ...rest]: Syntax[], lower: Lowering): Stmt[] {
  if (!clause?.get("condition")) return lower.block(clause?.get("body"));
  return [
    ir.ifElse(
      lower.expr(clause.get("condition")),
      lower.block(clause.get("consequence")),
      branches(rest, lower),
    ),
  ];
}

function forStatement(node: Syntax, lower: Lowering): Stmt {
  const clause = node.get("clause") ?? node;
  const body = lower.block(node.get("body"));
  if (clause.type === "for_numeric_clause") {
    const [from, to] = [lower.expr(clause.get("start")), lower.expr(clause.get("end"))];
    const comparison = clause.textOf("step").startsWith("-") ? ">=" : "<=";
    const step = lower.optional(clause.get("step")) ?? ir.integer(clause, 1);
    return ir.countedLoop(clause.textOf("name"), [from, comparison, to, step], body);
  }
  const [key, item] = clause.first?.items ?? [];
  return {
    kind: "each",
    key: key?.text,
    item: item?.text ?? "_",
    source: lower.expr(clause.last?.first),
    body,
  };
}

const member = (node: Syntax, lower: Lowering) =>
  ir.member(lower.expr(node.first), node.last?.text ?? "", node.last);

export const lowering: LoweringRules = {
  expressions: {
    ...commonExpressions,
    nil: ir.nil,
    number: (node) => ir.number(node),
    string: (node) => ir.text(node, node.textOf("content")),
    vararg_expression: (node) => ir.unary("...", ir.name(node, "...")),
    dot_index_expression: member,
    method_index_expression: member,
    bracket_index_expression: (node, lower) =>
      ir.index(lower.expr(node.first), lower.expr(node.last)),
    function_call: call,
    function_definition: (node, lower) => ({
      kind: "function",
      line: node.line,
      func: func(node, lower),
    }),
    table_constructor: (node, lower) => {
      const entries = node.items.map((item) => entry(item, lower));
      return { kind: "table", line: node.line, entries, list: entries.every(({ key }) => !key) };
    },
    unary_expression: (node, lower) =>
      ir.unary(node.textOf("operator").replace("not", "!"), lower.expr(node.last)),
    binary_expression: (node, lower) => {
      const op = node.textOf("operator");
      return ir.binary(OPERATORS[op] ?? op, lower.expr(node.first), lower.expr(node.last));
    },
  },
  statements: {
    assignment_statement: (node, lower) => assignment(node, lower, false),
    variable_declaration: (node, lower) =>
      assignment(node.find("assignment_statement") ?? node, lower, true),
    function_declaration: (node, lower) => {
      const lowered = func(node, lower);
      if (node.has("local")) return { kind: "func", func: { ...lowered, local: true } };
      return ir.run(
        ir.assign(lower.expr(node.get("name")), {
          kind: "function",
          line: node.line,
          func: lowered,
        }),
      );
    },
    if_statement: (node, lower) => branches([node, ...node.all("alternative")], lower),
    for_statement: forStatement,
    while_statement: (node, lower) =>
      ir.loop(lower.expr(node.get("condition")), lower.block(node.get("body"))),
    repeat_statement: (node, lower) =>
      repeatWhile(lower.block(node.get("body")), ir.unary("!", lower.expr(node.get("condition")))),
    do_statement: (node, lower) => ({ kind: "block", body: lower.block(node.get("body")) }),
    break_statement: ({ line }) => ({ kind: "break", line }),
    goto_statement: ({ line }) => ({ kind: "continue", line }),
    return_statement: (node, lower) => ({
      kind: "return",
      line: node.line,
      value: lower.exprs(node.first)[0],
    }),
  },
};
