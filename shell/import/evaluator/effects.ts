// What code that is not followed could have written. Syntax without a rule, a function without a
// definition, a line that does not parse and work that is cut short all end here, as unknown values.
import { type Expr, walk } from "../syntax/ir.js";
import { locate, pointee } from "./assignments.js";
import { callValue } from "./calls.js";
import {
  entryPointNamed,
  fillsArguments,
  firesEvent,
  growsList,
  initializes,
  onlyKeeps,
  onlyReads,
  waitsForEvent,
} from "./conventions.js";
import { evaluate } from "./expressions.js";
import { appends } from "./lists.js";
import { anyPass } from "./loops.js";
import type { Call } from "./machine.js";
import { unknownArguments } from "./objects.js";
import { hasEnd, noteRearranged } from "./open-lists.js";
import { isOutsideList, noteAppended } from "./outside-lists.js";
import type { Scope } from "./scope.js";
import { execute, forkPaths } from "./statements.js";
import {
  hasForm,
  isPrimitive,
  type Obj,
  optionsOf,
  type Reference,
  type Slot,
  textOf,
  tick,
  type UnknownReason,
  unknown,
  type Value,
} from "./values.js";
import { force, resolve } from "./variables.js";
import { isFromLibrary } from "./whereabouts.js";

export const excerpt = (text: string): string =>
  text.slice(0, 200).replace(/\s+/g, " ").slice(0, 40);

const isData = (value: Value | undefined): value is Obj & { form: "table" | "list" | "struct" } =>
  value?.kind === "object" &&
  (value.form === "table" || value.form === "list" || value.form === "struct");

/** Makes unknown the numbers, strings and flags in an object, and in the plain data that it holds. */
export function forgetFields(
  object: Obj,
  reason: UnknownReason,
  scope: Scope,
  seen = new Set<Obj>(),
  keeps?: RegExp,
): void {
  if (seen.has(object) || object.isFrozen || (!object.hasFields && !isData(object))) return;
  scope.machine.spend(object.fields.size >> 3);
  seen.add(object);
  if (isData(object)) object.reason ??= reason;
  noteRearranged(object, reason, scope);
  object.fields.forEach((slot, name) => {
    const { value } = slot;
    // In a big game most fields hold a function or are unknown already, and this runs very often.
    if (value?.kind === "object" && !isData(value) && !slot.pending) return;
    if (name.startsWith("%")) return;
    for (const option of value && !keeps?.test(name) ? optionsOf(value) : [])
      if (isData(option)) forgetFields(option, reason, scope, seen);
    // The engine may show a body's filter as a table.
    if (object.form === "table" && slot.value && isPrimitive(slot.value))
      scope.machine.host.set(object, name, unknown(reason), scope, reason.at.line);
    forgetSlot(slot, reason, scope);
  });
}

/**
 * For a write at an unknown index. It changes no item inside, and those that are found only by an
 * index are now seen as one of several, so they keep what they hold.
 */
export function forgetItems(object: Obj, reason: UnknownReason, scope: Scope): void {
  forgetFields(object, reason, scope, new Set(), object.form === "list" ? /^[\d?]/ : /^\?/);
}

function forgetSlot(slot: Slot, reason: UnknownReason, scope: Scope): void {
  if (slot.declaration?.constant || !(slot.value ?? slot.pending)) return;
  if (isPrimitive(force(slot, scope))) scope.machine.write(slot, unknown(reason));
}

function forgetBodies(value: Value, reason: UnknownReason, scope: Scope): void {
  const items = hasForm(value, "list") ? [...value.fields.values()].map((slot) => slot.value) : [];
  for (const object of [value, ...items].flatMap((each) => (each ? optionsOf(each) : [])))
    if (object.kind === "object") scope.machine.host.forget(object, reason);
}

/** Makes unknown all that could be changed through a value: its fields, its target, its body. */
export function forget(value: Value, reason: UnknownReason, scope: Scope): void {
  for (const option of optionsOf(value)) {
    if (option.kind !== "object" || hasForm(option, "function", "module")) continue;
    if (option.target) forgetTarget(option.target, reason, scope);
    else forgetFields(option, reason, scope);
    forgetBodies(option, reason, scope);
  }
}

