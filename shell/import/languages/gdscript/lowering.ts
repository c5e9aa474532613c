// GDScript of Godot 3 and 4. A script is one class.

import { stemOf } from "../../../text/path.js";
import * as ir from "../../syntax/build.js";
import type { Expr, Func, Param, Stmt } from "../../syntax/ir.js";
import {
  assignment,
  commonExpressions,
  commonStatements,
  type Lowering,
  type LoweringRules,
  quoted,
  typeName,
} from "../../syntax/lowering.js";
import type { Syntax } from "../../syntax/tree.js";

const OPERATORS: Record<string, string> = { and: "&&", or: "||", not: "!" };

function attribute(node: Syntax, lower: Lowering): Expr {
  const [first, ...links] = node.items;
  return links.reduce((object, link) => {
    const member = ir.member(object, (link.first ?? link).text, link);
    const args = lower.exprs(link.get("arguments"));
    const linked =
      link.type === "attribute_call"
        ? ir.call(member, args)
        : args.reduce((indexed, key) => ir.index(indexed, key), member);
    return ir.spanning(linked, node, link);
  }, lower.expr(first));
}

function call(node: Syntax, lower: Lowering): Expr {
  const callee = lower.expr(node.first);
  const args = lower.exprs(node.get("arguments"));
  const [first] = args;
  if (/^(pre)?load$/.test(node.first?.text ?? "") && first?.kind === "string") {
    return { kind: "import", line: node.line, from: first.value };
  }
  if (node.first?.text === "yield") return ir.unary("await", ir.opaque(node, node.text, args));
  return ir.call(
    node.type === "base_call" ? ir.member(ir.base(node), node.first?.text ?? "") : callee,
    args,
  );
}

function binaryOperator(node: Syntax, lower: Lowering): Expr {
  const op = node.textOf("op");
  const left = lower.expr(node.get("left"));
  const type = node.textOf("right");
  if (op === "as") return /^(int|[A-Z]\w*)$/.test(type) ? ir.cast(type, left) : ir.group(left);
  if (op === "is" && !node.has("not"))
    return ir.call(ir.name(node, "%is"), [
      left,
      lower.expr(node.get("right")),
      ir.text(node, type),
    ]);
  if (op === "in" && !node.has("not"))
    return ir.call(ir.member(lower.expr(node.get("right")), "has"), [left]);
  if (node.has("not")) return ir.opaque(node, node.text, [left, lower.expr(node.get("right"))]);
  return ir.binary(OPERATORS[op] ?? op, left, lower.expr(node.get("right")));
}

function func(node: Syntax, lower: Lowering): Func {
  const params = (node.get("parameters")?.items ?? []).map(
    (param): Param => ({
      name: (param.first ?? param).text,
      type: typeName(param.find("type")),
      default: lower.optional(param.get("value")),
    }),
  );
  const isConstructor = node.type === "constructor_definition";
  const toBase = node.get("arguments");
  const prologue = toBase ? [ir.run(ir.call(ir.base(node), lower.exprs(toBase)))] : [];
  return {
    name: isConstructor ? "_init" : node.textOf("name"),
    line: node.line,
    params,
    body: [...prologue, ...lower.block(node.get("body"))],
    role: isConstructor ? "constructor" : node.type === "lambda" ? "closure" : undefined,
    static: node.has("static_keyword"),
    copies: () => true,
  };
}

