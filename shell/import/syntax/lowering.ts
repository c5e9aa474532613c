import * as ir from "./build.js";
import { withGotos } from "./gotos.js";
import { type Expr, type Spanned, type Stmt, type Unit, walk } from "./ir.js";
import type { MappedText, Rewrite } from "./mapped-text.js";
import type { Syntax } from "./tree.js";

export type ExpressionRules = Record<string, (node: Syntax, lower: Lowering) => Expr>;
export type StatementRules = Record<string, (node: Syntax, lower: Lowering) => Stmt | Stmt[]>;

/**
 * Turns one language's syntax into IR: a rule for each type of node. A node without a rule, and a
 * statement that a rule passes over, become `unmodelled`: all that they could write is unknown.
 */
export interface LoweringRules {
  expressions: ExpressionRules;
  statements: StatementRules;
  /** The types of node without a rule that are known to write nothing, such as `sizeof`. */
  inert?: RegExp;
  /** Rewrites what the grammar cannot read, keeping every line where it is. */
  prepare?(source: MappedText, engineMacros: readonly Rewrite[]): MappedText;
  /** Lowers a list of statements, where one can affect the next. */
  sequence?(nodes: Syntax[], lower: Lowering): Stmt[];
  file?(root: Syntax, lower: Lowering): Stmt[];
}

/** What a rule hands on from a node inside keeps that node's span. */
function spanned<T extends Spanned>(lowered: T, node: Syntax): T {
  lowered.span ??= node.span;
  return lowered;
}

const JUMP = /^(raise|throw|goto|return|co_return|break|continue|yield)_statement$/;

const isUntouched = (node: Syntax): boolean => !node.loweredAs && node.children.every(isUntouched);

/** Nothing runs a statement among a class's members, but a method may be called at any time. */
function unmodelledMembersAsMethods(node: Expr | Stmt): undefined {
  if (node.kind !== "type") return;
  node.type.members = node.type.members.map((member) =>
    member.kind === "expr" && member.expr.kind === "unmodelled"
      ? {
          kind: "func",
          func: { name: "%member", line: member.expr.line, params: [], body: [member] },
        }
      : member,
  );
}

/** The lowering of one file. */
export class Lowering implements Omit<Unit, "body"> {
  readonly includes: string[] = [];
  readonly usings: Expr[] = [];
  /** What did not parse. */
  readonly errors: Syntax[] = [];
  private temporaries = 0;
  private hasUnmodelled = false;

  constructor(
    private readonly rules: LoweringRules,
    readonly path: string,

    readonly reparse: (source: MappedText, firstLine: number) => Syntax,
  ) {}

  file(root: Syntax): Stmt[] {
    const body =
      root.type === "ERROR"
        ? this.salvage(root)
        : (this.rules.file?.(root, this) ?? this.block(root));
    if (this.hasUnmodelled) walk(body, unmodelledMembersAsMethods);
    return body;
  }

  expr(node: Syntax | undefined): Expr {
    if (!node) return { kind: "opaque", line: 0, text: "", parts: [], broken: true };
    const error = node.type === "ERROR" ? node : node.find("ERROR");
    if (error) return this.brokenExpr(node, error);
    const rule = this.rules.expressions[node.type];
    node.loweredAs ??= "expression";
    if (rule) return spanned(rule(node, this), node);
    const parts = this.rules.inert?.test(node.type) ? [] : this.partsOf(node);
    return spanned(
      parts.length > 0 ? this.unmodelled(node, parts) : ir.opaque(node, node.text),
      node,
    );
  }

  optional(node: Syntax | undefined): Expr | undefined {
    return node && this.expr(node);
  }

  /** The expressions of an argument list or array; one that is damaged spoils them all. */
  exprs(node: Syntax | undefined): Expr[] {
    const error = node?.find("ERROR");
    return (
      node?.items.map((item) => (error ? this.brokenExpr(item, error) : this.expr(item))) ?? []
    );
  }

  /** The initial value in a declaration, which is not to be trusted if the rest did not parse. */
  initializer(node: Syntax | undefined, declaration: Syntax): Expr | undefined {
    const error = declaration.find("ERROR");
    return node && error ? this.brokenExpr(node, error) : this.optional(node);
  }

