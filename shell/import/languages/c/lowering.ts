// C and C++: expressions and statements. Objective-C builds on these rules.

import * as ir from "../../syntax/build.js";
import type { Entry, Expr, Stmt } from "../../syntax/ir.js";
import {
  commonExpressions,
  commonStatements,
  conditional,
  type ExpressionRules,
  type Lowering,
  type LoweringRules,
  quoted,
  type StatementRules,
  scoped,
  threePartLoop,
  typeName,
} from "../../syntax/lowering.js";
import type { Syntax } from "../../syntax/tree.js";
import { declarations, declarator, parameters } from "./declarations.js";
import { directives, expandFrameworkMacros } from "./preprocessor.js";

const CASTS = /^(static|dynamic|reinterpret|const)_cast$/;

function qualified(node: Syntax): Expr {
  return ir.path(node, typeName(node) ?? "");
}

function call(node: Syntax, lower: Lowering): Expr {
  const callee = node.get("function");
  const args = lower.exprs(node.get("arguments"));
  const [, template = "", argument] = /(\w+)\s*<(.*)>$/s.exec(callee?.text ?? "") ?? [];
  const type =
    argument
      ?.replace(/::/g, ".")
      .replace(/\bconst\b|[*&]/g, "")
      .trim() ?? "";
  if (CASTS.test(template) && args[0]) return ir.cast(type, args[0]);
  if (/^make_(unique|shared)$/.test(template)) return ir.call(ir.path(node, type), args, "new");
  return ir.call(lower.expr(callee), args);
}

function initializerEntry(node: Syntax, lower: Lowering): Entry {
  if (node.type !== "initializer_pair") return { value: lower.expr(node) };
  const keys = node.all("designator").map((designator) => {
    if (designator.type === "subscript_designator") return lower.expr(designator.first);
    return ir.text(designator, designator.text.replace(/^\.\s*/, ""));
  });
  const value = keys.slice(1).reduceRight<Expr>(
    (inner, key) => ({
      kind: "table",
      line: node.line,
      list: false,
      entries: [{ key, value: inner }],
    }),
    lower.expr(node.get("value")),
  );
  return { key: keys[0], value };
}

export function closure(node: Syntax, params: Syntax | undefined, lower: Lowering): Expr {
  const { line } = node;
  const body = lower.block(node.find("compound_statement"));
  const func = {
    name: "",
    line,
    params: parameters(params, lower),
    body,
    role: "closure" as const,
  };
  return { kind: "function", line, func };
}

export const cExpressions: ExpressionRules = {
  ...commonExpressions,
  number_literal: (node) => ir.number(node, true),
  string_literal: quoted,
  char_literal: quoted,
  type_identifier: qualified,
  primitive_type: qualified,
  qualified_identifier: qualified,
  template_function: qualified,
  call_expression: call,
  conditional_expression: conditional,
  condition_clause: (node, lower) => lower.expr(node.get("value")),
  pointer_expression: (node, lower) => ir.unary(node.textOf("operator"), lower.expr(node.last)),
  field_expression: (node, lower) =>
    ir.member(lower.expr(node.get("argument")), typeName(node.get("field")) ?? "", node.last),
  subscript_expression: (node, lower) =>
    ir.index(lower.expr(node.first), lower.expr(node.get("indices")?.first ?? node.get("index"))),
  cast_expression: (node, lower) =>
    ir.cast(typeName(node.get("type")) ?? "", lower.expr(node.get("value"))),
  compound_literal_expression: (node, lower) =>
    ir.cast(typeName(node.get("type")) ?? "", lower.expr(node.get("value"))),
  new_expression: (node, lower) =>
    ir.call(lower.expr(node.get("type")), lower.exprs(node.get("arguments")), "new"),
  initializer_list: (node, lower) => ({
    kind: "table",
    line: node.line,
    list: !node.has("initializer_pair"),
    entries: node.items.map((item) => initializerEntry(item, lower)),
  }),
  comma_expression: (node, lower) => ir.opaque(node, node.text, lower.exprs(node)),
  lambda_expression: (node, lower) =>
    closure(node, node.get("declarator")?.get("parameters"), lower),
  preproc_defined: (node) => ir.unary("defined", ir.name(node, node.first?.text ?? "")),
};

function ifStatement(node: Syntax, lower: Lowering): Stmt {
  const condition = node.get("condition");
  const declared = condition?.find("declaration");
  const setup = [...lower.block(condition?.get("initializer")), ...lower.statement(declared)];
  const test = declared
    ? ir.name(declared, declarator(declared.get("declarator")).name)
    : lower.expr(condition);
  const branch = (field: string) => lower.statement(node.get(field));
  return {
    kind: "block",
    body: [...setup, ir.ifElse(test, branch("consequence"), branch("alternative"))],
  };
}

function switchStatement(node: Syntax, lower: Lowering): Stmt {
  const cases = (node.get("body")?.filter("case_statement") ?? []).map((label) => ({
    tests: label.all("value").map((value) => lower.expr(value)),
    body: lower.statements(label.items.filter((item) => item.field !== "value")),
  }));
  return { kind: "switch", subject: lower.expr(node.get("condition")), cases, fallsThrough: true };
}

export const cStatements: StatementRules = {
  ...commonStatements,
  ...declarations,
  ...directives,
  compound_statement: scoped,
  if_statement: ifStatement,
  switch_statement: switchStatement,
  goto_statement: ({ line }) => ({ kind: "return", line }),
  for_statement: threePartLoop("initializer", "update"),
  for_range_loop: (node, lower) => {
    const binding = node.get("declarator");
    const [key, item] = /\[\s*(\w+)\s*,\s*(\w+)/.exec(binding?.text ?? "")?.slice(1) ?? [];
    const source = lower.expr(node.get("right"));
    const body = lower.statement(node.get("body"));
    return { kind: "each", key, item: item ?? declarator(binding).name, source, body };
  },
};

export const lowering: LoweringRules = {
  expressions: cExpressions,
  statements: cStatements,
  prepare: expandFrameworkMacros,
};
