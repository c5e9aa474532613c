// The functions and methods that most languages' libraries have, and the parts from which each
// language makes its own.
import { callValue } from "./calls.js";
import { entriesOf, itemsOf, listOf, push } from "./lists.js";
import { forEachItem } from "./loops.js";
import type { Arguments, Call } from "./machine.js";
import { getElement, keyValue } from "./members.js";
import { real } from "./numbers.js";
import { binary, truth } from "./operators.js";
import type { BuiltIn } from "./semantics.js";
import { boolean, hasForm, integer, NIL, type Obj, string, textOf, type Value } from "./values.js";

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
  ({ args, scope }) =>
    args.every((arg) => arg.kind === "number")
      ? real(compute(...args.map((arg) => Number(arg.value))), scope.numbers)
      : undefined;

export const parseInteger: BuiltIn = ({ args: [text, radix] }) => {
  if (text?.kind !== "string") return text?.kind === "number" ? text : undefined;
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
    if (!hasForm(object, "table", "list", "class") || object.reason) return undefined;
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
  [/(^|\.)powf?$/, fold("**")],
  [/(^|[mM]ath\.|^\.)floor$/, math(Math.floor)],
  [/(^|[mM]ath\.|^\.)abs$/, math(Math.abs)],
  [/(^|\.)parseInt$/, parseInteger],
];

function eachResult(
  call: Call,
  list: Value,
  keep: (item: Value, result: Value) => Value[] | undefined,
): Value | undefined {
  const {
    args: [callback],
    scope,
    line,
  } = call;
  if (!hasForm(callback, "function")) return undefined;
  let results: Value[] | undefined = itemsOf(list) && [];
  scope.machine.loops++;
  forEachItem(
    list,
    (item, key) => {
      const kept = keep(item, callValue(callback, undefined, withArguments(call, item, key)));
      results = kept && results?.concat(kept);
      return true;
    },
    scope,
    line,
  );
  scope.machine.loops--;
  return results ? listOf(results, scope) : scope.unknown("loop", "", call);
}

/** `step` is a function, or an operator as a string. */
export function reduceList(
  call: Call,
  items: Value[],
  step: Value | undefined,
  seed: Value | undefined,
): Value | undefined {
  if (!step) return undefined;
  const op = textOf(step);
  const combine = (all: Value, item: Value) =>
    op
      ? binary(op, all, item, call.scope, call.line)
      : callValue(step, undefined, withArguments(call, all, item));
  if (seed) return items.reduce(combine, seed);
  return items.length > 0 ? items.reduce(combine) : undefined;
}

function listMethod(call: Call, list: Obj): Value | undefined {
  const { name, args, scope, line } = call;
  const items = itemsOf(list);
  if (/^(push|push_back|emplace_back|append|add|addObject|pushBack)$/.test(name)) {
    for (const item of args) push(list, item, scope);
    return NIL;
  }
  if (/^(get|at|objectAtIndex)$/.test(name) && args[0])
    return getElement(list, args[0], scope, line);
  if (/^(first|front)$/.test(name) && args.length === 0) return items?.[0];
  if (/^(size|count)$/.test(name)) return items && integer(items.length);
  if (name === "reduce" && items) return reduceList(call, items, args[0], args[1]);
  if (
    /^(pop|shift|unshift|splice|remove\w*|erase|insert|clear|sort|reverse|shuffle|addAll)$/.test(
      name,
    )
  )
    list.reason = scope.reason("call", name, call);
  return undefined;
}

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
  if (name === "forEach") return eachResult(call, receiver, () => []);
  if (name === "map") return eachResult(call, receiver, (_, result) => [result]);
  if (name === "filter") {
    return eachResult(call, receiver, (item, result) =>
      truth(result, scope) === undefined ? undefined : truth(result, scope) ? [item] : [],
    );
  }
  if (name === "ordinal") return receiver.fields.get("%ordinal")?.value;
  if (receiver.form === "list") return listMethod(call, receiver);
  if (hasForm(receiver, "table", "class") && name === "get" && args[0]) {
    const value = getElement(receiver, args[0], scope, line);
    return value.kind === "nil" ? (args[1] ?? NIL) : value;
  }
  if (receiver.form === "table" && name === "has" && !receiver.reason && args[0]?.kind === "string")
    return boolean(!!receiver.find(args[0].value));
  return undefined;
}

export function callBuiltIn(call: Call): Value | undefined {
  const { path, receiver, scope } = call;
  const fits = ([pattern]: [RegExp, BuiltIn]) => pattern.test(path);
  const result = (scope.builtIns.functions?.find(fits) ?? FUNCTIONS.find(fits))?.[1](call);
  if (result || !receiver) return result;
  return scope.builtIns.method?.(call, receiver) ?? commonMethod(call, receiver);
}