  statement(node: Syntax | undefined): Stmt[] {
    if (!node) return [];
    if (node.type === "ERROR") return this.salvage(node);
    const rule = this.rules.statements[node.type];
    let lowered: Stmt[];
    let rest: Stmt[] = [];
    if (rule || node.type in this.rules.expressions) {
      const made = rule ? rule(node, this) : this.effect(node);
      lowered = Array.isArray(made) ? [...made] : [made];
      rest = this.passedOver(node)?.flatMap((part) => this.statement(part)) ?? [];
    } else {
      lowered = [];
      if (!this.rules.inert?.test(node.type)) rest = this.partsOf(node);
      if (JUMP.test(node.type)) rest.push({ kind: "return", line: node.line });
    }
    node.loweredAs = "statement";
    if (rest.length > 0) lowered.push(ir.run(this.unmodelled(node, rest)));
    for (const stmt of lowered) spanned(stmt, node);
    return lowered;
  }

  statements(nodes: Syntax[]): Stmt[] {
    const whole = this.rules.sequence?.(nodes, this);
    const lowered = whole ?? [];
    for (const node of whole ? [] : nodes)
      for (const stmt of this.statement(node)) lowered.push(stmt);
    return withGotos(lowered);
  }

  block(node: Syntax | undefined): Stmt[] {
    return node ? this.statements(node.items) : [];
  }

  /** An expression used as a statement. */
  effect(node: Syntax, whole = node): Stmt[] {
    const errors = this.errors.length;
    const lowered =
      whole.items.length > 1 && whole.has("ERROR") ? this.expr(whole) : this.expr(node);
    const damaged = this.errors.length > errors && !whole.text.includes("{");
    return damaged ? [ir.run(lowered), this.broken(whole)] : [ir.run(lowered)];
  }

  /** A name that no source can spell. */
  temporary(): string {
    return `%${this.temporaries++}`;
  }

  private unmodelled(node: Syntax, parts: Stmt[]): Expr {
    this.hasUnmodelled = true;
    return ir.unmodelled(node, node.text, parts);
  }

  /** The outermost nodes inside `node` that do have rules. */
  private partsOf(node: Syntax): Stmt[] {
    const { statements, expressions, inert } = this.rules;
    return node.items.flatMap((part) => {
      if (part.type in statements || part.type in expressions || part.type === "ERROR")
        return this.statement(part);
      return inert?.test(part.type) ? [] : this.partsOf(part);
    });
  }

  /** The statements inside `node` that no rule has looked at. */
  private passedOver(node: Syntax): Syntax[] | undefined {
    let found: Syntax[] | undefined;
    for (const part of node.children) {
      if (part.loweredAs === "statement" || part.children.length === 0) continue;
      const isMissed = part.type in this.rules.statements && isUntouched(part);
      const missed = isMissed ? [part] : this.passedOver(part);
      if (missed) found = found?.concat(missed) ?? missed;
    }
    return found;
  }

  private brokenExpr(node: Syntax, error: Syntax): Expr {
    this.errors.push(error);
    node.loweredAs = "statement";
    return { kind: "opaque", line: node.line, text: node.text, parts: [], broken: true };
  }

  private broken({ line, text }: Syntax): Stmt {
    return { kind: "broken", line, text };
  }

  /** Keeps the whole statements inside an error, and marks the rest. */
  private salvage(error: Syntax): Stmt[] {
    this.errors.push(error);
    error.loweredAs = "statement";
    return error.items.flatMap((node) =>
      node.type in this.rules.statements || node.type === "ERROR"
        ? this.statement(node)
        : this.broken(node),
    );
  }
}

/** Rules that several grammars share, because they name their nodes alike. */
export const commonExpressions: ExpressionRules = {
  identifier: (node) => ir.name(node, node.text),
  true: (node) => ir.bool(node, true),
  false: (node) => ir.bool(node, false),
  null: ir.nil,
  this: ir.self,
  super: ir.base,
  parenthesized_expression: (node, lower) => ir.group(lower.expr(node.first)),
  unary_expression: (node, lower) => ir.unary(node.textOf("operator"), lower.expr(node.last)),
  update_expression: (node, lower) => ir.update(lower.expr(node.first), node.text),
  binary_expression: (node, lower) =>
    ir.binary(node.textOf("operator"), lower.expr(node.get("left")), lower.expr(node.get("right"))),
  assignment_expression: assignment,
  ternary_expression: conditional,
};

