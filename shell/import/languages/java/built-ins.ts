// The part of Java's library that masks are made with.

import { callValue } from "../../evaluator/calls.js";
import { listOf, newMap } from "../../evaluator/lists.js";
import { casesOf, itemFromEnd } from "../../evaluator/members.js";
import type { BuiltIns } from "../../evaluator/semantics.js";
import { hasForm, NIL } from "../../evaluator/values.js";
import { newOrCreate } from "../common/classes.js";
import { limitNamed } from "../common/integers.js";

export const builtIns: BuiltIns = {
  functions: [
    [/(^|\.)(Arrays\.asList|List\.of)$/, ({ args, scope }) => listOf(args, scope)],
    [
      /^(ArrayList|Array|LinkedList)$/,
      ({ args, scope }) => (args.length === 0 ? listOf([], scope) : undefined),
    ],
    [
      /^(Hash|Object|Enum|Tree|LinkedHash)Map$/,
      ({ args }) => (args.length === 0 ? newMap() : undefined),
    ],
    [
      /^%array$/,
      ({ args: [size, item = NIL], scope, line }) => {
        if (size?.kind === "number" && size.value >= 0 && size.value <= 256)
          return listOf(Array(Number(size.value)).fill(item), scope);
        return Object.assign(listOf([], scope), { reason: scope.reason("unset", "[]", { line }) });
      },
    ],
  ],
  method(call, receiver) {
    if (call.name === "values" && hasForm(receiver, "class"))
      return listOf(casesOf(receiver, call.scope), call.scope);
    if (call.name === "getLast") return itemFromEnd(receiver, -1, call.scope, call.line);
    // A lambda is called by the name of its interface's one method.
    if (hasForm(receiver, "function")) return callValue(receiver, undefined, call);
    return newOrCreate(call, receiver);
  },
  constant: limitNamed,
};
