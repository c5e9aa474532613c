import * as ir from "../../syntax/build.js";
import type { Func, Param, Stmt } from "../../syntax/ir.js";
import { type Lowering, type StatementRules, typeName } from "../../syntax/lowering.js";
import type { Syntax } from "../../syntax/tree.js";
import { inside, namedTypesIn, withArity } from "./type-names.js";

const modified = (node: Syntax, ...words: string[]) =>
  node.filter("modifier").some(({ text }) => words.includes(text));

const attributesOf = (node: Syntax) =>
  node.filter("attribute_list").flatMap((list) => list.filter("attribute").map(({ text }) => text));

const itemTypeOf = (type: Syntax | undefined) =>
  /^(?:[\w.]*List<\s*([\w.]+)\s*>|([\w.]+)\s*\[\])$/
    .exec(type?.text ?? "")
    ?.slice(1)
    .join("");

/** An editor saves a public field, and any member that is marked for it. */
function isExported(node: Syntax): boolean {
  const attributes = attributesOf(node).join();
  if (modified(node, "static", "const", "readonly") || /\bNonSerialized\b/.test(attributes))
    return false;
  return (
    /\b(SerializeField|SerializeReference|Export)\b/.test(attributes) ||
    (node.type === "field_declaration" && modified(node, "public"))
  );
}

export function parameters(list: Syntax | undefined, lower: Lowering): Param[] {
  if (list?.type === "implicit_parameter") return [{ name: list.text }];
  const rest = list?.get("name");
  return [
    ...(list?.filter("parameter") ?? []).map((node) => ({
      name: node.textOf("name"),
      type: typeName(node.get("type")),
      reference: modified(node, "ref", "out"),
      receiver: modified(node, "this"),
      default: node.has("=") ? lower.expr(node.last) : undefined,
    })),
    ...(rest ? [{ name: rest.text, rest: true }] : []),
  ];
}

const outVariables = new WeakMap<Lowering, Stmt[]>();

/** `out Type name` declares a variable before the statement that holds it. */
export function declareOut(node: Syntax, lower: Lowering): string {
  const name = node.textOf("name");
  outVariables
    .get(lower)
    ?.push(ir.variable(node, name, ir.opaque(node, name), { type: typeName(node.get("type")) }));
  return name;
}

export function withOutVariables(lower: Lowering, work: () => Stmt[]): Stmt[] {
  const [outer = [], own]: [Stmt[] | undefined, Stmt[]] = [outVariables.get(lower), []];
  outVariables.set(lower, own);
  const statements = work();
  outVariables.set(lower, outer);
  return [...own, ...statements];
}

/** A block, or `=> value`. */
export function bodyOf(body: Syntax | undefined, lower: Lowering): Stmt[] {
  if (body?.type === "block") return lower.block(body);
  const value = body?.type === "arrow_expression_clause" ? body.first : body;
  return value ? withOutVariables(lower, () => [ir.returnOf(lower.expr(value))]) : [];
}

function variables(declaration: Syntax | undefined, owner: Syntax, lower: Lowering): Stmt[] {
  const type = declaration?.get("type");
  return (declaration?.filter("variable_declarator") ?? []).flatMap((part) => {
    const written = part.has("=") ? part.last : undefined;
    let value = lower.initializer(written, part.has("ERROR") ? part : owner);
    // `Filter filter = new();` makes what the declaration names.
    if (
      written?.type === "implicit_object_creation_expression" &&
      !written.has("initializer_expression") &&
      value?.kind === "call"
    )
      value = { ...value, callee: ir.path(written, typeName(type) ?? "") };
    const names = part.get("name") ? [part.textOf("name")] : (part.first?.text.match(/\w+/g) ?? []);
    return names.map((name) =>
      ir.variable(part, name, part.get("name") ? value : ir.opaque(part, name, value && [value]), {
        type: type?.type === "array_type" ? "[]" : typeName(type),
        constant: modified(owner, "const"),
        static: owner.type === "field_declaration" && modified(owner, "static", "const"),
        exported: isExported(owner),
        itemType: itemTypeOf(type),
      }),
    );
  });
}

function method(node: Syntax, lower: Lowering): Stmt[] {
  if (!node.get("body")) return [];
  const isConstructor = node.type === "constructor_declaration";
  const body = bodyOf(node.get("body"), lower);
  if (isConstructor && modified(node, "static")) return [{ kind: "block", body }];
  const chained = node.find("constructor_initializer");
  const first =
    chained &&
    ir.call(chained.has("base") ? ir.base(chained) : ir.self(chained), lower.exprs(chained.first));
  const func: Func = {
    name: node.textOf("name"),
    line: node.line,
    params: parameters(node.get("parameters"), lower),
    body: first ? [ir.run(first), ...body] : body,
    returns: typeName(node.get("returns") ?? node.get("type")),
    role: isConstructor ? "constructor" : undefined,
    static: modified(node, "static"),
    bindsStatically:
      node.type === "method_declaration" && !modified(node, "virtual", "override", "abstract"),
    attributes: attributesOf(node),
  };
  return [{ kind: "func", func }];
}

