// Which names a block of Python binds, and what the code around a node tells the lowering.
import * as ir from "../../syntax/build.js";
import type { Expr, Stmt } from "../../syntax/ir.js";
import type { Lowering } from "../../syntax/lowering.js";
import type { Syntax } from "../../syntax/tree.js";

export interface Surroundings {
  /** The modules that `import a.b` has made reachable by their dotted names. */
  modules: Set<string>;
  /** The methods of the class that is being lowered. */
  methods: Set<string>;
}

const surroundings = new WeakMap<Lowering, Surroundings>();

export function surroundingsOf(lower: Lowering): Surroundings {
  const known = surroundings.get(lower) ?? { modules: new Set(), methods: new Set() };
  surroundings.set(lower, known);
  return known;
}

/** A call of one of the helpers in built-ins.ts, which no source can name. */
export const helper = (at: { line: number }, name: string, ...args: Expr[]): Expr =>
  ir.call(ir.name(at, `%${name}`), args);

const PATTERN =
  /^(pattern_list|tuple_pattern|list_pattern|list_splat_pattern|tuple|list|as_pattern_target|parenthesized_expression)$/;

/** The variables that an assignment to `target` writes. */
export function namesIn(target: Syntax | undefined): Syntax[] {
  if (target?.type === "identifier") return [target];
  return target && PATTERN.test(target.type) ? target.items.flatMap(namesIn) : [];
}

/** The variable that one name of an import binds. */
export const importedAs = (name: Syntax): Syntax => name.get("alias") ?? name.first ?? name;

/** The names that a `case` captures. Dotted names and classes are values. */
export function capturesIn(pattern: Syntax): Syntax[] {
  if (pattern.type === "identifier") return [pattern];
  if (pattern.type === "dotted_name" && pattern.items.length > 1) return [];
  const skipsFirst = /^(class|keyword)_pattern$/.test(pattern.type);
  return pattern.items.slice(skipsFirst ? 1 : 0).flatMap(capturesIn);
}

function boundBy(node: Syntax): Syntax[] {
  switch (node.type) {
    case "assignment":
      return node.get("right") ? namesIn(node.get("left")) : [];
    case "augmented_assignment":
    case "for_statement":
      return namesIn(node.get("left"));
    case "named_expression":
    case "function_definition":
    case "class_definition":
      return namesIn(node.get("name"));
    case "as_pattern":
      return namesIn(node.get("alias"));
    case "import_statement":
    case "import_from_statement":
      return node.all("name").map(importedAs);
    case "case_clause":
      return node.filter("case_pattern").flatMap(capturesIn);
    default:
      return [];
  }
}

/** The variables that belong to a module, class or function, each where it is last bound. */
export function localsOf(statements: Syntax[]): Map<string, Syntax> {
  const bound = new Map<string, Syntax>();
  const outer = new Set<string>();
  const visit = (node: Syntax) => {
    for (const name of boundBy(node)) bound.set(name.text, name);
    if (/^(global|nonlocal)_statement$/.test(node.type))
      for (const { text } of node.items) outer.add(text);
    if (!/^(function_definition|class_definition|lambda)$/.test(node.type))
      node.items.forEach(visit);
  };
  statements.forEach(visit);
  for (const name of outer) bound.delete(name);
  return bound;
}

/** A variable belongs to its whole function or module, wherever it is first assigned. */
export const declarations = (names: Iterable<Syntax>): Stmt[] =>
  Array.from(names, (name) => ir.variable(name, name.text, undefined, { local: true }));
