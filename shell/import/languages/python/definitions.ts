// Functions and classes. A definition is a statement that runs, and assigns what it makes.
import * as ir from "../../syntax/build.js";
import type { Expr, Func, Param, Stmt, Variable } from "../../syntax/ir.js";
import type { Lowering } from "../../syntax/lowering.js";
import type { Syntax } from "../../syntax/tree.js";
import { declarations, helper, localsOf, surroundingsOf } from "./names.js";

const LITERAL = /^(integer|float|true|false|none|string)$/;

/** A default is evaluated when the function is defined, so `before` gets a variable that keeps it. */
function parametersOf(node: Syntax, before: Variable[], lower: Lowering): Param[] {
  let isKeywordOnly = false;
  return (node.get("parameters")?.items ?? []).flatMap((param): Param[] => {
    const stars = /^\**/.exec(param.text)?.[0];
    const name = /[\p{L}_][\p{L}\w]*/u.exec(param.text)?.[0];
    const label = stars || (isKeywordOnly ? "=" : undefined);
    isKeywordOnly ||= !!stars;
    if (!name) return [];
    const given = param.get("value");
    let value = lower.optional(given);
    if (given && !LITERAL.test(given.type)) {
      const kept = ir.variable(given, lower.temporary(), value);
      before.push(kept);
      value = ir.name(given, kept.name);
    }
    return [{ name, label, default: value }];
  });
}

const yields = (node: Syntax): boolean =>
  node.type === "yield" ||
  node.items.some((inner) => !/^(function_definition|lambda)$/.test(inner.type) && yields(inner));

function functionOf(node: Syntax, before: Variable[], lower: Lowering): Func {
  const params = parametersOf(node, before, lower);
  const body = node.get("body");
  const locals = localsOf(body ? [body] : []);
  for (const { name } of params) locals.delete(name);
  const statements =
    node.type === "lambda"
      ? [ir.returnOf(lower.expr(body))]
      : [...lower.block(body), ir.returnOf(ir.nil(node))];
  return {
    name: node.textOf("name"),
    line: node.line,
    params,
    body: [...declarations(locals.values()), ...statements],
    role: "closure",
    isGenerator: !!body && yields(body),
  };
}

export function lambda(node: Syntax, lower: Lowering): Expr {
  const before: Variable[] = [];
  const made: Expr = { kind: "function", line: node.line, func: functionOf(node, before, lower) };
  return before.length > 0 ? ir.withVariables(before, made) : made;
}

const definitionIn = (node: Syntax) => node.get("definition") ?? node;
const decoratorsOf = (node: Syntax) => node.filter("decorator").flatMap(({ first }) => first ?? []);
const isDecorated = (node: Syntax, pattern: RegExp) =>
  decoratorsOf(node).some(({ text }) => pattern.test(text));

const GETTER = /property$|\.getter$/;
const SETTER = /\.setter$/;

function method(node: Syntax, before: Variable[], lower: Lowering): Stmt {
  const func = functionOf(definitionIn(node), before, lower);
  const isOnClass = isDecorated(node, /^classmethod$/);
  func.static = isOnClass || isDecorated(node, /^staticmethod$/);
  func.role = func.name === "__init__" ? "constructor" : undefined;
  if (isDecorated(node, GETTER)) func.role = "getter";
  else if (isDecorated(node, SETTER)) func.name = `set ${func.name}`;
  else if (isDecorated(node, /\.deleter$/)) func.name = `%delete ${func.name}`;
  const [first] = func.params;
  if (first && !first.label && (isOnClass || !func.static)) {
    func.params.shift();
    const self = isOnClass ? helper(node, "classOf", ir.self(node)) : ir.self(node);
    func.body.unshift(ir.variable(node, first.name, self));
  }
  return { kind: "func", func };
}

/** The constructor that `@dataclass` and `NamedTuple` write. */
function fieldConstructor(node: Syntax, fields: Syntax[], hasBase: boolean, lower: Lowering): Stmt {
  const own = (name: string) => ir.member(ir.self(node), name);
  const params = fields.map((field): Param => {
    const name = field.textOf("left");
    const fallback = ir.member(helper(field, "classOf", ir.self(field)), name);
    return { name, default: field.get("right") && helper(field, "default", fallback) };
  });
  // A base's fields come first, and it is not known here which those are.
  const body = params.map(({ name }) =>
    ir.run(ir.assign(own(name), hasBase ? ir.opaque(node, name) : ir.name(node, name))),
  );
  const unknownArguments = { label: "**", value: ir.opaque(node, node.textOf("name")) };
  if (hasBase) body.unshift(ir.run(ir.call(ir.base(node), [unknownArguments])));
  if (surroundingsOf(lower).methods.has("__post_init__"))
    body.push(ir.run(ir.call(own("__post_init__"), [])));
  const func: Func = { name: "__init__", line: node.line, params, body, role: "constructor" };
  return { kind: "func", func };
}

