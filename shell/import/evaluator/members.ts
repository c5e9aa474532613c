// Fields, properties and elements.
import type { Expr } from "../syntax/ir.js";
import { pointee } from "./assignments.js";
import { invoke } from "./calls.js";
import { link } from "./declarations.js";
import { forgetFields } from "./effects.js";
import { isMap, itemsOf, setItems } from "./lists.js";
import { moduleMember } from "./modules.js";
import {
  anyItemOf,
  hasEnd,
  indexFromEnd,
  itemAt,
  LENGTH,
  lengthOf,
  noteRearranged,
} from "./open-lists.js";
import { isOutsideList, outsideItemAt } from "./outside-lists.js";
import type { Scope } from "./scope.js";
import { unknownIfReassigned } from "./unseen-writes.js";
import {
  type Closure,
  hasForm,
  integer,
  isPrimitive,
  MOST_OPTIONS,
  merge,
  NIL,
  type Obj,
  placed,
  reasonOf,
  Slot,
  string,
  type UnknownReason,
  unknown,
  type Value,
} from "./values.js";
import { getName, isOwnField, read } from "./variables.js";

export const isGlobalObject = ({ form, path }: Obj, { traits, machine }: Scope) =>
  form === "unknown" &&
  (traits.globalObjects?.test(path) || machine.framework.globalObjects?.test(path));

/** Stands for a member that nothing has set. It is kept, so that it is the same one next time. */
export function placeholder(object: Obj, name: string, reason: UnknownReason, key = name): Value {
  const slot = object.slot(key);
  if (!slot.value) {
    const path =
      object.form === "unknown" || object.form === "foreign" ? `${object.path}.${name}` : name;
    const value = unknown(reason, path.slice(-200));
    value.parent = value.holder = object;
    value.existsSince = object.existsSince;
    if (key === name) value.variable = name;
    slot.value = value;
  }
  return slot.value;
}

