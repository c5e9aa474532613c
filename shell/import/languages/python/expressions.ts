import * as ir from "../../syntax/build.js";
import type { Argument, Entry, Expr, Stmt } from "../../syntax/ir.js";
import { commonExpressions, type ExpressionRules, type Lowering } from "../../syntax/lowering.js";
import type { Syntax } from "../../syntax/tree.js";
import { lambda } from "./definitions.js";
import { declarations, helper, namesIn, surroundingsOf } from "./names.js";

/** An expression as a test, in which an empty collection is false. */
export function condition(node: Syntax | undefined, lower: Lowering): Expr {
  const test = lower.expr(node);
  return /^(name|member|index|call)$/.test(test.kind) ? helper(test, "truth", test) : test;
}

/** `../a/b` for `..a.b`. */
export function modulePath(at: Syntax, module: string, lower: Lowering): Expr {
  const [, dots = "", name = ""] = /^(\.*)(.*)$/.exec(module.replace(/\s/g, "")) ?? [];
  const path = (dots ? `./${"../".repeat(dots.length - 1)}` : "") + name.replaceAll(".", "/");
  lower.includes.push(path);
  return ir.text(at, path);
}

export const imported = (at: Syntax, module: string, lower: Lowering): Expr =>
  helper(at, "import", modulePath(at, module, lower));

/** Stores a value in a name, an attribute, an item, or several of those. */
export function store(target: Syntax | undefined, value: Expr, lower: Lowering): Expr {
  if (target?.type === "as_pattern_target") return store(target.first, value, lower);
  if (!target || !/^(pattern_list|(tuple|list)(_pattern)?)$/.test(target.type))
    return ir.assign(place(target, lower), value);
  const { items } = target;
  const star = items.findIndex(({ type }) => type.startsWith("list_splat"));
  const entries = items.map((item, i): Entry => {
    const inner = i === star ? item.first : item;
    const nested = store(inner, value, lower);
    return { value: nested.kind === "assign" ? nested.target : nested };
  });
  // A literal needs no unpacking, and so keeps the place of each value.
  const isPlain = value.kind === "table" && value.list && star < 0;
  const counts = [ir.integer(target, items.length), ir.integer(target, star)];
  return ir.assign(
    { kind: "table", line: target.line, list: true, entries },
    isPlain ? value : helper(target, "unpack", value, ...counts),
  );
}

/** As a target, an item is not read and a method is not bound. */
export function place(node: Syntax | undefined, lower: Lowering): Expr {
  const plain =
    node?.type === "subscript" ? item : node?.type === "attribute" ? attribute : undefined;
  return node && plain && !node.has("ERROR")
    ? { ...plain(node, lower), span: node.span }
    : lower.expr(node);
}

function item(node: Syntax, lower: Lowering): Expr {
  const keys = node.all("subscript").map((key) => lower.expr(key));
  const [key, second] = keys;
  const value = node.get("value");
  const owner = value?.textOf("attribute") === "__dict__" ? value.get("object") : value;
  return ir.index(lower.expr(owner), key && !second ? key : ir.list(node, keys));
}

function attribute(node: Syntax, lower: Lowering): Expr {
  if (surroundingsOf(lower).modules.has(node.text)) return imported(node, node.text, lower);
  const object = node.get("object");
  const isSuper = object?.type === "call" && object.textOf("function") === "super";
  const owner = isSuper ? ir.base(node) : lower.expr(object);
  return ir.member(owner, node.textOf("attribute"), node.get("attribute"));
}

function assignment(node: Syntax, lower: Lowering): Expr {
  const targets: (Syntax | undefined)[] = [];
  let right: Syntax | undefined = node;
  for (; right?.type === "assignment"; right = right.get("right")) targets.push(right.get("left"));
  if (!right) return ir.nil(node);
  // `a = b = value` names the object after `a`.
  return targets.reduceRight((value, target) => store(target, value, lower), lower.expr(right));
}

