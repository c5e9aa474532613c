// The part of Python's library that masks are made with, and the helpers that its lowering calls.
import { listKeys, listPairs, withArguments } from "../../evaluator/built-ins.js";
import { callValue } from "../../evaluator/calls.js";
import { reduceList } from "../../evaluator/collections.js";
import { forget } from "../../evaluator/effects.js";
import { entriesOf, itemsOf, listOf, setItems } from "../../evaluator/lists.js";
import type { Call } from "../../evaluator/machine.js";
import { getElement, getMember, keyOf, setMember } from "../../evaluator/members.js";
import { truncated } from "../../evaluator/numbers.js";
import { lengthOf } from "../../evaluator/open-lists.js";
import { binary, equal, truth } from "../../evaluator/operators.js";
import type { BuiltIn, BuiltIns } from "../../evaluator/semantics.js";
import {
  boolean,
  hasForm,
  integer,
  isPrimitive,
  NIL,
  Obj,
  reasonOf,
  string,
  textOf,
  unknown,
  type Value,
} from "../../evaluator/values.js";
import { arrange } from "../common/arguments.js";
import { CLASS_HELPERS, enumProperty, isInstance, membersOf } from "./classes.js";
import { importAll, importModule, importName, moduleName } from "./modules.js";

/** A longer range is a loop of unknown length. */
const LONGEST_RANGE = 65;

const OPERATORS: Record<string, string> = { or_: "|", ior: "|", and_: "&", xor: "^", add: "+" };

const whole = (value: Value | undefined) =>
  value?.kind === "number" && typeof value.value === "bigint" ? Number(value.value) : undefined;

/** For a call that changes nothing, and whose result is not worked out. */
const unknownResult = ({ args, scope, name, line }: Call): Value =>
  unknown(
    args.map(reasonOf).find(Boolean) ?? scope.reason("call", name.replace("%", ""), { line }),
  );

const pure =
  (compute: BuiltIn): BuiltIn =>
  (call) =>
    compute(call) ?? unknownResult(call);

/** What a `for` visits. */
function iterable(value: Value, call: Call): Value {
  if (hasForm(value, "class")) return listOf(membersOf(value, call.scope), call.scope);
  if (hasForm(value, "table")) return listKeys({ ...call, args: [value] }) ?? unknownResult(call);
  if (value.kind === "either")
    return { ...value, options: value.options.map((option) => iterable(option, call)) };
  return value;
}

const itemsIn = (call: Call, index = 0) => itemsOf(iterable(call.args[index] ?? NIL, call));

function isTrue(value: Value, call: Call): Value {
  const size =
    hasForm(value, "table") && !value.reason
      ? entriesOf(value, call.scope).length
      : itemsOf(value)?.length;
  if (size !== undefined) return boolean(size > 0);
  const mayBeFalse =
    hasForm(value, "list", "table") ||
    (value.kind === "object" && (value.find("__bool__") ?? value.find("__len__")));
  return mayBeFalse ? unknownResult(call) : value;
}

function contains(call: Call): Value | undefined {
  const {
    args: [item = NIL, all],
    scope,
    line,
  } = call;
  if (item.kind === "number" && all?.kind === "number")
    return binary("==", binary("&", item, all, scope, line), item, scope, line);
  if (item.kind === "string" && all?.kind === "string")
    return boolean(all.value.includes(item.value));
  // A key that only one branch added holds an unknown value.
  if (hasForm(all, "table") && !isPrimitive(all.find(keyOf(item) ?? "")?.value ?? NIL))
    return undefined;
  const matches = itemsIn(call, 1)?.map((other) => equal(item, other, scope));
  if (matches?.includes(true)) return boolean(true);
  return matches && !matches.includes(undefined) ? boolean(false) : undefined;
}

function range({ args, scope }: Call): Value | undefined {
  const numbers = args.map(whole);
  const [from, to, step = 1] = args.length === 1 ? [0, ...numbers] : numbers;
  if (from === undefined || to === undefined || numbers.includes(undefined)) return undefined;
  const length = Math.max(Math.ceil((to - from) / step), 0);
  if (!(length <= LONGEST_RANGE)) return undefined;
  return listOf(
    Array.from({ length }, (_, i) => integer(from + i * step)),
    scope,
  );
}