/** An object's getter or setter, unless that is the code which reaches the field. */
function accessorOf(object: Obj, name: string, scope: Scope): Closure | undefined {
  const method = object.find(name)?.value;
  const [closure] = method?.kind === "object" ? (method.closures ?? []) : [];
  return closure && !scope.machine.isRunning(closure.func) ? closure : undefined;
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
  const getter = slot.declaration?.computed
    ? object && accessorOf(object, `get ${name}`, scope)
    : hasForm(value, "function") && value.closures?.find((c) => c.func.role === "getter");
  if (!getter) return value;
  const result = invoke(getter, self, { args: [], labels: [], scope, line });
  return getter.func.static ? read(new Slot(result, 0), name, undefined, scope) : result;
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
  if (hasEnd(object)) {
    if (/^(length|count|size)$/.test(name)) return lengthOf(object, scope, line);
    if (name === "first" && scope.traits.argumentLabels) return itemsOf(object)?.[0];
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

export function getMember(owner: Value, name: string, scope: Scope, line: number): Value {
  const object = pointee(owner);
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
  // A length that was read or set before a list from elsewhere grew no longer holds.
  const isOutdated = !isOwn && isOutsideList(object) && /^(length|count|size)$/i.test(name);
  if (slot && !isOutdated) return readMember(slot, name, object, object, scope, line);
  const other = builtIn(object, name, scope, line);
  if (other) return other;
  // In a language of scripts, a field that a table lacks is nil. Elsewhere it is the library's.
  const isOpen = object.lineage().some(({ reason }) => reason) || isMap(object);
  const isLibrary = scope.traits.typesConvert && object.form === "list";
  if (!isOpen && !isLibrary && hasForm(object, "table", "list"))
    return unknownIfReassigned({ name, slot: undefined, owner: object, scope }) ?? NIL;
  const member = placeholder(
    object,
    name,
    object.reason ?? scope.reason(object.form === "class" ? "undeclared" : "unset", name, { line }),
  );
  if (hasForm(member, "unknown") && isOwnField(name, object, scope)) member.readFrom = name;
  return member;
}

/** `store` gives the value as the field is to hold it. */
export function setMember(
  owner: Value,
  name: string,
  store: (holder?: Obj, slot?: Slot) => Value,
  scope: Scope,
  writer: Expr,
): void {
  const { machine } = scope;
  const { line } = writer;
  const object = pointee(owner);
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
    const value = store();
    machine.noteKept(name, value);
    if (slot) machine.write(slot, value, writer);
    return;
  }
  const inherited = object.scope?.variables.get(name) ?? link(object).find(name);
  if (object.isFrozen) return;
  if (inherited?.alias) {
    inherited.alias.set(store(), writer);
    return;
  }
  let value = placed(store(object, inherited), scope.place(writer));
  // The engine's structs point to objects, as a fixture's definition does to its shape.
  if (!inherited?.declaration && hasForm(pointee(value), "unknown")) value = pointee(value);
  if (object.form === "list" && name === "length" && scope.traits.keysAreStrings) {
    const items = itemsOf(object);
    if (items && value.kind === "number" && value.value <= items.length)
      setItems(object, items.slice(0, Number(value.value)), scope);
    else forgetFields(object, scope.reason("unmodelled", name, writer), scope);
    return;
  }
  if (isOutsideList(object) && /^(length|-?\d+)$/.test(name))
    noteRearranged(object, scope.reason("unmodelled", name, writer), scope);
  if (scope.traits.prototypes && name === "prototype" && value.kind === "object")
    object.protos.push(value);
  if (/^(name|label)$/.test(name) && value.kind === "string") object.label ??= value.value;
  const isComputed =
    hasForm(inherited?.value, "function") && inherited.value.closures?.[0]?.func.role === "getter";
  const isHosts =
    !inherited?.declaration && !isComputed && machine.host.set(object, name, value, scope, line);
  let setter = accessorOf(object, `set ${name}`, scope);
  const kind = setter?.func.setter;
  const isBare = writer.kind === "assign" && writer.target.kind === "name";
  const isInitial = scope.frame?.func.role === "constructor" && scope.self === object;
  if ((kind === "external" && isBare) || (kind === "observes" && isInitial)) setter = undefined;
  if (!isHosts && !isComputed && !setter) {
    // Where paths meet, an empty slot counts as nil, and here it held something unknown.
    if (value.kind === "nil" && !inherited && hasForm(object, "unknown", "foreign"))
      placeholder(object, name, object.reason ?? scope.reason("unset", name, writer));
    const isShared =
      inherited && (object.scope || (inherited.declaration?.static && scope.traits.sharesStatics));
    machine.write(isShared ? inherited : object.slot(name), value, writer);
  }
  if (setter) invoke(setter, object, { args: [value], labels: [], scope, line });
}

/** Does something to whichever object a value turns out to be. */
export function eachOption(
  value: Value & { kind: "either" },
  scope: Scope,
  act: (option: Value) => Value,
): Value {
  const options = value.options.filter(({ kind }) => kind !== "nil");
  if (value.exclusive) return merge(options.map(act), value.reason, 0);
  const paths = options.map((option) => () => act(option));
  if (options.length < value.options.length) paths.push(() => NIL);
  return scope.machine.journal.fork(value.reason, paths) ?? NIL;
}

/** The name of the field that a value selects, when it is used as an index. */
export function keyOf(index: Value): string | undefined {
  if (isPrimitive(index)) return index.kind === "nil" ? undefined : String(index.value);
  return index.kind === "object"
    ? (index.implicit ?? (index.own("%ordinal") ? index.label : undefined))
    : undefined;
}

/** The inverse of `keyOf`, as far as there is one. */
export const keyValue = (key: string, scope: Scope, object: Obj): Value =>
  /^-?\d+$/.test(key) && (object.form === "list" || !scope.traits.keysAreStrings)
    ? integer(BigInt(key))
    : string(key);

/** The item of a list that is counted from its end, where -1 is the last. */
export function itemFromEnd(
  list: Value,
  offset: number,
  scope: Scope,
  line: number,
): Value | undefined {
  const index = indexFromEnd(list, offset, scope, line);
  return index && getElement(list, index, scope, line);
}

export function getElement(object: Value, index: Value, scope: Scope, line: number): Value {
  if (index.kind === "number" && index.value < 0 && scope.traits.negativeIndexCountsFromEnd) {
    const item = itemFromEnd(object, Number(index.value), scope, line);
    if (item) return item;
  }
  const key = keyOf(index);
  if (hasForm(object, "pointer"))
    return key === "0" ? pointee(object) : scope.unknown("unmodelled", "[]", { line });
  if (object.kind === "object" && index.kind === "object") {
    if (index.position && isOutsideList(object))
      return outsideItemAt(object, index, scope.reason("expression", "[]", { line }));
    const put = itemAt(object, index);
    if (put) return put;
  }
  const isOpen =
    hasForm(object, "list") &&
    !Number.isNaN(Number(key)) &&
    (object.reason || Number(key) < 0 || object.fields.get(LENGTH)?.value?.kind !== "number");
  if (key !== undefined && !isOpen) return getMember(object, key, scope, line);
  const reason = reasonOf(index) ?? reasonOf(object) ?? scope.reason("expression", "[]", { line });
  if (!hasForm(object, "table", "list"))
    return unknown(reason, object.kind === "object" ? object.path : "");
  if (object.fields.size > 2 * MOST_OPTIONS || object.isCrowded)
    return anyItemOf(object, reason, object.path);
  const values = [...object.fields]
    .filter(([name]) => !name.startsWith("%"))
    .map(([name, slot]) => read(slot, name, object, scope));
  scope.machine.spend(values.length >> 2);
  const objects = values.filter((value) => !isPrimitive(value));
  // Whatever else it may be, a write to it may be a write to one of these.
  const others = object.reason || objects.length < values.length ? [anyItemOf(object, reason)] : [];
  const item = objects.length > 0 ? merge([...objects, ...others], reason) : unknown(reason);
  return hasForm(item, "unknown") && !objects.includes(item) ? anyItemOf(object, reason) : item;
}