/** A variable that holds an object keeps it, so that later lines are still about that object. */
function forgetTarget(target: Reference, reason: UnknownReason, scope: Scope): void {
  const value = target.get();
  if (isPrimitive(value)) target.set(unknown(reason));
  else forget(value, reason, scope);
}

/** Whether an expression names a place, and can be evaluated again without effect. */
export function isPlace(expr: Expr): boolean {
  if (expr.kind === "group") return isPlace(expr.inner);
  let isPure =
    /^(name|member|index|self)$/.test(expr.kind) || (expr.kind === "unary" && expr.op === "*");
  walk(expr, ({ kind }) => {
    isPure &&= kind !== "call" && kind !== "assign" && kind !== "unmodelled";
    return isPure;
  });
  return isPure;
}

/** The variable or field that an expression names, unless that is a constant. */
function isVariable(expr: Expr, scope: Scope): boolean {
  if (expr.kind === "group") return isVariable(expr.inner, scope);
  if (!isPlace(expr)) return false;
  if (expr.kind === "member") {
    const owner = pointee(evaluate(expr.object, scope));
    const slot = owner.kind === "object" ? owner.find(expr.name) : undefined;
    return !slot?.declaration?.constant && !hasForm(slot?.value, "function");
  }
  if (expr.kind !== "name") return true;
  const binding = resolve(expr.name, scope);
  if (!binding) return scope.machine.program.undeclared.has(expr.name);
  const slots =
    "slots" in binding
      ? binding.slots
      : binding.object.kind === "object"
        ? [binding.object.find(binding.name)]
        : [];
  return slots.every((slot) => !slot?.macro && !slot?.declaration?.constant);
}

/** Makes unknown what an expression names, and all that could be changed through it. */
export function forgetPlace(expr: Expr, reason: UnknownReason, scope: Scope): void {
  if (isVariable(expr, scope)) forgetTarget(locate(expr, scope), reason, scope);
  else if (isPlace(expr)) forget(evaluate(expr, scope), reason, scope);
}

/** Notes that the project's functions of this name may have run, though they were not followed. */
export function noteUnseen(word: string, { machine }: Scope, until = tick()): void {
  if (word !== "*" && !machine.codeIndex.isDefined(word)) return;
  machine.unseen.set(word, until);
  machine.unseenAt = tick();
  machine.unseenUntil = Math.max(machine.unseenUntil, until);
}

/** For code of which only the words are known: it may have written any variable that it names. */
export function forgetWords(words: Iterable<string>, reason: UnknownReason, scope: Scope): void {
  for (const name of new Set(words)) {
    noteUnseen(name, scope);
    const expr: Expr = { kind: "name", name, line: reason.at.line };
    const binding = resolve(name, scope);
    const isGuess = binding && "isGuess" in binding;
    const isMacro = binding && "slots" in binding && binding.slots.some(({ macro }) => macro);
    if (!isGuess && !isMacro && (binding || isVariable(expr, scope)))
      forgetPlace(expr, reason, scope);
  }
}

/** Text that did not parse. It changes a body only if it has one of the engine's words. */
export function runUnparsed(text: string, scope: Scope, line: number): void {
  const reason = scope.reason("syntax", "", { line });
  const written = text.matchAll(
    /([A-Za-z_$][\w$]*)(?:(?:\.|->)\w+|\[[^\]\n]*\])*\s*(?:(?:[-+*/%&|^]|<<|>>)?=(?!=)|\+\+|--)/g,
  );
  for (const [, name = ""] of written) {
    const expr: Expr = { kind: "name", name, line };
    const binding = resolve(name, scope);
    if (!binding || "isGuess" in binding) continue;
    const value =
      isVariable(expr, scope) || !scope.traits.macroPrecedence ? evaluate(expr, scope) : undefined;
    if (value && (isPrimitive(value) || hasForm(value, "table", "list")))
      forgetPlace(expr, reason, scope);
  }
  for (const [, callee = ""] of text.matchAll(/(\w+)\s*\(/g)) noteUnseen(callee, scope);
  scope.machine.host.noteUnparsed(text, scope, line);
}

