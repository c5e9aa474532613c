// Calls: to the project's own functions, to the language's library, to the engine, or to nobody known.
import {
  type Argument,
  type Expr,
  type Func,
  lastName,
  type Param,
  pathOf,
  type Variable,
  walk,
  wordsIn,
} from "../syntax/ir.js";
import type { Place } from "../types.js";
import { assignTo, locate, pointee } from "./assignments.js";
import { CONSTRUCTOR } from "./conventions.js";
import { coerce, integerTypeNamed, typeNamed } from "./conversions.js";
import { link } from "./declarations.js";
import { forgetWords, isPlace } from "./effects.js";
import { evaluate } from "./expressions.js";
import { callForeign } from "./foreign-calls.js";
import { Join } from "./journal.js";
import { itemsOf, listOf, nthValue, severalValues } from "./lists.js";
import { type Arguments, callOf } from "./machine.js";
import { eachOption, getMember } from "./members.js";
import { build, callBase, callInherited, initializeMember } from "./objects.js";
import { argumentsFor, bestOverloads, withPrototype } from "./overloads.js";
import type { Frame, Scope } from "./scope.js";
import { execute, executeAll } from "./statements.js";
import { abandon, defer, isRelevantCallback } from "./unfollowed-calls.js";
import {
  type Closure,
  hasForm,
  isPrimitive,
  NIL,
  type Obj,
  placed,
  type Reference,
  reasonOf,
  Slot,
  textOf,
  tick,
  type UnknownReason,
  unknown,
  type Value,
} from "./values.js";
import { asStored, resolve, undeclared } from "./variables.js";

/** A function that cannot reach the engine is followed only this far. */
const STEPS_IF_IRRELEVANT = 4000;
const MOST_NESTED_CALLS = 40;
const MOST_OVERLOADS = 4;

/** Each of the values that a call may have given. */
function allValues(result: Value): Value[] {
  if (result.kind !== "either") return severalValues(result) ?? [result];
  const counts = result.options.map((option) => severalValues(option)?.length ?? -1);
  if (counts.every((count) => count < 0)) return [result];
  return Array.from({ length: Math.max(...counts.map(Math.abs)) }, (_, n) => nthValue(result, n));
}

function spread(list: Value, source: Expr, scope: Scope): Value[] {
  const reason = reasonOf(list) ?? scope.reason("expression", "...", source);
  if (list.kind === "either" && list.options.some(severalValues)) return allValues(list);
  return itemsOf(list) ?? Array.from({ length: 8 }, () => unknown(reason));
}

export function evaluateArguments(written: Argument[], scope: Scope, line: number): Arguments {
  const given: Arguments & { sources: Expr[] } = { args: [], labels: [], sources: [], scope, line };
  for (const { value: source, label } of written) {
    const isSpread = source.kind === "unary" && source.op === "...";
    const value = evaluate(isSpread ? source.operand : source, scope);
    for (const arg of isSpread ? spread(value, source, scope) : allValues(value)) {
      given.args.push(arg);
      given.labels.push(label);
      given.sources.push(source);
    }
  }
  return given;
}

const declarations = new WeakMap<Param, Variable>();

/** The place that a reference parameter is another name for. */
function referenceTo(value: Value, source: Expr | undefined, caller: Scope): Reference | undefined {
  if (source?.kind === "unary" && source.op === "&" && value.kind === "object") return value.target;
  if (!source || hasForm(value, "instance", "foreign")) return undefined;
  if (isPlace(source)) return locate(source, caller);
  if (!isPrimitive(value) && !hasForm(value, "unknown")) return undefined;
  const reason = caller.reason("unmodelled", "&", source);
  let held: Value = value;
  return {
    get: () => held,
    set() {
      held = unknown(reason);
      forgetWords(wordsIn(source), reason, caller);
    },
  };
}

