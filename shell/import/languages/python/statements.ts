import * as ir from "../../syntax/build.js";
import type { Case, Expr, Stmt } from "../../syntax/ir.js";
import type { Lowering, LoweringRules } from "../../syntax/lowering.js";
import type { Syntax } from "../../syntax/tree.js";
import { definition } from "./definitions.js";
import {
  condition,
  expressions,
  forEach,
  imported,
  modulePath,
  place,
  store,
} from "./expressions.js";
import { capturesIn, declarations, helper, importedAs, localsOf, surroundingsOf } from "./names.js";

function branches([clause, ...rest]: Syntax[], lower: Lowering): Stmt[] {
  if (!clause?.get("condition")) return lower.block(clause?.get("body"));
  const test = condition(clause.get("condition"), lower);
  return [ir.ifElse(test, lower.block(clause.get("consequence")), branches(rest, lower))];
}

/** A loop's `else` runs unless a `break` ends the loop. */
function loop(node: Syntax, make: (body: Stmt[]) => Stmt, lower: Lowering): Stmt[] {
  const body = lower.block(node.get("body"));
  const otherwise = lower.block(node.get("alternative")?.get("body"));
  if (otherwise.length === 0) return [make(body)];
  const flag = ir.variable(node, lower.temporary(), ir.bool(node, true));
  const isWhole = ir.name(node, flag.name);
  const mark = ir.run(ir.assign(isWhole, ir.bool(node, false)));
  return [flag, make(markBreaks(body, mark)), ir.ifElse(isWhole, otherwise)];
}

function markBreaks(statements: Stmt[], mark: Stmt): Stmt[] {
  return statements.flatMap((stmt): Stmt[] => {
    const marked = (inner: Stmt[]) => markBreaks(inner, mark);
    if (stmt.kind === "break") return [mark, stmt];
    if (stmt.kind === "if") return [{ ...stmt, yes: marked(stmt.yes), no: marked(stmt.no) }];
    if (stmt.kind === "switch")
      return [{ ...stmt, cases: stmt.cases.map((each) => ({ ...each, body: marked(each.body) })) }];
    if (stmt.kind !== "try") return [stmt];
    const handlers = stmt.handlers.map((each) => ({ ...each, body: marked(each.body) }));
    return [{ ...stmt, body: marked(stmt.body), handlers, cleanup: marked(stmt.cleanup) }];
  });
}

const unknownInto = (target: Syntax | undefined, from: Syntax, lower: Lowering): Stmt =>
  ir.run(store(target, ir.opaque(from, from.text), lower));

function attempt(node: Syntax, lower: Lowering): Stmt {
  const handlers = node.filter("except_clause", "except_group_clause").map((clause) => {
    const alias = clause.find("as_pattern")?.get("alias");
    return {
      body: [...(alias ? [unknownInto(alias, clause, lower)] : []), ...lower.block(clause.last)],
    };
  });
  const body = [...lower.block(node.get("body")), ...lower.block(node.find("else_clause")?.last)];
  return ir.attempt(node, body, handlers, lower.block(node.find("finally_clause")?.last));
}

function withStatement(node: Syntax, lower: Lowering): Stmt[] {
  const entries = (node.find("with_clause")?.items ?? []).flatMap((item) => {
    const value = item.get("value");
    const alias = value?.type === "as_pattern" ? value.get("alias") : undefined;
    const entered = helper(item, "enter", lower.expr(alias ? value?.first : value));
    return ir.run(alias ? store(alias, entered, lower) : entered);
  });
  return [...entries, ...lower.block(node.get("body"))];
}

/** The values that a pattern stands for. Nothing, if it is more than literals and constants. */
function valuesIn(pattern: Syntax, lower: Lowering): Expr[] | undefined {
  if (pattern.type === "dotted_name")
    return pattern.items.length > 1 ? [ir.path(pattern, pattern.text)] : undefined;
  if (/^(integer|string|true|false|none)$/.test(pattern.type)) return [lower.expr(pattern)];
  if (!/^(case|union)_pattern$/.test(pattern.type) || pattern.has("-") || pattern.has("_"))
    return undefined;
  const values = pattern.items.map((item) => valuesIn(item, lower));
  return values.includes(undefined) ? undefined : values.flatMap((value) => value ?? []);
}

