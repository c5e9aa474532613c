// The classes that code may add to an object. There are too many ways to list, so this rules out instead.
import type { Machine } from "../../evaluator/machine.js";
import { type Expr, lastName, type Node, pathOf, walk, wordsIn } from "../../syntax/ir.js";

/** Unity's methods that take a type, a tag or a name, and make nothing of it. */
const LOOKUP = new RegExp(
  `^(${[
    "TryGetComponent|GetComponents?(InChildren|InParent)?",
    "FindObjects?OfType|FindObjectsOfTypeAll|Find(First|Any)ObjectByType|FindObjectsByType",
    "Find|FindWithTag|FindGameObjects?WithTag|CompareTag|NameToLayer|GetMask",
  ].join("|")})$`,
);

/** With the usual names that libraries give it. */
const ADDS = /(Add|Instantiate)Component$/;
const FILLS_TYPE_PARAMETERS = /^MakeGeneric(Method|Type)$/;

/** `this` is no type, so a method that takes it is the game's own. */
const isTold = (value: Expr) =>
  value.kind === "string" ||
  value.kind === "self" ||
  (value.kind === "opaque" && /^typeof\s*\([^()]*\)$/.test(value.text));

/** `callees` gathers what is called, to tell it from a method that is handed on. */
function mayAddAny(node: Node, callees: Set<Node>): boolean {
  if (node.kind === "name" || node.kind === "member")
    return FILLS_TYPE_PARAMETERS.test(node.name) || (ADDS.test(node.name) && !callees.has(node));
  if (node.kind === "func")
    return LOOKUP.test(node.func.name) && wordsIn(node.func.body).some((word) => ADDS.test(word));
  if (node.kind === "broken" || (node.kind === "opaque" && node.broken))
    return /\bAddComponent\b/.test(node.text);
  if (node.kind !== "call") return false;
  callees.add(node.callee);
  const name = lastName(pathOf(node.callee));
  const values = node.args.map(({ value }) => value);
  if (name === "GameObject") return !values.slice(1).every(isTold);
  return ADDS.test(name) && !node.typeArgument && !values.slice(-1).every(isTold);
}

/** Their last names. Nothing, if that could be any. */
export function addedByCode({ program }: Machine): Set<string> | undefined {
  const names = new Set<string | undefined>();
  const noteWords = (text: string) => {
    for (const word of text.match(/\w+/g) ?? []) names.add(word);
  };
  for (const { unit } of program.files.values()) {
    const callees = new Set<Node>();
    // A class whose header did not parse, as with an `#if` in it, has lost its bases.
    if (unit.body.some(({ kind }) => kind === "broken")) noteWords(wordsIn(unit.body).join());
    walk(unit.body, (node) => {
      if (mayAddAny(node, callees)) names.add(undefined);
      if (node.kind === "broken") noteWords(node.text);
      // A `using` that gives a type another name.
      if (node.kind === "let" && node.local) noteWords(wordsIn(node.value).join());
      for (const { name, method = "" } of (node.kind === "type" && node.type.namedTypes) || [])
        if (!LOOKUP.test(method)) names.add(name);
      return true;
    });
  }
  return names.has(undefined) ? undefined : (names as Set<string>);
}
