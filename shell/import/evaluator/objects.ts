// Making objects of the project's own classes.

import { type Expr, lastName, type Variable, walk } from "../syntax/ir.js";
import { assignTo, locate } from "./assignments.js";
import { callMethodOf, callOverloads, callValue, invoke } from "./calls.js";
import { append } from "./code-index.js";
import { CONSTRUCTORS } from "./conventions.js";
import { asOption, coerce, isOptionSet, typeNamed } from "./conversions.js";
import { initialValue, lazySlot, link, withAllBranches } from "./declarations.js";
import { isPlace } from "./effects.js";
import { evaluate } from "./expressions.js";
import { callForeign } from "./foreign-calls.js";
import { listOf } from "./lists.js";
import type { Arguments, Machine } from "./machine.js";
import { casesOf, getMember } from "./members.js";
import { withPrototype } from "./overloads.js";
import type { Scope } from "./scope.js";
import {
  type Closure,
  declaredAs,
  hasForm,
  integer,
  isPrimitive,
  NIL,
  Obj,
  placed,
  reasonOf,
  sameValue,
  string,
  textOf,
  unknown,
  type Value,
} from "./values.js";
import { force, namedAfter } from "./variables.js";

export const unknownArguments = (scope: Scope, line: number): Arguments => ({
  args: [],
  labels: [],
  scope,
  line,
  argumentsUnknown: true,
});

export function instanceFields(klass: Obj): [Variable, Scope][] {
  if (klass.parts?.[0]?.type.form === "namespace") return [];
  return (klass.parts ?? []).flatMap(({ type, scope }) =>
    withAllBranches(type.members).flatMap((member): [Variable, Scope][] =>
      member.kind === "let" && !member.static ? [[member, scope]] : [],
    ),
  );
}

const building = new Set<Obj>();

/** The value of a variable that is declared without one. */
export function emptyValue(variable: Variable, scope: Scope): Value {
  const { type, reference, name, line } = variable;
  if (scope.traits.startsNil && !scope.members && !scope.parent?.members) return NIL;
  const empty = type && scope.builtIns.emptyValue?.(type, scope);
  if (empty) return empty;
  const klass =
    type && !reference && scope.traits.declarationConstructs
      ? typeNamed(type, scope, line)
      : undefined;
  const given = { args: [], labels: [], scope, line };
  if (hasForm(klass, "class") && klass.parts?.[0]?.type.form !== "enum" && !building.has(klass)) {
    const needsArguments =
      constructorsOf(klass).length > 0 &&
      constructorsOf(klass).every(({ func }) => func.params.some((p) => !p.default));
    if (!needsArguments) return build(klass, given);
  }
  const made =
    hasForm(klass, "unknown") &&
    scope.machine.host.call({
      ...given,
      name: lastName(klass.path),
      path: klass.path,
      receiver: undefined,
    });
  return made || declaredAs(scope.unknown("unset", name, variable), type);
}

function constructorsOf(klass: Obj): Closure[] {
  const own = CONSTRUCTORS.map((name) => klass.fields.get(name)?.value).find((value) =>
    hasForm(value, "function"),
  );
  return withPrototype(klass.closures ?? (own as Obj | undefined)?.closures ?? []);
}

/** Makes `object` one of `klass`, with the fields that this declares but no constructor run yet. */
export function makeInstanceOf(
  object: Obj,
  klass: Obj,
  scope: Scope,
  argumentsUnknown = false,
): Obj {
  const { machine } = scope;
  object.protos = [link(klass)];
  const lineage = klass.lineage();
  for (const owner of lineage) append(machine.instances, owner, object);
  machine.pendingInit.push(object);
  if (machine.isOnOnePath) object.isMadeOnOnePath = true;
  const fields = lineage.toReversed().flatMap(instanceFields);
  for (const [variable, outer] of fields) {
    const inner = outer.child();
    inner.self = object;
    const slot = lazySlot(variable, inner, object);
    slot.entryPoint = machine.entryPoint;
    if (variable.exported && argumentsUnknown)
      slot.pending = () => inner.unknown("editor", variable.name, variable);
    // Where a subclass's field hides its base's, there are two, and one slot cannot stand for both.
    const hidden = object.fields.get(variable.name)?.declaration;
    if (hidden?.value && variable.value && inner.traits.chainsConstructors)
      slot.pending = () => inner.unknown("ambiguous", variable.name, variable);
    object.fields.set(variable.name, slot);
  }
  const isOutermost = !building.has(klass);
  building.add(klass);
  try {
    for (const [{ name, lazy }] of isOutermost ? fields : [])
      if (!lazy) force(object.slot(name), scope);
  } finally {
    if (isOutermost) building.delete(klass);
  }
  return object;
}

