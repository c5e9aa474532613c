// C and C++: variables, functions and types.

import * as ir from "../../syntax/build.js";
import { type Expr, type Func, lastName, type Param, type Stmt } from "../../syntax/ir.js";
import { type Lowering, type StatementRules, typeName } from "../../syntax/lowering.js";
import type { Syntax } from "../../syntax/tree.js";

interface Declarator {
  /** Dotted, if it is qualified. */
  name: string;
  reference: boolean;
  array: boolean;
  parameters?: Syntax | undefined;
}

export function declarator(node: Syntax | undefined): Declarator {
  const found: Declarator = { name: "", reference: false, array: false };
  for (let part = node; part; part = part.get("declarator") ?? part.last) {
    if (!part.type.endsWith("_declarator")) return { ...found, name: typeName(part) ?? "" };
    found.reference ||= /^(pointer|reference)_/.test(part.type);
    found.array ||= part.type === "array_declarator";
    found.parameters ??= part.get("parameters");
  }
  return found;
}

export function parameters(list: Syntax | undefined, lower: Lowering): Param[] {
  return (list?.items ?? [])
    .filter((node) => node.text !== "void")
    .map((node) => {
      const { name, reference, array } = declarator(node.get("declarator"));
      const type = array ? undefined : typeName(node.get("type"));
      return { name, reference, type, default: lower.optional(node.get("default_value")) };
    });
}

const specifies = (node: Syntax, words: RegExp) =>
  node.filter("storage_class_specifier", "type_qualifier").some(({ text }) => words.test(text));

/** Puts `Owner::member`, defined outside its class, into an extension of that class. */
function placed(at: Syntax, qualifiedName: string, member: Stmt): Stmt {
  const owner = qualifiedName.split(".").at(-2);
  return owner ? ir.type(at, "extension", owner, [member]) : member;
}

function initialValue(node: Syntax, value: Syntax | undefined, lower: Lowering): Expr | undefined {
  if (value?.type !== "argument_list") return lower.initializer(value, node);
  return ir.call(ir.path(node, typeName(node.get("type")) ?? ""), lower.exprs(value), "new");
}

function declared(node: Syntax, part: Syntax, next: Syntax | undefined, lower: Lowering): Stmt[] {
  const { name, reference, array, parameters: list } = declarator(part);
  const type = typeName(node.get("type"));
  const isStatic = specifies(node, /static/);
  if (list) return prototype(node, name, list, lower);
  const assigned = next?.field === "default_value" || next?.field === "value" ? next : undefined;
  const value = initialValue(node, part.get("value") ?? assigned, lower);
  if (!value && specifies(node, /extern/)) return [];
  const variable = ir.variable(part, lastName(name), value, {
    type: array ? "[]" : type,
    reference,
    constant: specifies(node, /const/),
    static: isStatic || name.includes("."),
    local: isStatic,
  });
  if (array && value?.kind === "table" && type) {
    for (const entry of value.entries) entry.value = ir.cast(type, entry.value);
  }
  return [placed(node, name, variable)];
}

/**
 * A declaration without a body holds default arguments and `static`. In a function,
 * `Crate crate(world)` looks the same, and is a variable.
 */
function prototype(node: Syntax, name: string, list: Syntax, lower: Lowering): Stmt[] {
  const type = typeName(node.get("type"));
  const onlyNames = list.items.every(
    (item) => item.items.length === 1 && /^[\w:]+$/.test(item.text),
  );
  const lowercase = list.items.some(
    (item) => /^[a-z_]|^[A-Z_]+$/.test(item.text) && !item.has("primitive_type"),
  );
  if (node.type === "declaration" && type && /^[A-Z]|^b2/.test(type) && onlyNames && lowercase) {
    const args = list.items.map((item) => ir.path(item, typeName(item) ?? ""));
    return [ir.variable(node, name, ir.call(ir.path(node, type), args, "new"), { type })];
  }
  const func = {
    name,
    line: node.line,
    params: parameters(list, lower),
    body: [],
    prototype: true,
  };
  return [{ kind: "func", func: { ...func, static: specifies(node, /static/) } }];
}

function declaration(node: Syntax, lower: Lowering): Stmt[] {
  const { items } = node;
  const variables = items.flatMap((part, i) =>
    part.field === "declarator" ? declared(node, part, items[i + 1], lower) : [],
  );
  return [...lower.statement(node.get("type")?.get("body") && node.get("type")), ...variables];
}

