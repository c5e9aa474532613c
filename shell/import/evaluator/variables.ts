// Finding, reading and writing variables.
import type { Expr } from "../syntax/ir.js";
import { pointee } from "./assignments.js";
import { isGenericNumber, isGenericObject, plainName } from "./conventions.js";
import { copyOf } from "./conversions.js";
import { link } from "./declarations.js";
import { evaluate } from "./expressions.js";
import { asOneList } from "./lists.js";
import type { Machine } from "./machine.js";
import { expandName, inForceAt } from "./macros.js";
import { getMember, setMember } from "./members.js";
import { runFile } from "./modules.js";
import { soleBit } from "./numbers.js";
import type { Scope } from "./scope.js";
import { readData, readObject, unknownIfReassigned } from "./unseen-writes.js";
import {
  duplicate,
  hasForm,
  isPrimitive,
  merge,
  NIL,
  Obj,
  optionsOf,
  Slot,
  type Value,
} from "./values.js";

export function force(slot: Slot, scope: Scope): Value {
  const { pending, declaration } = slot;
  if (pending) {
    slot.pending = undefined;
    // What a definition that refers to itself will find.
    slot.value = scope.unknown("unset", declaration?.name ?? "", declaration ?? { line: 1 });
    slot.value = pending();
  }
  return slot.value ?? NIL;
}

/** A number takes the name of the first constant that it is read from. */
export function namedAfter(value: Value, name: string): Value {
  if (value.kind !== "number" || isGenericNumber(name)) return value;
  const bit = soleBit(value);
  const isNamed =
    value.names?.length === 1 &&
    value.names[0]?.[0] === bit &&
    (value.label || !/^[A-Z]/.test(name));
  const names = bit === undefined || isNamed ? value.names : [[bit, name] as [number, string]];
  const named = duplicate(value);
  named.names = names;
  named.label ??= name;
  named.at = undefined;
  return named;
}

/** A local from before this entry point, of a function that has made more than one. */
const isCapturedByMany = ({ home, createdAt }: Slot, { enteredAt, costs }: Machine) =>
  !!home && createdAt < enteredAt && costs.runsOf(home) > 1;

/** False of a field of the engine's objects that the engine may have filled. */
export const isOwnField = (name: string, owner: Obj | undefined, { machine }: Scope): boolean =>
  !hasForm(owner, "unknown", "foreign") ||
  (machine.codeIndex.assignments.has(name) && !/body/i.test(name));

export function read(slot: Slot, name: string, owner: Obj | undefined, scope: Scope): Value {
  if (slot.alias) return slot.alias.get();
  const value = valueIn(slot, name, owner, scope);
  const isNamed = !slot.home && !hasForm(owner, "list") && isOwnField(name, owner, scope);
  if (isNamed && hasForm(value, "unknown", "list")) value.readFrom = name;
  else if (isNamed && value.kind === "either")
    for (const option of value.options)
      if (hasForm(option, "unknown", "list")) option.readFrom = name;
  return value;
}

function valueIn(slot: Slot, name: string, owner: Obj | undefined, scope: Scope): Value {
  let value = force(slot, scope);
  scope.machine.reads?.push(slot);
  const { machine } = scope;
  if (
    machine.deferred.running?.hasManyScopes &&
    isCapturedByMany(slot, machine) &&
    !hasForm(value, "function")
  )
    return scope.unknown("tooLong", name, machine.deferred.running.closure.func);
  // Each branch that empties a global list would leave one more for it to be.
  if (value.kind === "either" && !slot.home && machine.savesSteps)
    slot.value = value = asOneList(value, scope) ?? value;
  const reading = { name, slot, owner, scope };
  if (hasForm(value, "list", "table", "struct")) return readData(value, reading);
  if (!isPrimitive(value)) return readObject(value, reading);
  if (value.kind === "number" && owner?.parts?.[0]?.type.form === "enum")
    value = { ...value, enumeration: owner.path };
  const changed = unknownIfReassigned(reading);
  if (changed) return changed;
  const wasPassed = value.at && (!owner || owner.form === "instance" || owner.form === "struct");
  const isConstant = slot.declaration?.static || /^[A-Z][A-Z\d_]+$/.test(name);
  return wasPassed && !isConstant ? value : namedAfter(value, name);
}

interface Destination {
  name: string;
  holder?: Obj | undefined;
  /** When the value began to be evaluated. */
  since: number;
  source?: Expr | undefined;
  shares?: boolean | undefined;
}

/** A value as a variable receives it: a struct is copied, and an object may take the name. */
export function asStored(
  value: Value,
  { name, holder, since, source, shares }: Destination,
  scope: Scope,
): Value {
  const { framework } = scope.machine;
  const stored =
    shares || (source?.kind === "self" && scope.traits.hiddenReferences)
      ? value
      : copyOf(value, scope, since);
  if (holder) scope.machine.noteKept(name, stored);
  for (const object of optionsOf(
    hasForm(stored, "pointer") && stored.createdAt > since ? pointee(stored) : stored,
  )) {
    if (object.kind !== "object" || object.parts) continue;
    const isNew = object.createdAt > since;
    const isAnonymous =
      object.variable === undefined || isGenericObject(object.variable, framework);
    // The caller of a factory knows better than the factory what it has made.
    if (isGenericObject(name, framework) ? object.variable === undefined : isNew || isAnonymous) {
      if (!/^[\d%]/.test(name)) object.variable = name;
    }
    if (holder && holder !== object && (isNew || !object.holder)) object.holder = holder;
  }
  return stored;
}

/** Where a name lives: in variables, of which several may claim it, or in an object. */
export type Binding = { slots: Slot[] } | { object: Value; name: string; isGuess?: boolean };

