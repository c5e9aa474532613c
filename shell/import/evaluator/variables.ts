// Finding, reading and writing variables.
import type { Expr } from "../syntax/ir.js";
import { pointee } from "./assignments.js";
import type { Assignment } from "./code-index.js";
import { isGenericNumber, isGenericObject, plainName } from "./conventions.js";
import { copyOf } from "./conversions.js";
import { link } from "./declarations.js";
import { forgetFields } from "./effects.js";
import { evaluate } from "./expressions.js";
import { forgetLength, seenItems } from "./lists.js";
import { expandName, inForceAt } from "./macros.js";
import { getMember, setMember } from "./members.js";
import { runFile } from "./modules.js";
import { soleBit } from "./numbers.js";
import type { Scope } from "./scope.js";
import {
  hasForm,
  isPrimitive,
  merge,
  NIL,
  Obj,
  optionsOf,
  Slot,
  type UnknownReason,
  unknown,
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

function namesOf(object: Obj): string[] {
  const names: string[] = [];
  for (let at: Obj | undefined = object; at && names.length < 8; at = at.holder) {
    names.push(at.variable ?? at.path);
  }
  return names;
}

function reaches({ owners, onSelf, routine }: Assignment, owner: Obj | undefined, scope: Scope) {
  if (!owner) {
    const isPrivate =
      !scope.traits.globalsAreDeclared &&
      routine.unit !== scope.unit &&
      routine.unit.includes.length > 0;
    return owners.length === 0 && !onSelf && !isPrivate;
  }
  if (owners.length > 0)
    return (
      owner.form === "instance" ||
      namesOf(owner).includes(owners[0] ?? "") ||
      (owner.form === "class" && owner.path === owners.at(-1))
    );
  if (!onSelf && !scope.traits.implicitSelf) return false;
  if (routine.className)
    return owner
      .lineage()
      .some((o) => (o.variable ?? o.path) === routine.className || o.path === routine.className);
  return (
    routine.unit === scope.unit &&
    [...owner.fields.values()].some(({ value }) => hasForm(value, "function"))
  );
}

/** Code that may have written a variable since the write that was last followed. */
function unseenWrite(
  name: string,
  slot: Slot | undefined,
  owner: Obj | undefined,
  scope: Scope,
  fits: (site: Assignment) => boolean,
): Assignment | undefined {
  const { machine } = scope;
  const { codeIndex, entryPoint, enteredAt, unseen, followed } = machine;
  const sites = codeIndex.assignments.get(name);
  const isFresh = slot ? slot.entryPoint === entryPoint : (owner?.createdAt ?? 0) > enteredAt;
  if (!sites || (isFresh && (unseen.size === 0 || owner?.form === "struct"))) return undefined;
  const since = slot ? Math.max(slot.writtenAt, slot.createdAt) : (owner?.createdAt ?? 0);
  const mayHaveRun = ({ routine, expr }: Assignment) => {
    if (isFresh) {
      for (const [word, time] of unseen) {
        if (time < since) continue;
        if (
          word === "*"
            ? !routine.isStartup && !machine.isRunning(routine.code)
            : codeIndex.leadsTo(word, routine)
        )
          return true;
      }
      return false;
    }
    if (!routine.isStartup) return true;
    // Another object may start up before this one, and change what they share.
    const isShared = !owner || owner.form === "class";
    return (
      isShared &&
      "params" in routine.code &&
      !followed.has(expr) &&
      !machine.isRunning(routine.code)
    );
  };
  return sites.find(
    (site) =>
      fits(site) &&
      site.home === slot?.home &&
      (site.expr !== slot?.writer || ("op" in site.expr && !!site.expr.op)) &&
      (!!site.home || reaches(site, owner, scope)) &&
      mayHaveRun(site),
  );
}

const changedAt = ({ at }: Assignment, subject: string): UnknownReason => ({
  code: "changes",
  subject,
  at,
});

/** A variable that some handler assigns may hold anything by the time that other code reads it. */
export function unknownIfReassigned(
  name: string,
  slot: Slot | undefined,
  owner: Obj | undefined,
  scope: Scope,
): Obj | undefined {
  if (slot?.declaration?.constant) return undefined;
  const change = unseenWrite(name, slot, owner, scope, ({ inside }) => !inside);
  return change && unknown(changedAt(change, name), name);
}

/** The same goes for a list, table or struct that a handler replaces or changes inside. */
function readData(
  data: Obj,
  slot: Slot,
  name: string,
  owner: Obj | undefined,
  scope: Scope,
): Value {
  const { followed, codeIndex } = scope.machine;
  if (data.reason || !codeIndex.assignments.has(name)) return data;
  const unfollowed = (inside: Assignment["inside"]) =>
    unseenWrite(
      name,
      slot,
      owner,
      scope,
      (site) => site.inside === inside && !followed.has(site.expr),
    );
  const replaced = slot.declaration?.constant ? undefined : unfollowed(undefined);
  const holdsObjects = () =>
    [...data.fields.values()].some(({ value }) =>
      hasForm(value, "function", "instance", "foreign"),
    );
  if (replaced && data.form !== "list" && !holdsObjects())
    return unknown(changedAt(replaced, name), name);
  const changed = unfollowed("changes") ?? (data.form === "list" ? replaced : undefined);
  const grown = data.form === "list" && (changed ?? unfollowed("grows"));
  if (grown) forgetLength(data, changedAt(grown, name), scope);
  if (changed && !holdsObjects() && (data.form !== "list" || seenItems(data).length > 0))
    forgetFields(data, changedAt(changed, name), scope);
  return data;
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
  return { ...value, names, label: value.label ?? name, at: undefined };
}

export function read(slot: Slot, name: string, owner: Obj | undefined, scope: Scope): Value {
  if (slot.alias) return slot.alias.get();
  let value = force(slot, scope);
  scope.machine.reads?.push(slot);
  if (hasForm(value, "list", "table", "struct")) return readData(value, slot, name, owner, scope);
  if (!isPrimitive(value)) return value;
  if (value.kind === "number" && owner?.parts?.[0]?.type.form === "enum")
    value = { ...value, enumeration: owner.path };
  const changed = unknownIfReassigned(name, slot, owner, scope);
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
    let slot = at.variables.get(name);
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
  const values = inForceAt(binding.slots, scope, line).map((slot) =>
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
      else scope.machine.write(slot, store(undefined, slot), writer);
    }
  }
}