/** Syntax without a rule may run each of its parts at any time, and write to each place that it names. */
export function runUnmodelled(expr: Expr & { kind: "unmodelled" }, outer: Scope): Value {
  const reason = outer.reason("unmodelled", excerpt(expr.text), expr);
  const scope = outer.child();
  const pass = () =>
    expr.parts.every((part) => {
      if (part.kind !== "expr" || !isPlace(part.expr))
        return forkPaths(reason, [() => execute([part], scope), () => true], scope);
      forgetPlace(part.expr, reason, scope);
      return true;
    });
  scope.machine.loops++;
  anyPass(reason, pass, scope);
  scope.machine.loops--;
  return unknown(reason);
}

/** Whether a call goes to the engine or its framework, whose readers know what changes a mask. */
function isLibraryCall({ name, path, receiver, scope }: Call): boolean {
  const { host, framework } = scope.machine;
  const owners = path.split(".").slice(0, -1);
  if (framework.genericPrefix?.test(name)) return true;
  if (owners.some((owner) => host.isEngineWord(owner) || framework.packages?.test(owner)))
    return true;
  return (
    receiver !== scope.self &&
    receiver?.kind === "object" &&
    (receiver.form === "foreign" || !!receiver.parent)
  );
}

/** What a function without a definition is taken to do, going by its name. Writing is the default. */
function conductOf(call: Call, isNew: boolean): "reads" | "keeps" | "writes" | "fills" {
  const { name, receiver, use, prototype, scope } = call;
  if (fillsArguments(name) && !initializes(name)) return "fills";
  if (onlyReads(name)) return "reads";
  const makes = isNew || (use !== "discarded" && /^([A-Z]|make)/.test(name)) || initializes(name);
  if (prototype && !makes) return "writes";
  // `setDefaults(options)` has nothing to set but its argument.
  const setsArgument = /^set(?!Timeout|Interval|Immediate)/i.test(name) && !receiver;
  const isOwn = scope.machine.framework.genericPrefix?.test(name);
  return makes || isOwn || (onlyKeeps(name) && !setsArgument) ? "keeps" : "writes";
}

/** A function that is handed over may be called at any time from now on, unless it waits for an event. */
function runCallback(callback: Obj, call: Call, reason: UnknownReason): void {
  const { scope, name } = call;
  const { machine } = scope;
  if (waitsForEvent(name)) return;
  for (const { func } of callback.closures ?? [])
    noteUnseen(machine.codeIndex.handleOf(func), scope, Infinity);
  const isKept = (onlyKeeps(name) && !/(once|sync)$/i.test(name)) || /^[A-Z$]/.test(name);
  if (isKept || entryPointNamed(name, machine.framework).kind !== "other") return;
  machine.loops++;
  anyPass(
    reason,
    () => !!callValue(callback, undefined, unknownArguments(scope, call.line)),
    scope,
  );
  machine.loops--;
}

/** An object of a class that is written inside a function is a callback too. */
function handOver({ protos: [klass] }: Obj, { name, scope }: Call): void {
  if (!klass?.parts?.[0]?.scope.frame?.home || waitsForEvent(name)) return;
  for (const method of klass.fields.keys()) noteUnseen(method, scope, Infinity);
}

/** A string may name a method to call, or a field to write, of an object beside it. */
function runReflection({ name, receiver, args, scope }: Call, reason: UnknownReason): void {
  const objects = [receiver, ...args, ...(/field|property/i.test(name) ? [scope.self] : [])];
  const words = args.flatMap((arg) => textOf(arg) ?? []);
  for (const word of words) {
    if (/^(call|perform|invoke|send|rpc|getMethod|getDeclaredMethod)/.test(name))
      noteUnseen(word, scope, Infinity);
    for (const object of objects) {
      const slot = object?.kind === "object" && object.find(word);
      if (slot) forgetSlot(slot, reason, scope);
    }
  }
  if (!receiver || !/^set(_deferred|_indexed|Value)?$/.test(name) || args.length !== 2) return;
  const mayNameMask =
    words.length > 0
      ? words.some((word) => scope.machine.host.isEngineWord(word))
      : hasForm(args[0], "unknown");
  if (mayNameMask) forgetBodies(receiver, reason, scope);
}