function matchStatement(node: Syntax, lower: Lowering): Stmt {
  const cases = (node.get("body")?.filter("case_clause") ?? []).map((clause): Case => {
    const patterns = clause.filter("case_pattern");
    const [pattern = clause, second] = patterns;
    const captures = patterns.flatMap(capturesIn).map((name) => unknownInto(name, pattern, lower));
    const isAny = !second && /^[a-z_]\w*$/.test(pattern.text);
    const tests = isAny
      ? []
      : (!second && valuesIn(pattern, lower)) || [ir.opaque(pattern, pattern.text)];
    const guard = clause.get("guard");
    return {
      tests,
      guard:
        guard &&
        (captures.length > 0 ? ir.opaque(guard, guard.text) : condition(guard.first, lower)),
      body: [...captures, ...lower.block(clause.get("consequence"))],
    };
  });
  const subjects = node.all("subject").map((subject) => lower.expr(subject));
  const [only, second] = subjects;
  return {
    kind: "switch",
    subject: only && !second ? only : ir.list(node, subjects),
    cases,
    fallsThrough: false,
  };
}

function importModules(node: Syntax, lower: Lowering): Stmt[] {
  return node.all("name").map((name) => {
    const variable = importedAs(name);
    const module = name.get("alias") ? name.textOf("name") : variable.text;
    if (!name.get("alias") && name.text !== module) surroundingsOf(lower).modules.add(name.text);
    return ir.run(store(variable, imported(name, module, lower), lower));
  });
}

function importNames(node: Syntax, lower: Lowering): Stmt[] {
  const from = node.textOf("module_name");
  if (node.has("wildcard_import"))
    return [ir.run(helper(node, "importAll", imported(node, from, lower)))];
  return node.all("name").map((entry) => {
    const name = (entry.get("name") ?? entry).text;
    const path = modulePath(entry, from.endsWith(".") ? from + name : `${from}.${name}`, lower);
    const value = helper(entry, "from", imported(entry, from, lower), ir.text(entry, name), path);
    return ir.run(store(importedAs(entry), value, lower));
  });
}

export const lowering: LoweringRules = {
  expressions,
  inert: /^((pass|global|nonlocal|future_import|type_alias)_statement|ellipsis|type)$/,
  statements: {
    expression_statement: (node, lower) => node.items.flatMap((item) => lower.effect(item, node)),
    return_statement: (node, lower) =>
      ir.returnOf(lower.initializer(node.first, node) ?? ir.nil(node)),
    break_statement: ({ line }) => ({ kind: "break", line }),
    continue_statement: ({ line }) => ({ kind: "continue", line }),
    raise_statement: (node, lower) => ({
      kind: "throw",
      line: node.line,
      value: lower.optional(node.first),
    }),
    assert_statement: (node, lower) => ir.run(lower.expr(node.first)),
    delete_statement: (node, lower) =>
      (node.find("expression_list") ?? node).items
        .filter(({ type }) => type !== "identifier")
        .map((target) => ir.run(ir.unary("delete", place(target, lower)))),
    if_statement: (node, lower) => branches([node, ...node.all("alternative")], lower),
    for_statement: (node, lower) => loop(node, (body) => forEach(node, body, lower), lower),
    while_statement: (node, lower) =>
      loop(node, (body) => ir.loop(condition(node.get("condition"), lower), body), lower),
    try_statement: attempt,
    with_statement: withStatement,
    match_statement: matchStatement,
    function_definition: definition,
    class_definition: definition,
    decorated_definition: definition,
    import_statement: importModules,
    import_from_statement: importNames,
  },
  file: (root, lower) => [...declarations(localsOf(root.items).values()), ...lower.block(root)],
};