function functionDefinition(node: Syntax, lower: Lowering): Stmt[] {
  const { name, parameters: list } = declarator(node.get("declarator"));
  const body = node.get("body");
  if (!body || name.includes("~")) return [];
  const initializers = (node.find("field_initializer_list")?.items ?? []).map((field) => {
    const target = ir.text(field, lastName(typeName(field.first) ?? ""));
    return ir.run(ir.call(ir.name(field, "%initialize"), [target, ...lower.exprs(field.last)]));
  });
  const func: Func = {
    name: lastName(name),
    line: node.line,
    params: parameters(list, lower),
    body: [...initializers, ...lower.block(body)],
    returns: typeName(node.get("type")),
    role: node.get("type") || name.includes("operator") ? undefined : "constructor",
    static: specifies(node, /static/),
    local: specifies(node, /static/),
  };
  return [placed(node, name, { kind: "func", func })];
}

function enumeration(node: Syntax, lower: Lowering, alias?: string): Stmt[] {
  const body = node.get("body");
  if (!body) return [];
  const cases: ir.Enumerator[] = [];
  let counted = true;
  const collect = (list: Syntax) => {
    for (const entry of list.items) {
      const { line } = entry;
      if (entry.type === "enumerator") {
        const value = lower.initializer(entry.get("value"), entry);
        const lost = counted ? undefined : ir.opaque(entry, "#if");
        cases.push({ line, name: entry.textOf("name"), value: value ?? lost });
        counted = true;
      } else if (entry.type === "ERROR" || entry.type.startsWith("preproc_")) {
        collect(entry);
        counted = false;
      }
    }
  };
  collect(body);
  const name = typeName(node.get("name")) ?? alias ?? lower.temporary();
  const type = ir.type(node, "enum", name, ir.enumerators(cases, typeName(node.get("base"))));
  if (node.has("class") || node.has("struct")) return [type];
  const leaked = cases.map((entry) =>
    ir.variable(entry, entry.name, ir.member(ir.name(entry, name), entry.name), {
      constant: true,
      static: true,
    }),
  );
  return [type, ...leaked];
}

function record(node: Syntax, lower: Lowering, alias?: string): Stmt[] {
  const name = typeName(node.get("name")) ?? alias;
  const body = node.get("body");
  if (!name || !body) return [];
  const bases = (node.find("base_class_clause")?.items ?? [])
    .filter((base) => base.type !== "access_specifier")
    .map((base) => ir.path(base, typeName(base) ?? ""));
  const form = node.type === "struct_specifier" ? "struct" : "class";
  return [ir.type(node, form, lastName(name), lower.block(body), bases)];
}

function alias(node: Syntax, name: string, target: Syntax | undefined): Stmt[] {
  const type = typeName(target?.get("name") ?? target);
  if (!type || type === name) return [];
  return [ir.variable(node, name, ir.path(node, type), { constant: true, static: true })];
}

function typedef(node: Syntax, lower: Lowering): Stmt[] {
  const { name } = declarator(node.get("declarator"));
  const type = node.get("type");
  if (!type?.get("body")) return alias(node, name, type);
  const defined = (type.type === "enum_specifier" ? enumeration : record)(type, lower, name);
  return [...defined, ...(type.get("name") ? alias(node, name, type) : [])];
}

function namespace(node: Syntax, lower: Lowering): Stmt[] {
  const members = lower.block(node.get("body"));
  const names = typeName(node.get("name"))?.split(".") ?? [];
  return names.reduceRight((inner, name) => [ir.type(node, "namespace", name, inner)], members);
}

export const declarations: StatementRules = {
  declaration,
  field_declaration: declaration,
  function_definition: functionDefinition,
  enum_specifier: (node, lower) => enumeration(node, lower),
  class_specifier: (node, lower) => record(node, lower),
  struct_specifier: (node, lower) => record(node, lower),
  type_definition: typedef,
  namespace_definition: namespace,
  alias_declaration: (node) => alias(node, node.textOf("name"), node.get("type")),
  namespace_alias_definition: (node) => alias(node, node.textOf("name"), node.last),
  template_declaration: (node, lower) => lower.statement(node.last),
  declaration_list: (node, lower) => lower.block(node),
  linkage_specification: (node, lower) => lower.statement(node.get("body")),
  using_declaration: (node, lower) => {
    const path = typeName(node.last) ?? "";
    const whole = node.has("namespace") || node.has("enum");
    lower.usings.push(ir.path(node, whole ? path : path.replace(/\.\w+$/, "")));
    return [];
  },
};