function slice(call: Call): Value | undefined {
  const [list, ...bounds] = call.args;
  const [from, to, step = 1] = bounds.map(whole);
  const items = itemsOf(list);
  if (!items || bounds.some((bound) => bound.kind !== "nil" && whole(bound) === undefined))
    return someOf(call);
  if (step === 1) return listOf(items.slice(from, to), call.scope);
  return step === -1 && from === undefined && to === undefined
    ? listOf(items.toReversed(), call.scope)
    : someOf(call);
}

/** Any of a collection's items, in any order. The objects are kept, as they may be changed there. */
function someOf(call: Call): Value {
  const [source = NIL] = call.args;
  if (hasForm(source, "unknown")) return Object.assign(source, { wasCopied: true });
  if (!hasForm(source, "list")) return unknownResult(call);
  const objects = entriesOf(source, call.scope).flatMap(([, item]) =>
    isPrimitive(item) ? [] : [item],
  );
  const list = listOf(objects, call.scope);
  list.reason = source.reason ?? call.scope.reason("call", call.name.replace("%", ""), call);
  return list;
}

/** `min`, `next` and the like. What they pick from a query's result still stands for that query. */
function oneOf(call: Call): Value | undefined {
  const [source, second] = call.args.filter((_, i) => !call.labels[i]);
  const candidates = second && call.name !== "next" ? call.args : itemsOf(source);
  if (hasForm(source, "unknown") && (!second || call.name === "next")) return source;
  const isPlain = /^m(in|ax)$/.test(call.name) && !call.labels.some(Boolean);
  if (isPlain && candidates?.[0] && candidates.every(({ kind }) => kind === "number")) {
    const isBetter = (a: Value, b: Value) =>
      truth(binary(call.name === "min" ? "<" : ">", a, b, call.scope, call.line), call.scope);
    return candidates.reduce((best, next) => (isBetter(next, best) ? next : best));
  }
  return source && getElement(source, unknownResult(call), call.scope, call.line);
}

/** The order of a set is not defined, but masks do not depend on it. */
function distinct(call: Call): Value | undefined {
  const items = call.args.length === 0 ? [] : itemsIn(call);
  if (!items || items.some((item) => hasForm(item, "unknown") || item.kind === "either"))
    return someOf(call);
  const isFirst = (item: Value, i: number) =>
    items.findIndex((other) => equal(item, other, call.scope)) === i;
  return Object.assign(listOf(items.filter(isFirst), call.scope), { path: "%set" });
}

/** The values for `count` targets, of which the one at `star` takes all that are left over. */
function unpack(call: Call): Value | undefined {
  const [count = 0, star = -1] = call.args.slice(1).map(whole);
  // Each item gets a name of its own here, as if it had been assigned alone.
  const items = itemsIn(call)?.map((item) =>
    isPrimitive(item) ? { ...item, at: undefined } : item,
  );
  if (!items) return hasForm(call.args[0], "list") ? call.args[0] : undefined;
  if (star < 0) return listOf(items, call.scope);
  const spare = items.length - count + 1;
  return listOf(
    items.toSpliced(star, spare, listOf(items.slice(star, star + spare), call.scope)),
    call.scope,
  );
}

function dictionary(call: Call): Value | undefined {
  const [rest, table] = arrange(
    [
      { name: "", label: "*" },
      { name: "", label: "**" },
    ],
    call,
  ).args as [Obj, Obj];
  const [source] = itemsOf(rest) ?? [];
  const pairs = hasForm(source, "table")
    ? itemsOf(listPairs({ ...call, args: [source] }))
    : source
      ? itemsOf(source)
      : [];
  const entries = pairs?.map((pair) => itemsOf(pair) ?? []);
  if (!entries?.every(([key, value]) => key && value && keyOf(key) !== undefined)) return undefined;
  const result = Object.assign(new Obj("table"), { reason: table.reason });
  for (const [key, value] of entries) result.slot(keyOf(key as Value) ?? "").value = value;
  for (const [key, value] of entriesOf(table, call.scope)) result.slot(key).value = value;
  return result;
}

