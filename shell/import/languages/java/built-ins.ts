// The part of Java's library that masks are made with.
import { listOf } from "../../evaluator/lists.js";
import { casesOf } from "../../evaluator/members.js";
import type { BuiltIns } from "../../evaluator/semantics.js";
import { hasForm } from "../../evaluator/values.js";
import { callOrApply, newOrCreate } from "../common/classes.js";
import { limitNamed } from "../common/integers.js";

export const builtIns: BuiltIns = {
  functions: [
    [/(^|\.)(Arrays\.asList|List\.of)$/, ({ args, scope }) => listOf(args, scope)],
    [
      /^(ArrayList|Array|LinkedList)$/,
      ({ args, scope }) => (args.length === 0 ? listOf([], scope) : undefined),
    ],
  ],
  method(call, receiver) {
    if (call.name === "values" && hasForm(receiver, "class"))
      return listOf(casesOf(receiver, call.scope), call.scope);
    return newOrCreate(call, receiver) ?? callOrApply(call, receiver);
  },
  constant: limitNamed,
};
