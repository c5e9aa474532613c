// The part of .NET that masks are made with.

import { callBuiltIn, firstArgument } from "../../evaluator/built-ins.js";
import { callValue } from "../../evaluator/calls.js";
import { listOf, newMap } from "../../evaluator/lists.js";
import { hasEnd, lengthOf } from "../../evaluator/open-lists.js";
import type { BuiltIns } from "../../evaluator/semantics.js";
import { boolean, hasForm, integer, NIL, type Value } from "../../evaluator/values.js";
import { arrange } from "../common/arguments.js";
import { limitOf } from "../common/integers.js";

/** These are the methods that other languages have, with a capital. */
const SHARED_METHODS = /^(Add|Clear|Contains|ContainsKey|Equals|ForEach|Insert|Last|Remove)$/;

/** A set's last item need not be the one that was added last. */
const isSet = (value: Value) =>
  value.kind === "object" &&
  [value.path, ...(value.declaredTypes ?? [])].some((type) => /Set\b/.test(type));

export const builtIns: BuiltIns = {
  functions: [
    [
      /^(List|HashSet)$/,
      ({ args, path, scope }) =>
        args.length === 0 ? Object.assign(listOf([], scope), { path }) : undefined,
    ],
    [/^Dictionary$/, ({ args }) => (args.length === 0 ? newMap() : undefined)],
    [
      /^Mathf?\.(Pow|Max|Min|Abs)$/,
      (call) => callBuiltIn({ ...call, path: `Math.${call.name.toLowerCase()}` }),
    ],
    [/^%items$/, firstArgument],
    // A struct that only wraps a number is kept as that number.
    [/^%withValue$/, ({ args: [old = NIL, value] }) => (old.kind === "number" ? value : old)],
  ],
  method(call, receiver) {
    const { name } = call;
    if (name === "Invoke" && hasForm(receiver, "function"))
      return callValue(receiver, undefined, call);
    const [flag] = call.args;
    if (name === "HasFlag" && receiver.kind === "number" && flag?.kind === "number")
      return boolean((BigInt(receiver.value) & BigInt(flag.value)) === BigInt(flag.value));
    if (name === "Last" && isSet(receiver)) return undefined;
    const isShared = SHARED_METHODS.test(name) && (receiver.kind === "string" || hasEnd(receiver));
    return isShared
      ? callBuiltIn({ ...call, name: name.charAt(0).toLowerCase() + name.slice(1) })
      : undefined;
  },
  property(owner, name, scope, line) {
    if (owner.kind === "number") return /^value$/i.test(name) ? owner : undefined;
    return /^(Length|Count)$/.test(name) ? lengthOf(owner, scope, line) : undefined;
  },
  constant(path, scope) {
    const [, name = "", limit = ""] = /(\w+)\.(Max|Min)Value$/.exec(path) ?? [];
    const type = scope.numbers.integerType(name);
    return type && limitOf(type, limit);
  },
  emptyValue(type, scope) {
    const whole = scope.numbers.integerType(type);
    return whole ? { ...integer(0), type: whole } : type === "bool" ? boolean(false) : undefined;
  },
  arrange: ({ params }, given) => (given.labels.some(Boolean) ? arrange(params, given) : given),
};
