// Fields, properties and elements.
import type { Expr } from "../syntax/ir.js";
import { invoke } from "./calls.js";

import { link } from "./declarations.js";
import { itemsOf } from "./lists.js";
import { moduleMember } from "./modules.js";
import type { Scope } from "./scope.js";
import {
  hasForm,
  integer,
  isPrimitive,
  merge,
  NIL,
  type Obj,
  placed,
  reasonOf,
  type Slot,
  string,
  type UnknownReason,
  unknown,
  type Value,
} from "./values.js";
import { getName, read, unknownIfReassigned } from "./variables.js";

const isGlobalObject = ({ form, path }: Obj, { traits, machine }: Scope) =>
  form === "unknown" &&
  (traits.globalObjects?.test(path) || machine.framework.globalObjects?.test(path));

/** Stands for a member that nothing has set. It is kept, so that it is the same one next time. */
export function placeholder(object: Obj, name: string, reason: UnknownReason, key = name): Value {
  const slot = object.slot(key);
  if (!slot.value) {
    const path =
      object.form === "unknown" || object.form === "foreign" ? `${object.path}.${name}` : name;
    const value = unknown(reason, path.slice(-200));
    Object.assign(value, {
      parent: object,
      holder: object,
      variable: key === name ? name : undefined,
    });
    slot.value = value;
  }
  return slot.value;
}

/** What a member holds, or what its getter gives for `self`. */
export function readMember(
  slot: Slot,
  name: string,
  object: Obj | undefined,
  self: Value,
  scope: Scope,
  line: number,
): Value {
  const value = read(slot, name, object, scope);
  const getter =
    hasForm(value, "function") && value.closures?.find((c) => c.func.role === "getter");
  if (!getter) return value;
  const result = invoke(getter, self, { args: [], labels: [], scope, line });
  return getter.func.static
    ? read({ value: result, createdAt: 0 }, name, undefined, scope)
    : result;
}

function ofPrimitive(value: Value, name: string, scope: Scope, line: number): Value {
  const own = scope.builtIns.property?.(value, name, scope, line);
  if (own) return own;
  const klass = value.kind === "number" ? value.of : undefined;
  const slot = klass?.find(name);
  return slot
    ? readMember(slot, name, klass, value, scope, line)
    : scope.unknown("missing", name, { line });
}

function builtIn(object: Obj, name: string, scope: Scope, line: number): Value | undefined {
  if (object.form === "list") {
    if (/^(length|count|size)$/.test(name)) return object.fields.get("%length")?.value;
    if (name === "first") return itemsOf(object)?.[0];
  }
  const own = scope.builtIns.property?.(object, name, scope, line);
  if (own) return own;
  if (isGlobalObject(object, scope)) return getName(name, scope, line);
  return object.form === "unknown" || object.form === "class"
    ? scope.builtIns.constant?.(`${object.path}.${name}`, scope)
    : undefined;
}

export function casesOf(klass: Obj, scope: Scope): Value[] {
  return [...klass.fields]
    .filter(([, slot]) => slot.declaration?.value?.kind === "case")
    .map(([name, slot]) => read(slot, name, klass, scope));
}

export function getMember(object: Value, name: string, scope: Scope, line: number): Value {
  if (object.kind === "either") {
    const present = object.options.filter(({ kind }) => kind !== "nil");
    const values = present.map((option) => getMember(option, name, scope, line));
    if (present.length < object.options.length) values.push(NIL);
    return merge(values, object.reason, object.exclusive ? 0 : Infinity);
  }
  if (object.kind === "nil" && scope.traits.membersOfNilAreNil) return NIL;
  if (object.kind !== "object") return ofPrimitive(object, name, scope, line);
  if (object.scope) return moduleMember(object, name, scope, line);
  const slot = link(object).find(name);
  const isOwn = slot && (slot.declaration || hasForm(slot.value, "function"));
  const given = isOwn ? undefined : scope.machine.host.get(object, name, scope, line);
  if (given) return given;
  if (slot) return readMember(slot, name, object, object, scope, line);
  const other = builtIn(object, name, scope, line);
  if (other) return other;
  if (!object.reason && hasForm(object, "table", "list"))
    return unknownIfReassigned(name, undefined, object, scope) ?? NIL;
  return placeholder(
    object,
    name,
    object.reason ?? scope.reason(object.form === "class" ? "undeclared" : "unset", name, { line }),
  );
}

