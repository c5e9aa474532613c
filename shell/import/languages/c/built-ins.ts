// The part of the C and C++ libraries that masks are made with.
import { firstArgument } from "../../evaluator/built-ins.js";
import { listOf } from "../../evaluator/lists.js";
import { start } from "../../evaluator/objects.js";
import type { BuiltIns } from "../../evaluator/semantics.js";
import { NIL } from "../../evaluator/values.js";
import { newOrCreate } from "../common/classes.js";
import { limitNamed } from "../common/integers.js";

export const builtIns: BuiltIns = {
  functions: [
    [/(^|\.)std\.(move|to_underlying)$/, firstArgument],
    [/numeric_limits\.\w+\.(max|min)$/, ({ path, scope }) => limitNamed(path, scope)],
  ],
  // A `create` that the project does not define comes from a framework's macro, and calls `init`.
  method(call, receiver) {
    const isUndeclared =
      receiver.kind === "object" && receiver.parts?.[0]?.type.form === "extension";
    const object = isUndeclared && call.args.length > 0 ? undefined : newOrCreate(call, receiver);
    if (object?.kind === "object") start(object, call.scope.machine, ["init"]);
    return object;
  },
  constant: (path, scope) => (/^(NULL|nullptr)$/.test(path) ? NIL : limitNamed(path, scope)),
  emptyValue: (type, scope) =>
    /^(std\.)?(vector|list)$/.test(type) ? listOf([], scope) : undefined,
};
