// JavaScript and TypeScript. A module's exports are its variables, and `default` is one of them.

import * as ir from "../../syntax/build.js";
import {
  type Entry,
  type Expr,
  type Func,
  type Param,
  type Stmt,
  type TypeDecl,
  wordsIn,
} from "../../syntax/ir.js";
import {
  assignment,
  commonExpressions,
  commonStatements,
  type Lowering,
  type LoweringRules,
  quoted,
  scoped,
  threePartLoop,
  typeName,
} from "../../syntax/lowering.js";
import type { Syntax } from "../../syntax/tree.js";

/** A default replaces `undefined` alone. */
const orDefault = (value: Expr, fallback: Expr) =>
  ir.choice(ir.binary("===", value, ir.nil(value)), fallback, value);

/** The position of an item of an array, which may have holes. */
const positionOf = (part: Syntax, { children }: Syntax) =>
  children.slice(0, children.indexOf(part)).filter(({ type }) => type === ",").length;

function propertyKey(node: Syntax | undefined, lower: Lowering): Expr {
  if (node?.type.includes("property_identifier")) return ir.text(node, node.text);
  return lower.expr(node?.type === "computed_property_name" ? node.first : node);
}

/** Declares the names in a pattern such as `{ a, b: [c] = d }`. */
function bind(
  pattern: Syntax | undefined,
  value: Expr | undefined,
  constant: boolean,
  lower: Lowering,
): Stmt[] {
  if (!pattern) return [];
  if (pattern.type.includes("identifier"))
    return [ir.variable(pattern, pattern.text, value, { constant })];
  if (!value) return [];
  if (pattern.type.endsWith("assignment_pattern")) {
    return bind(
      pattern.get("left"),
      orDefault(value, lower.expr(pattern.get("right"))),
      constant,
      lower,
    );
  }
  const whole = lower.temporary();
  const source = ir.name(pattern, whole);
  const parts = pattern.items.flatMap((part) => {
    if (part.type === "rest_pattern") {
      return bind(
        part.first,
        pattern.type === "object_pattern"
          ? ir.call(ir.name(part, "%without"), [
              source,
              ...pattern.items
                .slice(0, -1)
                .map((other) => propertyKey(other.get("key") ?? other.get("left") ?? other, lower)),
            ])
          : ir.opaque(part, part.text),
        constant,
        lower,
      );
    }
    const key =
      pattern.type === "array_pattern"
        ? ir.integer(part, positionOf(part, pattern))
        : propertyKey(part.get("key") ?? part.get("left") ?? part, lower);
    return bind(part.get("value") ?? part, ir.index(source, key), constant, lower);
  });
  return [ir.variable(pattern, whole, value), ...parts];
}

/** A pattern that is assigned to: a table of its targets. */
function targets(node: Syntax, lower: Lowering): Expr {
  const entries = node.items.map((part): Entry => {
    if (part.type === "rest_pattern") return { value: lower.expr(part.first), spread: true };
    const key =
      node.type === "array_pattern"
        ? ir.integer(part, positionOf(part, node))
        : propertyKey(part.get("key") ?? part.get("left") ?? part, lower);
    return { key, value: lower.expr(part.get("value") ?? part) };
  });
  return { kind: "table", line: node.line, list: false, entries };
}

