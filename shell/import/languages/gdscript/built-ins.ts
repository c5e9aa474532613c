// The part of GDScript's library that masks are made with.
import { listKeys } from "../../evaluator/built-ins.js";
import { callValue } from "../../evaluator/calls.js";
import { listOf } from "../../evaluator/lists.js";
import { lengthOf } from "../../evaluator/open-lists.js";
import type { BuiltIns } from "../../evaluator/semantics.js";
import { boolean, hasForm, integer } from "../../evaluator/values.js";
import { force } from "../../evaluator/variables.js";
import { newOrCreate } from "../common/classes.js";
import { limitNamed } from "../common/integers.js";

export const builtIns: BuiltIns = {
  functions: [
    // A `for` over a dictionary visits its keys.
    [/^%iterate$/, (call) => (hasForm(call.args[0], "table") ? listKeys(call) : call.args[0])],
    [/^\.?len$/, ({ args: [list], scope, line }) => lengthOf(list, scope, line)],
    [/^Array$/, ({ args, scope }) => (args.length === 0 ? listOf([], scope) : undefined)],
  ],
  method(call, receiver) {
    if (!hasForm(receiver, "function")) return newOrCreate(call, receiver);
    const self = receiver.closures?.[0]?.func.role === "closure" ? undefined : call.scope.self;
    return call.name === "call" ? callValue(receiver, self, call) : undefined;
  },
  constant: limitNamed,
  emptyValue: (type) =>
    type === "int" ? integer(0) : type === "bool" ? boolean(false) : undefined,
  // Loading a script gives its class.
  module(file, run) {
    run();
    const script = file.variables.get("default");
    return script && force(script, file);
  },
};