function assignAll(target: Obj, source: Value | undefined, call: Call): Value {
  const { scope, line } = call;
  if (!hasForm(source, "table") || source.reason)
    forget(target, reasonOf(source) ?? scope.reason("escapes", call.name, call), scope);
  for (const [key, value] of hasForm(source, "table") ? entriesOf(source, scope) : [])
    setMember(target, key, () => value, scope, { kind: "nil", line });
  return NIL;
}

const FUNCTIONS: Record<string, BuiltIn> = {
  "%import": importModule,
  "%from": importName,
  "%importAll": importAll,
  "%truth": (call) => isTrue(call.args[0] ?? NIL, call),
  "%iterate": (call) => iterable(call.args[0] ?? NIL, call),
  "%in": pure(contains),
  "%slice": slice,
  "%set": distinct,
  "%unpack": pure(unpack),
  "%str": pure(({ args: [value] }) =>
    value?.kind === "string"
      ? value
      : value?.kind === "number" && !value.of && whole(value) !== undefined
        ? string(String(value.value))
        : undefined,
  ),
  ...CLASS_HELPERS,
  bool: (call) => {
    const holds = truth(isTrue(call.args[0] ?? NIL, call), call.scope);
    return holds === undefined ? unknownResult(call) : boolean(holds);
  },
  int: pure(({ args: [value, base] }) => {
    if (value?.kind === "boolean") return integer(Number(value.value));
    const number = value?.kind === "number" ? truncated(value) : undefined;
    if (value?.kind === "number")
      return number === undefined ? undefined : { ...value, value: number, of: undefined };
    const prefix = { 2: "0b", 10: "", 16: "0x" }[base ? (whole(base) ?? 0) : 10];
    const digits = textOf(value)
      ?.replace(/_/g, "")
      .replace(prefix ?? "", "");
    return /^(0b[01]+|\d+|0x[\da-f]+)$/i.test(`${prefix}${digits}`)
      ? integer(BigInt(`${prefix}${digits}`))
      : undefined;
  }),
  len: pure((call) => {
    const items = itemsIn(call);
    return items ? integer(items.length) : lengthOf(call.args[0], call.scope, call.line);
  }),
  range: pure(range),
  list: (call) => (call.args.length === 0 ? listOf([], call.scope) : copy(call)),
  tuple: (call) => (call.args.length === 0 ? listOf([], call.scope) : copy(call)),
  set: distinct,
  frozenset: distinct,
  dict: pure(dictionary),
  sorted: someOf,
  min: pure(oneOf),
  max: pure(oneOf),
  next: pure(oneOf),
  "random.choice": pure(oneOf),
  reversed: (call) => slice({ ...call, args: [call.args[0] ?? NIL, NIL, NIL, integer(-1)] }),
  enumerate: (call) => {
    const {
      args: [source = NIL, start = integer(0)],
      scope,
      line,
    } = call;
    const items = itemsIn(call);
    const pair = (item: Value, index: Value) => listOf([index, item], scope);
    if (items)
      return listOf(
        items.map((item, i) => pair(item, binary("+", integer(i), start, scope, line))),
        scope,
      );
    return anyTuple(call, [unknownResult(call), source]);
  },
  zip: (call) => {
    const lists = call.args.map((_, i) => itemsIn(call, i));
    if (lists.includes(undefined) || call.labels.some(Boolean)) return anyTuple(call, call.args);
    const length = Math.min(...lists.map((items) => items?.length ?? 0), LONGEST_RANGE ** 2);
    const tuple = (i: number) =>
      listOf(
        lists.map((items) => items?.[i] ?? NIL),
        call.scope,
      );
    return listOf(
      Array.from({ length }, (_, i) => tuple(i)),
      call.scope,
    );
  },
  sum: pure((call) => {
    const items = itemsIn(call);
    return items && reduceList(call, items, string("+"), call.args[1] ?? integer(0));
  }),
  reduce: pure((call) => {
    const [step, , seed] = call.args;
    const items = itemsIn(call, 1);
    const op = hasForm(step, "unknown")
      ? OPERATORS[step.path.replace(/^operator\.(__)?|__$/g, "")]
      : undefined;
    if (!items) return undefined;
    if (op) return reduceList(call, items, string(op), seed);
    const [first, ...rest] = seed ? [seed, ...items] : items;
    return (
      step &&
      first &&
      rest.reduce((all, item) => callValue(step, undefined, withArguments(call, all, item)), first)
    );
  }),
  isinstance: pure(isInstance),
  getattr: pure(({ args: [object, name, fallback], scope, line }) => {
    const key = textOf(name);
    const value = object && key !== undefined ? getMember(object, key, scope, line) : undefined;
    return fallback && !(object?.kind === "object" && (object.scope ?? object.find(key ?? "")))
      ? undefined
      : value;
  }),
  setattr: (call) => {
    const {
      args: [object = NIL, name, value = NIL],
      scope,
      line,
    } = call;
    const key = textOf(name);
    if (key === undefined) forget(object, scope.reason("escapes", "setattr", call), scope);
    else setMember(object, key, () => value, scope, { kind: "nil", line });
    return NIL;
  },
  // These can write to any variable.
  ...Object.fromEntries(
    ["exec", "globals"].map((name): [string, BuiltIn] => [
      name,
      (call) => {
        const { machine } = call.scope;
        machine.doubt = call.scope.reason("unmodelled", name, call);
        for (const slot of call.scope.file.variables.values())
          if (slot.value && isPrimitive(slot.value)) machine.write(slot, unknown(machine.doubt));
        return unknown(machine.doubt);
      },
    ]),
  ),
};