function inMembers(name: string, klass: Obj, self: Value | undefined): Binding | undefined {
  link(klass);
  if (self?.kind === "object" && self.lineage().includes(klass) && self.find(name))
    return { object: self, name };
  return klass.find(name) && { object: self && self.kind !== "object" ? self : klass, name };
}

const resolving = new Set<Expr>();

function inUsings(name: string, scope: Scope): Binding | undefined {
  const { program } = scope.machine;
  if (!program.typesWith.has(name) && !program.types.has(name)) return undefined;
  for (const path of program.includedBy(scope.unit.path)) {
    const file = program.files.get(path) as Scope;
    for (const using of file.unit.usings.filter((expr) => !resolving.has(expr))) {
      resolving.add(using);
      try {
        const object = evaluate(using, file);
        if (hasForm(object, "class") && object.find(name)) return { object, name };
      } finally {
        resolving.delete(using);
      }
    }
  }
  return undefined;
}

function inProject(name: string, scope: Scope): Binding | undefined {
  const { program, codeIndex } = scope.machine;
  const declared = program.globals.get(name);
  if (declared) return { slots: program.nearest(declared, scope.unit.path) };
  if (scope.traits.globalsAreDeclared) {
    const types = program.nearest(program.types.get(name) ?? [], scope.unit.path);
    return (
      inUsings(name, scope) ??
      (types.length > 0 ? { slots: types.map((t) => new Slot(t)) } : undefined)
    );
  }
  // A script's global comes to be when the file that assigns it is run.
  for (const { routine } of codeIndex.assignments.get(name) ?? []) {
    if (routine.code === routine.unit) runFile(program.files.get(routine.unit.path) as Scope);
  }
  return undefined;
}

export function findName(name: string, scope: Scope): Binding | undefined {
  let self: Value | undefined;
  let horizon = Infinity;
  for (let at: Scope | undefined = scope; at; at = at.parent) {
    let slot = at.variable(name);
    const isOrdered = at.parent || scope.traits.localsStartAtTheirLine;
    while (isOrdered && slot?.declaration && slot.createdAt > horizon) slot = slot.shadows;
    if (slot) return { slots: [slot] };
    horizon = Math.min(horizon, at.horizon ?? horizon);
    self = at.self ?? self;
    if (
      at.members &&
      (scope.traits.implicitSelf || /enum|namespace/.test(at.members.parts?.[0]?.type.form ?? ""))
    ) {
      const isIvar = scope.traits.underscoreMeansProperty && name.startsWith("_");
      const member =
        inMembers(name, at.members, self) ?? (isIvar && inMembers(name.slice(1), at.members, self));
      if (member) return member;
      self = undefined;
    }
  }
  return undefined;
}

export function resolve(name: string, scope: Scope): Binding | undefined {
  const local = findName(name, scope);
  if (local) return local;
  const { self } = scope;
  const mayBeMember =
    scope.traits.implicitSelf && self && (scope.traits.capitalizedMembers || /^_*[a-z]/.test(name));
  // What the engine gives every node comes before a global that some other file declares.
  const global =
    mayBeMember && scope.machine.host.isEngineWord(name) && !scope.machine.program.globals.has(name)
      ? undefined
      : inProject(name, scope);
  if (global || !mayBeMember) return global;
  return {
    object: self,
    name: scope.traits.underscoreMeansProperty ? plainName(name) : name,
    isGuess: true,
  };
}

export function undeclared(name: string, scope: Scope, line: number): Slot {
  const { program, host } = scope.machine;
  let slot = program.undeclared.get(name);
  if (!slot) {
    const value = scope.unknown("undeclared", name, { line });
    value.variable = name;
    slot = new Slot(value, 0);
    program.undeclared.set(name, slot);
    slot.value = host.global(name, scope, line) ?? value;
  }
  return slot;
}

export function getName(name: string, scope: Scope, line: number): Value {
  const binding = resolve(name, scope) ?? { slots: [undeclared(name, scope, line)] };
  if ("object" in binding) {
    const global = binding.isGuess ? scope.machine.host.global(name, scope, line) : undefined;
    const value = global ?? getMember(binding.object, binding.name, scope, line);
    if (binding.isGuess && hasForm(value, "unknown") && value.reason?.code === "unset") {
      value.reason = scope.reason("undeclared", name, { line });
    }
    return value;
  }
  const only = binding.slots[0];
  return only && !only.macro && binding.slots.length === 1
    ? read(only, name, undefined, scope)
    : readRivals(binding.slots, name, scope, line);
}

/** A name that is a macro, or that has several declarations. */
function readRivals(slots: Slot[], name: string, scope: Scope, line: number): Value {
  const values = inForceAt(slots, scope, line).map((slot) =>
    slot.macro ? expandName(slot.macro, scope, line) : read(slot, name, undefined, scope),
  );
  if (values.length === 1) return values[0] as Value;
  if (!values.every((value) => hasForm(value, "function")))
    return merge(values, scope.reason("ambiguous", name, { line }));
  const overloads = new Obj("function", name);
  overloads.closures = values.flatMap((value) => (value as Obj).closures ?? []);
  return overloads;
}

export function setName(
  name: string,
  store: (holder?: Obj, slot?: Slot) => Value,
  scope: Scope,
  writer: Expr,
): void {
  const binding = resolve(name, scope) ?? { slots: [undeclared(name, scope, writer.line)] };
  if ("object" in binding) setMember(binding.object, binding.name, store, scope, writer);
  else {
    for (const slot of binding.slots) {
      if (slot.alias) slot.alias.set(store(), writer);
      else {
        const value = store(undefined, slot);
        if (!slot.home) scope.machine.noteKept(name, value);
        scope.machine.write(slot, value, writer);
      }
    }
  }
}
