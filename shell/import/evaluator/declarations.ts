// Enters the names of files and classes, without evaluating anything yet.
import { stemOf } from "../../text/path.js";
import {
  type Func,
  lastName,
  pathOf,
  type Stmt,
  type TypeDecl,
  type Variable,
  wordsIn,
} from "../syntax/ir.js";
import { locate } from "./assignments.js";
import { append } from "./code-index.js";
import { CONSTRUCTOR } from "./conventions.js";
import { coerce, copyOf } from "./conversions.js";
import { isPlace } from "./effects.js";
import { evaluate } from "./expressions.js";
import { emptyValue } from "./objects.js";
import type { Scope } from "./scope.js";
import { execute } from "./statements.js";
import { hasForm, merge, Obj, Slot, tick, type Value } from "./values.js";
import { asStored, findName, force, read } from "./variables.js";

/** The statements with both sides of each `#if`, unless its test is a literal. */
export function withAllBranches(statements: Stmt[]): Stmt[] {
  return statements.flatMap((stmt) => {
    if (stmt.kind !== "if" || !stmt.directive) return stmt;
    const { test, yes, no } = stmt;
    if (test.kind !== "number" && test.kind !== "boolean") return withAllBranches([...yes, ...no]);
    return withAllBranches(test.value ? yes : no);
  });
}

export function initialValue(variable: Variable, scope: Scope, holder?: Obj): Value {
  const since = tick();
  const value = variable.value
    ? coerce(evaluate(variable.value, scope), variable.type, scope, variable)
    : emptyValue(variable, scope);
  return asStored(
    value,
    { name: variable.name, holder, since, source: variable.value, shares: variable.reference },
    scope,
  );
}

export function lazySlot(variable: Variable, scope: Scope, holder?: Obj): Slot {
  const slot = new Slot(undefined, holder?.createdAt);
  slot.declaration = variable;
  slot.pending = () => {
    const initial = initialValue(variable, scope, holder);
    scope.machine.noteKept(variable.name, initial);
    return initial;
  };
  const { value, reference, pointer, constant } = variable;
  if (value && reference && !pointer && !constant && isPlace(value)) {
    slot.alias = {
      get: () => evaluate(value, scope),
      set: (...args) => locate(value, scope).set(...args),
    };
  }
  return slot;
}

/** What a closure sees of the variables around it. */
function captured({ copies, body }: Func, outer: Scope): Scope {
  const { localsStartAtTheirLine, globalsAreDeclared } = outer.traits;
  if (!localsStartAtTheirLine && !globalsAreDeclared) return outer;
  const scope = outer.child();
  for (const name of copies ? new Set(wordsIn(body)) : []) {
    const binding = copies?.(name) ? findName(name, outer) : undefined;
    const [slot] = binding && "slots" in binding ? binding.slots : [];
    if (!slot?.home || slot.declaration?.static) continue;
    const value = read(slot, name, undefined, outer);
    const copy = new Slot(slot.declaration?.reference ? value : copyOf(value, outer));
    scope.variables.set(
      name,
      Object.assign(copy, { home: slot.home, declaration: slot.declaration }),
    );
  }
  scope.horizon = tick();
  return scope;
}

export function functionOf(func: Func, scope: Scope): Obj {
  const value = new Obj("function", func.name);
  value.closures = [{ func, scope: func.role === "closure" ? captured(func, scope) : scope }];
  if (scope.machine.codeIndex.isRelevant(func)) scope.machine.pendingEntryPoints.push(value);
  return value;
}

/** A second function of the same name is an overload, in the languages that have those. */
function addFunction(slots: Map<string, Slot>, name: string, value: Obj, scope: Scope): Slot {
  const slot = slots.get(name);
  const overloads = hasForm(slot?.value, "function") && scope.traits.overloads;
  const entry = new Obj("function", value.path);
  entry.closures = [
    ...(overloads ? ((slot?.value as Obj | undefined)?.closures ?? []) : []),
    ...(value.closures ?? []),
  ];
  entry.holder = value.holder;
  const result = overloads && slot ? slot : new Slot(undefined);
  result.value = overloads ? entry : value;
  slots.set(name, result);
  return result;
}

/** Two declarations of one constant, as in the two sides of an `#if`, count where they agree. */
function addVariable(slots: Map<string, Slot>, slot: Slot, variable: Variable, scope: Scope): Slot {
  const earlier = slots.get(variable.name);
  if (earlier?.declaration?.value && !variable.value) return earlier;
  const { pending } = slot;
  if (earlier?.declaration?.value && pending) {
    const reason = scope.reason("ambiguous", variable.name, variable);
    slot.pending = () => merge([force(earlier, scope), pending()], reason);
  }
  slots.set(variable.name, slot);
  return slot;
}

/** The blocks that run once, when their class is first used. */
const staticBlocks = new WeakMap<Obj, [Stmt, Scope][]>();

function declareMembers(klass: Obj, type: TypeDecl, outer: Scope): void {
  const { program, codeIndex, pendingEntryPoints } = outer.machine;
  const scope = outer.child();
  Object.assign(scope, { members: klass, owner: klass });
  klass.parts = [...(klass.parts ?? []), { type, scope }];
  const isNamespace = klass.parts[0]?.type.form === "namespace";
  for (const member of withAllBranches(type.members)) {
    if (member.kind === "let" && (member.static || isNamespace)) {
      addVariable(klass.fields, lazySlot(member, scope, klass), member, scope);
      append(program.typesWith, member.name, klass);
    } else if (member.kind === "func") {
      const { func } = member;
      const method = functionOf(func, scope);
      method.holder = klass;
      if (func.role === "constructor") addFunction(klass.fields, CONSTRUCTOR, method, scope);
      if (func.name !== klass.path) addFunction(klass.fields, func.name, method, scope);
      append(program.typesWith, func.name, klass);
    } else if (member.kind === "block") append(staticBlocks, klass, [member, scope]);
    else if (member.kind === "type") declareType(member.type, scope);
    else if (member.kind === "macro") declareStatement(member, scope.file);
  }
  if (codeIndex.isRelevantWord(type.name) || codeIndex.isRelevant(type))
    pendingEntryPoints.push(klass);
}

