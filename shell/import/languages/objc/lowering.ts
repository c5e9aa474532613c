import * as ir from "../../syntax/build.js";
import type { Argument, Expr, Func, Param, Stmt } from "../../syntax/ir.js";
import {
  type Lowering,
  type LoweringRules,
  threePartLoop,
  typeName,
} from "../../syntax/lowering.js";
import type { Syntax } from "../../syntax/tree.js";
import { declarator } from "../c/declarations.js";
import { C_INERT, cExpressions, closure, cStatements } from "../c/lowering.js";
import { expandFrameworkMacros } from "../c/preprocessor.js";

const KEYWORDS: Record<string, (node: Syntax) => Expr> = {
  self: ir.self,
  super: ir.base,
  nil: ir.nil,
  YES: (node) => ir.bool(node, true),
  NO: (node) => ir.bool(node, false),
};

/** A method is named after the first word of its selector; the others label its arguments. */
function message(node: Syntax, lower: Lowering): Expr {
  const [receiver, method, ...rest] = node.items;
  const args: Argument[] = [];
  let label: string | undefined;
  for (const part of rest) {
    if (part.field !== "method") args.push({ label, value: lower.expr(part) });
    label = part.field === "method" ? part.text : undefined;
  }
  return ir.call(ir.member(lower.expr(receiver), method?.text ?? "", method), args);
}

function method(node: Syntax, lower: Lowering): Stmt {
  const params: Param[] = [];
  let label: string | undefined;
  for (const part of node.items) {
    if (part.type === "identifier" && params.length) label = part.text;
    if (part.type !== "method_parameter") continue;
    const type = part.find("method_type");
    const name = part.find("identifier")?.text ?? "";
    const pointer = !!type?.text.includes("*");
    params.push({ label, name, type: typeName(type), reference: pointer, pointer });
  }
  const name = node.find("identifier")?.text ?? "";
  const isStatic = node.has("+");
  const func: Func = {
    name,
    line: node.line,
    params,
    body: lower.block(node.find("compound_statement")),
    returns: typeName(node.find("method_type")),
    role: !isStatic && /^init($|With)/.test(name) ? "constructor" : undefined,
    static: isStatic,
  };
  return { kind: "func", func };
}

function classPart(node: Syntax, lower: Lowering): Stmt[] {
  const superclass = node.get("superclass");
  const declares = node.type === "class_interface" && superclass;
  const members = lower.statements(node.items.filter(({ type }) => type !== "identifier"));
  // C declarations between @implementation and @end belong to the file.
  const ofFile = (member: Stmt) =>
    member.kind === "func"
      ? member.func.local
      : member.kind !== "let" || member.value || member.static;
  const type = ir.type(
    node,
    declares ? "class" : "extension",
    node.first?.text ?? "",
    members.filter((member) => member.kind !== "expr" && !ofFile(member)),
    superclass ? [ir.name(superclass, superclass.text)] : [],
  );
  return [...members.filter((member) => member.kind !== "expr" && ofFile(member)), type];
}

function forStatement(node: Syntax, lower: Lowering): Stmt | Stmt[] {
  if (!node.has("in")) return threePartLoop("initializer", "update")(node, lower);
  const [item, source, body] = node.items.slice(-3);
  return {
    kind: "each",
    item: declarator(item).name,
    source: lower.expr(source),
    body: lower.statement(body),
  };
}

/** The variables of each file that are declared `__block`, which a block does not copy. */
const shared = new WeakMap<Lowering, Set<string>>();
const isShared = (name: string, lower: Lowering) => !!shared.get(lower)?.has(name);

function declaration(node: Syntax, lower: Lowering): Stmt[] {
  const lowered = [cStatements.declaration?.(node, lower) ?? []].flat();
  for (const stmt of /^[^=]*\b__block\b/.test(node.text) ? lowered : [])
    if (stmt.kind === "let")
      shared.set(lower, (shared.get(lower) ?? new Set<string>()).add(stmt.name));
  return lowered;
}

const inner = (node: Syntax, lower: Lowering) => lower.block(node);

export const lowering: LoweringRules = {
  inert: new RegExp(
    `${C_INERT.source}|^(method_declaration|protocol_|class_declaration|module_import|property_|selector_|available_|encode_|parameterized_arguments)`,
  ),
  expressions: {
    ...cExpressions,
    identifier: (node) =>
      Object.hasOwn(KEYWORDS, node.text)
        ? (KEYWORDS[node.text]?.(node) as Expr)
        : ir.name(node, node.text),
    message_expression: message,
    at_expression: (node, lower) => lower.expr(node.first),
    array_literal: (node, lower) => ir.list(node, lower.exprs(node)),
    block_literal: (node, lower) =>
      closure(node, node.find("parameter_list"), lower, (name) => !isShared(name, lower)),
  },
  statements: {
    ...cStatements,
    declaration,
    synchronized_statement: (node, lower) => lower.statement(node.last),
    class_interface: classPart,
    class_implementation: classPart,
    implementation_definition: inner,
    instance_variables: inner,
    instance_variable: inner,
    property_declaration: inner,
    method_definition: method,
    for_statement: forStatement,
    struct_declaration: (node) =>
      node.filter("struct_declarator").map((field) => {
        const { name, reference, pointer } = declarator(field.first);
        return ir.variable(field, name, undefined, {
          type: typeName(node.first),
          reference,
          pointer,
        });
      }),
  },
  prepare(file, engineMacros) {
    const source = expandFrameworkMacros(file, engineMacros);
    // Pasted methods need a class around them.
    const start = source.text.search(/^[ \t]*[-+]\s*\(\w[^)]*\)\s*\w/m);
    if (start < 0 || /@implementation|@interface|@protocol/.test(source.text)) return source;
    return source
      .edited([{ start, end: start, text: "@implementation Pasted " }])
      .wrapped("", "\n@end");
  },
};
