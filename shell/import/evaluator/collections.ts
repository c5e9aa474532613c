// The methods of lists and dictionaries that mean the same in every language that has them.
// One that is not here makes its collection unknown, unless its name says that it only reads.
import { callValue } from "./calls.js";
import { copyOf } from "./conversions.js";
import { appends, entriesOf, isMap, itemsOf, listOf, push, setItems } from "./lists.js";
import { forEachItem } from "./loops.js";
import type { Call } from "./machine.js";
import { getElement, itemFromEnd, keyOf, keyValue } from "./members.js";
import { lengthOf } from "./open-lists.js";
import { binary, equal, truth } from "./operators.js";
import { boolean, hasForm, integer, NIL, type Obj, textOf, type Value } from "./values.js";
import { read } from "./variables.js";

function callWithItem(
  { args: [callback = NIL], scope, line }: Call,
  item: Value,
  key: Value,
): Value {
  const count = callback.kind === "object" ? (callback.closures?.[0]?.func.params.length ?? 1) : 1;
  const args = scope.builtIns.itemArguments?.(item, count, scope) ?? [item, key];
  return callValue(callback, undefined, { args, labels: [], scope, line });
}

function eachResult(
  call: Call,
  list: Value,
  keep: (item: Value, result: Value) => Value[] | undefined,
): Value {
  const { scope, line } = call;
  let results: Value[] | undefined = itemsOf(list) && [];
  const made: Value[] = [];
  scope.machine.loops++;
  const visit = (item: Value, key: Value) => {
    const kept = keep(item, callWithItem(call, item, key));
    made.push(...(kept ?? [item]));
    if (kept) results?.push(...kept);
    else results = undefined;
    return true;
  };
  forEachItem(list, visit, scope, line);
  scope.machine.loops--;
  if (results) return listOf(results, scope);
  // The objects are kept, so that what is done to the result may be done to them.
  const reason = scope.reason("loop", "", call);
  return Object.assign(
    listOf(
      made.filter((item) => hasForm(item, "foreign", "instance")),
      scope,
    ),
    { reason },
  );
}

/** `forEach`, `map` and `filter`, on anything. */
export function higherOrder(call: Call, receiver: Obj): Value | undefined {
  const { name, args, scope } = call;
  if (!hasForm(args[0], "function")) return undefined;
  if (name === "forEach") return eachResult(call, receiver, () => []);
  if (name === "map") return eachResult(call, receiver, (_, result) => [result]);
  if (name !== "filter") return undefined;
  return eachResult(call, receiver, (item, result) => {
    const holds = truth(result, scope);
    return holds === undefined ? undefined : holds ? [item] : [];
  });
}

/** `step` is a function, or an operator as a string. */
export function reduceList(
  { scope, line }: Call,
  items: Value[],
  step: Value | undefined,
  seed: Value | undefined,
): Value | undefined {
  if (!step) return undefined;
  const op = textOf(step);
  const combine = (all: Value, item: Value, i: number) =>
    op
      ? binary(op, all, item, scope, line)
      : callValue(step, undefined, { args: [all, item, integer(i)], labels: [], scope, line });
  if (seed) return items.reduce(combine, seed);
  return items.length > 0 ? items.reduce(combine) : undefined;
}

/** The index of the first item that passes or, if `wanted` is false, fails. Nothing if that cannot be told. */
function search(call: Call, items: Value[], wanted = true): number | undefined {
  const {
    args: [test = NIL],
    scope,
  } = call;
  for (const [i, item] of items.entries()) {
    const holds = hasForm(test, "function")
      ? truth(callWithItem(call, item, integer(i)), scope)
      : equal(item, test, scope);
    if (holds === undefined) return undefined;
    if (holds === wanted) return i;
  }
  return -1;
}

const whole = (value: Value | undefined) =>
  value?.kind === "number" ? Number(value.value) : undefined;

