// Calls: to the project's own functions, to the language's library, to the engine, or to nobody known.
import { type Argument, type Expr, lastName, pathOf } from "../syntax/ir.js";
import { callBuiltIn } from "./built-ins.js";
import { CONSTRUCTOR, isLifecycle, isLoadEvent } from "./conventions.js";
import { coerce, integerTypeNamed } from "./conversions.js";
import { link } from "./declarations.js";
import { assignTo, evaluate } from "./expressions.js";
import { Join } from "./journal.js";
import { itemsOf, listOf } from "./lists.js";
import type { Arguments, Call } from "./machine.js";
import { eachOption, getMember, placeholder } from "./members.js";
import { anyInstance, build, callBase, callInherited, initializeMember } from "./objects.js";
import { argumentsFor, bestOverloads, withPrototype } from "./overloads.js";
import type { Frame, Scope } from "./scope.js";
import { execute } from "./statements.js";
import {
  boolean,
  type Closure,
  hasForm,
  isPrimitive,
  NIL,
  Obj,
  placed,
  reasonOf,
  Slot,
  textOf,
  unknown,
  type Value,
} from "./values.js";
import { asStored, resolve } from "./variables.js";

/** A function that cannot reach the engine is followed only this far. */
const STEPS_IF_IRRELEVANT = 4000;
const MOST_NESTED_CALLS = 40;

export function evaluateArguments(written: Argument[], scope: Scope, line: number): Arguments {
  const given: Arguments & { sources: Expr[] } = { args: [], labels: [], sources: [], scope, line };
  for (const { value: source, label } of written) {
    const isSpread = source.kind === "unary" && source.op === "...";
    const value = evaluate(isSpread ? source.operand : source, scope);
    const unknowns = () =>
      Array.from({ length: 8 }, () =>
        unknown(reasonOf(value) ?? scope.reason("expression", "...", source)),
      );
    for (const arg of isSpread ? (itemsOf(value) ?? unknowns()) : [value]) {
      given.args.push(arg);
      given.labels.push(label);
      given.sources.push(source);
    }
  }
  return given;
}

function bindParameters({ func }: Closure, given: Arguments, scope: Scope): (() => void)[] {
  const indices = argumentsFor(func, given);
  const writeBacks: (() => void)[] = [];
  func.params.forEach((param, i) => {
    const index = indices?.[i] ?? (indices ? -1 : i);
    const source = given.sources?.[index];
    let value =
      param.rest && !given.argumentsUnknown
        ? listOf(index < 0 ? [] : given.args.slice(index), scope)
        : given.args[index];
    if (value && source) value = placed(value, given.scope.place(source));
    const isOmitted = !value || (value.kind === "nil" && scope.traits.nilSelectsDefault);
    if (isOmitted && !given.argumentsUnknown)
      value = param.default ? evaluate(param.default, scope) : scope.traits.startsNil ? NIL : value;
    if (!value)
      value = Object.assign(scope.unknown("parameter", param.name, func), { variable: param.name });
    value = coerce(value, param.rest ? undefined : param.type, scope, func);
    const slot = new Slot(
      asStored(value, { name: "%", since: Infinity, source, shares: param.reference }, scope),
    );
    slot.entryPoint = scope.machine.entryPoint;
    scope.variables.set(param.name, slot);
    const passed = slot.value;
    if (!param.reference || !source || hasForm(value, "instance", "foreign")) return;
    writeBacks.push(
      () => slot.value && slot.value !== passed && assignTo(source, slot.value, given.scope),
    );
  });
  return writeBacks;
}

export function invoke(closure: Closure, self: Value | undefined, given: Arguments): Value {
  const { func } = closure;
  const { machine } = closure.scope;
  const at = given.scope.place(given);
  const reason = { code: "tooLong", subject: func.name, at } as const;
  let [depth, repeats] = [0, 0];
  for (let frame = machine.frame; frame; frame = frame.caller, depth++)
    if (frame.func === func) repeats++;
  if (depth > MOST_NESTED_CALLS || repeats > 1) return unknown(reason);

  machine.called.add(func);
  if (self?.kind === "object")
    machine.methodsRun.set(self, (machine.methodsRun.get(self) ?? new Set()).add(func));
  const run = () => {
    const scope = closure.scope.child();
    const word = given.args.map(textOf).find(Boolean);
    const frame: Frame = {
      func,
      self: undefined,
      caller: machine.frame,
      at,
      word,
      exit: new Join(machine.journal),
    };
    Object.assign(scope, { frame, loop: undefined });
    if (func.role !== "closure") scope.self = self;
    machine.frame = frame;
    const writeBacks = bindParameters(closure, given, scope);
    frame.self =
      scope.self ??
      (func.params[0]?.name === "self" ? scope.variables.get("self")?.value : undefined);
    if (func.role === "constructor") callInherited(closure, scope);
    if (execute(func.body, scope)) frame.exit.arrive();
    const result = frame.exit.close() ?? NIL;
    machine.frame = frame.caller;
    for (const writeBack of writeBacks) writeBack();
    const value = coerce(result, func.returns, scope, func);
    // Its line to edit is where it is used, and not where an argument happened to be passed.
    return isPrimitive(value) && value.at === at ? { ...value, at: undefined } : value;
  };
  return machine.codeIndex.isRelevant(func)
    ? run()
    : (machine.withBudget(STEPS_IF_IRRELEVANT, reason, run) ?? unknown(reason));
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
  return given.scope.machine.journal.fork(
    reason,
    fitting.slice(0, 4).map((closure) => () => invoke(closure, self, given)),
  );
}

