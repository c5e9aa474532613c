// Calls of the project's own functions that are not followed, and what the caller must then forget.
import type { Func } from "../syntax/ir.js";
import { forget, forgetPlace, noteUnseen } from "./effects.js";
import type { Arguments } from "./machine.js";
import { unknownArguments } from "./objects.js";
import { argumentsFor } from "./overloads.js";
import {
  type Closure,
  hasForm,
  isPrimitive,
  MOST_OPTIONS,
  NIL,
  optionsOf,
  type UnknownReason,
  unknown,
  type Value,
} from "./values.js";

export const isRelevantCallback = (value: Value) =>
  hasForm(value, "function") &&
  !!value.closures?.some(({ func, scope }) => scope.machine.codeIndex.isRelevant(func));

/** For a call that is not followed to its end: what it could have written is unknown. */
export function abandon(
  func: Func,
  given: Arguments,
  reason: UnknownReason,
  until?: number,
): Value {
  noteUnseen(given.scope.machine.codeIndex.handleOf(func), given.scope, until);
  forgetEffects(func, given, reason);
  return unknown(reason);
}

function forgetEffects(func: Func, given: Arguments, reason: UnknownReason): void {
  const { catcher } = given.scope.machine;
  if (catcher) catcher.mayThrow = true;
  for (const arg of given.args.flatMap(optionsOf))
    if (hasForm(arg, "list", "table", "struct", "pointer")) forget(arg, reason, given.scope);
  const indices = argumentsFor(func, given);
  func.params.forEach(({ reference, pointer, constant }, i) => {
    const index = indices?.[i] ?? i;
    const [arg, source] = [given.args[index], given.sources?.[index]];
    if (reference && !pointer && !constant && arg && isPrimitive(arg) && source)
      forgetPlace(source, reason, given.scope);
  });
}

/** The functions among some values, or in their lists and tables. A class stands for its constructors. */
function closuresIn(values: Value[]): Closure[] {
  const objects = new Set(values.flatMap(optionsOf));
  for (const object of objects) {
    if (!hasForm(object, "list", "table", "struct", "class")) continue;
    // A module's functions are called by name, which the shared run can do as well.
    if (object.form !== "class" && object.fields.size > MOST_OPTIONS) continue;
    for (const { value } of object.fields.values())
      for (const held of value ? optionsOf(value) : [])
        if (object.form !== "class" || isConstructor(held)) objects.add(held);
  }
  return [...objects].flatMap((object) => (hasForm(object, "function") && object.closures) || []);
}

const isConstructor = (value: Value) =>
  hasForm(value, "function") && !!value.closures?.some(({ func }) => func.role === "constructor");

/** Leaves a call to the shared run of its function. */
export function defer(
  closure: Closure,
  self: Value | undefined,
  given: Arguments,
  reason: UnknownReason,
): Value {
  const { func } = closure;
  const { scope } = given;
  scope.machine.called.add(func);
  scope.machine.deferred.add(closure, self, given, reason);
  for (const object of [self ?? NIL, ...given.args].flatMap(optionsOf))
    if (object.kind === "object") scope.machine.host.forget(object, reason);
  if (self && (func.role === "constructor" || hasForm(self, "struct"))) forget(self, reason, scope);
  if (self && isPrimitive(self) && scope.traits.copiesStructs && given.use === "discarded")
    given.mutate?.(unknown(reason));
  // The shared run may not be given these, and one that has been called is not tried on its own.
  const callbacks = closuresIn(given.args);
  scope.machine.spend(callbacks.length);
  for (const other of callbacks)
    if (scope.machine.codeIndex.isRelevant(other.func) && scope.machine.called.has(other.func))
      scope.machine.deferred.add(other, undefined, unknownArguments(scope, given.line), reason);
  forgetEffects(func, given, reason);
  return Object.assign(unknown(reason), { isDeferredResult: true });
}
