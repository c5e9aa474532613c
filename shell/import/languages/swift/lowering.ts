import * as ir from "../../syntax/build.js";
import {
  type Expr,
  type Func,
  lastName,
  type Param,
  pathOf,
  type Stmt,
  type TypeDecl,
  wordsIn,
} from "../../syntax/ir.js";
import { type Lowering, type LoweringRules, repeatWhile, typeName } from "../../syntax/lowering.js";
import type { Syntax } from "../../syntax/tree.js";
import { returning, swiftExpressions } from "./expressions.js";

const modified = (node: Syntax, words: RegExp) =>
  node.children.some(({ type, text }) => /modifier|^class$/.test(type) && words.test(text));
const isStatic = (node: Syntax) => modified(node, /\b(static|class)\b/);
const isLocal = (node: Syntax) => modified(node, /private\b(?!\()/);
const bodyOf = (node: Syntax | undefined, lower: Lowering) =>
  lower.statements(node?.filter("statements", "ERROR") ?? []);

/** Splits children into runs, each starting at a child for which `starts` holds. */
function runs(children: Syntax[], starts: (child: Syntax) => boolean): Syntax[][] {
  const found: Syntax[][] = [];
  for (const child of children) {
    if (starts(child)) found.push([]);
    found.at(-1)?.push(child);
  }
  return found;
}

function property(node: Syntax, lower: Lowering): Stmt[] {
  const constant = node.find("value_binding_pattern")?.text === "let";
  const traits = { static: isStatic(node), local: isLocal(node) };
  return runs(node.children, ({ type }) => type === "pattern").flatMap(
    ([pattern = node, ...rest]): Stmt[] => {
      const part = (type: string) => rest.find((child) => child.type === type);
      const { line } = pattern;
      const name = pattern.text.replaceAll("`", "");
      const type = typeName(part("type_annotation")?.first);
      const computed = part("computed_property");
      // A property wrapper may keep any value in place of the one that it is given.
      if (computed || modified(node, /@(?!IBOutlet|MainActor|Published|State|NS|Observ)[A-Z]/)) {
        const body = computed
          ? returning(bodyOf(computed.find("computed_getter") ?? computed, lower))
          : [ir.returnOf(ir.opaque(pattern, name))];
        const getter: Func = {
          name,
          line,
          params: [],
          body,
          returns: type,
          role: "getter",
          ...traits,
        };
        return [
          { kind: "func", func: getter },
          ...observer(computed?.find("computed_setter"), name, lower),
        ];
      }
      const value = lower.initializer(
        rest.find(({ field }) => field === "value"),
        node,
      );
      if (value && pattern.has("(")) {
        const whole = ir.variable(pattern, lower.temporary(), value);
        const parts = pattern.items.map((item, i) =>
          ir.variable(item, item.text, ir.member(ir.name(item, whole.name), String(i))),
        );
        return [whole, ...parts];
      }
      const stored = ir.variable(pattern, name, value, {
        ...traits,
        type,
        constant,
        lazy: modified(node, /lazy/),
      });
      return [stored, ...observers(part("willset_didset_block"), name, lower)];
    },
  );
}

/** `willSet` and `didSet` as one setter that does the write between them. */
function observers(node: Syntax | undefined, name: string, lower: Lowering): Stmt[] {
  if (!node) return [];
  const [field, given] = [ir.member(ir.self(node), name), ir.name(node, "%new")];
  const clause = (type: string, usual: string, value: Expr): Stmt => {
    const part = node.find(type);
    const own = ir.variable(node, part?.find("simple_identifier")?.text ?? usual, value);
    return ir.run(ir.withVariables([own, ...bodyOf(part, lower)], ir.nil(node)));
  };
  const body = [
    ir.variable(node, "%old", field),
    clause("willset_clause", "newValue", given),
    ir.run(ir.assign(field, given)),
    clause("didset_clause", "oldValue", ir.name(node, "%old")),
  ];
  return [
    {
      kind: "func",
      func: {
        name: `set ${name}`,
        line: node.line,
        params: [{ name: "%new" }],
        body,
        setter: "observes",
      },
    },
  ];
}

function observer(node: Syntax | undefined, name: string, lower: Lowering): Stmt[] {
  if (!node) return [];
  const params = [
    {
      name: node.find("simple_identifier")?.text ?? "newValue",
    },
  ];
  return [
    {
      kind: "func",
      func: { name: `set ${name}`, line: node.line, params, body: bodyOf(node, lower) },
    },
  ];
}

function func(node: Syntax, lower: Lowering): Stmt {
  const params = runs(node.children, ({ type }) => type === "parameter").map(
    ([param = node, ...rest]): Param => {
      const [name, type] = param.all("name");
      const label = param.textOf("external_name") || name?.text;
      return {
        name: name?.text ?? "",
        label: label === "_" ? undefined : label,
        type: typeName(type),
        default: lower.optional(rest.find(({ field }) => field === "default_value")),
        reference: /\binout\b/.test(param.text),
        rest: param.has("..."),
      };
    },
  );
  const [name, result] = node.all("name");
  const body = bodyOf(node.get("body"), lower);
  const isOperator = /^[-+*/%&|^~<>=!]+$/.test(name?.text ?? "");
  const lowered: Func = {
    name: isOperator ? `operator${name?.text}` : (name?.text ?? ""),
    line: node.line,
    params: isOperator ? params.map((param) => ({ ...param, label: undefined })) : params,
    body: result ? returning(body) : body,
    returns: typeName(result),
    role: node.type === "init_declaration" ? "constructor" : undefined,
    static: isStatic(node),
    local: isLocal(node),
  };
  return { kind: "func", func: lowered };
}

function enumCases(body: Syntax | undefined, lower: Lowering): Stmt[] {
  const cases = (body?.filter("enum_entry") ?? []).flatMap((entry) =>
    runs(entry.children, ({ field }) => field === "name").map(([name = entry, ...rest]) => ({
      line: name.line,
      name: name.text.replaceAll("`", ""),
      value: lower.initializer(
        rest.find(({ field }) => field === "raw_value"),
        entry,
      ),
    })),
  );
  let next = ir.integer({ line: 0 }, 0);
  return cases.map(({ line, name, value: raw = next }, ordinal) => {
    next = ir.binary("+", raw, ir.integer(raw, 1));
    const value: Expr = { kind: "case", line, name, ordinal, args: [], raw };
    return ir.variable({ line }, name, value, { constant: true, static: true });
  });
}

function type(node: Syntax, lower: Lowering): Stmt {
  const kind = node.textOf("declaration_kind");
  const form = (/^(struct|enum|extension)$/.test(kind) ? kind : "class") as TypeDecl["form"];
  const bases = node.filter("inheritance_specifier").map((base) => lower.expr(base.first));
  const members = [...enumCases(node.get("body"), lower), ...lower.block(node.get("body"))];
  return ir.type(node, form, lastName(typeName(node.get("name")) ?? ""), members, bases);
}

/** The clauses of `if let a = b, c`: the variables that they bind, and one test of them all. */
function conditions(node: Syntax, lower: Lowering): [Stmt[], Expr] {
  const bindings: Stmt[] = [];
  const clauses = runs(node.children, ({ type }) => /^(,|if|guard|while)$/.test(type));
  const tests = clauses.map((clause): Expr => {
    const parts = clause.filter(({ field }) => field === "condition");
    const bound = clause.find(({ field }) => field === "bound_identifier");
    if (!bound && parts.length === 1) return lower.expr(parts[0]);
    if (!bound || parts[0]?.type !== "value_binding_pattern") {
      if (bound) bindings.push(ir.variable(bound, bound.text, undefined));
      return ir.opaque(node, parts.map(({ text }) => text).join(" "));
    }
    if (bound.text === "self") return ir.bool(bound, true);
    const name = ir.name(bound, bound.text);
    bindings.push(
      ir.variable(
        bound,
        bound.text,
        parts.some(({ type }) => type === "=") ? lower.expr(parts.at(-1)) : name,
      ),
    );
    return ir.binary("!=", name, ir.nil(bound));
  });
  return [bindings, tests.reduce((all, test) => ir.binary("&&", all, test))];
}

function ifStatement(node: Syntax, lower: Lowering): Stmt {
  const [bindings, test] = conditions(node, lower);
  const [yes = [], no = []] = runs(
    node.children,
    ({ type }) => type === "if" || type === "else",
  ).map((part) =>
    lower.statements(
      part.filter(({ type, field }) => !field && /^(statements|if_statement|ERROR)$/.test(type)),
    ),
  );
  // What the condition binds is not seen in the `else`.
  const used = bindings.length > 0 ? wordsIn(no) : [];
  const hidden = bindings.flatMap((stmt) =>
    stmt.kind === "let" && used.includes(stmt.name) ? stmt.name : [],
  );
  const alias = (name: string, target: string) =>
    ir.variable(node, name, ir.name(node, target), { reference: true });
  const otherwise = [...hidden.map((name) => alias(name, `%${name}`)), ...no];
  const whole: Stmt = { kind: "block", body: [...bindings, ir.ifElse(test, yes, otherwise)] };
  return hidden.length > 0
    ? { kind: "block", body: [...hidden.map((name) => alias(`%${name}`, name)), whole] }
    : whole;
}

function forStatement(node: Syntax, lower: Lowering): Stmt {
  const pattern = node.get("item") ?? node;
  const source = lower.expr(node.get("collection"));
  const filter = lower.optional(node.find("where_clause")?.last);
  const all = bodyOf(node, lower);
  const body = filter ? [ir.ifElse(filter, all)] : all;
  if (source.kind === "binary" && source.op.startsWith("..")) {
    return ir.countedLoop(
      pattern.text,
      [source.left, source.op === "..." ? "<=" : "<", source.right],
      body,
    );
  }
  if (source.kind === "call" && pathOf(source.callee) === "stride") {
    const [from, to, by] = source.args;
    if (from && to && by)
      return ir.countedLoop(
        pattern.text,
        [from.value, to.label === "to" ? "<" : "<=", to.value, by.value],
        body,
      );
  }
  if (!pattern.has("(")) return { kind: "each", item: pattern.text, source, body };
  const item = lower.temporary();
  const parts = pattern.items.map((part, i) =>
    ir.variable(part, part.text, ir.member(ir.name(part, item), String(i))),
  );
  return {
    kind: "each",
    item,
    source: ir.call(ir.name(node, "%pairs"), [source]),
    body: [...parts, ...body],
  };
}

/** The variables that a case's patterns declare. */
const boundIn = (entry: Syntax): Stmt[] =>
  entry
    .filter("switch_pattern")
    .flatMap(({ text }) =>
      /\b(let|var)\b/.test(text)
        ? (text.match(/(?<![.\w])[a-z]\w*/g) ?? []).map((name) =>
            ir.variable(entry, name, ir.opaque(entry, name)),
          )
        : [],
    );

function switchStatement(node: Syntax, lower: Lowering): Stmt {
  const cases = node.filter("switch_entry").map((entry) => ({
    tests: entry.filter("switch_pattern").map(({ first: pattern = entry }): Expr => {
      const { line, text } = pattern;
      if (entry.has("where_keyword") || text === "_") return ir.opaque(pattern, text);
      if (/^\.\w+$/.test(text)) return { kind: "implicit", line, name: text.slice(1) };
      if (/^[A-Za-z][\w.]*$/.test(text)) return ir.path(pattern, text);
      return pattern.children.length === 1 ? lower.expr(pattern.first) : ir.opaque(pattern, text);
    }),
    body: [...boundIn(entry), ...bodyOf(entry, lower)],
  }));
  // A case that says `fallthrough` goes on into the next one.
  for (const [i, entry] of [...node.filter("switch_entry").entries()].reverse()) {
    if (/\bfallthrough\s*$/.test(entry.text)) cases[i]?.body.push(...(cases[i + 1]?.body ?? []));
  }
  return { kind: "switch", subject: lower.expr(node.get("expr")), cases, fallsThrough: false };
}

function transfer(node: Syntax, lower: Lowering): Stmt {
  const { line, text } = node;
  if (text.startsWith("return"))
    return { kind: "return", line, value: lower.initializer(node.get("result"), node) };
  if (text.startsWith("throw")) return { kind: "throw", line };
  return {
    kind: text.startsWith("break") ? "break" : "continue",
    line,
    label: node.get("result")?.text,
  };
}

/** The grammar leaves `#if`, `#else` and `#endif` as siblings of what they enclose. */
function sequence(nodes: Syntax[], lower: Lowering): Stmt[] {
  const top: Stmt[] = [];
  const open: { outer: Stmt[]; no: Stmt[] }[] = [];
  let current = top;
  for (const [i, node] of nodes.entries()) {
    const [, word] = (node.type === "directive" && /^#(\w+)/.exec(node.text)) || [];
    const enclosing = open.at(-1);
    if (word === "if" || (word === "elseif" && enclosing)) {
      const [yes, no]: [Stmt[], Stmt[]] = [[], []];
      const literal = /^#\w+\s+(true|false)\s*$/.exec(node.text)?.[1];
      const test = literal ? ir.bool(node, literal === "true") : ir.opaque(node, node.text);
      (word === "if" ? current : enclosing?.no)?.push({
        kind: "if",
        test,
        yes,
        no,
        directive: true,
      });
      open.push({ outer: word === "if" ? current : (open.pop()?.outer ?? top), no });
      current = yes;
    } else if (word === "else") current = enclosing?.no ?? current;
    else if (word === "endif") current = open.pop()?.outer ?? top;
    else if (node.type === "call_expression" && node.first?.text === "defer") {
      const rest: Stmt[] = [];
      current.push(ir.attempt(node, rest, [], bodyOf(node.last?.first, lower)));
      current = rest;
    } else if (nodes[i - 1]?.type === "statement_label")
      current.push({
        kind: "labeled",
        label: nodes[i - 1]?.text.slice(0, -1) ?? "",
        body: lower.statement(node),
      });
    else current.push(...lower.statement(node));
  }
  return top;
}

export const lowering: LoweringRules = {
  sequence,
  inert:
    /^(import_|protocol_|attribute|directive|diagnostic|selector_|key_path|check_|operator_decl|precedence_|enum_entry|multi_line_str|availability_)/,
  expressions: swiftExpressions,
  statements: {
    statements: (node, lower) => lower.block(node),
    property_declaration: property,
    function_declaration: func,
    init_declaration: func,
    class_declaration: type,
    if_statement: ifStatement,
    for_statement: forStatement,
    switch_statement: switchStatement,
    control_transfer_statement: transfer,
    deinit_declaration: func,
    do_statement: (node, lower) =>
      ir.attempt(
        node,
        bodyOf(node, lower),
        node
          .filter("catch_block")
          .map((clause) => ({ name: "error", body: bodyOf(clause, lower) })),
      ),
    repeat_while_statement: (node, lower) =>
      repeatWhile(bodyOf(node, lower), lower.expr(node.get("condition"))),
    guard_statement: (node, lower) => {
      const [bindings, test] = conditions(node, lower);
      return [
        ...bindings,
        ir.ifElse(test, [], [...bodyOf(node, lower), { kind: "return", line: node.line }]),
      ];
    },
    while_statement: (node, lower) => {
      const [bindings, test] = conditions(node, lower);
      if (bindings.length === 0) return ir.loop(test, bodyOf(node, lower));
      const leave = ir.ifElse(test, [], [{ kind: "break", line: node.line }]);
      return ir.loop(ir.bool(node, true), [...bindings, leave, ...bodyOf(node, lower)]);
    },
    typealias_declaration: (node, lower) => {
      const [name, target] = node.all("name");
      return ir.variable(node, name?.text ?? "", lower.expr(target), {
        constant: true,
        static: true,
      });
    },
  },
};
