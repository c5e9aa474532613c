// The functions and methods that most languages' libraries have, and the parts from which each
// language makes its own.
import { dictionaryMethod, endMethod, higherOrder, listMethod } from "./collections.js";
import { forgetWords } from "./effects.js";
import { entriesOf, isMap, itemsOf, listOf } from "./lists.js";
import type { Arguments, Call } from "./machine.js";
import { keyValue } from "./members.js";
import { real } from "./numbers.js";
import { hasEnd } from "./open-lists.js";
import { binary } from "./operators.js";
import type { Scope } from "./scope.js";
import type { BuiltIn } from "./semantics.js";
import { hasForm, integer, string, textOf, type Value } from "./values.js";

export const firstArgument: BuiltIn = ({ args }) => args[0];

/** Other arguments, given at the place of `call`. */
export const withArguments = ({ scope, line }: Call, ...args: Value[]): Arguments => ({
  args,
  labels: [],
  scope,
  line,
});

/** Joins all the arguments with an operator. */
export const fold =
  (op: string): BuiltIn =>
  ({ args, scope, line }) =>
    args.length > 0 ? args.reduce((a, b) => binary(op, a, b, scope, line)) : undefined;

const math =
  (compute: (...numbers: number[]) => number): BuiltIn =>
  ({ args, scope }) => {
    if (args.length === 0 || !args.every((arg) => arg.kind === "number")) return undefined;
    const result = compute(...args.map((arg) => Number(arg.value)));
    // `abs`, `min` and `max` of integers are integers.
    const same = args.find(
      ({ value }) => typeof value === "bigint" && Math.abs(Number(value)) === Math.abs(result),
    );
    const isWhole =
      same && compute !== Math.floor && args.every(({ value }) => typeof value === "bigint");
    return isWhole
      ? Number(same.value) === result
        ? same
        : { ...integer(result), type: same.type }
      : real(result, scope.numbers);
  };

/** `eval` and its kin, which run a string as code. */
export const runString: BuiltIn = (call) => {
  const words = textOf(call.args[0])?.match(/\w+/g) ?? [];
  forgetWords(words, call.scope.reason("unmodelled", call.name, call), call.scope);
  return undefined;
};

const power: BuiltIn = ({ args: [base, exponent], scope, line }) => {
  return (
    base &&
    exponent &&
    binary(
      "**",
      base.kind === "number" ? { ...base, type: undefined, value: Number(base.value) } : base,
      exponent,
      scope,
      line,
    )
  );
};

export const parseInteger: BuiltIn = ({ args: [text, radix] }) => {
  if (text?.kind !== "string")
    return text?.kind === "number" && typeof text.value === "bigint" && !radix ? text : undefined;
  const base = radix?.kind === "number" ? Number(radix.value) : radix ? -1 : 10;
  const prefix = /^0x/i.test(text.value) ? "" : { 2: "0b", 8: "0o", 10: "", 16: "0x" }[base];
  return prefix !== undefined && /^(\d+|0x[\da-f]+|0b[01]+|0o[0-7]+)$/i.test(prefix + text.value)
    ? integer(BigInt(prefix + text.value))
    : undefined;
};

/** Lists a table's entries, each as `pick` gives it. */
export const listing =
  (pick: (key: Value, value: Value, call: Call) => Value): BuiltIn =>
  (call) => {
    const object = call.args[0] ?? call.receiver;
    if (!hasForm(object, "table", "list", "class") || object.reason || isMap(object))
      return undefined;
    if (object.form === "list" && !itemsOf(object)) return undefined;
    return listOf(
      entriesOf(object, call.scope).map(([key, value]) =>
        pick(keyValue(key, call.scope, object), value, call),
      ),
      call.scope,
    );
  };
export const listKeys = listing((key) => key);
export const listPairs = listing((key, value, { scope }) => listOf([key, value], scope));

const FUNCTIONS: [RegExp, BuiltIn][] = [
  [/(^|\.)powf?$/, power],
  [/^(std\.|[mM]ath\.|\.)?max$/, math(Math.max)],
  [/^(std\.|[mM]ath\.|\.)?min$/, math(Math.min)],
  [/(^|[mM]ath\.|^\.)floor$/, math(Math.floor)],
  [/(^|[mM]ath\.|^\.)abs$/, math(Math.abs)],
  [/(^|\.)parseInt$/, parseInteger],
];

function commonMethod(call: Call, receiver: Value): Value | undefined {
  const { name, args, scope, line } = call;
  if (receiver.kind === "number")
    return /^(int|short|long)Value$/.test(name) && args.length === 0 ? receiver : undefined;
  if (receiver.kind === "string") {
    if (/^(equals|isEqualToString)$/.test(name) && args[0])
      return binary("==", receiver, args[0], scope, line);
    if (/^(toUpperCase|uppercased|to_upper)$/.test(name))
      return string(receiver.value.toUpperCase());
    return /^(toLowerCase|lowercased|to_lower)$/.test(name)
      ? string(receiver.value.toLowerCase())
      : undefined;
  }
  if (receiver.kind !== "object") return undefined;
  if (name === "ordinal") return receiver.fields.get("%ordinal")?.value;
  const result = higherOrder(call, receiver) ?? (hasEnd(receiver) && endMethod(call, receiver));
  if (result) return result;
  if (receiver.form === "list") return listMethod(call, receiver);
  return hasForm(receiver, "table", "class") ? dictionaryMethod(call, receiver) : undefined;
}

function functionAt(path: string, { builtIns, machine }: Scope): BuiltIn | undefined {
  const known = machine.builtInsByPath.get(builtIns) ?? new Map();
  machine.builtInsByPath.set(builtIns, known);
  if (!known.has(path)) {
    const fits = ([pattern]: [RegExp, BuiltIn]) => pattern.test(path);
    known.set(path, (builtIns.functions?.find(fits) ?? FUNCTIONS.find(fits))?.[1]);
  }
  return known.get(path);
}

export function callBuiltIn(call: Call): Value | undefined {
  const { path, receiver, scope } = call;
  const result = functionAt(path, scope)?.(call);
  if (result || !receiver) return result;
  return scope.builtIns.method?.(call, receiver) ?? commonMethod(call, receiver);
}
