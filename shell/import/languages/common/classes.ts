// Ways to make classes and objects, and to call functions, that several languages share.
import { withArguments } from "../../evaluator/built-ins.js";
import { callValue } from "../../evaluator/calls.js";
import { itemsOf } from "../../evaluator/lists.js";
import type { Call } from "../../evaluator/machine.js";
import { build, runConstructor } from "../../evaluator/objects.js";
import type { BuiltIn } from "../../evaluator/semantics.js";
import { hasForm, NIL, Obj, type Value } from "../../evaluator/values.js";

export const isConstructible = (value: Value): value is Obj =>
  hasForm(value, "class") && value.parts?.[0]?.type.form !== "namespace";

/** `Type.new(…)` and `Type.create(…)`, which a class inherits from its language or framework. */
export const newOrCreate = (call: Call, receiver: Value): Value | undefined =>
  /^(new|create)$/.test(call.name) && isConstructible(receiver) ? build(receiver, call) : undefined;

/** A class that a library makes at run time, from a table of members if there is one. */
export function scriptClass(
  name: string,
  members: Value | undefined,
  bases: (Value | undefined)[],
): Obj {
  const klass = hasForm(members, "table") ? (members as Obj) : new Obj("table");
  Object.assign(klass, { form: "class", path: name });
  for (const base of [...bases, klass.fields.get("Extends")?.value])
    if (base?.kind === "object") klass.protos.push(base);
  if (klass.protos[0]) klass.slot("super").value = klass.protos[0];
  return klass;
}

/** `Base.extend({…})` and `Class({…})`. */
export const classFromTable: [RegExp, BuiltIn] = [
  /(^|\.)Class$|\.extend$/,
  ({ name, receiver, args: [members] }) =>
    hasForm(members, "table")
      ? scriptClass("", members, [name === "extend" ? receiver : undefined])
      : undefined,
];

function bound(callee: Obj, call: Call): Value {
  const [self, ...args] = call.args;
  const copy = Object.assign(new Obj("function", callee.path), {
    closures: callee.closures,
    parent: callee,
  });
  copy.call = (given) =>
    callValue(callee, self, { ...given, args: [...args, ...given.args], sources: undefined });
  return copy;
}

/** A function's `call`, `apply` and `bind`. */
export function callOrApply(call: Call, callee: Value): Value | undefined {
  if (callee.kind !== "object" || callee.form === "list") return undefined;
  const {
    name,
    args: [self, ...rest],
  } = call;
  if (name === "bind" && callee.form === "function") return bound(callee, call);
  if (name !== "call" && name !== "apply") return undefined;
  const args = name === "call" ? rest : itemsOf(rest[0]);
  const passed = args
    ? withArguments(call, ...args)
    : { ...withArguments(call), argumentsUnknown: true };
  if (callee.form === "function") return callValue(callee, self, passed);
  if (self?.kind !== "object") return undefined;
  if (runConstructor(self, callee.lineage(), passed)) return NIL;
  return call.scope.machine.host.call({
    ...call,
    ...passed,
    name: callee.path.replace(/^.*\./, ""),
    path: callee.path,
    receiver: undefined,
    extended: self,
  });
}
