// Directives, and the macros of engines whose own headers are never read.
import type { Lowering, StatementRules } from "../syntax/adapter.js";
import * as ir from "../syntax/build.js";
import type { Expr, Stmt } from "../syntax/ir.js";
import type { Syntax } from "../syntax/tree.js";

const REWRITES: [RegExp, string][] = [
  [/\b(USING_NS_(CC|AX)\w*|NS_(CC|AX)_\w*(BEGIN|END)|NS_ASSUME_NONNULL_\w+|(CC|AX)_DLL)\b/g, ""],
  [/\b(CREATE_FUNC|SCENE_FUNC|LAYER_NODE_FUNC)\s*\(\s*\w+\s*\)|\bCC_CONSTRUCTOR_ACCESS\s*:/g, ""],
  [/\b(FOUNDATION|UIKIT|OBJC)_EX(PORT|TERN)\b/g, "extern"],
  [/\btypedef\s+(?:NS|CF)_(?:CLOSED_)?(?:ENUM|OPTIONS)\s*\([^,()]+,\s*(\w+)\s*\)/g, "enum $1"],
  [/\btypedef\s+enum\s*(\w*)\s*:\s*\w+/g, "typedef enum $1"],
  [
    /\b(?:CC|AX)_SYNTHESIZE\w*\s*\(([^,()]+),\s*(\w+)\s*,\s*(\w+)\s*\)/g,
    "$1 $2; $1 get$3() { return $2; } void set$3($1 value) { $2 = value; }",
  ],
  [/\bCC_BREAK_IF\s*\(/g, "(void)("],
  // The grammar takes a comment after a macro for a part of it.
  [/^([ \t]*#[ \t]*define\b[^\n"]*?)(?:\/\/.*|\/\*(?:(?!\*\/).)*\*\/[ \t\r]*)$/gm, "$1"],
];

export function expandFrameworkMacros(source: string): string {
  return REWRITES.reduce(
    (text, [pattern, replacement]) =>
      text.replace(pattern, (match, ...groups) => {
        const lines = "\n".repeat(match.split("\n").length - 1);
        return (
          replacement.replace(/\$(\d)/g, (_, n) => groups[n - 1].replaceAll("\n", " ")) + lines
        );
      }),
    source,
  );
}

function macro(node: Syntax, lower: Lowering): Stmt {
  const text = node
    .textOf("value")
    .replace(/\\\r?\n/g, " ")
    .trim();
  const { line } = node;
  let body: Stmt[] | undefined;
  const parse = () => {
    // As a value first: alone, `A * B` and `(A) & B` would be taken for declarations and casts.
    const asValue = /[;{]/.test(text) ? undefined : lower.reparse(`int _ = ${text};`, line);
    const value = asValue?.first?.get("declarator")?.get("value");
    if (value && asValue?.items.length === 1)
      return [ir.run(lower.initializer(value, asValue.first as Syntax) as Expr)];
    return lower.block(lower.reparse(`void _() { ${text}; }`, line).first?.get("body"));
  };
  const params = node.get("parameters")?.items.map((param) => param.text);
  return {
    kind: "macro",
    name: node.textOf("name"),
    params,
    text,
    parse: () => (body ??= parse()),
  };
}

function branch(node: Syntax, lower: Lowering): Stmt[] {
  const content = node.items.filter(
    ({ field }) => !/^(name|condition|alternative)$/.test(field ?? ""),
  );
  const yes = lower.statements(content);
  const no = lower.statement(node.get("alternative"));
  const name = node.textOf("name");
  const negated = /ndef/.test(node.children[0]?.text ?? "");
  const [first] = yes;
  const isGuard = negated && first?.kind === "macro" && first.name === name && !first.text;
  if (isGuard || node.type === "preproc_else") return yes;
  const defined = ir.unary("defined", ir.name(node, name));
  const test = name
    ? negated
      ? ir.unary("!", defined)
      : defined
    : lower.expr(node.get("condition"));
  return [{ kind: "if", test, yes, no, directive: true }];
}

export const directives: StatementRules = {
  preproc_def: macro,
  preproc_function_def: macro,
  preproc_if: branch,
  preproc_ifdef: branch,
  preproc_elif: branch,
  preproc_elifdef: branch,
  preproc_else: branch,
  preproc_include: (node, lower) => {
    lower.includes.push(node.textOf("path").slice(1, -1));
    return [];
  },
};
