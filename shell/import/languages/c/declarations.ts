// C and C++: variables, functions and types.

import * as ir from "../../syntax/build.js";
import { type Expr, type Func, lastName, type Param, type Stmt } from "../../syntax/ir.js";
import { type Lowering, type StatementRules, typeName } from "../../syntax/lowering.js";
import type { Syntax } from "../../syntax/tree.js";

interface Declarator {
  /** Dotted, if it is qualified. */
  name: string;
  reference: boolean;
  pointer: boolean;
  array: boolean;
  parameters?: Syntax | undefined;
}

function nameOf(node: Syntax): string {
  const [, owner = "", op] = /^(.*)\boperator\s*(\(\)|[^\w\s(]+|\w+)/s.exec(node.text) ?? [];
  if (!op) return typeName(node) ?? "";
  return `${owner.replaceAll("::", ".")}operator${/^\w/.test(op) ? " " : ""}${op}`;
}

export function declarator(node: Syntax | undefined): Declarator {
  const found: Declarator = { name: "", reference: false, pointer: false, array: false };
  for (let part = node; part; part = part.get("declarator") ?? part.last) {
    if (!part.type.endsWith("_declarator")) return { ...found, name: nameOf(part) };
    found.reference ||= /^(pointer|reference)_/.test(part.type);
    if (/^(pointer|reference)_/.test(part.type)) found.pointer = part.type.startsWith("pointer");
    found.array ||= part.type === "array_declarator";
    found.parameters ??= part.get("parameters");
  }
  return found;
}

export function parameters(list: Syntax | undefined, lower: Lowering): Param[] {
  return (list?.items ?? [])
    .filter((node) => node.text !== "void")
    .map((node) => {
      const part = node.get("declarator");
      const { name, reference, pointer, array } = declarator(part);
      const type = array ? undefined : typeName(node.get("type"));
      return {
        name,
        reference: reference || array || !!part?.type.startsWith("abstract_"),
        pointer: pointer || array,
        constant: specifies(node, /const/),
        type,
        default: lower.optional(node.get("default_value")),
      };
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
  const args = lower.exprs(value);
  if (
    args[0] &&
    /^(primitive_type|sized_type_specifier|placeholder)/.test(node.get("type")?.type ?? "")
  )
    return args[0];
  return ir.call(ir.path(node, typeName(node.get("type")) ?? ""), args, "new");
}

/** `auto [a, b] = whole`. Through references, the whole may be written at any later time. */
function structuredBinding(part: Syntax, names: string, value: Expr, lower: Lowering): Stmt[] {
  const isShared = part.text.startsWith("&");
  const whole = ir.variable(
    part,
    lower.temporary(),
    isShared ? ir.unmodelled(part, part.text, [ir.run(value)]) : value,
  );
  const parts = names
    .split(",")
    .map((name, i) =>
      ir.variable(part, name.trim(), ir.index(ir.name(part, whole.name), ir.integer(part, i))),
    );
  return [whole, ...parts];
}

const bindsStatically = (node: Syntax) =>
  !/\b(virtual|override|final)\b/.test(
    node.text.slice(0, node.text.length - (node.get("body")?.text.length ?? 0)),
  );

function declared(node: Syntax, part: Syntax, next: Syntax | undefined, lower: Lowering): Stmt[] {
  const { name, reference, pointer, array, parameters: list } = declarator(part);
  const width = next?.type === "bitfield_clause" ? next.first?.text : undefined;
  const type = width ? `${typeName(node.get("type"))}:${width}` : typeName(node.get("type"));
  const isStatic = specifies(node, /static/);
  // `int (*pick)(int)` is a variable.
  if (list && !/^\(\s*[*^]/.test(part.text)) return prototype(node, name, list, lower);
  const assigned = next?.field === "default_value" || next?.field === "value" ? next : undefined;
  const value = initialValue(node, part.get("value") ?? assigned, lower);
  if (!value && specifies(node, /extern/)) return [];
  const names = /^&*\s*\[([\w\s,]+)\]/.exec(part.text)?.[1];
  if (names && value) return structuredBinding(part, names, value, lower);
  const variable = ir.variable(part, lastName(name), value, {
    type: array ? `[${pointer ? "" : (type ?? "")}]` : type,
    reference,
    pointer,
    // What is constant about `const T* p` and `const T& r` is not the variable.
    constant: specifies(node, /const/) && (!reference || type === "char"),
    static: isStatic || name.includes("."),
    local: isStatic,
  });
  if (array && value?.kind === "table" && type) {
    const size = Number(/\[\s*(\d{1,3})\s*\]\s*=/.exec(part.text)?.[1] ?? 0);
    const rest =
      node.get("type")?.type === "type_identifier"
        ? ir.opaque(part, part.text)
        : ir.integer(part, 0);
    while (value.list && value.entries.length < size) value.entries.push({ value: rest });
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
    bindsStatically: bindsStatically(node),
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
  if (!body) return [];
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
    bindsStatically: !name.includes(".") && bindsStatically(node),
    role: node.get("type") || /operator|~/.test(name) ? undefined : "constructor",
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

/** A template's values are not followed, but they hide others of their names. */
function template(node: Syntax, lower: Lowering): Stmt[] {
  const values = (
    node.get("parameters")?.filter("parameter_declaration", "optional_parameter_declaration") ?? []
  ).map((part) =>
    ir.variable(part, declarator(part.get("declarator")).name, ir.opaque(part, part.text), {
      constant: true,
      static: true,
    }),
  );
  const lowered = lower.statement(node.last);
  for (const stmt of lowered) {
    if (stmt.kind === "func") stmt.func.body.unshift(...values);
    if (stmt.kind === "type") stmt.type.members.unshift(...values);
  }
  return lowered;
}

/** A write to one member of a union changes the others, so none is known. */
function union(node: Syntax, lower: Lowering): Stmt[] {
  const members = lower.block(node.get("body")).map((member): Stmt => {
    if (member.kind !== "let") return member;
    const { name, line } = member;
    return {
      kind: "func",
      func: {
        name,
        line,
        params: [],
        body: [ir.returnOf(ir.opaque(member, name))],
        role: "getter",
      },
    };
  });
  const name = typeName(node.get("name"));
  return name && members.length > 0 ? [ir.type(node, "struct", name, members)] : [];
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
  template_declaration: template,
  union_specifier: union,
  friend_declaration: (node, lower) => lower.statement(node.find("function_definition")),
  init_statement: (node, lower) => lower.block(node),
  declaration_list: (node, lower) => lower.block(node),
  linkage_specification: (node, lower) => lower.statement(node.get("body")),
  using_declaration: (node, lower) => {
    const path = typeName(node.last) ?? "";
    const whole = node.has("namespace") || node.has("enum");
    lower.usings.push(ir.path(node, whole ? path : path.replace(/\.\w+$/, "")));
    return [];
  },
};