/** Calls the nearest method of that name that `owners` have. */
export function callMethodOf(
  owners: Obj[],
  name: string,
  self: Value,
  given: Arguments,
): Value | undefined {
  for (const owner of owners) {
    const method = owner.fields.get(name)?.value;
    if (!hasForm(method, "function") || method.closures?.[0]?.func.role === "getter") continue;
    const result = callOverloads(method.closures ?? [], self, given);
    if (result) return result;
  }
  return undefined;
}

/** The one method of that name in the project, for a receiver whose class cannot be told. */
function callByName(call: Call, receiver: Value): Value | undefined {
  const { program, codeIndex, framework } = call.scope.machine;
  const [klass, ...others] = new Set(program.typesWith.get(call.name));
  if (!klass || others.length > 0 || isLifecycle(call.name, framework)) return undefined;
  const isExtension =
    klass.parts?.[0]?.type.form === "extension" && call.scope.traits.extendsForeignTypes;
  if (isExtension) return callMethodOf([klass], call.name, receiver, call);
  const isVague = /^(add|set|get|remove|push|run|start|play|update|reset|load|on)(Child)?$/.test(
    call.name,
  );
  if (!hasForm(receiver, "unknown") || isVague || !codeIndex.isRelevantWord(call.name))
    return undefined;
  return callMethodOf([klass], call.name, anyInstance(klass, call.scope), call);
}

/** A call into code that is not in the project. */
export function callForeign(call: Call, isNew = false): Value {
  const { name, path, receiver, args, scope } = call;
  const known =
    scope.machine.host.call(call) ?? callBuiltIn(call) ?? (receiver && callByName(call, receiver));
  if (known) return known;
  for (const arg of args) {
    if (hasForm(arg, "function")) arg.asset ??= isLoadEvent(textOf(args[0])) ? "load" : name;
  }
  if (/^init($|With)/.test(name) && receiver) {
    return scope.traits.initReturnsSuccess ? boolean(true) : receiver;
  }
  const word = args.map(textOf).find(Boolean);
  if (receiver?.kind === "object" && /^set(Name|UserData|_name)$/i.test(name) && word)
    receiver.label ??= word;
  const makes =
    /^(create|alloc$|new$|node$|make[A-Z]|sprite$|image$|\w+NodeWith|[A-Z]\w*$)/.test(name) &&
    !/^(Get|Is|Has|Find|Rand)/.test(name);
  const reason = scope.reason("call", name, call);
  if (isNew || makes) return Object.assign(new Obj("foreign", path), { asset: word, reason });
  if (receiver?.kind !== "object") return unknown(reason, path);
  // Setters are often chained, and a getter gives the same object each time.
  if (receiver.form !== "unknown" && /^(set[A-Z]|autorelease|retain|addTo$|move$)/.test(name))
    return receiver;
  const isLookup = args.every(isPrimitive) && /^(get|child|find)/i.test(name);
  if (!isLookup) return Object.assign(unknown(reason, path), { parent: receiver });
  const found = placeholder(
    receiver,
    name,
    reason,
    `%${name}(${args.map((arg) => (isPrimitive(arg) ? arg.value : ""))})`,
  );
  if (found.kind === "object") found.label ??= word;
  return found;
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
  const call = { ...given, name, path: callee.path, receiver: self };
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
  receiver: Value,
  name: string,
  given: Arguments,
  form?: "new" | "method",
): Value {
  const { scope, line } = given;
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
  const result = object && !isConstruction && callMethodOf(object.lineage(), name, target, own);
  if (result) return result;
  if (isConstruction && name === "init") return callValue(receiver, undefined, given, true);

  const slot = object?.find(name);
  if (
    object?.scope ||
    (slot &&
      !hasForm(slot.value, "unknown") &&
      (form === "new" || !hasForm(slot.value, "function")))
  ) {
    const member = getMember(receiver, name, scope, line);
    if (scope.traits.callsReadProperties && !hasForm(member, "function")) return member;
    if (!hasForm(member, "foreign")) return callValue(member, receiver, own, form === "new");
  }
  const owner = object?.form === "instance" ? "" : (object?.path ?? "");
  const path = `${owner}.${name}`.slice(-200);
  const [only] = given.args;
  if (only && integerTypeNamed(path, scope, line)) return coerce(only, path, scope, given);
  return callForeign({ ...given, name, path, receiver: target }, form === "new");
}

export function evaluateCall(expr: Expr & { kind: "call" }, scope: Scope): Value {
  const { callee, form } = expr;
  const { line } = callee;
  const given = () => evaluateArguments(expr.args, scope, line);
  if (callee.kind === "super" || callee.kind === "self")
    return callBase(callee.kind, undefined, given());
  if (callee.kind === "member") {
    if (callee.object.kind === "super") return callBase("super", callee.name, given());
    const mutate = (value: Value) => {
      assignTo(callee.object, value, scope);
      return NIL;
    };
    return callMember(evaluate(callee.object, scope), callee.name, { ...given(), mutate }, form);
  }
  if (callee.kind === "name") {
    const { name } = callee;
    if (name === "%initialize") return initializeMember(given());
    if (name.startsWith("%"))
      return callForeign({ ...given(), name, path: name, receiver: undefined });
    const isCast = integerTypeNamed(name, scope, line) && expr.args.length === 1;
    if (isCast) return coerce(given().args[0] ?? NIL, name, scope, expr);
    const binding = resolve(name, scope);
    if (binding && "object" in binding)
      return callMember(binding.object, binding.name, given(), form);
  }
  const value = evaluate(callee, scope);
  if (hasForm(value, "unknown") && !value.path) value.path = pathOf(callee);
  return callValue(value, undefined, given(), form === "new");
}