function augmented(node: Syntax, lower: Lowering): Expr {
  const [target, value] = [place(node.get("left"), lower), lower.expr(node.get("right"))];
  const operator = node.textOf("operator");
  // A list grows in place, which its other names see.
  const isList = operator === "+=" && /^list(_comprehension)?$/.test(node.get("right")?.type ?? "");
  return isList
    ? ir.call(ir.member(target, "extend"), [value])
    : ir.assign(target, value, operator);
}

function argumentsOf(list: Syntax | undefined, lower: Lowering): Argument[] {
  if (list?.type !== "argument_list") return [{ value: lower.expr(list) }];
  if (list.has("ERROR")) return lower.exprs(list).map((value) => ({ value }));
  return list.items.map((node) => {
    if (node.type === "keyword_argument")
      return { label: node.textOf("name"), value: lower.expr(node.get("value")) };
    if (node.type === "dictionary_splat") return { label: "**", value: lower.expr(node.first) };
    return { value: lower.expr(node) };
  });
}

function call(node: Syntax, lower: Lowering): Expr {
  const callee = place(node.get("function"), lower);
  const args = argumentsOf(node.get("arguments"), lower);
  if (callee.kind !== "member") return ir.call(callee, args);
  const { object, name } = callee;
  if (object.kind === "super" && name === "__init__") return ir.call(object, args);
  // `Base.method(self)` passes the object itself.
  const mayBeClass = "name" in object && /^_*[A-Z]\w*[a-z]/.test(object.name);
  if (!mayBeClass || !args[0] || args[0].label) return ir.call(callee, args);
  return ir.call(ir.name(callee, "%unbound"), [object, ir.text(node, name), ...args]);
}

function compare(op: string, left: Expr, right: Expr): Expr {
  if (op.endsWith("in")) {
    const contains = helper(left, "in", left, right);
    return op === "in" ? contains : ir.unary("!", contains);
  }
  return ir.binary(op === "is" ? "==" : op.startsWith("is") ? "!=" : op, left, right);
}

function comparison(node: Syntax, lower: Lowering): Expr {
  const operands = lower.exprs(node);
  const tests = node
    .all("operators")
    .map(({ text }, i) => compare(text, operands[i] as Expr, operands[i + 1] as Expr));
  // A call between two operators must be made once.
  const isPlain = node.items.slice(1, -1).every(({ text }) => !text.includes("("));
  return isPlain && tests.length > 0
    ? tests.reduce((all, test) => ir.binary("&&", all, test))
    : ir.opaque(node, node.text, operands);
}

function text(node: Syntax, lower: Lowering): Expr {
  const parts = node.items.flatMap((part) => {
    if (part.type === "string") return text(part, lower);
    if (part.type === "string_content") return ir.text(part, part.text);
    if (part.type !== "interpolation") return [];
    const value = lower.expr(part.first);
    return part.children.length > 3
      ? ir.opaque(part, part.text, [value])
      : helper(part, "str", value);
  });
  return parts.length > 0
    ? parts.reduce((all, part) => ir.binary("+", all, part))
    : ir.text(node, "");
}

function sequence(node: Syntax, lower: Lowering): Expr {
  const entries = lower
    .exprs(node)
    .map(
      (value): Entry =>
        value.kind === "unary" && value.op === "..."
          ? { value: value.operand, spread: true }
          : { value },
    );
  return { kind: "table", line: node.line, list: true, entries };
}

function dictionary(node: Syntax, lower: Lowering): Expr {
  const entries = node.items.map(
    (entry): Entry =>
      entry.type === "pair"
        ? { key: lower.expr(entry.get("key")), value: lower.expr(entry.get("value")) }
        : { value: lower.expr(entry.first), spread: true },
  );
  return { kind: "table", line: node.line, list: false, entries };
}

/** The loop's variable outlives it, so each pass assigns it. */
export function forEach(clause: Syntax, body: Stmt[], lower: Lowering): Stmt {
  const item = lower.temporary();
  const source = helper(clause, "iterate", lower.expr(clause.get("right")));
  const bind = ir.run(store(clause.get("left"), ir.name(clause, item), lower));
  return { kind: "each", item, source, body: [bind, ...body] };
}

