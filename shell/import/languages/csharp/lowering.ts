import * as ir from "../../syntax/build.js";
import type { Case, Expr, Stmt } from "../../syntax/ir.js";
import {
  commonStatements,
  type Lowering,
  type LoweringRules,
  scoped,
  threePartLoop,
} from "../../syntax/lowering.js";
import type { Syntax } from "../../syntax/tree.js";
import { declarations, withOutVariables } from "./declarations.js";
import { expressions, testOf } from "./expressions.js";
import { inside } from "./type-names.js";

function switchStatement(node: Syntax, lower: Lowering): Stmt {
  const cases = (node.get("body")?.filter("switch_section") ?? []).map((section): Case => {
    const isStatement = ({ type }: Syntax) => /statement$|^block$|^preproc/.test(type);
    const labels = section.items.filter((item) => !isStatement(item));
    return { ...testOf(labels, lower), body: lower.statements(section.items.filter(isStatement)) };
  });
  return { kind: "switch", subject: lower.expr(node.get("value")), cases, fallsThrough: true };
}

/** A loop that names its items' type may be over an object of the engine's, which is then asked for them. */
function itemsOf(node: Syntax, lower: Lowering): Expr {
  const source = lower.expr(node.get("right"));
  return node.get("type")?.type === "identifier"
    ? ir.call(ir.name(node, "%items"), [source])
    : source;
}

/** Which symbols a build defines is not in the source, so both sides may hold. */
function directive(node: Syntax, lower: Lowering): Stmt {
  const condition = node.get("condition") ?? node;
  const test = /^(true|false)$/.test(condition.text)
    ? ir.bool(node, condition.text === "true")
    : ir.opaque(node, condition.text);
  const yes = lower.statements(node.items.filter(({ field }) => !field));
  return { kind: "if", test, yes, no: lower.statement(node.get("alternative")), directive: true };
}

/** The grammar has `this` as a keyword, which rules would pass over in `F(this)` or `return this`. */
function nameThis(root: Syntax): void {
  const nodes = [root];
  for (const node of nodes) {
    if (node.type === "this") Object.assign(node, { named: true });
    const isKeywordHere = /^(modifier|parameter|constructor_initializer|indexer_declaration)$/;
    for (const child of node.children)
      if (child.type !== "this" || !isKeywordHere.test(node.type)) nodes.push(child);
  }
}

/** The `?` of `a?.b = c`, which the grammar lacks. A write to a member of null does nothing anyway. */
const CONDITIONAL_TARGET =
  /\?(?=\.(?:[\w.?]|\([^()\n]*\)){1,200}\s*(?:[-+*/%&|^]|<<|>>|\?\?)?=(?![=>]))/g;

export const lowering: LoweringRules = {
  prepare: (source) => source.replaced(CONDITIONAL_TARGET, () => ""),
  file(root, lower) {
    nameThis(root);
    const namespace = root.find("file_scoped_namespace_declaration")?.textOf("name");
    return inside(namespace ?? "", lower.block(root));
  },
  sequence: (nodes, lower) =>
    nodes.flatMap((node) => withOutVariables(lower, () => lower.statement(node))),
  inert:
    /^(attribute_list|global_attribute|typeof_|sizeof_|default_expression|preproc_(?!if|el)|delegate_declaration|extern_alias|empty_statement|\w+_type$)/,
  expressions,
  statements: {
    ...commonStatements,
    ...declarations,
    block: scoped,
    global_statement: (node, lower) => lower.block(node),
    switch_statement: switchStatement,
    for_statement: threePartLoop("initializer", "update"),
    foreach_statement: (node, lower) => ({
      kind: "each",
      item: node.textOf("left"),
      source: itemsOf(node, lower),
      body: lower.statement(node.get("body")),
    }),
    using_statement: scoped,
    checked_statement: scoped,
    lock_statement: (node, lower) => lower.statement(node.last),
    // A coroutine goes on some frames later, as after an `await`.
    yield_statement: (node, lower) =>
      node.first
        ? ir.run(ir.unary("await", lower.expr(node.first)))
        : { kind: "return", line: node.line },
    preproc_if: directive,
    preproc_elif: directive,
    preproc_else: (node, lower) => lower.block(node),
  },
};