const assignmentIn = (statement: Syntax) =>
  statement.type === "assignment" ? statement : statement.find("assignment");

/** The body runs like any code, and its variables then become the class's. */
function classOf(whole: Syntax, lower: Lowering): Stmt[] {
  const node = definitionIn(whole);
  const name = node.textOf("name");
  const items = node.get("body")?.items ?? [];
  const methods = items.filter((item) => definitionIn(item).type === "function_definition");
  const others = items.filter((item) => !methods.includes(item));
  const bases = (node.get("superclasses")?.items ?? []).filter(
    ({ type, text }) =>
      type !== "keyword_argument" && !/^(object|(\w+\.)?(ABC|Generic\[.*))$/.test(text),
  );
  const hasBase = (pattern: RegExp) => bases.some(({ text }) => pattern.test(text));

  const around = surroundingsOf(lower);
  const outerMethods = around.methods;
  around.methods = new Set(
    methods
      .filter((item) => !isDecorated(item, GETTER) && !isDecorated(item, SETTER))
      .map((item) => definitionIn(item).textOf("name")),
  );
  const defaults: Variable[] = [];
  const members = methods.map((item) => method(item, defaults, lower));
  const isTuple = hasBase(/\bNamedTuple$/);
  if ((isTuple || isDecorated(whole, /\bdataclass\b/)) && !around.methods.has("__init__")) {
    const fields = others
      .flatMap((item) => assignmentIn(item) ?? [])
      .filter((field) => field.get("type") && !/\bClassVar\b/.test(field.textOf("type")));
    members.push(fieldConstructor(node, fields, bases.length > 0 && !isTuple, lower));
  }
  around.methods = outerMethods;

  const kept = lower.temporary();
  const klass = ir.name(node, kept);
  const type = {
    name,
    line: node.line,
    form: "class" as const,
    members,
    bases: bases.map((base) => lower.expr(base)),
  };
  const locals = [...localsOf(others).values()];
  const enumKind = hasBase(/\b(Int)?Flag$/)
    ? "flag"
    : hasBase(/\b(Int)?Enum$/)
      ? "enum"
      : undefined;
  const body = others.flatMap((item) => {
    const statements = lower.statement(item);
    for (const local of localsOf([item]).values()) {
      const variable = ir.name(local, local.text);
      if (enumKind)
        statements.push(
          ir.run(
            ir.assign(
              variable,
              helper(local, enumKind, klass, variable, ir.text(local, local.text)),
            ),
          ),
        );
      statements.push(ir.run(helper(local, "define", klass, ir.text(local, local.text), variable)));
    }
    return statements;
  });
  // A method sees its defaults, but not the variables that they were worked out from.
  const inner = [
    // Until it is assigned, a name still means the variable outside.
    ...locals.map((local) => ir.variable(local, local.text, ir.name(local, local.text))),
    ...body,
    ...defaults.map((each) => ir.run(ir.assign(ir.name(each, each.name), each.value as Expr))),
  ];
  return [
    ...defaults.map((each) => ir.variable(each, each.name, undefined)),
    ir.variable(node, kept, { kind: "type", line: node.line, type }),
    { kind: "block", body: inner },
    ir.run(ir.assign(ir.name(node, name), klass)),
  ];
}

export function definition(whole: Syntax, lower: Lowering): Stmt {
  const node = definitionIn(whole);
  const name = ir.name(node, node.textOf("name"));
  const body: Stmt[] = [];
  if (node.type === "class_definition") body.push(...classOf(whole, lower));
  else {
    const defaults: Variable[] = [];
    const func = functionOf(node, defaults, lower);
    body.push(...defaults, ir.run(ir.assign(name, { kind: "function", line: node.line, func })));
  }
  for (const decorator of decoratorsOf(whole).reverse())
    body.push(ir.run(ir.assign(name, helper(decorator, "decorate", lower.expr(decorator), name))));
  return { kind: "block", body };
}