function bindParameters({ func }: Closure, given: Arguments, scope: Scope): void {
  const indices = argumentsFor(func, given);
  func.params.forEach((param, i) => {
    const { name, type, reference, pointer, rest } = param;
    const index = indices?.[i] ?? (indices ? -1 : i);
    const source = given.sources?.[index];
    let value =
      rest && !given.argumentsUnknown
        ? listOf(index < 0 ? [] : given.args.slice(index), scope)
        : given.args[index];
    const isAlias = reference && !pointer && !param.constant && !rest;
    const alias = value && isAlias ? referenceTo(value, source, given.scope) : undefined;
    if (value && source) value = placed(value, given.scope.place(source));
    const isOmitted =
      !value || (value.kind === "nil" && !value.isNull && scope.traits.nilSelectsDefault);
    if (isOmitted && !given.argumentsUnknown)
      value = param.default ? evaluate(param.default, scope) : scope.traits.startsNil ? NIL : value;
    value ??= Object.assign(scope.unknown("parameter", name, func), { variable: name });
    value = coerce(value, rest ? undefined : type, scope, func);
    const slot = new Slot(
      asStored(value, { name: "%", since: Infinity, source, shares: reference }, scope),
    );
    if (!declarations.has(param))
      declarations.set(param, {
        kind: "let",
        line: func.line,
        name,
        type: rest ? undefined : type,
        reference,
      });
    slot.entryPoint = scope.machine.entryPoint;
    slot.declaration = declarations.get(param);
    slot.home = func;
    slot.alias = alias;
    scope.variables.set(name, slot);
  });
}

const hoistedNames = new WeakMap<Func, Variable[]>();

/** A variable that belongs to the whole function hides an outer one even before its line. */
function declareHoisted(func: Func, scope: Scope): void {
  let variables = hoistedNames.get(func);
  if (!variables) {
    const found: Variable[] = [];
    walk(func.body, (node) => {
      if (node.kind === "let" && node.hoisted) found.push(node);
      return !/^(func|type|let|expr)$/.test(node.kind);
    });
    hoistedNames.set(func, found);
    variables = found;
  }
  for (const declaration of variables) {
    if (!scope.variables.has(declaration.name))
      scope.variables.set(
        declaration.name,
        Object.assign(new Slot(NIL), { declaration, home: func }),
      );
  }
}

function run(closure: Closure, self: Value | undefined, given: Arguments, at: Place): Value {
  const { func } = closure;
  const { machine } = closure.scope;
  const { journal, entryPoint, frame: caller } = machine;
  const [mark, since] = [journal.mark, tick()];
  const scope = closure.scope.child();
  const frame: Frame = {
    func,
    home: func,
    self: undefined,
    caller,
    at,
    word: given.args.map(textOf).find(Boolean),
    exit: new Join(journal),
    mutate: given.mutate,
    depth: journal.conditions.length,
    since,
  };
  Object.assign(scope, { frame, target: undefined, cleanup: undefined });
  if (func.role !== "closure") scope.self = self;
  machine.frame = frame;
  bindParameters(closure, scope.builtIns.arrange?.(func, given) ?? given, scope);
  if (scope.traits.startsNil) declareHoisted(func, scope);
  frame.self =
    scope.self ??
    (func.params[0]?.name === "self" ? scope.variables.get("self")?.value : undefined);
  if (func.role === "constructor") callInherited(closure, scope);
  if ((caller ? execute : executeAll)(func.body, scope)) frame.exit.arrive();
  const result = frame.exit.close() ?? scope.unknown("call", func.name, given);
  machine.frame = caller;
  if (frame.pausedAt !== undefined && caller) {
    if (given.use === "awaited") caller.pausedAt ??= mark;
    else {
      // The caller goes on at the first `await`, and the rest runs some time later.
      const reason: UnknownReason = { code: "changes", subject: func.name, at };
      journal.weaken(Math.max(mark, frame.pausedAt), since, reason);
      machine.entryPoint = entryPoint;
    }
  }
  const value = coerce(result, func.returns, scope, func);
  // Its line to edit is where it is used, and not where an argument happened to be passed.
  return isPrimitive(value) && value.at === at ? { ...value, at: undefined } : value;
}

