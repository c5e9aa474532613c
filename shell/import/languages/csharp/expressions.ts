import * as ir from "../../syntax/build.js";
import { type Case, type Expr, lastName, type Param, type Stmt } from "../../syntax/ir.js";
import {
  commonExpressions,
  conditional,
  type ExpressionRules,
  type Lowering,
  quoted,
  typeName,
} from "../../syntax/lowering.js";
import type { Syntax } from "../../syntax/tree.js";
import { bodyOf, declareOut, parameters } from "./declarations.js";
import { methodOf } from "./type-names.js";

const nameOf = (node: Syntax | undefined) =>
  (node?.type === "generic_name" ? node.first : node)?.text.replace(/^@/, "") ?? "";

function closure({ line }: Syntax, params: Param[], body: Stmt[]): Expr {
  return { kind: "function", line, func: { name: "", line, params, body, role: "closure" } };
}

/** An integer has the first of int, uint, long and ulong that holds it. */
function integer(node: Syntax): Expr {
  const literal = ir.number(node);
  if (literal.kind !== "number") return literal;
  const [isUnsigned, isLong] = [
    /u/i.test(node.text),
    /l/i.test(node.text) || literal.value >= 2 ** 32,
  ];
  return {
    ...literal,
    type: isLong
      ? isUnsigned
        ? "ulong"
        : "long"
      : isUnsigned || literal.value >= 2 ** 31
        ? "uint"
        : "int",
  };
}

function argument(node: Syntax, lower: Lowering): Expr {
  const declared = node.find("declaration_expression");
  if (declared) return ir.unary("&", ir.name(node, declareOut(declared, lower)));
  const value = lower.expr(node.last);
  return node.has("ref") || node.has("out") ? ir.unary("&", value) : value;
}

function call(callee: Expr, list: Syntax | undefined, lower: Lowering, form?: "new"): Expr {
  const values = lower.exprs(list);
  return ir.call(
    callee,
    values.map((value, i) => ({ value, label: list?.items[i]?.get("name")?.text })),
    form,
  );
}

function invocation(node: Syntax, lower: Lowering): Expr {
  const callee = node.get("function");
  if (callee?.text === "nameof")
    return ir.text(node, lastName(node.get("arguments")?.first?.text ?? ""));
  const typeArgument = typeName(methodOf(callee)?.find("type_argument_list")?.first);
  return Object.assign(call(lower.expr(callee), node.get("arguments"), lower), { typeArgument });
}

/** `{ 1, 2 }` is a list, and `{ [key] = value }` or `{ { key, value } }` a dictionary. */
function collection(node: Syntax, lower: Lowering, isDictionary = false): Expr {
  if (!isDictionary) return ir.list(node, lower.exprs(node));
  const entries = node.items.map((item) => ({
    key: lower.expr(item.get("left")?.first ?? item.first),
    value: lower.expr(item.last),
  }));
  return { kind: "table", line: node.line, list: false, entries };
}

function creation(node: Syntax, lower: Lowering): Expr {
  const type = typeName(node.get("type"));
  const initializer = node.find("initializer_expression");
  const made = call(
    type ? ir.name(node, lastName(type)) : ir.opaque(node, "new"),
    node.find("argument_list"),
    lower,
    "new",
  );
  if (!initializer?.first) return made;
  const setsMembers = initializer.items.every(
    (item) => item.get("left")?.type === "identifier" && item.type === "assignment_expression",
  );
  if (!setsMembers)
    return collection(
      initializer,
      lower,
      !!initializer.find("assignment_expression", "initializer_expression"),
    );
  const object = ir.name(node, "%made");
  const sets = initializer.items.map((item) =>
    ir.run(ir.assign(ir.member(object, item.textOf("left"), item), lower.expr(item.get("right")))),
  );
  return ir.withVariables([ir.variable(node, "%made", made), ...sets], object);
}

function assignment(node: Syntax, lower: Lowering): Expr {
  const [target, value] = [lower.expr(node.get("left")), lower.expr(node.get("right"))];
  const written = ir.assign(target, value, node.textOf("operator"));
  const isWrapped =
    target.kind === "member" && target.name === "value" && /mask|layer/i.test(node.textOf("left"));
  if (!isWrapped || written.kind !== "assign") return written;
  const whole = written.op ? ir.binary(written.op, target, value) : value;
  return ir.assign(target.object, ir.call(ir.name(node, "%withValue"), [target.object, whole]));
}