export const foreignBase = (klass: Obj) => klass.lineage().find(({ form }) => form === "unknown");

function constructForeign(object: Obj, klass: Obj, given: Arguments): void {
  const base = foreignBase(klass);
  object.asset ??= given.args.map(textOf).find(Boolean);
  if (base)
    given.scope.machine.host.call({
      ...given,
      name: lastName(base.path),
      path: base.path,
      receiver: undefined,
      extended: object,
    });
}

export function allocate(klass: Obj, given: Arguments): Obj {
  const isStruct =
    klass.parts?.[0]?.type.form === "struct" &&
    link(klass).protos.every(({ form }) => form === "unknown");
  let object = new Obj(
    isStruct ? "struct" : "instance",
    klass.variable && !klass.parts ? klass.variable : klass.path,
  );
  const { traits, machine } = given.scope;
  // An object that may own a body keeps its identity.
  object.isValue =
    traits.declarationConstructs &&
    !isStruct &&
    !foreignBase(link(klass)) &&
    klass.parts?.[0]?.type.form === "class" &&
    !machine.codeIndex.isRelevantWord(klass.path);
  // A class may name a function that makes its base.
  const maker = klass
    .lineage()
    .map(({ fields }) => fields.get("%base")?.value)
    .find(Boolean);
  const made = maker && callValue(maker, undefined, given);
  if (hasForm(made, "foreign", "instance"))
    object = Object.assign(made as Obj, { form: "instance", path: object.path, reason: undefined });
  if (given.scope.traits.foreignBaseFirst) constructForeign(object, link(klass), given);
  const inherited = object.protos;
  makeInstanceOf(object, klass, given.scope, given.argumentsUnknown).protos.push(...inherited);
  return object;
}

/** What a constructor returned in place of its object. */
const replacements = new WeakMap<Obj, Value>();

/** The classes of an object whose fields wait for a base's constructor to return, the most basic first. */
const waiting = new WeakMap<Obj, Obj[]>();

/** In most languages, a base's constructor runs before a subclass's fields have their values. */
function deferFields(object: Obj, klass: Obj, scope: Scope): void {
  const lineage = klass.lineage();
  const last = lineage.findLastIndex((owner) => constructorsOf(owner).length > 0);
  const classes = lineage.slice(0, Math.max(last, 0)).reverse();
  for (const [variable] of classes.flatMap(deferrable)) {
    const { value } = object.slot(variable.name);
    if (value && isPrimitive(value))
      object.slot(variable.name).value = scope.unknown("unset", variable.name, variable);
  }
  waiting.set(object, classes);
}

const deferrable = (klass: Obj) =>
  instanceFields(klass).filter(([{ value, constant }]) => value && !constant);

/** Gives their values to the fields that waited for `base`'s constructor, or to all that are left. */
function initializeWaiting(object: Obj, base?: Obj): void {
  const classes = waiting.get(object) ?? [];
  for (let [klass] = classes; klass; [klass] = classes) {
    if (base && (klass === base || !klass.lineage().includes(base))) return;
    classes.shift();
    for (const [variable, outer] of deferrable(klass)) {
      const slot = object.slot(variable.name);
      const isDue =
        slot.declaration === variable && (slot.writer || reasonOf(slot.value)?.code === "unset");
      if (isDue)
        outer.machine.write(
          slot,
          initialValue(variable, Object.assign(outer.child(), { self: object }), object),
        );
    }
    if (base && constructorsOf(klass).length > 0) return;
  }
}

/** Runs the nearest constructor that fits. False if there is none. */
export function runConstructor(object: Obj, owners: Obj[], given: Arguments): boolean {
  return owners.some((owner) => {
    const closures = constructorsOf(owner);
    const takesSelf = closures[0]?.scope.traits.explicitSelf;
    const own = takesSelf ? { ...given, args: [object, ...given.args], sources: undefined } : given;
    const result = callOverloads(closures, object, own as Arguments);
    if (!result) return false;
    if (closures[0]?.scope.traits.prototypes && hasForm(result, "table", "instance", "foreign"))
      replacements.set(object, result);
    initializeWaiting(object, owner);
    return true;
  });
}