export function assignment(node: Syntax, lower: Lowering): Expr {
  const operator = node.textOf("operator") || node.textOf("op") || "=";
  return ir.assign(lower.expr(node.get("left")), lower.expr(node.get("right")), operator);
}

export function conditional(node: Syntax, lower: Lowering): Expr {
  const part = (field: string) => lower.expr(node.get(field) ?? node.get("condition"));
  return ir.choice(part("condition"), part("consequence"), part("alternative"));
}

export function quoted(node: Syntax): Expr {
  return ir.text(node, node.text.replace(/^[^"'`]*["'`]|["'`]$/g, ""));
}

export const commonStatements: StatementRules = {
  expression_statement: (node, lower) => (node.first ? lower.effect(node.first, node) : []),
  return_statement: (node, lower) => ({
    kind: "return",
    line: node.line,
    value: lower.initializer(node.first, node),
  }),
  throw_statement: (node, lower) => ({
    kind: "throw",
    line: node.line,
    value: lower.optional(node.first),
  }),
  break_statement: ({ line, first }) => ({ kind: "break", line, label: first?.text }),
  continue_statement: ({ line, first }) => ({ kind: "continue", line, label: first?.text }),
  labeled_statement: (node, lower) => ({
    kind: "labeled",
    label: node.first?.text ?? "",
    body: lower.statement(node.last),
  }),
  else_clause: (node, lower) => lower.statement(node.last),
  finally_clause: (node, lower) => lower.statement(node.last),
  if_statement: (node, lower) =>
    ir.ifElse(
      lower.expr(node.get("condition")),
      lower.statement(node.get("consequence")),
      lower.statement(node.get("alternative")),
    ),
  while_statement: (node, lower) =>
    ir.loop(lower.expr(node.get("condition")), lower.statement(node.get("body"))),
  do_statement: (node, lower) =>
    repeatWhile(lower.statement(node.get("body")), lower.expr(node.get("condition"))),
  try_statement: tryStatement,
};

export function tryStatement(node: Syntax, lower: Lowering): Stmt {
  const handlers = node.filter("catch_clause").map((clause) => ({
    name: /(\w+)\W*$/.exec(clause.items.at(-2)?.text ?? "")?.[1],
    body: lower.statement(clause.last),
  }));
  const body = lower.statement(node.get("body") ?? node.first);
  return ir.attempt(node, body, handlers, lower.statement(node.find("finally_clause")));
}

export function scoped(node: Syntax, lower: Lowering): Stmt {
  return { kind: "block", body: lower.block(node) };
}

/** A loop that runs its body before its test. */
export function repeatWhile(body: Stmt[], test: Expr): Stmt {
  const first = ir.name(test, "%first");
  const again = ir.binary("||", first, test);
  const start = ir.variable(test, "%first", ir.bool(test, true));
  const passed = ir.run(ir.assign(first, ir.bool(test, false)));
  return { kind: "block", body: [start, ir.loop(again, body, [passed])] };
}

/** `for (initializer; condition; update) body`, given the grammar's names for two of its parts. */
export function threePartLoop(
  initializer: string,
  update: string,
  rebinds = false,
): StatementRules[string] {
  return (node, lower) => {
    const condition = node.get("condition");
    const test =
      condition?.named && condition.text !== ";" ? lower.expr(condition) : ir.bool(node, true);
    const step = lower.statements(node.all(update));
    const start = lower.statements(node.all(initializer));
    const repeat = ir.loop(test, lower.statement(node.get("body")), step);
    if (rebinds)
      repeat.rebinds = start.flatMap((stmt) =>
        stmt.kind === "let" && !stmt.hoisted ? stmt.name : [],
      );
    return { kind: "block", body: [...start, repeat] };
  };
}

/** A type's name as the evaluator knows it: dotted, without qualifiers, pointers or arguments. */
export function typeName(node: Syntax | undefined): string | undefined {
  const name = node?.text
    .replace(/^.*_ptr\s*<(.*)>$/s, "$1")
    .replace(/<.*>/s, "")
    .replace(
      /\b(const|volatile|struct|enum|class|final|inout|_?_?[nN](onnull|ullable))\b|[*&?!()]/g,
      "",
    )
    .replace(/::/g, ".")
    .replace(/^[\s:.]+|\s+$/g, "")
    .replace(/\s+/g, " ");
  return name || undefined;
}
