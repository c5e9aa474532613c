import * as ir from "../../syntax/build.js";
import { gotoLabel } from "../../syntax/gotos.js";
import type { Entry, Expr, Func, Param, Stmt } from "../../syntax/ir.js";
import { commonExpressions, type Lowering, type LoweringRules } from "../../syntax/lowering.js";
import type { Syntax } from "../../syntax/tree.js";

const OPERATORS: Record<string, string> = { and: "&&", or: "||", "~=": "!=", "~": "^", "^": "**" };

/** A call at the end of a list gives all its values. */
const withAllOfLast = (list: Expr[]): Expr[] =>
  list.map((expr, i) =>
    expr.kind === "call" && i === list.length - 1 ? { ...expr, keepsAll: true } : expr,
  );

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
  const args = withAllOfLast(lower.exprs(node.get("arguments")));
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
  const isSimple = targets.length < 2 && values.length < 2;
  const last = values.length - 1;
  const spreads = targets.length > values.length && values[last]?.kind === "call";
  const held = (isSimple ? [] : spreads ? withAllOfLast(values) : values).map((v) =>
    ir.variable(v, lower.temporary(), v),
  );
  // In `i, list[i] = …`, the index is that from before the assignment.
  const keys: Stmt[] = [];
  const placeOf = (target: Syntax): Expr => {
    const place = lower.expr(target);
    if (targets.length < 2 || place.kind !== "index") return place;
    const key = ir.variable(place.index, lower.temporary(), place.index);
    keys.push(key);
    return { ...place, index: ir.name(key, key.name) };
  };
  const stores = targets.map((target, i) => {
    const kept = held[spreads ? Math.min(i, last) : i];
    let value = kept ? ir.name(kept, kept.name) : values[i];
    if (value && spreads && i >= last)
      value = ir.call(ir.name(target, "%nth"), [ir.integer(target, i - last), value]);
    if (declares) return ir.variable(target, target.text, value, { local: true });
    return ir.run(ir.assign(placeOf(target), value ?? ir.nil(target)));
  });
  return [...keys, ...held, ...stores];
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
    const step = lower.optional(clause.get("step"));
    return ir.countedLoop(clause.textOf("name"), [from, "<=", to, step], body);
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
    vararg_expression: (node) => ir.call(ir.name(node, "%varargs"), [ir.name(node, "...")]),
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
      const last = entries.at(-1);
      if (last && !last.key) [last.value = last.value] = withAllOfLast([last.value]);
      return {
        kind: "table",
        line: node.line,
        entries,
        list: entries.length === 0 || entries.some(({ key }) => !key),
      };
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
      const value: Expr = { kind: "function", line: node.line, func: lowered };
      const store = ir.run(ir.assign(lower.expr(node.get("name")), value));
      return node.has("local")
        ? [ir.variable(node, lowered.name, undefined, { local: true }), store]
        : store;
    },
    if_statement: (node, lower) => branches([node, ...node.all("alternative")], lower),
    for_statement: forStatement,
    while_statement: (node, lower) =>
      ir.loop(lower.expr(node.get("condition")), lower.block(node.get("body"))),
    // The condition sees the body's locals.
    repeat_statement: (node, lower) => {
      const leave = ir.ifElse(lower.expr(node.get("condition")), [
        { kind: "break", line: node.line },
      ]);
      return ir.loop(ir.bool(node, true), [...lower.block(node.get("body")), leave]);
    },
    do_statement: (node, lower) => ({ kind: "block", body: lower.block(node.get("body")) }),
    break_statement: ({ line }) => ({ kind: "break", line }),
    goto_statement: ({ line, first }) => ({ kind: "break", line, label: first?.text }),
    label_statement: (node) => gotoLabel(node.first?.text ?? ""),
    function_call: (node, lower) =>
      node.textOf("name") === "error" ? { kind: "throw", line: node.line } : lower.effect(node),
    return_statement: (node, lower) => {
      const values = withAllOfLast(lower.exprs(node.first));
      const [several] = withAllOfLast([ir.call(ir.name(node, "%values"), values)]);
      return { kind: "return", line: node.line, value: values.length > 1 ? several : values[0] };
    },
  },
};