export function invoke(closure: Closure, self: Value | undefined, given: Arguments): Value {
  const { func } = closure;
  const { machine } = closure.scope;
  const at = given.scope.place(given);
  const reason = { code: "tooLong", subject: func.name, at } as const;
  if (func.isGenerator && machine.frame)
    return abandon(func, given, { ...reason, code: "call" }, Infinity);
  // Recursion is followed for as long as it is certain, and otherwise once.
  let [depth, guesses] = [0, 0];
  for (let frame = machine.frame; frame; frame = frame.caller, depth++)
    if (frame.func === func && frame.depth !== machine.journal.conditions.length) guesses++;
  if (depth > MOST_NESTED_CALLS || guesses > 1)
    return machine.savesSteps ? defer(closure, self, given, reason) : abandon(func, given, reason);

  const isRelevant = machine.codeIndex.isRelevant(func) || given.args.some(isRelevantCallback);
  const choice = machine.frame ? machine.costs.choose(func, self, given) : "follow";
  if (choice === "skip") return unknown(reason);
  if (choice === "defer") return defer(closure, self, given, reason);

  if (machine.frame && isRelevant && !machine.called.has(func)) {
    machine.firstCalls.push(func);
    machine.deferred.noteCalled(machine.codeIndex.nameOf(func), closure);
  }
  machine.called.add(func);
  if (self?.kind === "object")
    machine.methodsRun.set(self, (machine.methodsRun.get(self) ?? new Set()).add(func));
  const work = () => run(closure, self, given, at);
  return machine.costs.measure(func, machine, () =>
    isRelevant
      ? work()
      : (machine.withBudget(STEPS_IF_IRRELEVANT, reason, work) ?? abandon(func, given, reason)),
  );
}

const ownTypeOf = (value: Value) =>
  value.kind === "number"
    ? (value.enumeration ?? value.of?.path)
    : hasForm(value, "struct", "instance")
      ? value.path
      : undefined;

/** An operator that the project defines, as a function `operator|`, for one of these operands. */
export function callOperator(
  op: string,
  operands: Value[],
  scope: Scope,
  line: number,
): Value | undefined {
  const name = `operator${op}`;
  if (!operands.some(ownTypeOf) || !scope.machine.codeIndex.isDefined(name)) return undefined;
  return callDefinedOperator(name, operands, scope, line);
}

function callDefinedOperator(
  name: string,
  operands: Value[],
  scope: Scope,
  line: number,
): Value | undefined {
  const types = operands.map(ownTypeOf);
  const { globals, typesWith } = scope.machine.program;
  const [first = NIL, ...rest] = operands;
  const slots = [
    ...(globals.get(name) ?? []).map(({ item }) => item),
    ...(typesWith.get(name) ?? []).map((klass) => klass.fields.get(name)),
  ];
  const closures = [...new Set(slots)].flatMap((slot) =>
    hasForm(slot?.value, "function") ? (slot.value.closures ?? []) : [],
  );
  if (closures.some(({ func }) => scope.machine.isRunning(func))) return undefined;
  const isFor = (type: string | undefined) => !!type && types.includes(lastName(type));
  const free = closures.filter(
    ({ func }) =>
      func.params.length === operands.length && func.params.some(({ type }) => isFor(type)),
  );
  const site = { labels: [], scope, line };
  return (
    callOverloads(free, undefined, { ...site, args: operands }) ??
    (first.kind === "object"
      ? callMethodOf(first.lineage(), name, first, { ...site, args: rest })
      : undefined)
  );
}

/** Calls the overload that fits. Gives no value if none does. */
export function callOverloads(
  closures: Closure[],
  self: Value | undefined,
  given: Arguments,
): Value | undefined {
  const fitting = bestOverloads(withPrototype(closures), given);
  const [first] = fitting;
  if (!first) return undefined;
  if (fitting.length === 1) return invoke(first, self, given);
  const reason = given.scope.reason("ambiguous", first.func.name, given);
  const paths = fitting.map(
    (closure, i) => () =>
      i < MOST_OVERLOADS ? invoke(closure, self, given) : abandon(closure.func, given, reason),
  );
  return given.scope.machine.journal.fork(reason, paths.slice(0, MOST_OVERLOADS + 1));
}

