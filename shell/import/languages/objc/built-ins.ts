// What the Objective-C runtime and Foundation give every class.
import { withArguments } from "../../evaluator/built-ins.js";
import { callMember } from "../../evaluator/calls.js";
import type { Call } from "../../evaluator/machine.js";
import { itemFromEnd, setMember } from "../../evaluator/members.js";
import { allocate } from "../../evaluator/objects.js";
import type { BuiltIns } from "../../evaluator/semantics.js";
import { NIL, type Obj, textOf, type Value } from "../../evaluator/values.js";
import { builtIns as c } from "../c/built-ins.js";
import { isConstructible, newOrCreate } from "../common/classes.js";

/** `[Type alloc]`, and the class methods that also initialize the object. */
function instantiate(call: Call, klass: Obj): Value {
  const object = allocate(klass, call);
  object.asset = textOf(call.args[0]);
  const initializer = call.scope.machine.framework.initializers?.get(call.name);
  if (initializer) callMember(object, initializer, call);
  else if (call.name !== "alloc") callMember(object, "init", withArguments(call));
  return object;
}

export const builtIns: BuiltIns = {
  ...c,
  method(call, receiver) {
    const {
      name,
      args: [value],
      scope,
      line,
    } = call;
    if (receiver.kind !== "object" || receiver.form === "list") return undefined;
    if (value && /^set[A-Z]/.test(name)) {
      const property = name.charAt(3).toLowerCase() + name.slice(4);
      setMember(receiver, property, () => value, scope, { kind: "nil", line });
      return NIL;
    }
    return /^(alloc|new|node|\w+With\w+)$/.test(name) && isConstructible(receiver)
      ? instantiate(call, receiver)
      : newOrCreate(call, receiver);
  },
  property(owner, name, scope, line) {
    if (name === "lastObject") return itemFromEnd(owner, -1, scope, line);
    return owner.kind === "number" && /^(unsigned)?[iI]nt(eger)?Value$/.test(name)
      ? owner
      : undefined;
  },
};