function fromRawValue(klass: Obj, raw: Value, given: Arguments): Value {
  const { scope, line } = given;
  if (isOptionSet(klass)) return raw.kind === "number" ? asOption(raw, klass) : raw;
  if (scope.traits.enumsAreIntegers) return coerce(raw, klass.path, scope, given);
  const match = casesOf(klass, scope).find((entry) =>
    sameValue(getMember(entry, "rawValue", scope, line), raw),
  );
  return match ?? unknown(reasonOf(raw) ?? scope.reason("missing", klass.path, given));
}

export function build(klass: Obj, given: Arguments): Value {
  const { args, labels, scope } = given;
  const isEnum = klass.parts?.[0]?.type.form === "enum";
  const takesRaw =
    labels[0] === "rawValue" ||
    (constructorsOf(klass).every(({ func }) => func.params.length === 1) &&
      args[0]?.kind === "number");
  if ((isOptionSet(klass) && takesRaw) || (isEnum && args[0]))
    return fromRawValue(klass, args[0] as Value, given);
  if (isOptionSet(klass)) return coerce(args[0] ?? listOf([], scope), klass.path, scope, given);
  const object = allocate(klass, given);
  if (scope.traits.chainsConstructors || scope.traits.prototypes) deferFields(object, klass, scope);
  const isConstructed = runConstructor(object, klass.lineage(), given);
  initializeWaiting(object);
  if (isConstructed) return replacements.get(object) ?? object;
  if (!scope.traits.foreignBaseFirst) constructForeign(object, klass, given);
  if (object.form !== "struct" && (!scope.traits.braceInitializers || foreignBase(klass)))
    return object;
  // Without a constructor, the arguments are the fields.
  const fields = instanceFields(klass);
  fields.forEach(([{ name, type, value, reference, pointer }], i) => {
    const arg = labels.some(Boolean) ? args[labels.indexOf(name)] : args[i];
    const source = arg && isPrimitive(arg) ? arg.origin?.expr : undefined;
    if (reference && !pointer && source && isPlace(source))
      object.slot(name).alias = locate(source, scope);
    const zero =
      args.length > 0 &&
      !value &&
      scope.traits.braceInitializers &&
      type &&
      coerce(integer(0), type, scope, given);
    const isScalar = zero && (zero.kind === "boolean" || (zero.kind === "number" && zero.type));
    if (arg)
      scope.machine.write(
        object.slot(name),
        placed(coerce(arg, type, scope, given), scope.place(given)),
      );
    else if (isScalar) scope.machine.write(object.slot(name), zero);
    else if (given.argumentsUnknown)
      scope.machine.write(object.slot(name), scope.unknown("parameter", name, given));
  });
  return object;
}

/** An object of a class, for running a method that nothing is seen to call. */
export function anyInstance(klass: Obj, scope: Scope): Value {
  const line = klass.parts?.[0]?.type.line ?? 1;
  return scope.machine.instances.get(klass)?.[0] ?? build(klass, unknownArguments(scope, line));
}

/** `super(…)`, `this(…)` and `super.name(…)`. */
export function callBase(
  keyword: "super" | "self",
  name: string | undefined,
  given: Arguments,
): Value {
  const { scope } = given;
  const { self, owner, frame } = scope;
  if (self?.kind !== "object" || !owner) return scope.unknown("call", name ?? keyword, given);
  const owners = link(owner)
    .lineage()
    .slice(keyword === "super" ? 1 : 0);
  const method = name ?? (frame?.func.role === "constructor" ? undefined : frame?.func.name);
  if (method) {
    return (
      callMethodOf(owners, method, self, given) ??
      callForeign({ ...given, name: method, path: method, receiver: self })
    );
  }
  if (!runConstructor(self, owners, given) && !scope.traits.foreignBaseFirst)
    constructForeign(self, owner, given);
  return self;
}

