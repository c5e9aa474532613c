import * as ir from "../../syntax/build.js";
import {
  type Case,
  type Expr,
  type Func,
  lastName,
  type Param,
  type Stmt,
} from "../../syntax/ir.js";
import {
  commonExpressions,
  commonStatements,
  type Lowering,
  type LoweringRules,
  quoted,
  scoped,
  threePartLoop,
  tryStatement,
  typeName,
} from "../../syntax/lowering.js";
import type { Syntax } from "../../syntax/tree.js";

const modified = (node: Syntax, word: string) => !!node.find("modifiers")?.has(word);

/** `0xFFFFFFFF` is an int in Java, and so -1. */
function number(node: Syntax): Expr {
  return ir.cast(/l$/i.test(node.text) ? "long" : "int", ir.number(node, true));
}

function parameters(list: Syntax | undefined): Param[] {
  if (list?.type === "identifier") return [{ name: list.text }];
  return (list?.items ?? []).map((node) => {
    const rest = node.type === "spread_parameter";
    const name = ((rest ? node.last : node)?.get("name") ?? node).text;
    return { name, rest, type: typeName(node.get("type")) };
  });
}

function variables(node: Syntax, lower: Lowering): Stmt[] {
  const inInterface = node.type === "constant_declaration";
  return node.all("declarator").map((part) =>
    ir.variable(
      part,
      part.textOf("name"),
      lower.initializer(part.get("value"), part.has("ERROR") ? part : node),
      {
        type: part.get("dimensions") ? "[]" : typeName(node.get("type")),
        constant: inInterface || modified(node, "final"),
        static: inInterface || modified(node, "static"),
      },
    ),
  );
}

function method(node: Syntax, lower: Lowering): Stmt[] {
  if (!node.get("body")) return [];
  const func: Func = {
    name: node.textOf("name"),
    line: node.line,
    params: parameters(node.get("parameters")),
    body: lower.block(node.get("body")),
    returns: typeName(node.get("type")),
    role: node.type === "constructor_declaration" ? "constructor" : undefined,
    static: modified(node, "static"),
  };
  return [{ kind: "func", func }];
}

function closure(node: Syntax, params: Param[], body: Stmt[]): Expr {
  const { line } = node;
  return { kind: "function", line, func: { name: "", line, params, body, role: "closure" } };
}

function members(body: Syntax | undefined, lower: Lowering): Stmt[] {
  let ordinal = 0;
  return (body?.items ?? []).flatMap((node): Stmt[] => {
    const { line } = node;
    if (node.type === "block") {
      const initializer = ir.call(closure(node, [], lower.block(node)), []);
      return [ir.variable(node, lower.temporary(), initializer)];
    }
    if (node.type !== "enum_constant") return lower.statement(node);
    const name = node.textOf("name");
    const args = lower.exprs(node.get("arguments")).map((value) => ({ value }));
    const value: Expr = { kind: "case", line, name, ordinal: ordinal++, args };
    // A constant with a body of its own overrides methods, which is not followed.
    const known = node.get("body") ? ir.opaque(node, name) : value;
    return [ir.variable(node, name, known, { constant: true, static: true })];
  });
}

function type(node: Syntax, lower: Lowering): Stmt {
  const supertypes = [
    node.get("superclass")?.first,
    ...((node.get("interfaces") ?? node.find("extends_interfaces"))?.first?.items ?? []),
  ];
  const bases = supertypes.flatMap((base) => (base ? ir.path(base, typeName(base) ?? "") : []));
  const components = parameters(node.get("parameters")).map(({ name, type }) =>
    ir.variable(node, name, undefined, { type }),
  );
  const form = node.type === "enum_declaration" ? "enum" : components.length ? "struct" : "class";
  const body = [...components, ...members(node.get("body"), lower)];
  return ir.type(node, form, node.textOf("name"), body, bases);
}

function creation(node: Syntax, lower: Lowering): Expr {
  const { line } = node;
  const name = typeName(node.get("type")) ?? "";
  const named = ir.path(node, name);
  const body = node.find("class_body");
  const anonymous: Expr | undefined = body && {
    kind: "type",
    line,
    type: {
      name: lastName(name),
      line,
      form: "class",
      bases: [named],
      members: members(body, lower),
    },
  };
  return ir.call(anonymous ?? named, lower.exprs(node.get("arguments")), "new");
}