function variable(node: Syntax, lower: Lowering): Stmt[] {
  const marks = `${node.type} ${node.find("annotations")?.text ?? ""}`;
  const constant = node.type === "const_statement";
  const name = node.textOf("name");
  const declared = ir.variable(node, name, lower.initializer(node.get("value"), node), {
    type: typeName(node.find("type")),
    constant,
    static: constant || node.has("static_keyword"),
    lazy: marks.includes("onready") || node.has("onready"),
    exported: marks.includes("export"),
  });
  const accessors = node.get("setget");
  const { line } = node;
  const isOld = !!accessors?.text.startsWith("setget");
  const methods = (["get", "set"] as const).flatMap((verb): Stmt[] => {
    const [own, named] = [accessors?.find(`${verb}_body`), accessors?.find(`${verb}ter`)];
    // An old getter is not used by its own script, which is where masks are read.
    if (!own && (!named || (isOld && verb === "get"))) return [];
    const parameter = own?.find("parameters")?.first?.text ?? "%new";
    const args = verb === "set" ? [parameter] : [];
    const forward = ir.call(
      ir.name(node, named?.text ?? ""),
      args.map((arg) => ir.name(node, arg)),
    );
    const body = own ? lower.block(own.get("body")) : [ir.returnOf(forward)];
    declared.computed ||= verb === "get";
    const params = args.map((arg) => ({ name: arg }));
    return [
      {
        kind: "func",
        func: {
          name: `${verb} ${name}`,
          line,
          params,
          body,
          setter: isOld ? "external" : undefined,
        },
      },
    ];
  });
  return [declared, ...methods];
}

function bases(node: Syntax | undefined): Expr[] {
  const base = node?.first;
  if (!base) return [];
  if (base.type !== "string") return [ir.path(base, base.text)];
  return [{ kind: "import", line: base.line, from: base.text.slice(1, -1) }];
}

function branches([clause, ...rest]: Syntax[], lower: Lowering): Stmt[] {
  const body = lower.block(clause?.get("body"));
  const condition = clause?.get("condition");
  return condition ? [ir.ifElse(lower.expr(condition), body, branches(rest, lower))] : body;
}

function forStatement(node: Syntax, lower: Lowering): Stmt {
  const [item, source] = [node.textOf("left"), lower.expr(node.get("right"))];
  const body = lower.block(node.get("body"));
  const zero = ir.integer(node, 0);
  if (source.kind === "number") return ir.countedLoop(item, [zero, "<", source], body);
  if (source.kind === "call" && node.get("right")?.first?.text === "range") {
    const [first = zero, second, step] = source.args.map(({ value }) => value);
    return ir.countedLoop(item, second ? [first, "<", second, step] : [zero, "<", first], body);
  }
  return { kind: "each", item, source: ir.call(ir.name(node, "%iterate"), [source]), body };
}

/** The name by which a script without `class_name` is known: its file's, capitalized. */
function scriptName(path: string): string {
  return stemOf(path).replace(/(?:^|[_\- ])(.)/g, (_, letter: string) => letter.toUpperCase());
}

function script(root: Syntax, lower: Lowering): Stmt[] {
  const header = root.find("class_name_statement");
  const parents = bases(header?.get("extends") ?? root.find("extends_statement"));
  const all = root.items.flatMap((node, i) => {
    const lowered = lower.statement(node);
    const above = root.items[i - 1];
    const [declared] = lowered;
    if (declared?.kind === "let" && above?.type.startsWith("annotation")) {
      declared.exported ||= /^@export(?!_(sub)?group|_category)/.test(above.text);
      declared.lazy ||= above.text === "@onready";
    }
    return lowered;
  });
  // Pasted lines that stand outside any function are taken as the body of one.
  const isMember = ({ kind }: Stmt) => kind === "func" || kind === "type" || kind === "broken";
  const pasted = all.some((stmt) => stmt.kind !== "let" && !isMember(stmt));
  const name = header?.textOf("name") || scriptName(lower.path);
  const ready: Func = {
    name: "_enter_tree",
    line: 1,
    params: [],
    body: all.filter((s) => s.kind !== "let" && !isMember(s)),
  };
  const members = all.filter((stmt) => stmt.kind === "let" || isMember(stmt));
  if (pasted) members.push({ kind: "func", func: ready });
  const value: Expr = {
    kind: "type",
    line: 1,
    type: { name, line: 1, form: "class", bases: parents, members },
  };
  const own = ir.variable(root, "default", value, { constant: true, local: true });
  return header
    ? [own, ir.variable(header, name, ir.name(header, "default"), { constant: true })]
    : [own];
}

