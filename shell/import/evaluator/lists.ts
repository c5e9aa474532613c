// A list is an object whose fields are numbered, so that the journal covers it too.
import type { Scope } from "./scope.js";
import { integer, Obj, type Value } from "./values.js";
import { read } from "./variables.js";

const LENGTH = "%length";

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

/** The items of a list, if it is known what they are. */
export function itemsOf(list: Value | undefined): Value[] | undefined {
  if (list?.kind !== "object" || list.reason) return undefined;
  return list.fields.get(LENGTH)?.value?.kind === "number" ? seenItems(list) : undefined;
}

export function push(list: Obj, item: Value, scope: Scope): void {
  const count = seenItems(list).length;
  scope.machine.spend(count >> 4);
  if (itemsOf(list)) scope.machine.write(list.slot(LENGTH), integer(count + 1));
  scope.machine.write(list.slot(String(count + scope.traits.firstIndex)), item);
}

export function entriesOf(object: Obj, scope: Scope): [key: string, value: Value][] {
  return [...object.fields]
    .filter(([key, slot]) => !key.startsWith("%") && (slot.value ?? slot.pending))
    .map(([key, slot]) => [key, read(slot, key, object, scope)]);
}
