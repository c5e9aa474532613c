// The part of Swift's library that masks are made with: above all, option sets.
import { listPairs } from "../../evaluator/built-ins.js";
import { reduceList } from "../../evaluator/collections.js";
import { coerce, rawValueOf } from "../../evaluator/conversions.js";
import { itemsOf, listOf } from "../../evaluator/lists.js";
import type { Call } from "../../evaluator/machine.js";
import { casesOf, getMember, itemFromEnd, readMember } from "../../evaluator/members.js";
import { hasEnd } from "../../evaluator/open-lists.js";
import { binary, unary } from "../../evaluator/operators.js";
import type { Scope } from "../../evaluator/scope.js";
import type { BuiltIns } from "../../evaluator/semantics.js";
import { hasForm, type Obj, type Value } from "../../evaluator/values.js";
import { newOrCreate } from "../common/classes.js";
import { limitNamed } from "../common/integers.js";

function optionMethod(call: Call, set: Value & { kind: "number" }): Value | undefined {
  const { name, scope, line } = call;
  const arg = call.args[0] && coerce(call.args[0], set.of?.path, scope, call);
  const other = arg && (rawValueOf(arg, scope) ?? arg);
  if (!other) return undefined;
  const op = { union: "|", intersection: "&", symmetricDifference: "^" }[name];
  if (op) return binary(op, set, other, scope, line);
  const without = () => binary("&", set, unary("~", other, scope, line), scope, line);
  if (name === "subtracting") return without();
  if (name === "contains")
    return binary("==", binary("&", set, other, scope, line), other, scope, line);
  if (/^(insert|formUnion)$/.test(name)) return call.mutate?.(binary("|", set, other, scope, line));
  if (/^(remove|subtract)$/.test(name)) return call.mutate?.(without());
  return /^form/.test(name) ? call.mutate?.(scope.unknown("call", name, call)) : undefined;
}

function listMethod(call: Call, list: Obj): Value | undefined {
  const {
    name,
    args: [seed, step],
    scope,
  } = call;
  const items = itemsOf(list);
  if (name === "enumerated") return listPairs(call);
  if (name === "reduce") return items && reduceList(call, items, step, seed);
  // A list of options is also a set of them, but these two change it as a list.
  const union = /^(insert|remove)$/.test(name) ? undefined : rawValueOf(list, scope);
  return union?.kind === "number" ? optionMethod(call, union) : undefined;
}

/** A computed property that an extension adds to a type from outside the project. */
function fromExtension(object: Obj, name: string, scope: Scope, line: number): Value | undefined {
  const [klass, ...others] = (scope.machine.program.typesWith.get(name) ?? []).filter(
    ({ parts }) => parts?.[0]?.type.form === "extension",
  );
  const slot = others.length === 0 ? klass?.find(name) : undefined;
  return slot && hasForm(slot.value, "function")
    ? readMember(slot, name, klass, object, scope, line)
    : undefined;
}

export const builtIns: BuiltIns = {
  functions: [
    [/^%pairs$/, (call) => (hasForm(call.args[0], "table") ? listPairs(call) : call.args[0])],
    [/^Array$/, ({ args, scope }) => (args.length === 0 ? listOf([], scope) : undefined)],
  ],
  method(call, receiver) {
    if (receiver.kind === "number") return optionMethod(call, receiver);
    return hasForm(receiver, "list") ? listMethod(call, receiver) : newOrCreate(call, receiver);
  },
  property(owner, name, scope, line) {
    if (owner.kind === "number" && /^(rawValue|intValue)$/.test(name))
      return { ...owner, of: undefined };
    if (owner.kind !== "object") return undefined;
    if (name === "last" && hasEnd(owner)) return itemFromEnd(owner, -1, scope, line);
    if (name === "rawValue" && owner.form === "list") return rawValueOf(owner, scope);
    if (name === "self" && owner.form === "class") return owner;
    if (name === "allCases" && owner.parts) return listOf(casesOf(owner, scope), scope);
    return fromExtension(owner, name, scope, line);
  },
  // A closure of two parameters takes a pair apart.
  itemArguments: (item, count, scope) =>
    count > 1 ? ["0", "1"].map((part) => getMember(item, part, scope, 1)) : [item],
  constant: limitNamed,
};
