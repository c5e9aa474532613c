// A parameter, or a field that is filled elsewhere, is an unknown object that may be a list. Its data
// stays unknown, but the engine's objects that are added to it can be found again at its end.
import { foreignBase } from "./objects.js";
import { anyItemOf, hasEnd, itemAt, noteAdded, noteRearranged } from "./open-lists.js";
import type { Scope } from "./scope.js";
import {
  hasForm,
  MOST_OPTIONS,
  merge,
  type Obj,
  optionsOf,
  tick,
  type UnknownReason,
  type Value,
} from "./values.js";

const isEngines = (value: Value) =>
  hasForm(value, "foreign") || (hasForm(value, "instance") && !!foreignBase(value));
const mayBeBody = (value: Value) => optionsOf(value).some(isEngines);

export const isOutsideList = (value: Value | undefined): boolean =>
  hasForm(value, "unknown", "foreign") && hasEnd(value);

export function noteAppended(list: Obj, item: Value, reason: UnknownReason, scope: Scope): void {
  if (mayBeBody(item)) {
    scope.machine.noteKept(list.readFrom, item);
    if (list.fields.size <= MOST_OPTIONS) scope.machine.write(list.slot(`?+${tick()}`), item);
    noteAdded(list, item, scope);
  } else if (hasEnd(list)) noteRearranged(list, reason, scope);
}

/** The item at a position or else, so that a write to it is not lost, any of those that were put in. */
export function outsideItemAt(list: Obj, index: Obj, reason: UnknownReason): Value {
  // A copy of an unknown object is that same object, so an item may have been added to either.
  const item = list.wasCopied ? undefined : itemAt(list, index);
  if (item) return item;
  const items = [...list.fields].flatMap(([key, { value }]) =>
    /^[-\d?]/.test(key) && value && mayBeBody(value) ? [value] : [],
  );
  return merge([...items, anyItemOf(list, reason, list.path)], reason);
}