/** An entry of a constructor's initializer list: a base class, another constructor, or a field. */
export function initializeMember({
  args: [target, ...args],
  sources = [],
  ...rest
}: Arguments): Value {
  const given = { ...rest, args, sources: sources.slice(1) };
  const { scope, line } = given;
  const { self, owner } = scope;
  const name = textOf(target) ?? "";
  if (self?.kind !== "object" || !owner) return NIL;
  const base = owner.lineage().find(({ path }) => lastName(path) === name);
  if (base) return runConstructor(self, base.lineage(), given) ? self : NIL;
  const { type, reference, pointer } = self.find(name)?.declaration ?? {};
  const [source] = given.sources;
  if (reference && !pointer && source && isPlace(source) && isPrimitive(args[0] ?? self))
    self.slot(name).alias = locate(source, scope);
  const klass = type && !reference ? typeNamed(type, scope, line) : undefined;
  const isBuilt =
    hasForm(klass, "class") && !(args[0]?.kind === "object" && args[0].lineage().includes(klass));
  const value = isBuilt
    ? build(klass, given)
    : args.length === 1
      ? (args[0] as Value)
      : listOf(args, scope);
  assignTo({ kind: "member", line, name, object: { kind: "self", line } }, value, scope);
  return NIL;
}

/** The base's constructor, where the language calls it unasked. */
export function callInherited({ func }: Closure, scope: Scope): void {
  const { self, owner, machine } = scope;
  const chains = scope.traits.chainsConstructors || machine.framework.runsOverridden;
  if (!chains || self?.kind !== "object" || !owner) return;
  const lineage = link(owner).lineage();
  let isExplicit = false;
  walk(func.body, (node) => {
    if (node.kind !== "call") return !isExplicit;
    const [first] = node.args;
    const namesClass =
      first?.value.kind === "string" &&
      lineage.some(
        ({ path }) => lastName(path) === (first.value as Expr & { value: string }).value,
      );
    isExplicit ||=
      node.callee.kind === "super" ||
      node.callee.kind === "self" ||
      (node.callee.kind === "name" && node.callee.name === "%initialize" && namesClass);
    return false;
  });
  if (!isExplicit)
    runConstructor(self, lineage.slice(1), { args: [], labels: [], scope, line: func.line });
}

export function enumCase(
  { name, ordinal, raw }: Expr & { kind: "case" },
  given: Arguments,
  scope: Scope,
): Value {
  const klass = scope.owner as Obj;
  const object = makeInstanceOf(new Obj("instance", klass.path), klass, scope);
  object.label = name;
  object.slot("%ordinal").value = { ...integer(ordinal), label: name };
  const rawType = klass.protos[0]?.path;
  if (raw) {
    const value =
      rawType === "String" && raw.kind !== "binary" ? string(name) : evaluate(raw, scope);
    object.slot("rawValue").value = namedAfter(
      coerce(
        rawType === "String" && value.kind !== "string" ? string(name) : value,
        rawType,
        scope,
        raw,
      ),
      name,
    );
  } else {
    runConstructor(object, [klass], {
      ...given,
      args: given.args.map((arg) => namedAfter(arg, name)),
    });
  }
  return object;
}

/** Calls the start-up methods that the framework would call on a new object, and the game has not. */
export function start(object: Obj, machine: Machine, names = machine.framework.startUp): void {
  const { startUpWithArguments, runsOverridden } = machine.framework;
  const lineage = object.lineage();
  for (const name of names) {
    const closures = lineage.flatMap(({ fields }) => {
      const method = fields.get(name)?.value;
      return hasForm(method, "function") ? withPrototype(method.closures ?? []) : [];
    });
    const [nearest] = closures;
    if (!nearest) continue;
    const { traits } = nearest.scope;
    const hasRun = ({ func }: Closure) => machine.methodsRun.get(object)?.has(func);
    const isFramework = ({ func }: Closure) =>
      !func.static &&
      func.role !== "constructor" &&
      (func.params.every((param) => param.name === "self") ||
        startUpWithArguments?.test(name) ||
        (traits.startUpTakesArguments && !!foreignBase(object)));
    if (closures.some(hasRun) || traits.classFactories?.test(name)) continue;
    const due = closures.filter(isFramework);
    for (const closure of runsOverridden ? due.reverse() : due.slice(0, 1)) {
      const given = unknownArguments(closure.scope, closure.func.line);
      invoke(closure, object, traits.explicitSelf ? { ...given, args: [object] } : given);
    }
  }
}
