// A list whose length is unknown still has an end. `list[list.length] = item` adds an item, and
// `list[list.length - 1]` finds it again, for as long as nothing else can have changed the list.
import type { Machine } from "./machine.js";
import type { Scope } from "./scope.js";
import {
  hasForm,
  integer,
  MOST_OPTIONS,
  type Obj,
  optionsOf,
  Slot,
  tick,
  type UnknownReason,
  unknown,
  type Value,
} from "./values.js";

export const LENGTH = "%length";

/** An unknown number that is so much more than a length which its list once had. */
export interface Position {
  list: Obj;
  offset: number;
  /** The numbers that count from the same length, by their offsets. */
  neighbours: Map<number, Obj>;
  /** What was added there, or an unknown value on a path that added nothing. */
  item: Slot;
}

function numberAt(list: Obj, neighbours: Map<number, Obj>, offset: number, reason: UnknownReason) {
  let number = neighbours.get(offset);
  if (!number) {
    number = unknown(reason, "length");
    number.position = { list, offset, neighbours, item: new Slot(unknown(reason), list.createdAt) };
    neighbours.set(offset, number);
  }
  return number;
}

/** `value + steps`, if the value is a position. */
export function moved(value: Value, steps: number): Obj | undefined {
  if (value.kind !== "object" || !value.position || !value.reason || !Number.isInteger(steps))
    return undefined;
  const { list, neighbours, offset } = value.position;
  return numberAt(list, neighbours, offset + steps, value.reason);
}

/** A list, or an object from elsewhere that was added to as a list is. */
export const hasEnd = (value: Value | undefined): boolean =>
  value?.kind === "object" && (value.form === "list" || !!value.own(LENGTH));

/** The length of a list, as a position. It is a new one if unseen code may have changed the list. */
export function endOf(list: Obj, scope: Scope, line: number): Obj {
  const { machine } = scope;
  const slot = list.slot(LENGTH);
  const { value, entryPoint, writtenAt } = slot;
  const isCurrent =
    entryPoint === machine.entryPoint &&
    writtenAt > Math.max(machine.unseenAt, machine.deferred.lastAt);
  if (isCurrent && value?.kind === "object" && value.position) return value;
  const reason =
    list.reason ??
    (hasForm(value, "unknown") ? value.reason : undefined) ??
    scope.reason("unset", "length", { line });
  const end = numberAt(list, new Map(), 0, reason);
  machine.write(slot, end);
  return end;
}

/** A number if the length is known, and otherwise a position. Nothing for what is not a list. */
export function lengthOf(list: Value | undefined, scope: Scope, line: number): Value | undefined {
  if (list?.kind !== "object" || !hasEnd(list)) return undefined;
  const length = list.own(LENGTH)?.value;
  return length?.kind === "number" && !list.reason ? length : endOf(list, scope, line);
}

/** The index of an item that is counted from the end, where -1 is the last and 0 the next to be added. */
export function indexFromEnd(list: Value, offset: number, scope: Scope, line: number) {
  const [length, steps] = [lengthOf(list, scope, line), offset + scope.traits.firstIndex];
  if (length?.kind !== "number") return length && moved(length, steps);
  return length.value >= -offset ? integer(Number(length.value) + steps) : undefined;
}

/** Whether an item that is put at this index is added to the list. */
export const isEndOf = (list: Obj, index: Value, scope: Scope, line: number): boolean =>
  index.kind === "object" &&
  index.position?.list === list &&
  index === indexFromEnd(list, 0, scope, line);

/** Stands for whichever item of a list or table is meant. */
export function anyItemOf(collection: Value, reason: UnknownReason, path = ""): Obj {
  const item = unknown(reason, path);
  item.isItem = true;
  if (hasForm(collection, "list")) item.readFrom = collection.readFrom;
  return item;
}

/** Notes an item that was added to a list of unknown length. */
export function noteAdded(list: Obj, item: Value, scope: Scope): void {
  const { machine } = scope;
  const end = endOf(list, scope, 1);
  const place = moved(end, scope.traits.firstIndex)?.position as Position;
  machine.write(place.item, item);
  machine.write(list.slot(LENGTH), moved(end, 1) as Obj);
  if (list.form !== "list") return;
  list.isCrowded ||= list.fields.size > 2 * MOST_OPTIONS;
  if (list.isCrowded) machine.crowdedLists.set(list, scope.traits.firstIndex);
}

/** Items may have been removed, replaced or moved, so what was put at an index may not be there. */
export function noteRearranged(object: Obj, reason: UnknownReason, { machine }: Scope): void {
  object.rearrangedAt = tick();
  const slot = object.own(LENGTH);
  if (slot?.value?.kind === "object" && slot.value.position) machine.write(slot, unknown(reason));
}

/** The object that was put at an unknown index, if it must still be there. */
export function itemAt(object: Obj, index: Obj): Value | undefined {
  const { position } = index;
  const added = position?.list === object ? position.item : undefined;
  const isThere =
    added?.value &&
    optionsOf(added.value).every((each) => !hasForm(each, "unknown") || each.isDeferredResult);
  if (isThere && added.writtenAt > object.rearrangedAt) return added.value;
  const put = index.isIndex ? object.own(`?${index.createdAt}`) : undefined;
  const isData = hasForm(put?.value, "list", "table", "struct");
  return put && (!isData || put.writtenAt > object.rearrangedAt) ? put.value : undefined;
}

/**
 * A list such as `bullets` gathers what every entry point has made, and each loop over it would
 * visit them all. Between entry points, a long one keeps only what set-up code put there.
 */
export function thinOutLists(machine: Machine): void {
  for (const [list, firstIndex] of machine.crowdedLists) {
    const items = [...list.fields].filter(([key]) => /^[\d?]/.test(key));
    let index = firstIndex;
    for (const [key] of items) list.fields.delete(key);
    for (const [, slot] of items)
      if (slot.value && slot.entryPoint?.kind === "setup") list.fields.set(String(index++), slot);
    list.reason ??= { code: "tooLong", subject: list.variable ?? "", at: machine.enteredFrom };
  }
  machine.crowdedLists.clear();
}