/** Calls the nearest method of that name that `owners` have. */
export function callMethodOf(
  owners: Obj[],
  name: string,
  self: Value,
  given: Arguments,
): Value | undefined {
  for (const owner of owners) {
    const method = owner.own(name)?.value;
    if (!hasForm(method, "function") || method.closures?.[0]?.func.role === "getter") continue;
    const result = method.call?.(given) ?? callOverloads(method.closures ?? [], self, given);
    if (result) return result;
  }
  return undefined;
}

/** The declaration that a call means, of a function that is not defined. */
function prototypeOf(callee: Value | undefined, { args }: Arguments): Func | undefined {
  const declared = hasForm(callee, "function")
    ? callee.closures?.map(({ func }) => func)
    : undefined;
  return declared?.find(({ prototype, params }) => prototype && params.length >= args.length);
}

/** The classes to look for a method in: the object's own, unless the method is not virtual. */
function ownersOf(object: Obj, name: string, given: Arguments): Obj[] {
  const lineage = object.lineage();
  if (!given.declaredAs || lineage.filter(({ fields }) => fields.has(name)).length < 2)
    return lineage;
  const declared = given.declaredAs();
  if (declared?.kind !== "object" || !lineage.includes(declared)) return lineage;
  const methods = declared.lineage().map(({ form, fields }) => {
    const method = fields.get(name)?.value;
    if (form === "unknown") return false;
    return hasForm(method, "function")
      ? method.closures?.some(({ func }) => func.bindsStatically)
      : undefined;
  });
  return methods.includes(true) && !methods.includes(false) ? declared.lineage() : lineage;
}

/** The class that a receiver is declared as. */
function declaredClass(receiver: Expr, scope: Scope): Value | undefined {
  if (receiver.kind === "self") return scope.owner;
  const binding = receiver.kind === "name" ? resolve(receiver.name, scope) : undefined;
  const slot =
    binding &&
    ("slots" in binding
      ? binding.slots[0]
      : binding.object.kind === "object"
        ? binding.object.find(binding.name)
        : undefined);
  const type = slot?.declaration?.type;
  return type ? typeNamed(type, scope, receiver.line) : undefined;
}

export function callValue(
  callee: Value,
  self: Value | undefined,
  given: Arguments,
  isNew = false,
): Value {
  const { scope } = given;
  if (callee.kind === "either")
    return eachOption(callee, scope, (option) => callValue(option, self, given, isNew));
  if (callee.kind !== "object") return scope.unknown("missing", "()", given);
  const name = lastName(callee.path);
  const call = callOf(given, name, callee.path, self, prototypeOf(callee, given));
  if (callee.call) return callee.call(given);
  if (callee.target) return callValue(pointee(callee), self, given, isNew);
  const called =
    hasForm(callee, "struct", "instance") &&
    callMethodOf(callee.lineage(), "operator()", callee, given);
  if (called) return called;
  const isForeignClass = callee.parts?.[0]?.type.form === "extension" && !callee.find(CONSTRUCTOR);
  if (
    (callee.form === "class" && !isForeignClass) ||
    (isNew && callee.closures) ||
    hasForm(callee, "table")
  )
    return build(callee, call);
  const result = callee.closures && callOverloads(callee.closures, self, given);
  if (result) return result;
  const [only] = given.args;
  if (only && integerTypeNamed(callee.path, scope, given.line))
    return coerce(only, callee.path, scope, given);
  return callForeign(call, isNew);
}