function comprehension(node: Syntax, lower: Lowering): Expr {
  const name = lower.temporary();
  const [result, body] = [ir.name(node, name), node.get("body")];
  const isDictionary = body?.type === "pair";
  const add = isDictionary
    ? ir.assign(ir.index(result, lower.expr(body.get("key"))), lower.expr(body.get("value")))
    : ir.call(ir.member(result, "append"), [lower.expr(body)]);
  const clauses = node.filter("for_in_clause", "if_clause");
  const loops = clauses.reduceRight(
    (inner: Stmt, clause) =>
      clause.type === "if_clause"
        ? ir.ifElse(condition(clause.first, lower), [inner])
        : forEach(clause, [inner], lower),
    ir.run(add),
  );
  const empty: Expr = { kind: "table", line: node.line, list: !isDictionary, entries: [] };
  const own = declarations(clauses.flatMap((clause) => namesIn(clause.get("left"))));
  // The first source is evaluated outside, where the loop's variables do not hide others.
  const first = lower.temporary();
  const start = loops.kind === "each" ? [ir.variable(node, first, loops.source)] : [];
  if (loops.kind === "each") loops.source = ir.name(node, first);
  const inner: Stmt = { kind: "block", body: [...own, loops] };
  const made = ir.withVariables([...start, ir.variable(node, name, empty), inner], result);
  return node.type === "set_comprehension" ? helper(node, "set", made) : made;
}

export const expressions: ExpressionRules = {
  ...commonExpressions,
  none: ir.nil,
  integer: (node) => ir.number(node),
  float: (node) => ir.number(node),
  string: text,
  concatenated_string: text,
  attribute: (node, lower) => {
    const member = attribute(node, lower);
    const isMethod =
      node.textOf("object") === "self" &&
      surroundingsOf(lower).methods.has(node.textOf("attribute"));
    return isMethod ? helper(node, "bind", member, ir.name(node, "self")) : member;
  },
  subscript: (node, lower) => {
    const key = node.get("subscript");
    if (key?.type === "slice") {
      const bounds = key.text.split(":").map((bound) => bound.trim());
      const ends = bounds.map((bound) => {
        const end = key.items.find(({ text }) => text === bound);
        return end ? lower.expr(end) : bound ? ir.opaque(key, bound) : ir.nil(key);
      });
      return helper(node, "slice", lower.expr(node.get("value")), ...ends);
    }
    return item(node, lower);
  },
  call,
  assignment,
  augmented_assignment: augmented,
  named_expression: (node, lower) => store(node.get("name"), lower.expr(node.get("value")), lower),
  unary_operator: (node, lower) => {
    const [op, operand] = [node.textOf("operator"), lower.expr(node.last)];
    return op === "~" ? helper(node, "invert", operand) : ir.unary(op, operand);
  },
  not_operator: (node, lower) => ir.unary("!", condition(node.last, lower)),
  binary_operator: (node, lower) =>
    ir.binary(node.textOf("operator"), lower.expr(node.first), lower.expr(node.last)),
  boolean_operator: (node, lower) =>
    ir.binary(node.has("and") ? "&&" : "||", lower.expr(node.first), lower.expr(node.last)),
  comparison_operator: comparison,
  conditional_expression: (node, lower) => {
    const [yes, test, no] = node.items;
    return ir.choice(condition(test, lower), lower.expr(yes), lower.expr(no));
  },
  list: sequence,
  tuple: sequence,
  expression_list: sequence,
  tuple_expression: sequence,
  set: (node, lower) => helper(node, "set", sequence(node, lower)),
  list_splat: (node, lower) => ir.unary("...", helper(node, "iterate", lower.expr(node.first))),
  dictionary,
  list_comprehension: comprehension,
  set_comprehension: comprehension,
  dictionary_comprehension: comprehension,
  generator_expression: comprehension,
  lambda,
  await: (node, lower) => ir.unary("await", lower.expr(node.first)),
  yield: (node, lower) => ir.opaque(node, node.text, lower.exprs(node)),
};