/** Makes unknown what a call into code that cannot be seen could write. */
export function runUnread(call: Call, isNew = false): void {
  const { name, receiver, args, sources, prototype, scope } = call;
  const { machine, traits } = scope;
  const reason = scope.reason("escapes", name, call);
  const conduct = conductOf(call, isNew);
  const writes = conduct === "writes" || conduct === "fills";
  const reachesBodies = writes && !isLibraryCall(call);
  if (machine.catcher) machine.catcher.mayThrow = true;
  if (writes && hasForm(receiver, "unknown")) noteUnseen(name, scope);
  // The calls that a shared run stands for may have known whose method this is.
  const isUntold = hasForm(receiver, "unknown") && !isFromLibrary(receiver) && !growsList(name);
  if (machine.deferred.running && isUntold)
    for (const method of machine.deferred.named(name))
      machine.deferred.add(method, receiver, call, reason);

  args.forEach((arg, i) => {
    const param = prototype?.params[i];
    const source = sources?.[i];
    if (param?.constant) return;
    const isOutput = param
      ? !!param.reference
      : writes || (traits.hiddenReferences && /^get/i.test(name));
    const isShared = !traits.copiesStructs || (param ? param.reference : traits.hiddenReferences);
    if (isPrimitive(arg)) {
      if (isOutput && (param || traits.hiddenReferences) && source)
        forgetPlace(source, reason, scope);
      return;
    }
    // An element that cannot be told may be any.
    if (isOutput && traits.hiddenReferences && source?.kind === "index" && hasForm(arg, "unknown"))
      forgetPlace(source.object, reason, scope);
    for (const object of optionsOf(arg)) {
      if (object.kind !== "object") continue;
      if (object.form === "function") runCallback(object, call, reason);
      else if (object.target) {
        if (isOutput || isPrimitive(object.target.get()))
          forgetTarget(object.target, reason, scope);
      } else if (isData(object)) {
        const isCopied = object.form === "struct" || traits.copiesCollections ? !isShared : false;
        if (isOutput && !isCopied) forgetFields(object, reason, scope);
      } else if (conduct === "fills" && i === 0) forgetFields(object, reason, scope);
      const list = pointee(object);
      const mayMove = isOutsideList(list) || (conduct !== "reads" && hasEnd(list));
      if (mayMove && list.kind === "object") noteRearranged(list, reason, scope);
      if (object.form === "instance") handOver(object, call);
      if (reachesBodies) forgetBodies(object, reason, scope);
    }
  });

  if (firesEvent(name)) noteUnseen("*", scope);
  if (conduct !== "reads" || /field|property|method/i.test(name)) runReflection(call, reason);
  if (!receiver || conduct === "reads") return;
  forgetReceiver(receiver, call, writes, reason);
  if (!hasForm(receiver, "unknown", "foreign")) return;
  if (appends(call)) for (const item of args) noteAppended(receiver, item, reason, scope);
  else if (hasEnd(receiver)) noteRearranged(receiver, reason, scope);
}

function forgetReceiver(receiver: Value, call: Call, writes: boolean, reason: UnknownReason): void {
  const { scope, prototype, use } = call;
  if (isPrimitive(receiver)) {
    if (use === "discarded" && scope.traits.copiesStructs && receiver.kind !== "nil")
      call.mutate?.(unknown(reason));
  } else if (prototype) {
    if (writes) forget(receiver, reason, scope);
  } else if (
    hasForm(receiver, "list", "table", "struct") ||
    (writes && hasForm(receiver, "unknown"))
  ) {
    // A table that inherits from outside the project stands for an object, like an instance.
    if (receiver.form !== "table" || receiver.protos.length === 0)
      forgetFields(receiver, reason, scope);
  }
}