/** What a case's labels test. One that is no constant may or may not match. */
export function testOf(labels: Syntax[], lower: Lowering): Pick<Case, "tests" | "guard"> {
  const guard = lower.optional(labels.find(({ type }) => type === "when_clause")?.first);
  const patterns = labels.filter(({ type }) => type !== "when_clause" && type !== "discard");
  const tests = patterns.map((label) =>
    label.type === "constant_pattern"
      ? lower.expr(label.first)
      : label.type.endsWith("pattern")
        ? ir.opaque(label, label.text)
        : lower.expr(label),
  );
  return { tests, guard };
}

function switchExpression(node: Syntax, lower: Lowering): Expr {
  const cases = node.filter("switch_expression_arm").map((arm) => ({
    ...testOf(arm.items.slice(0, -1), lower),
    body: [ir.returnOf(lower.expr(arm.last))],
  }));
  return ir.call(
    closure(
      node,
      [],
      [{ kind: "switch", subject: lower.expr(node.first), cases, fallsThrough: false }],
    ),
    [],
  );
}

function isPattern(node: Syntax, lower: Lowering): Expr {
  const [subject, declared] = [lower.expr(node.first), node.last?.get("name")?.text];
  return ir.opaque(node, node.text, [
    declared
      ? ir.assign(ir.name(node, declared), ir.cast(typeName(node.last?.get("type")) ?? "", subject))
      : subject,
  ]);
}

function unary(node: Syntax, lower: Lowering): Expr {
  const operand = lower.expr(node.first);
  const op = node.children.find(({ named }) => !named)?.text ?? "";
  if (op === "++" || op === "--") return ir.update(operand, node.text);
  return node.type.startsWith("postfix") ? operand : ir.unary(op, operand);
}

const lambda: ExpressionRules[string] = (node, lower) =>
  closure(node, parameters(node.get("parameters"), lower), bodyOf(node.last, lower));
const array: ExpressionRules[string] = (node, lower) =>
  lower.optional(node.find("initializer_expression")) ?? ir.opaque(node, node.text);

export const expressions: ExpressionRules = {
  ...commonExpressions,
  identifier: (node) => ir.name(node, nameOf(node)),
  generic_name: (node) => ir.name(node, nameOf(node)),
  predefined_type: (node) => ir.name(node, node.text),
  base: ir.base,
  integer_literal: integer,
  real_literal: (node) => ir.number(node),
  boolean_literal: (node) => ir.bool(node, node.text === "true"),
  null_literal: ir.nil,
  string_literal: quoted,
  verbatim_string_literal: quoted,
  character_literal: quoted,
  argument,
  invocation_expression: invocation,
  member_access_expression: (node, lower) =>
    ir.member(lower.expr(node.get("expression")), nameOf(node.get("name")), node.last),
  conditional_access_expression(node, lower) {
    const [object, name] = [lower.expr(node.first), node.last?.get("name")];
    return name
      ? ir.member(object, nameOf(name), name)
      : ir.index(object, lower.expr(node.last?.first));
  },
  element_access_expression: (node, lower) =>
    node.last?.items.length === 1
      ? ir.index(lower.expr(node.first), lower.expr(node.last.first))
      : ir.opaque(node, node.text, lower.exprs(node.last)),
  // `[1, 2]`, in this grammar.
  element_binding_expression: (node, lower) => collection(node, lower),
  initializer_expression: (node, lower) => collection(node, lower),
  array_creation_expression: array,
  implicit_array_creation_expression: array,
  object_creation_expression: creation,
  implicit_object_creation_expression: creation,
  assignment_expression: assignment,
  conditional_expression: conditional,
  prefix_unary_expression: unary,
  postfix_unary_expression: unary,
  cast_expression: (node, lower) =>
    ir.cast(typeName(node.get("type")) ?? "", lower.expr(node.get("value"))),
  as_expression: (node, lower) => ir.cast(typeName(node.last) ?? "", lower.expr(node.first)),
  is_expression: isPattern,
  is_pattern_expression: isPattern,
  checked_expression: (node, lower) => ir.group(lower.expr(node.first)),
  await_expression: (node, lower) => ir.unary("await", lower.expr(node.first)),
  switch_expression: switchExpression,
  lambda_expression: lambda,
  anonymous_method_expression: lambda,
};