export function callMember(
  owner: Value,
  name: string,
  given: Arguments,
  form?: "new" | "method",
): Value {
  const { scope, line } = given;
  const receiver = pointee(owner);
  if (receiver.kind === "either")
    return eachOption(receiver, scope, (option) => callMember(option, name, given, form));
  const own =
    form === "method"
      ? {
          ...given,
          args: [receiver, ...given.args],
          labels: [],
          sources: given.sources && [{ kind: "nil", line } as Expr, ...given.sources],
        }
      : given;
  const object =
    receiver.kind === "object"
      ? link(receiver)
      : receiver.kind === "number"
        ? receiver.of
        : undefined;
  const isClass = receiver === object && object.form === "class";
  const { self } = scope;
  const target =
    isClass &&
    scope.traits.qualifiedCallsReachSelf &&
    self?.kind === "object" &&
    self.lineage().includes(object)
      ? self
      : receiver;
  const isConstruction =
    form === "new" || (isClass && name === "init" && scope.traits.initConstructs);
  const result =
    object && !isConstruction && callMethodOf(ownersOf(object, name, given), name, target, own);
  if (result) return result;
  if (isConstruction && name === "init") return callValue(receiver, undefined, given, true);

  const slot = object?.find(name);
  if (
    object?.scope ||
    (slot &&
      !hasForm(slot.value, "unknown") &&
      (form === "new" ||
        !hasForm(slot.value, "function") ||
        slot.value.closures?.[0]?.func.role === "getter"))
  ) {
    const member = getMember(receiver, name, scope, line);
    if (scope.traits.callsReadProperties && !hasForm(member, "function")) return member;
    if (!hasForm(member, "foreign")) return callValue(member, receiver, own, form === "new");
  }
  const path = `${object?.form === "instance" ? "" : (object?.path ?? "")}.${name}`.slice(-200);
  const [only] = given.args;
  if (only && integerTypeNamed(path, scope, line)) return coerce(only, path, scope, given);
  const prototype = prototypeOf(slot?.value, given);
  return callForeign(callOf(given, name, path, target, prototype), form === "new");
}

export function evaluateCall(
  expr: Expr & { kind: "call" },
  scope: Scope,
  use?: Arguments["use"],
): Value {
  scope.machine.followed.set(expr, tick());
  const result = resultOf(expr, scope, use);
  return expr.keepsAll ? result : nthValue(result, 0);
}

function resultOf(expr: Expr & { kind: "call" }, scope: Scope, use: Arguments["use"]): Value {
  const { callee, form, typeArgument } = expr;
  const { line } = callee;
  const given = (mutate?: Arguments["mutate"], declaredAs?: Arguments["declaredAs"]) => {
    const { args, labels, sources } = evaluateArguments(expr.args, scope, line);
    return { args, labels, sources, scope, line, use, typeArgument, mutate, declaredAs };
  };
  if (callee.kind === "super" || callee.kind === "self")
    return callBase(callee.kind, undefined, given());
  if (callee.kind === "member") {
    if (callee.object.kind === "super") return callBase("super", callee.name, given());
    const mutate = (value: Value) => {
      assignTo(callee.object, value, scope);
      return NIL;
    };
    const declaredAs = () => declaredClass(callee.object, scope);
    return callMember(evaluate(callee.object, scope), callee.name, given(mutate, declaredAs), form);
  }
  if (callee.kind === "name") {
    const { name } = callee;
    if (name === "%initialize") return initializeMember(given());
    if (name.startsWith("%")) return callForeign(callOf(given(), name, name, undefined));
    const isCast = integerTypeNamed(name, scope, line) && expr.args.length === 1;
    if (isCast) return coerce(given().args[0] ?? NIL, name, scope, expr);
    const binding = resolve(name, scope);
    const member = binding && "object" in binding ? binding : undefined;
    // A name that was only guessed to be a member, now or earlier, is a type after all.
    const isType =
      form === "new" &&
      member?.object.kind === "object" &&
      !member.object.find(member.name)?.declaration &&
      (member.isGuess || hasForm(member.object.find(member.name)?.value, "unknown"));
    if (isType) {
      const type = undeclared(name, scope, line).value as Value;
      if (hasForm(type, "unknown") && !type.path) type.path = name;
      return callValue(type, undefined, given(), true);
    }
    if (member) {
      const mutate = (value: Value) => assignTo({ kind: "self", line }, value, scope) ?? NIL;
      return callMember(
        member.object,
        member.name,
        given(mutate, () => scope.owner),
        form,
      );
    }
  }
  const value = evaluate(callee, scope);
  if (hasForm(value, "unknown") && !value.path) value.path = pathOf(callee);
  return callValue(value, undefined, given(), form === "new");
}