const methodName = (node: Syntax) =>
  (node.has("set") ? "set " : "") + node.textOf("name").replace(/^["']|["']$/g, "");

function func(node: Syntax, lower: Lowering): Func {
  const prologue: Stmt[] = [];
  const params = (node.get("parameters")?.items ?? node.all("parameter")).map((param): Param => {
    const whole = param.get("pattern") ?? param.get("left") ?? param;
    const rest = whole.type === "rest_pattern";
    const pattern = rest ? whole.first : whole;
    const name = pattern?.type === "identifier" ? pattern.text : lower.temporary();
    const value = ir.name(param, name);
    if (pattern?.type !== "identifier") prologue.push(...bind(pattern, value, false, lower));
    if (param.has("accessibility_modifier") || param.has("readonly")) {
      prologue.push(ir.run(ir.assign(ir.member(ir.self(param), name), value)));
    }
    const fallback = lower.optional(param.get("value") ?? param.get("right"));
    return { name, rest, default: fallback, type: typeName(param.get("type")) };
  });
  const name = methodName(node);
  const body = node.get("body");
  const isArrow = node.type === "arrow_function";
  const statements =
    body?.type === "statement_block" ? lower.block(body) : [ir.returnOf(lower.expr(body))];
  const usesArguments =
    !isArrow &&
    params.every(({ rest }) => !rest) &&
    body?.text.includes("arguments") &&
    wordsIn(statements).includes("arguments");
  const unpacked = (
    usesArguments ? params.splice(0, Infinity, { name: "arguments", rest: true }) : []
  ).map((param, i) => {
    const given = ir.index(ir.name(node, "arguments"), ir.integer(node, i));
    return ir.variable(node, param.name, param.default ? orDefault(given, param.default) : given, {
      hoisted: true,
    });
  });
  return {
    name,
    line: node.line,
    params,
    body: [...unpacked, ...prologue, ...statements],
    role: isArrow
      ? "closure"
      : name === "constructor"
        ? name
        : node.has("get")
          ? "getter"
          : undefined,
    static: node.has("static"),
    isGenerator: node.has("*"),
  };
}

const functionValue = (node: Syntax, lower: Lowering): Expr => ({
  kind: "function",
  line: node.line,
  func: func(node, lower),
});

function classDecl(node: Syntax, lower: Lowering): TypeDecl {
  const heritage = node.find("class_heritage");
  const base = heritage?.find("extends_clause")?.get("value") ?? heritage?.first;
  const bases = base && base.type !== "implements_clause" ? [lower.expr(base)] : [];
  return {
    name: node.textOf("name"),
    line: node.line,
    form: "class",
    bases,
    members: lower.block(node.get("body")),
  };
}

const classStatement = (node: Syntax, lower: Lowering): Stmt => ({
  kind: "type",
  type: classDecl(node, lower),
});

function field(node: Syntax, lower: Lowering): Stmt {
  const name = node.textOf("name") || node.textOf("property");
  const traits = {
    static: node.has("static"),
    constant: node.has("readonly"),
    type: typeName(node.get("type")),
  };
  return ir.variable(node, name, lower.initializer(node.get("value"), node), traits);
}

function entry(node: Syntax, lower: Lowering): Entry {
  switch (node.type) {
    case "spread_element":
      return { value: lower.expr(node.first), spread: true };
    case "pair":
      return {
        key: propertyKey(node.get("key"), lower),
        value: lower.initializer(node.last, node) as Expr,
      };
    case "shorthand_property_identifier":
      return { key: ir.text(node, node.text), value: ir.name(node, node.text) };
    case "method_definition":
      return {
        key: node.has("set")
          ? ir.text(node, methodName(node))
          : propertyKey(node.get("name"), lower),
        value: functionValue(node, lower),
      };
    default:
      return { value: lower.expr(node) };
  }
}

const table = (node: Syntax, lower: Lowering): Expr => ({
  kind: "table",
  line: node.line,
  list: node.type === "array",
  entries: node.items.map((item, i) =>
    node.type === "array" && node.items.length < 100 && positionOf(item, node) > i
      ? { value: ir.opaque(item, node.text), spread: true }
      : entry(item, lower),
  ),
});

function moduleOf(source: Syntax, lower: Lowering): Expr {
  const from = source.text.slice(1, -1);
  lower.includes.push(from);
  return { kind: "import", line: source.line, from };
}

function call(node: Syntax, lower: Lowering): Expr {
  const callee = node.get("function") ?? node.get("constructor");
  const first = node.get("arguments")?.first;
  if (/^(require|import)$/.test(callee?.text ?? "") && first?.type === "string")
    return moduleOf(first, lower);
  const form = node.type === "new_expression" ? "new" : undefined;
  const list = node.get("arguments");
  const args =
    list?.type === "template_string"
      ? [ir.opaque(list, list.text, [lower.expr(list)])]
      : lower.exprs(list);
  // The arguments of `a?.b(…)` are not evaluated if there is nothing to call.
  const isOptional = node.has("optional_chain") || callee?.has("optional_chain");
  const maybe = (arg: Expr) =>
    isOptional && arg.kind === "assign" ? ir.unmodelled(arg, node.text, [ir.run(arg)]) : arg;
  return ir.call(lower.expr(callee), args.map(maybe), form);
}

function specifiers(list: Syntax | undefined, module: Expr | undefined): Stmt[] {
  return (list?.items ?? []).flatMap((node) => {
    const [name, alias] = [node.textOf("name"), node.textOf("alias")];
    if (!module && !alias) return [];
    const value = module ? ir.member(module, name) : ir.name(node, name);
    return ir.variable(node, alias || name, value, { constant: true, lazy: true, local: true });
  });
}

function importStatement(node: Syntax, lower: Lowering): Stmt[] {
  const source = node.get("source");
  if (!source) return [];
  const module = moduleOf(source, lower);
  const traits = { constant: true, lazy: true, local: true };
  return (node.find("import_clause")?.items ?? []).flatMap((part) => {
    if (part.type === "named_imports") return specifiers(part, module);
    if (part.first) return ir.variable(part, part.first.text, module, traits);
    return ir.variable(part, part.text, ir.member(module, "default"), traits);
  });
}

function exportStatement(node: Syntax, lower: Lowering): Stmt[] {
  const source = node.get("source");
  const module = source && moduleOf(source, lower);
  const declaration = node.get("declaration");
  const renamed = node.find("namespace_export")?.first;
  if (renamed) return [ir.variable(node, renamed.text, module, { constant: true, lazy: true })];
  if (module && node.has("*")) return [ir.run(ir.call(ir.name(node, "%reexport"), [module]))];
  const statements = [
    ...lower.statement(declaration),
    ...specifiers(node.find("export_clause"), module),
  ];
  if (!node.has("default")) return statements;
  const value = declaration
    ? ir.name(node, declaration.textOf("name"))
    : lower.expr(node.get("value"));
  return [...statements, ir.variable(node, "default", value, { local: true })];
}

function variables(node: Syntax, lower: Lowering): Stmt[] {
  return node.filter("variable_declarator").flatMap((part) => {
    const value = lower.initializer(part.get("value"), part.has("ERROR") ? part : node);
    const declared = bind(part.get("name"), value, node.has("const"), lower);
    return declared.map((stmt) =>
      node.has("var") && stmt.kind === "let" ? { ...stmt, hoisted: true } : stmt,
    );
  });
}

function forIn(node: Syntax, lower: Lowering): Stmt {
  const current = lower.temporary();
  const [left, value] = [node.get("left"), ir.name(node, current)];
  const names = node.get("kind")
    ? bind(left, value, false, lower).map((stmt) =>
        node.has("var") ? { ...stmt, hoisted: true } : stmt,
      )
    : [ir.run(ir.assign(lower.expr(left), value))];
  const overKeys = node.textOf("operator") === "in";
  return {
    kind: "each",
    key: overKeys ? current : undefined,
    item: overKeys ? lower.temporary() : current,
    source: lower.expr(node.get("right")),
    body: [...names, ...lower.statement(node.get("body"))],
  };
}

const firstOperand = (node: Syntax, lower: Lowering) => ir.group(lower.expr(node.first));

export const lowering: LoweringRules = {
  inert:
    /^(jsx_(?!expression|element|self|opening|attribute)|regex|meta_property|decorator|interface_|type_|ambient_|\w+_signature$)/,
  expressions: {
    ...commonExpressions,
    number: (node) => ir.number(node),
    string: quoted,
    template_string: (node, lower) =>
      node.items.reduce(
        (text, part) =>
          ir.binary("+", text, part.first ? lower.expr(part.first) : ir.text(part, part.text)),
        ir.text(node, ""),
      ),
    undefined: ir.nil,
    null: ({ line }) => ({ kind: "nil", line, isNull: true }),
    array_pattern: targets,
    object_pattern: targets,
    assignment_pattern: assignment,
    object_assignment_pattern: assignment,
    shorthand_property_identifier_pattern: (node) => ir.name(node, node.text),
    generator_function: functionValue,
    jsx_expression: (node, lower) => ir.opaque(node, "", lower.exprs(node)),
    yield_expression: (node, lower) => ir.opaque(node, node.text, lower.exprs(node)),
    object: table,
    array: table,
    call_expression: call,
    new_expression: call,
    function_expression: functionValue,
    arrow_function: functionValue,
    class: (node, lower) => ({ kind: "type", line: node.line, type: classDecl(node, lower) }),
    augmented_assignment_expression: assignment,
    as_expression: firstOperand,
    satisfies_expression: firstOperand,
    non_null_expression: firstOperand,
    expression_statement: firstOperand,
    type_assertion: (node, lower) => ir.group(lower.expr(node.last)),
    await_expression: (node, lower) => ir.unary("await", lower.expr(node.first)),
    spread_element: (node, lower) => ir.unary("...", lower.expr(node.first)),
    sequence_expression: (node, lower) => ir.sequence(node, lower.exprs(node)),
    member_expression: (node, lower) =>
      ir.member(lower.expr(node.first), node.textOf("property"), node.last),
    subscript_expression: (node, lower) => ir.index(lower.expr(node.first), lower.expr(node.last)),
  },
  statements: {
    ...commonStatements,
    expression_statement: (node, lower) =>
      node.first?.type === "internal_module"
        ? lower.statement(node.first)
        : lower.effect(node.first ?? node, node),
    statement_block: scoped,
    import_statement: importStatement,
    export_statement: exportStatement,
    lexical_declaration: variables,
    variable_declaration: variables,
    function_declaration: (node, lower) => ({ kind: "func", func: func(node, lower) }),
    generator_function_declaration: (node, lower) => ({ kind: "func", func: func(node, lower) }),
    method_definition: (node, lower) => ({ kind: "func", func: func(node, lower) }),
    class_declaration: classStatement,
    abstract_class_declaration: classStatement,
    field_definition: field,
    public_field_definition: field,
    class_static_block: (node, lower) => lower.statement(node.get("body")),
    for_statement: threePartLoop("initializer", "increment", true),
    for_in_statement: forIn,
    internal_module: (node, lower) =>
      ir.type(node, "namespace", node.textOf("name"), lower.block(node.get("body"))),
    enum_declaration: (node, lower) => {
      const cases = (node.get("body")?.items ?? []).map((entry) => ({
        line: entry.line,
        name: (entry.get("name") ?? entry).text.replace(/["']/g, ""),
        value: lower.initializer(entry.get("value"), entry),
      }));
      return ir.type(node, "enum", node.textOf("name"), ir.enumerators(cases));
    },
    switch_statement: (node, lower) => ({
      kind: "switch",
      subject: lower.expr(node.get("value")),
      fallsThrough: true,
      cases: (node.get("body")?.items ?? []).map((label) => ({
        tests: label.all("value").map((value) => lower.expr(value)),
        body: lower.statements(label.all("body")),
      })),
    }),
  },
};
