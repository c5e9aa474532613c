// Directives, and the macros of frameworks whose own headers are never read.

import * as ir from "../../syntax/build.js";
import type { Expr, Stmt } from "../../syntax/ir.js";
import type { Lowering, StatementRules } from "../../syntax/lowering.js";
import type { MappedText, Rewrite } from "../../syntax/mapped-text.js";
import type { Syntax } from "../../syntax/tree.js";

/** Apple's macros, and what the grammar cannot read. */
const REWRITES: Rewrite[] = [
  [/\bNS_ASSUME_NONNULL_\w+\b/g, ""],
  [/\b(FOUNDATION|UIKIT|OBJC)_EX(PORT|TERN)\b/g, "extern"],
  [/\btypedef\s+(?:NS|CF)_(?:CLOSED_)?(?:ENUM|OPTIONS)\s*\([^,()]+,\s*(\w+)\s*\)/g, "enum $1"],
  [/\btypedef\s+enum\s*(\w*)\s*:\s*\w+/g, "typedef enum $1"],
  // The grammar takes a comment after a macro for a part of it.
  [/^([ \t]*#[ \t]*define\b[^\n"]*?)(?:\/\/.*|\/\*(?:(?!\*\/).)*\*\/[ \t\r]*)$/gm, "$1"],
];

export const expandFrameworkMacros = (
  source: MappedText,
  engineMacros: readonly Rewrite[],
): MappedText => source.rewritten([...engineMacros, ...REWRITES]);

/** Carries out `a ## b` and `#a`. */
function pasted(text: MappedText, words: ReadonlyMap<string, string>): MappedText {
  const spelled = (word: string) => words.get(word) ?? word;
  return text
    .replaced(/\w+(\s*##\s*\w+)+/g, ([all]) =>
      all
        .split(/\s*##\s*/)
        .map(spelled)
        .join(""),
    )
    .replaced(/##|#\s*(\w+)/g, ([, word]) => (word ? `"${spelled(word)}"` : ""));
}

function macro(node: Syntax, lower: Lowering): Stmt {
  const whole = node
    .get("value")
    ?.mappedText.replaced(/\\\n/g, () => " ")
    .trimmed();
  const text = whole?.text ?? "";
  const { line } = node;
  let body: Stmt[] | undefined;
  const parse = (words?: ReadonlyMap<string, string>) => {
    const replacement = words ? whole && pasted(whole, words) : whole;
    if (!replacement) return [];
    // As a value first: alone, `A * B` and `(A) & B` would be taken for declarations and casts.
    const asValue = /[;{]/.test(text)
      ? undefined
      : lower.reparse(replacement.wrapped("int _ = ", ";"), line);
    const value = asValue?.first?.get("declarator")?.get("value");
    if (value && asValue?.items.length === 1)
      return [ir.run(lower.initializer(value, asValue.first as Syntax) as Expr)];
    return lower.block(
      lower.reparse(replacement.wrapped("void _() { ", "; }"), line).first?.get("body"),
    );
  };
  const params = node.get("parameters")?.items.map((param) => param.text);
  return {
    kind: "macro",
    name: node.textOf("name"),
    params,
    text,
    line,
    parse(words) {
      if (words) return parse(words);
      body ??= parse();
      return body;
    },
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
  const isGuard =
    negated &&
    first?.kind === "macro" &&
    first.name === name &&
    (!first.text || /_H(PP)?_*$/i.test(name));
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
  preproc_call: (node) => {
    if (!/^#\s*undef/.test(node.text)) return [];
    const name = node.textOf("argument").trim();
    return { kind: "macro", line: node.line, name, text: "#undef", removes: true, parse: () => [] };
  },
  preproc_include: (node, lower) => {
    lower.includes.push(node.textOf("path").slice(1, -1));
    return [];
  },
};