export function classOf(type: TypeDecl, scope: Scope): Obj {
  const klass = new Obj("class", type.name);
  declareMembers(klass, type, scope);
  append(scope.machine.program.types, type.name, { item: klass, path: scope.unit.path });
  return klass;
}

const linked = new WeakSet<Obj>();

/** Finds a class's bases, which can be done only once every file is declared. */
export function link(klass: Obj): Obj {
  if (!klass.parts || linked.has(klass)) return klass;
  linked.add(klass);
  for (const { type, scope } of klass.parts) {
    for (const expr of type.bases) {
      const base = evaluate(expr, scope.parent ?? scope);
      if (base.kind === "object" && base !== klass) klass.protos.push(link(base));
      else if (base !== klass)
        klass.protos.push(scope.unknown("undeclared", lastName(pathOf(expr)), expr));
    }
  }
  for (const [block, scope] of staticBlocks.get(klass) ?? []) {
    const inner = Object.assign(scope.child(), { self: klass });
    scope.machine.inIsolation(() => execute([block], inner));
  }
  return klass;
}

function publish(name: string, slot: Slot, scope: Scope): void {
  const { globals } = scope.machine.program;
  if (scope.parent || globals.get(name)?.at(-1)?.item === slot) return;
  append(globals, name, { item: slot, path: scope.unit.path });
}

const extensions = new WeakMap<object, [TypeDecl, Scope][]>();

/** A file of the same name elsewhere belongs to another copy of the project. */
const isPartOf = ({ parts = [] }: Obj, { fullName }: TypeDecl, path: string) =>
  parts.every(
    ({ type, scope: { unit } }) =>
      type.isPartial &&
      type.fullName === fullName &&
      (unit.path === path || stemOf(unit.path).toLowerCase() !== stemOf(path).toLowerCase()),
  );

function declareType(type: TypeDecl, scope: Scope): void {
  const { program } = scope.machine;
  const slots = scope.members?.fields ?? scope.variables;
  if (type.form === "extension" && extensions.has(program)) {
    extensions.get(program)?.push([type, scope]);
    return;
  }
  const candidates = (program.types.get(type.name) ?? []).filter(
    ({ item }) =>
      !type.isPartial || type.form === "extension" || isPartOf(item, type, scope.unit.path),
  );
  const open =
    type.form === "extension" || type.isPartial
      ? program.nearest(candidates, scope.unit.path)[0]
      : type.form === "namespace" &&
        candidates.find(
          ({ item }) => item.parts?.[0]?.type.form === "namespace" && item.holder === scope.members,
        )?.item;
  if (open) {
    declareMembers(open, type, scope);
    return;
  }
  const klass = classOf(type, scope);
  klass.holder = scope.members;
  const earlier = slots.get(type.name);
  const reason = scope.reason("ambiguous", type.name, type);
  const slot = new Slot(
    hasForm(earlier?.value, "class") ? merge([earlier?.value, klass], reason) : klass,
  );
  slots.set(type.name, slot);
  publish(type.name, slot, scope);
}

/** Enters what can be used before the line that declares it. */
export function declareStatement(stmt: Stmt, scope: Scope): void {
  if (stmt.kind === "type") declareType(stmt.type, scope);
  else if (stmt.kind === "func") {
    const { func } = stmt;
    const slot = addFunction(scope.variables, func.name, functionOf(func, scope), scope);
    if (!func.local) publish(func.name, slot, scope);
  } else if (stmt.kind === "macro") {
    const slot = new Slot(undefined);
    slot.macro = stmt;
    publish(stmt.name, slot, scope.file);
  }
}

/** The slot of each variable at the top level of a file. */
export const topLevelSlots = new WeakMap<Variable, Slot>();

function declareFile(scope: Scope): void {
  const { body } = scope.unit;
  const unconditional = new Set(body);
  for (const stmt of withAllBranches(body)) {
    if (stmt.kind === "macro") stmt.isConditional = !unconditional.has(stmt);
    declareStatement(stmt, scope);
    if (stmt.kind !== "let" || scope.traits.localsStartAtTheirLine) continue;
    let slot = lazySlot(stmt, scope);
    if (!unconditional.has(stmt)) slot = addVariable(scope.variables, slot, stmt, scope);
    else if (!scope.variables.has(stmt.name)) scope.variables.set(stmt.name, slot);
    topLevelSlots.set(stmt, slot);
    // A header's `static const` is private to each file that includes it.
    if (!stmt.local || scope.traits.headers?.test(scope.unit.path)) publish(stmt.name, slot, scope);
  }
}

export function declareFiles(files: Scope[]): void {
  const program = files[0]?.machine.program;
  if (!program) return;
  const later: [TypeDecl, Scope][] = [];
  extensions.set(program, later);
  for (const scope of files) declareFile(scope);
  extensions.delete(program);
  for (const [type, scope] of later) declareType(type, scope);
}