/** A method of a list whose items are known. */
function withItems(call: Call, list: Obj, items: Value[]): Value | undefined {
  const { name, args, scope } = call;
  const [first, second] = args;
  const becomes = (next: Value[], result: Value = NIL) => {
    setItems(list, next, scope);
    return result;
  };
  const found = (give: (index: number) => Value, wanted?: boolean) => {
    const index = search(call, items, wanted);
    return index === undefined ? undefined : give(index);
  };
  if (args.length === 0) {
    if (/^(first|front)$/.test(name)) return items[0];
    if (/^(empty|isEmpty|is_empty)$/.test(name)) return boolean(items.length === 0);
    if (/^(pop|pop_back|popLast|removeLast)$/.test(name))
      return becomes(items.slice(0, -1), items.at(-1));
    if (/^(shift|pop_front|removeFirst)$/.test(name)) return becomes(items.slice(1), items[0]);
    if (/^(clear|removeAll)$/.test(name)) return becomes([]);
    if (name === "reverse") return becomes(items.toReversed(), list);
    if (/^(reversed|toReversed)$/.test(name)) return listOf(items.toReversed(), scope);
    return /^(slice|duplicate|clone)$/.test(name) ? listOf(items, scope) : undefined;
  }
  if (/^(unshift|push_front)$/.test(name))
    return becomes([...args, ...items], integer(args.length + items.length));
  if (name === "reduce") return reduceList(call, items, first, second);
  if (name === "set" && args.length === 2 && items[whole(first) ?? -1])
    return becomes(items.with(whole(first) ?? 0, second as Value));
  if (args.length > 1) return undefined;
  const more = itemsOf(first);
  if (more && /^(addAll|append_array|extend)$/.test(name)) return becomes([...items, ...more]);
  if (more && name === "concat") return listOf([...items, ...more], scope);
  if (/^(includes|contains|has|some|any)$/.test(name)) return found((i) => boolean(i >= 0));
  if (/^(every|all|allSatisfy)$/.test(name)) return found((i) => boolean(i < 0), false);
  if (/^(indexOf|findIndex)$/.test(name)) return found(integer);
  if (name !== "find") return undefined;
  return found(hasForm(first, "function") ? (i) => items[i] ?? NIL : integer);
}

/** The methods that need only a list's end, and not its items. */
export function endMethod({ name, args, scope, line }: Call, list: Obj): Value | undefined {
  const [index] = args;
  if (!index) {
    if (/^(size|count)$/.test(name)) return lengthOf(list, scope, line);
    return /^(back|last|lastObject)$/.test(name) ? itemFromEnd(list, -1, scope, line) : undefined;
  }
  if (!/^(get|at|objectAtIndex)$/.test(name)) return undefined;
  if (name === "at" && index.kind === "number" && index.value < 0)
    return itemFromEnd(list, Number(index.value), scope, line);
  const isPosition = index.kind === "object" && index.position;
  return isPosition || list.form === "list" ? getElement(list, index, scope, line) : undefined;
}

export function listMethod(call: Call, list: Obj): Value | undefined {
  const { name, args, labels, scope } = call;
  if (appends(call)) {
    for (const item of args) push(list, copyOf(item, scope), scope);
    return scope.unknown("call", name, call);
  }
  const items = itemsOf(list);
  return (
    items && withItems(labels[0] === "contentsOf" ? { ...call, name: "addAll" } : call, list, items)
  );
}

export function dictionaryMethod(call: Call, table: Obj): Value | undefined {
  const {
    name,
    args: [index, other],
    scope,
  } = call;
  const key = index && keyOf(index);
  if (table.reason) return undefined;
  if (key === undefined) {
    if (index || !/^(keys|values)$/.test(name) || scope.traits.copiesCollections) return undefined;
    const entries = entriesOf(table, scope);
    return isMap(table) && entries.length > 1
      ? undefined
      : listOf(
          entries.map(([field, value]) =>
            name === "keys" ? keyValue(field, scope, table) : value,
          ),
          scope,
        );
  }
  const slot = table.find(key);
  if (/^(get|at|getOrDefault)$/.test(name))
    return slot ? read(slot, key, table, scope) : (other ?? NIL);
  if (
    /^(has|containsKey|hasOwnProperty)$/.test(name) &&
    slot?.value?.kind !== "either" &&
    !hasForm(slot?.value, "unknown")
  )
    return boolean(!!slot);
  if (!/^(set|put)$/.test(name) || !other || !isMap(table)) return undefined;
  scope.machine.write(table.slot(key), other);
  return name === "set" ? table : scope.unknown("call", name, call);
}