function property(node: Syntax, lower: Lowering): Stmt[] {
  const { line } = node;
  const [name, type, isStatic] = [
    node.textOf("name"),
    typeName(node.get("type")),
    modified(node, "static"),
  ];
  const accessors = node.get("accessors")?.items.filter((each) => each.get("body")) ?? [];
  const value = node.get("value");
  const getter =
    value?.type === "arrow_expression_clause"
      ? value
      : accessors.find((each) => each.has("get"))?.get("body");
  const setter = accessors.find((each) => !each.has("get"))?.get("body");
  if (modified(node, "abstract")) return [];
  if (!getter && !setter)
    return [
      ir.variable(node, name, lower.optional(value), {
        type,
        static: isStatic,
        exported: isExported(node),
        itemType: itemTypeOf(node.get("type")),
      }),
    ];
  const funcs: Func[] = [
    {
      name,
      line,
      params: [],
      body: bodyOf(getter, lower),
      returns: type,
      role: "getter",
      static: isStatic,
    },
    ...(setter
      ? [
          {
            name: `set ${name}`,
            line,
            params: [{ name: "value", type }],
            body: bodyOf(setter, lower),
            static: isStatic,
          },
        ]
      : []),
  ];
  return funcs.map((func) => ({ kind: "func", func }));
}

function type(node: Syntax, lower: Lowering): Stmt {
  const written = (node.find("base_list")?.items ?? []).map((base) => base.get("type") ?? base);
  const isPartial = modified(node, "partial");
  // Of a partial class's parts, the first that names a base is taken for the class itself.
  const isPart = isPartial && written.length === 0;
  const name = node.textOf("name");
  const fullName = withArity(name + (node.find("type_parameter_list")?.text ?? ""));
  return {
    kind: "type",
    type: {
      name,
      line: node.line,
      form: isPart ? "extension" : node.type === "struct_declaration" ? "struct" : "class",
      bases: written.map((base) => ir.path(base, typeName(base) ?? "")),
      members: inside(fullName, lower.block(node.get("body"))),
      fullName,
      baseNames: written.map(({ text }) => withArity(text)),
      isPartial,
      namedTypes: namedTypesIn(node),
    },
  };
}

function enumeration(node: Syntax, lower: Lowering): Stmt {
  const cases = (node.get("body")?.filter("enum_member_declaration") ?? []).map((each) => ({
    line: each.line,
    name: each.textOf("name"),
    value: lower.optional(each.get("value")),
  }));
  return ir.type(
    node,
    "enum",
    node.textOf("name"),
    ir.enumerators(cases, typeName(node.find("base_list")?.first) ?? "int"),
  );
}

/** Namespaces are left out, so a class is known by the last part of its name. */
function using(node: Syntax, lower: Lowering): Stmt[] {
  const target = ir.name(node, node.last?.text.split(".").at(-1) ?? "");
  if (node.has("static")) lower.usings.push(target);
  const alias = node.get("name")?.text;
  return alias && node.has("=") && !node.last?.text.endsWith(alias)
    ? [ir.variable(node, alias, target, { constant: true, local: true })]
    : [];
}

const declaredIn: StatementRules[string] = (node, lower) =>
  variables(node.find("variable_declaration"), node, lower);

export const declarations: StatementRules = {
  using_directive: using,
  namespace_declaration: (node, lower) =>
    inside(node.textOf("name"), lower.block(node.get("body"))),
  file_scoped_namespace_declaration: () => [],
  class_declaration: type,
  struct_declaration: type,
  record_declaration: type,
  interface_declaration: (node, lower) => {
    // Its properties are not fields of the classes that implement it.
    const members = lower.block(node.get("body")).filter(({ kind }) => kind === "func");
    const type = { name: node.textOf("name"), line: node.line, bases: [], members };
    return { kind: "type", type: { ...type, form: "class", namedTypes: namedTypesIn(node) } };
  },
  enum_declaration: enumeration,
  field_declaration: declaredIn,
  event_field_declaration: declaredIn,
  local_declaration_statement: declaredIn,
  variable_declaration: (node, lower) => variables(node, node, lower),
  property_declaration: property,
  method_declaration: method,
  constructor_declaration: method,
  local_function_statement: method,
};
