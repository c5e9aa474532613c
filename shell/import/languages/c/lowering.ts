// C and C++: expressions and statements. Objective-C builds on these rules.

import * as ir from "../../syntax/build.js";
import { gotoLabel } from "../../syntax/gotos.js";
import type { Entry, Expr, Func, Stmt } from "../../syntax/ir.js";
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
  if (/^make_(unique|shared)$/.test(template))
    return ir.unary("&", ir.call(ir.path(node, type), args, "new"));
  const [, limited, limit] =
    /numeric_limits\s*<\s*(.+?)\s*>::(min|max)$/.exec(callee?.text ?? "") ?? [];
  if (limited)
    return ir.call(ir.name(node, `%${limit}`), [
      ir.cast(limited.replaceAll("::", "."), ir.integer(node, 0)),
    ]);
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

export function closure(
  node: Syntax,
  params: Syntax | undefined,
  lower: Lowering,
  copies: Func["copies"],
): Expr {
  const { line } = node;
  const body = lower.block(node.find("compound_statement"));
  const func = {
    name: "",
    line,
    params: parameters(params, lower),
    body,
    role: "closure" as const,
    copies,
  };
  return { kind: "function", line, func };
}

function lambda(node: Syntax, lower: Lowering): Expr {
  const list = node.get("captures");
  const captures = (list?.text.slice(1, -1) ?? "")
    .split(",")
    .map((text) => text.replace(/\s/g, ""));
  const copies = (name: string) =>
    captures.includes(name) || (captures[0] === "=" && !captures.includes(`&${name}`));
  const made = closure(node, node.get("declarator")?.get("parameters"), lower, copies);
  const own = (list?.filter("lambda_capture_initializer") ?? []).map((part) =>
    ir.variable(part, part.textOf("left"), lower.expr(part.get("right")), {
      reference: part.has("&"),
    }),
  );
  return own.length > 0 ? ir.withVariables(own, made) : made;
}

const WORDS: Record<string, string> = {
  not: "!",
  compl: "~",
  and: "&&",
  or: "||",
  bitor: "|",
  bitand: "&",
  xor: "^",
  not_eq: "!=",
};
const operatorOf = (node: Syntax) => WORDS[node.textOf("operator")] ?? node.textOf("operator");

function condition(node: Syntax, lower: Lowering): Expr {
  const declared = node.find("declaration");
  if (!declared) return lower.expr(node.get("value"));
  const [variable] = lower.statement(declared);
  return (variable?.kind === "let" && variable.value) || ir.opaque(node, node.text);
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
  condition_clause: condition,
  unary_expression: (node, lower) => ir.unary(operatorOf(node), lower.expr(node.last)),
  binary_expression: (node, lower) =>
    ir.binary(operatorOf(node), lower.expr(node.get("left")), lower.expr(node.get("right"))),
  pointer_expression: (node, lower) => ir.unary(node.textOf("operator"), lower.expr(node.last)),
  field_expression: (node, lower) =>
    node.textOf("operator").endsWith("*")
      ? ir.index(lower.expr(node.first), ir.opaque(node, node.text))
      : ir.member(lower.expr(node.get("argument")), typeName(node.get("field")) ?? "", node.last),
  subscript_expression: (node, lower) =>
    ir.index(lower.expr(node.first), lower.expr(node.get("indices")?.first ?? node.get("index"))),
  cast_expression: (node, lower) =>
    ir.cast(typeName(node.get("type")) ?? "", lower.expr(node.get("value"))),
  compound_literal_expression: (node, lower) =>
    ir.cast(typeName(node.get("type")) ?? "", lower.expr(node.get("value"))),
  new_expression: (node, lower) =>
    ir.unary("&", ir.call(lower.expr(node.get("type")), lower.exprs(node.get("arguments")), "new")),
  initializer_list: (node, lower) => ({
    kind: "table",
    line: node.line,
    list: !node.has("initializer_pair"),
    entries: node.items.map((item) => initializerEntry(item, lower)),
  }),
  comma_expression: (node, lower) => ir.sequence(node, lower.exprs(node)),
  lambda_expression: lambda,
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

const hasLabelInside = ({ children }: Syntax): boolean =>
  children.some(
    (part) =>
      part.type === "case_statement" || (part.type !== "switch_statement" && hasLabelInside(part)),
  );

function switchStatement(node: Syntax, lower: Lowering): Stmt {
  // A label inside a block or an `#if` is not followed.
  if (node.get("body")?.children.some(hasLabelInside)) {
    const parts = node.get("body")?.items.flatMap((part) => lower.statement(part)) ?? [];
    const body = [ir.run(ir.unmodelled(node, node.text, parts))];
    return {
      kind: "switch",
      subject: lower.expr(node.get("condition")),
      cases: [{ tests: [], body }],
      fallsThrough: true,
    };
  }
  const cases = (node.get("body")?.filter("case_statement") ?? []).map((label) => ({
    tests: label.all("value").map((value) => lower.expr(value)),
    body: lower.statements(label.items.filter((item) => item.field !== "value")),
  }));
  const condition = node.get("condition");
  const setup = lower.statement(condition?.get("initializer"));
  return {
    kind: "block",
    body: [...setup, { kind: "switch", subject: lower.expr(condition), cases, fallsThrough: true }],
  };
}

export const cStatements: StatementRules = {
  ...commonStatements,
  ...declarations,
  ...directives,
  compound_statement: scoped,
  if_statement: ifStatement,
  switch_statement: switchStatement,
  goto_statement: ({ line, first }) => ({ kind: "break", line, label: first?.text }),
  labeled_statement: (node, lower) => [
    gotoLabel(node.textOf("label")),
    ...lower.statement(node.last),
  ],
  for_statement: threePartLoop("initializer", "update"),
  for_range_loop: (node, lower) => {
    const binding = node.get("declarator");
    const [key, item] = /\[\s*(\w+)\s*,\s*(\w+)/.exec(binding?.text ?? "")?.slice(1) ?? [];
    const source = lower.expr(node.get("right"));
    const body = lower.statement(node.get("body"));
    const { name, reference } = declarator(binding);
    const each: Stmt = { kind: "each", key, item: item ?? name, reference, source, body };
    return { kind: "block", body: [...lower.statement(node.get("initializer")), each] };
  },
};

export const C_INERT =
  /^(sizeof_|alignof_|offsetof_|delete_|static_assert|concatenated_string|attribute|decltype|template_instantiation|concept_)/;

export const lowering: LoweringRules = {
  inert: C_INERT,
  expressions: cExpressions,
  statements: cStatements,
  prepare: expandFrameworkMacros,
};