function copy(call: Call): Value {
  const items = itemsIn(call);
  return items ? listOf(items, call.scope) : someOf(call);
}

/** Tuples of any items of these collections. */
function anyTuple(call: Call, sources: Value[]): Value {
  const { scope, line } = call;
  const tuple = listOf(
    sources.map((source) => getElement(source, unknownResult(call), scope, line)),
    scope,
  );
  return Object.assign(listOf([Object.assign(tuple, { form: "foreign" })], scope), {
    reason: scope.reason("loop", "", call),
  });
}

function method(call: Call, receiver: Value): Value | undefined {
  const { name, args, scope } = call;
  if (receiver.kind === "string" && /^(upper|lower)$/.test(name))
    return string(name === "upper" ? receiver.value.toUpperCase() : receiver.value.toLowerCase());
  if (receiver.kind !== "object") return undefined;
  if (name === "update" && receiver.path === "__dict__" && receiver.parent)
    return assignAll(receiver.parent, dictionary(call), call);
  if (receiver.form === "table") {
    if (name === "items") return listPairs(call) ?? anyTuple(call, [unknownResult(call), receiver]);
    if (name === "copy") return dictionary({ ...call, args: [receiver] });
    if (name === "update") return assignAll(receiver, dictionary(call), call);
  }
  const items = itemsOf(receiver);
  if (!items) return undefined;
  if (name === "copy") return Object.assign(listOf(items, scope), { path: receiver.path });
  if (name === "add" && args[0]) {
    const grown = itemsOf(distinct({ ...call, args: [listOf([...items, args[0]], scope)] }));
    if (grown) setItems(receiver, grown, scope);
    else forget(receiver, scope.reason("call", name, call), scope);
    return NIL;
  }
  const matches =
    /^(index|remove)$/.test(name) && args.length === 1
      ? items.map((item) => equal(item, args[0] as Value, scope))
      : [];
  const at = matches.findIndex((match) => match !== false);
  if (!matches[at]) return undefined;
  if (name === "index") return integer(at);
  setItems(receiver, items.toSpliced(at, 1), scope);
  return NIL;
}

export const builtIns: BuiltIns = {
  functions: Object.entries(FUNCTIONS).map(([name, compute]) => [
    new RegExp(`^(functools\\.)?${name.replace(".", "\\.")}$`),
    compute,
  ]),
  method,
  property: enumProperty,
  constant: (path, scope) => (path === "__name__" ? moduleName(scope) : undefined),
  arrange: ({ params }, given) => arrange(params, given),
};
