// The full names of classes, and the names in a class's code that may stand for a type.
import { type Stmt, type TypeDecl, walk } from "../../syntax/ir.js";
import type { Syntax } from "../../syntax/tree.js";

/** `Game.Pool<2>` for `global::Game.Pool<int, List<int>>`. */
export function withArity(written: string): string {
  const [name = "", ...rest] = written.replace(/\s|\bglobal::/g, "").split("<");
  let [depth, count] = [0, 1];
  for (const sign of rest.join("<")) {
    if (sign === "," && depth === 0) count++;
    depth += Number("<([".includes(sign)) - Number(">)]".includes(sign));
  }
  return rest.length > 0 ? `${name}<${count}>` : name;
}

/** Puts the classes that these statements declare into a namespace, or into another class. */
export function inside(outer: string, statements: Stmt[]): Stmt[] {
  walk(statements, (node) => {
    if (node.kind === "type" && node.type.fullName && outer)
      node.type.fullName = `${outer}.${node.type.fullName}`;
    return node.kind === "type" || node.kind === "if";
  });
  return statements;
}

const wordsOf = (node: Syntax | undefined): string[] => node?.text.match(/[\p{L}\d_]+/gu) ?? [];

/** A string that reflection could take for a type, with or without its assembly. */
const TYPE_IN_STRING = /^@?"(?:[^\s"]*[.+])?([\p{L}\d_]+)(?:,.*)?"$/u;

/** The name that a call ends in, with its type arguments. */
export function methodOf(callee: Syntax | undefined): Syntax | undefined {
  return callee?.get("name") ?? callee?.find("member_binding_expression")?.get("name") ?? callee;
}

/** The type parameters that a call need not spell out. Without a constraint, none can be a component. */
function inferredIn(method: Syntax): string[] {
  const constrained = method.filter("type_parameter_constraints_clause");
  const inParameters = constrained.length > 0 ? wordsOf(method.get("parameters")) : [];
  return constrained
    .map(({ first }) => first?.text ?? "")
    .filter((name) => inParameters.includes(name));
}

/** Those in type arguments, `typeof`, `nameof`, `new`, strings, and text that did not parse. */
export function namedTypesIn(declaration: Syntax): NonNullable<TypeDecl["namedTypes"]> {
  const found: NonNullable<TypeDecl["namedTypes"]> = [];
  const methods = new Map<Syntax | undefined, string>();
  const queue: [Syntax, inferred: string[]][] = [[declaration, []]];
  for (const [node, inferred] of queue) {
    const note = (names: string[]) => {
      for (const name of names)
        found.push({ name: inferred.includes(name) ? undefined : name, method: methods.get(node) });
    };
    const { type } = node;
    if (type === "invocation_expression") {
      const method = methodOf(node.get("function"));
      const name = (method?.type === "generic_name" ? method.first : method)?.text ?? "";
      if (name === "nameof") note(wordsOf(node.get("arguments")));
      methods.set(method?.find("type_argument_list"), name);
      for (const argument of node.get("arguments")?.items ?? []) methods.set(argument.last, name);
    } else if (type === "object_creation_expression") note(wordsOf(node.get("type")));
    else if (type.endsWith("string_literal")) note(TYPE_IN_STRING.exec(node.text)?.slice(1) ?? []);
    else if (/^(type_argument_list|typeof_expression|ERROR)$/.test(type)) {
      note(wordsOf(node));
      continue;
    }
    const own = /^(method_declaration|local_function_statement)$/.test(type)
      ? inferredIn(node)
      : [];
    for (const child of node.items)
      queue.push([child, child.field === "body" ? [...inferred, ...own] : inferred]);
  }
  return found;
}