function switchStatement(node: Syntax, lower: Lowering, yields = false): Stmt {
  const groups = node.get("body")?.items ?? [];
  const cases = groups.map((group): Case => {
    const labels = group.filter("switch_label");
    const tests = labels.some((label) => label.has("default"))
      ? []
      : labels.flatMap((label) => lower.exprs(label));
    const body = lower.statements(group.items.filter((item) => item.type !== "switch_label"));
    const [only] = body;
    const gives = yields && group.type === "switch_rule" && only?.kind === "expr";
    return { tests, body: gives ? [ir.returnOf(only.expr)] : body };
  });
  const fallsThrough = groups[0]?.type !== "switch_rule";
  return { kind: "switch", subject: lower.expr(node.get("condition")), cases, fallsThrough };
}

function importDeclaration(node: Syntax, lower: Lowering): Stmt[] {
  const parts = node.first?.text.split(".") ?? [];
  const wholly = node.has("asterisk");
  const className = parts.findIndex((part) => /^[A-Z]/.test(part));
  if (className < 0) return [];
  lower.includes.push(`${parts.slice(0, className + 1).join("/")}.java`);
  const owner = parts.slice(className, wholly ? undefined : -1).join(".");
  if (!owner) return [];
  if (wholly) lower.usings.push(ir.path(node, owner));
  const name = parts.at(-1) ?? "";
  return wholly
    ? []
    : [ir.variable(node, name, ir.path(node, `${owner}.${name}`), { constant: true, local: true })];
}

export const lowering: LoweringRules = {
  inert: /^(package_|module_|annotation|marker_annotation|instanceof_|class_literal|assert_)/,
  expressions: {
    ...commonExpressions,
    decimal_integer_literal: number,
    hex_integer_literal: number,
    octal_integer_literal: number,
    binary_integer_literal: number,
    decimal_floating_point_literal: (node) => ir.number(node),
    string_literal: quoted,
    character_literal: quoted,
    null_literal: ir.nil,
    object_creation_expression: creation,
    field_access: (node, lower) =>
      node.get("field")?.type === "this"
        ? ir.self(node)
        : ir.member(lower.expr(node.get("object")), node.textOf("field"), node.last),
    array_access: (node, lower) => ir.index(lower.expr(node.first), lower.expr(node.last)),
    array_initializer: (node, lower) => ir.list(node, lower.exprs(node)),
    array_creation_expression: (node, lower) =>
      lower.optional(node.get("value")) ??
      ir.call(ir.name(node, "%array"), [
        lower.expr(node.get("dimensions")?.first),
        node.get("type")?.type === "integral_type" && node.all("dimensions").length === 1
          ? ir.integer(node, 0)
          : ir.opaque(node, node.text),
      ]),
    cast_expression: (node, lower) => ir.cast(typeName(node.first) ?? "", lower.expr(node.last)),
    switch_expression: (node, lower) =>
      ir.call(closure(node, [], [switchStatement(node, lower, true)]), []),
    method_invocation: (node, lower) => {
      const [object, name] = [lower.optional(node.get("object")), node.textOf("name")];
      const callee = object ? ir.member(object, name, node.get("name")) : ir.name(node, name);
      return ir.call(callee, lower.exprs(node.get("arguments")));
    },
    method_reference: (node, lower) => {
      const args = [ir.unary("...", ir.name(node, "%all"))];
      const owner = lower.expr(node.first);
      const call = node.has("new")
        ? ir.call(owner, args, "new")
        : ir.call(ir.member(owner, node.last?.text ?? ""), args);
      return closure(node, [{ name: "%all", rest: true }], [ir.returnOf(call)]);
    },
    lambda_expression: (node, lower) => {
      const body = node.get("body");
      const statements =
        body?.type === "block" ? lower.block(body) : [ir.returnOf(lower.expr(body))];
      return closure(node, parameters(node.get("parameters")), statements);
    },
  },
  statements: {
    ...commonStatements,
    block: scoped,
    import_declaration: importDeclaration,
    class_declaration: type,
    interface_declaration: type,
    enum_declaration: type,
    record_declaration: type,
    enum_body_declarations: members,
    field_declaration: variables,
    constant_declaration: variables,
    local_variable_declaration: variables,
    method_declaration: method,
    constructor_declaration: method,
    static_initializer: (node, lower) => lower.statement(node.first),
    synchronized_statement: (node, lower) => lower.statement(node.last),
    try_with_resources_statement: tryStatement,
    constructor_body: scoped,
    switch_expression: (node, lower) => switchStatement(node, lower),
    yield_statement: (node, lower) => ir.returnOf(lower.expr(node.first)),
    for_statement: threePartLoop("init", "update"),
    explicit_constructor_invocation: (node, lower) =>
      ir.run(ir.call(lower.expr(node.get("constructor")), lower.exprs(node.get("arguments")))),
    enhanced_for_statement: (node, lower) => ({
      kind: "each",
      item: node.textOf("name"),
      source: lower.expr(node.get("value")),
      body: lower.statement(node.get("body")),
    }),
  },
};
