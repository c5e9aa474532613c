// Calls into code that is not in the project: the engine's, the language's, or nobody's that is known.
import { pointee } from "./assignments.js";
import { callBuiltIn } from "./built-ins.js";
import { callMethodOf } from "./calls.js";
import {
  givesName,
  initializes,
  isLifecycle,
  isLoadEvent,
  makesObject,
  returnsReceiver,
  surelyMakesObject,
} from "./conventions.js";
import { runUnread } from "./effects.js";
import type { Call } from "./machine.js";
import { placeholder } from "./members.js";
import { anyInstance } from "./objects.js";
import { boolean, hasForm, isPrimitive, Obj, textOf, unknown, type Value } from "./values.js";

/** The one method of that name in the project, for a receiver whose class cannot be told. */
function callByName(call: Call, receiver: Value): Value | undefined {
  const { program, codeIndex, framework } = call.scope.machine;
  const [klass, ...others] = new Set(program.typesWith.get(call.name));
  if (!klass || others.length > 0 || isLifecycle(call.name, framework)) return undefined;
  const method = klass.fields.get(call.name)?.value;
  if (hasForm(method, "function") && method.closures?.[0]?.func.params[0]?.receiver) {
    const given = { ...call, args: [receiver, ...call.args], labels: [], sources: undefined };
    return callMethodOf([klass], call.name, klass, given);
  }
  const isExtension =
    klass.parts?.[0]?.type.form === "extension" && call.scope.traits.extendsForeignTypes;
  if (isExtension) return callMethodOf([klass], call.name, receiver, call);
  const isVague = /^(add|set|get|remove|push|run|start|play|update|reset|load|on)(Child)?$/.test(
    call.name,
  );
  // In a shared run, the receiver stands for objects that are known, and no other may take its place.
  if (call.scope.machine.deferred.running) return undefined;
  if (!hasForm(receiver, "unknown") || isVague || !codeIndex.isRelevantWord(call.name))
    return undefined;
  return callMethodOf([klass], call.name, anyInstance(klass, call.scope), call);
}

export function callForeign(call: Call, isNew = false): Value {
  const { name, path, receiver, args, scope } = call;
  const hasPointers = args.some((arg) => pointee(arg) !== arg);
  const known =
    scope.machine.host.call(hasPointers ? { ...call, args: args.map(pointee) } : call) ??
    callBuiltIn(call) ??
    (receiver && callByName(call, receiver));
  if (known) return known;
  runUnread(call, isNew);
  for (const arg of args) {
    const handed = hasForm(arg, "function") ? (arg.parent ?? arg) : undefined;
    if (handed) handed.asset ??= isLoadEvent(textOf(args[0])) ? "load" : name;
  }
  if (initializes(name) && receiver) {
    return scope.traits.initReturnsSuccess ? boolean(true) : receiver;
  }
  const word = args.map(textOf).find(Boolean);
  if (receiver?.kind === "object" && givesName(name) && word) receiver.label ??= word;
  const reason = scope.reason("call", name, call);
  if (isNew || makesObject(name)) {
    const isGuess = !isNew && !surelyMakesObject(name);
    return Object.assign(new Obj("foreign", path), { asset: word, reason, isGuess });
  }
  if (receiver?.kind !== "object") return unknown(reason, path);
  // Setters are often chained, and a getter gives the same object each time.
  if (receiver.form !== "unknown" && returnsReceiver(name)) return receiver;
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