/** `store` gives the value as the field is to hold it. */
export function setMember(
  object: Value,
  name: string,
  store: (holder?: Obj, slot?: Slot) => Value,
  scope: Scope,
  writer: Expr,
): void {
  const { machine } = scope;
  const { line } = writer;
  if (object.kind === "either") {
    eachOption(object, scope, (option) => {
      setMember(option, name, store, scope, writer);
      return NIL;
    });
    return;
  }
  if (object.kind !== "object") return;
  if (isGlobalObject(object, scope)) {
    getName(name, scope, line);
    const slot = machine.program.undeclared.get(name);
    if (slot) machine.write(slot, store(), writer);
    return;
  }
  const inherited = link(object).find(name);
  const value = placed(store(object, inherited), scope.place(writer));
  if (scope.traits.prototypes && name === "prototype" && value.kind === "object")
    object.protos.push(value);
  if (/^(name|label)$/.test(name) && value.kind === "string") object.label ??= value.value;
  const isComputed =
    hasForm(inherited?.value, "function") && inherited.value.closures?.[0]?.func.role === "getter";
  const isHosts =
    !inherited?.declaration && !isComputed && machine.host.set(object, name, value, scope, line);
  if (!isHosts && !isComputed) {
    const isShared = inherited?.declaration?.static && scope.traits.sharesStatics;
    machine.write(isShared ? inherited : object.slot(name), value, writer);
  }
  const setter = object.find(`set ${name}`)?.value;
  const [closure] = setter?.kind === "object" ? (setter.closures ?? []) : [];
  if (closure && scope.frame?.func !== closure.func)
    invoke(closure, object, { args: [value], labels: [], scope, line });
}

/** Does something to whichever object a value turns out to be. */
export function eachOption(
  value: Value & { kind: "either" },
  scope: Scope,
  act: (option: Value) => Value,
): Value {
  const options = value.options.filter(({ kind }) => kind !== "nil");
  if (value.exclusive) return merge(options.map(act), value.reason, 0);
  return (
    scope.machine.journal.fork(
      value.reason,
      options.map((option) => () => act(option)),
    ) ?? NIL
  );
}

/** The name of the field that a value selects, when it is used as an index. */
export function keyOf(index: Value): string | undefined {
  if (isPrimitive(index)) return index.kind === "nil" ? undefined : String(index.value);
  return index.kind === "object"
    ? (index.implicit ?? (index.fields.has("%ordinal") ? index.label : undefined))
    : undefined;
}

/** The inverse of `keyOf`, as far as there is one. */
export const keyValue = (key: string, scope: Scope, object: Obj): Value =>
  /^-?\d+$/.test(key) && (object.form === "list" || !scope.traits.keysAreStrings)
    ? integer(BigInt(key))
    : string(key);

export function getElement(object: Value, index: Value, scope: Scope, line: number): Value {
  const key = keyOf(index);
  const hasUnknownItems = hasForm(object, "list") && !itemsOf(object);
  if (key !== undefined && !hasUnknownItems) return getMember(object, key, scope, line);
  const reason = reasonOf(index) ?? reasonOf(object) ?? scope.reason("expression", "[]", { line });
  if (!hasForm(object, "table", "list"))
    return unknown(reason, object.kind === "object" ? object.path : "");
  const values = [...object.fields]
    .filter(([name]) => !name.startsWith("%"))
    .map(([name, slot]) => read(slot, name, object, scope));
  const areObjects = values.length > 0 && values.every((value) => !isPrimitive(value));
  return areObjects && !object.reason ? merge(values, reason) : unknown(reason);
}

/** A write to an element that cannot be told may have been a write to any. */
export function invalidate(object: Value, reason: UnknownReason, scope: Scope): void {
  if (object.kind !== "object") return;
  object.reason ??= reason;
  for (const slot of object.fields.values()) {
    if (slot.value && isPrimitive(slot.value)) scope.machine.write(slot, unknown(reason));
    else if (hasForm(slot.value, "struct", "table") && !slot.value.reason)
      invalidate(slot.value, reason, scope);
  }
}
