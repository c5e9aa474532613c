// A list is an object whose fields are numbered, so that the journal covers it too.
import type { Expr } from "../syntax/ir.js";
import { growsList } from "./conventions.js";
import { coerce } from "./conversions.js";
import type { Call } from "./machine.js";
import { LENGTH, noteAdded, noteRearranged } from "./open-lists.js";
import type { Scope } from "./scope.js";
import {
  type Either,
  hasForm,
  integer,
  merge,
  NIL,
  Obj,
  type UnknownReason,
  unknown,
  type Value,
} from "./values.js";
import { read } from "./variables.js";

export function listOf(items: Value[], scope: Scope): Obj {
  const list = new Obj("list");
  list.slot(LENGTH).value = integer(items.length);
  items.forEach((item, i) => {
    list.slot(String(i + scope.traits.firstIndex)).value = item;
  });
  return list;
}

/** The items that a list was seen to be given, though it may hold more or fewer. */
export function seenItems(list: Obj): Value[] {
  const items: Value[] = [];
  for (let i = list.fields.get("0")?.value ? 0 : 1; ; i++) {
    const item = list.fields.get(String(i))?.value;
    if (!item) return items;
    items.push(item);
  }
}

const storedLength = (list: Obj) => list.fields.get(LENGTH)?.value;

/** The items of a list, if it is known what they are. */
export function itemsOf(list: Value | undefined): Value[] | undefined {
  if (list?.kind !== "object" || list.reason) return undefined;
  return storedLength(list)?.kind === "number" ? seenItems(list) : undefined;
}

/** Whether a call of a list's method adds its arguments at the end. */
export function appends({ name, args, labels, scope }: Call): boolean {
  // Where it is not a JavaScript array's, `push` is a stack's, which may add at the front.
  if (name === "push") return scope.traits.keysAreStrings;
  return (growsList(name) || name === "Add") && args.length === 1 && !labels[0];
}

export function push(list: Obj, item: Value, scope: Scope): void {
  scope.machine.noteKept(list.readFrom, item);
  const length = storedLength(list);
  const count = length?.kind === "number" ? Number(length.value) : seenItems(list).length;
  if (length?.kind === "number" && !list.reason)
    scope.machine.write(list.slot(LENGTH), integer(count + 1));
  else {
    scope.machine.spend(count >> 4);
    noteAdded(list, item, scope);
  }
  scope.machine.write(list.slot(String(count + scope.traits.firstIndex)), item);
}

/** Replaces all the items of a list whose items are known. */
export function setItems(list: Obj, items: Value[], scope: Scope): void {
  const { machine, traits } = scope;
  const count = Math.max(seenItems(list).length, items.length);
  machine.spend(count);
  for (let i = 0; i < count; i++) {
    const [slot, item] = [list.slot(String(i + traits.firstIndex)), items[i]];
    if (item) machine.noteKept(list.readFrom, item);
    if (item) machine.write(slot, item);
    else machine.journal.write(slot, undefined);
  }
  machine.write(list.slot(LENGTH), integer(items.length));
}

/** One list that stands for whichever of these it is. It is then unknown what any of them holds. */
export function asOneList({ options, reason }: Either, scope: Scope): Obj | undefined {
  const lists = options.filter((option) => hasForm(option, "list"));
  if (lists.length < options.length) return undefined;
  const items = new Set(lists.flatMap(seenItems));
  const list = listOf([...items], scope);
  for (const each of [list, ...lists]) each.reason ??= reason;
  list.isCrowded = lists.some(({ isCrowded }) => isCrowded);
  list.slot(LENGTH).value = unknown(reason);
  return list;
}

/** The list may have more items than it was seen to be given. */
export function forgetLength(list: Obj, reason: UnknownReason, scope: Scope): void {
  const length = storedLength(list);
  if (length?.kind === "number" || (length?.kind === "object" && length.position))
    scope.machine.write(list.slot(LENGTH), unknown(reason));
}

export function setElement(
  list: Obj,
  index: number,
  given: Value,
  scope: Scope,
  writer: Expr,
): void {
  const item = coerce(given, list.itemType, scope, writer);
  scope.machine.noteKept(list.readFrom, item);
  const length = storedLength(list);
  const [at, count] = [
    index - scope.traits.firstIndex,
    length?.kind === "number" ? Number(length.value) : -1,
  ];
  const reason = scope.reason("expression", "[]", writer);
  if (count < 0) noteRearranged(list, reason, scope);
  // A negative index may count from the end, and nil may end the list.
  if (index < 0 || (item.kind === "nil" && at < count)) list.reason ??= reason;
  if (at > count) forgetLength(list, reason, scope);
  if (at === count && item.kind !== "nil") push(list, item, scope);
  else scope.machine.write(list.slot(String(index)), item, writer);
}

export function entriesOf(object: Obj, scope: Scope): [key: string, value: Value][] {
  const entries = [...object.fields]
    .filter(([key, slot]) => !/^(%|set )/.test(key) && (slot.value ?? slot.pending))
    .map(([key, slot]): [string, Value] => [key, read(slot, key, object, scope)]);
  scope.machine.spend(entries.length >> 2);
  // A plain object has its numbered keys first, as the languages whose keys are strings do.
  return scope.traits.keysAreStrings ? Object.entries(Object.fromEntries(entries)) : entries;
}

/** A dictionary that is reached only through its methods. */
export const newMap = (): Obj => new Obj("table", "%map");
export const isMap = (value: Value): boolean => hasForm(value, "table") && value.path === "%map";

/** What a function gives that returns several values at once. */
export const valuesOf = (values: Value[], scope: Scope): Obj =>
  Object.assign(listOf(values, scope), { path: "%values" });

export const severalValues = (value: Value): Value[] | undefined =>
  hasForm(value, "list") && value.path === "%values" ? seenItems(value) : undefined;

/** One of the values that a call gave. */
export function nthValue(result: Value, n: number): Value {
  if (result.kind === "either" && (n > 0 || result.options.some(severalValues)))
    return merge(
      result.options.map((option) => nthValue(option, n)),
      result.reason,
      result.exclusive ? 0 : Infinity,
    );
  if (n > 0 && hasForm(result, "unknown") && result.reason) return unknown(result.reason);
  return (severalValues(result) ?? [result])[n] ?? NIL;
}