const definition = (node: Syntax, lower: Lowering): Stmt => ({
  kind: "func",
  func: func(node, lower),
});

export const lowering: LoweringRules = {
  file: script,
  inert: /^(extends_|class_name_|signal_|annotation|tool_|pattern_|region_)/,
  expressions: {
    ...commonExpressions,
    identifier: (node) =>
      node.text === "self"
        ? ir.self(node)
        : node.text === "super"
          ? ir.base(node)
          : ir.name(node, node.text),
    integer: (node) => ir.number(node),
    float: (node) => ir.number(node),
    string: quoted,
    string_name: quoted,
    node_path: quoted,
    attribute,
    call,
    base_call: call,
    assignment,
    augmented_assignment: assignment,
    binary_operator: binaryOperator,
    get_node: (node) =>
      ir.call(ir.name(node, "get_node"), [ir.text(node, node.text.replace(/^\$|["']/g, ""))]),
    subscript: (node, lower) => ir.index(lower.expr(node.first), lower.expr(node.last?.first)),
    array: (node, lower) => ir.list(node, lower.exprs(node)),
    lambda: (node, lower) => ({ kind: "function", line: node.line, func: func(node, lower) }),
    await_expression: (node, lower) => ir.unary("await", lower.expr(node.first)),
    unary_operator: (node, lower) => {
      const op = node.children[0]?.text ?? "";
      return ir.unary(OPERATORS[op] ?? op, lower.expr(node.last));
    },
    conditional_expression: (node, lower) =>
      ir.choice(
        lower.expr(node.get("condition")),
        lower.expr(node.get("left")),
        lower.expr(node.get("right")),
      ),
    dictionary: (node, lower) => ({
      kind: "table",
      line: node.line,
      list: false,
      entries: node.items.map((pair) => ({
        key: pair.has("=") ? ir.text(pair, pair.textOf("left")) : lower.expr(pair.get("left")),
        value: lower.expr(pair.get("value")),
      })),
    }),
  },
  statements: {
    ...commonStatements,
    variable_statement: variable,
    export_variable_statement: variable,
    onready_variable_statement: variable,
    const_statement: variable,
    function_definition: definition,
    constructor_definition: definition,
    for_statement: forStatement,
    if_statement: (node, lower) => branches([node, ...node.all("alternative")], lower),
    while_statement: (node, lower) =>
      ir.loop(lower.expr(node.get("condition")), lower.block(node.get("body"))),
    class_definition: (node, lower) => {
      const parents = bases(node.get("extends") ?? node.get("body")?.find("extends_statement"));
      return ir.type(node, "class", node.textOf("name"), lower.block(node.get("body")), parents);
    },
    enum_definition: (node, lower) => {
      const cases = (node.get("body")?.items ?? []).map((entry) => ({
        line: entry.line,
        name: entry.textOf("left"),
        value: lower.initializer(entry.get("right"), entry),
      }));
      const name = node.textOf("name");
      return name ? ir.type(node, "enum", name, ir.enumerators(cases)) : ir.enumerators(cases);
    },
    match_statement: (node, lower) => ({
      kind: "switch",
      subject: lower.expr(node.get("value")),
      fallsThrough: false,
      cases: (node.get("body")?.items ?? []).map((section) => ({
        tests: section.items
          .filter(
            (n) => n.field !== "body" && n.text !== "_" && !/^pattern_(guard|binding)/.test(n.type),
          )
          .map((n) => lower.expr(n)),
        guard:
          section.has("pattern_binding") && section.has("pattern_guard")
            ? ir.opaque(section, "when")
            : lower.optional(section.find("pattern_guard")?.first),
        body: [
          ...section
            .filter("pattern_binding")
            .map((part) => ir.variable(part, part.first?.text ?? "", ir.opaque(part, part.text))),
          ...lower.block(section.get("body")),
        ],
      })),
    }),
  },
};
