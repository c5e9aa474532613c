// The part of the C and C++ libraries that masks are made with.
import { locate } from "../../evaluator/assignments.js";
import { firstArgument } from "../../evaluator/built-ins.js";
import { isPlace } from "../../evaluator/effects.js";
import { itemsOf, listOf } from "../../evaluator/lists.js";
import { keyOf } from "../../evaluator/members.js";
import { start } from "../../evaluator/objects.js";
import type { BuiltIn, BuiltIns } from "../../evaluator/semantics.js";
import { NIL, Obj, type Value } from "../../evaluator/values.js";
import { newOrCreate } from "../common/classes.js";
import { limitNamed, limitOf } from "../common/integers.js";

const swap: BuiltIn = ({ sources = [], args: [a, b], scope }) => {
  const [first, second] = sources;
  if (!first || !second || !a || !b || !sources.every(isPlace)) return undefined;
  const places = [locate(first, scope), locate(second, scope)] as const;
  places[0].set(b);
  places[1].set(a);
  return NIL;
};

const MAP = /^(std\.)?(unordered_)?map$/;

/** A map from `{ { key, value }, … }`. */
function mapOf(pairs: Value[]): Value | undefined {
  const map = new Obj("table");
  for (const [key, value] of pairs.map((pair) => itemsOf(pair) ?? [])) {
    const name = key && keyOf(key);
    if (name === undefined) return undefined;
    map.slot(name).value ??= value;
  }
  return map;
}

export const builtIns: BuiltIns = {
  functions: [
    [/(^|\.)std\.(move|to_underlying)$/, firstArgument],
    [/^(std)?\.swap$/, swap],
    // The argument is a number of the type that is asked about.
    [
      /^%(min|max)$/,
      ({ name, args: [sample] }) =>
        sample?.kind === "number" && sample.type ? limitOf(sample.type, name) : undefined,
    ],
  ],
  // A `create` that the project does not define comes from a framework's macro, and calls `init`.
  method(call, receiver) {
    const isUndeclared =
      receiver.kind === "object" && receiver.parts?.[0]?.type.form === "extension";
    const object = isUndeclared && call.args.length > 0 ? undefined : newOrCreate(call, receiver);
    if (object?.kind === "object") start(object, call.scope.machine, ["init"]);
    return object;
  },
  constant: (path, scope) => (/^(NULL|nullptr)$/.test(path) ? NIL : limitNamed(path, scope)),
  convert(value, type) {
    const pairs = MAP.test(type) ? itemsOf(value) : undefined;
    return pairs && mapOf(pairs);
  },
  emptyValue: (type, scope) =>
    /^(std\.)?(vector|list)$/.test(type)
      ? listOf([], scope)
      : MAP.test(type)
        ? mapOf([])
        : undefined,
};
