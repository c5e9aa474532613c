// The part of JavaScript's library that masks are made with, and CommonJS modules.
import {
  firstArgument,
  listing,
  listKeys,
  listPairs,
  parseInteger,
} from "../../evaluator/built-ins.js";
import { entriesOf, listOf } from "../../evaluator/lists.js";
import { invalidate, setMember } from "../../evaluator/members.js";
import type { BuiltIn, BuiltIns } from "../../evaluator/semantics.js";
import { hasForm, NIL, Obj, reasonOf, Slot, type Value } from "../../evaluator/values.js";
import { callOrApply, classFromTable, newOrCreate } from "../common/classes.js";

/** `Object.assign`. */
export const assignFields: BuiltIn = ({ args: [target, ...sources], scope, line }) => {
  for (const source of target ? sources : []) {
    const reason = reasonOf(source);
    if (reason) invalidate(target as Value, reason, scope);
    if (!hasForm(source, "table", "instance")) continue;
    for (const [key, value] of entriesOf(source, scope))
      setMember(target as Value, key, () => value, scope, { kind: "nil", line });
  }
  return target;
};

export const builtIns: BuiltIns = {
  functions: [
    [/(^|\.)Number$/, parseInteger],
    [/(^|\.)(Object\.(freeze|seal)|BigInt|Number\w+|toValue)$/, firstArgument],
    [/(^|\.)Object\.assign$/, assignFields],
    [
      /^Object\.create$/,
      ({ args: [base] }) =>
        Object.assign(new Obj("table"), { protos: base?.kind === "object" ? [base] : [] }),
    ],
    [/^Object\.keys$/, listKeys],
    [/^Object\.values$/, listing((_, value) => value)],
    [/^Object\.entries$/, listPairs],
    [
      /^%reexport$/,
      ({ args: [other], scope }) => {
        const module = scope.machine.program.exports.get(scope.file);
        if (module?.kind === "object" && other?.kind === "object") module.protos.push(other);
        return NIL;
      },
    ],
    [/^Array$/, ({ args, scope }) => (args.length === 0 ? listOf([], scope) : undefined)],
    classFromTable,
  ],
  method: (call, receiver) => newOrCreate(call, receiver) ?? callOrApply(call, receiver),
  property(owner, name) {
    if (owner.kind !== "object" || owner.form === "list") return undefined;
    if (name === "prototype" || (name === "default" && owner.form !== "instance")) return owner;
    return name === "constructor" ? owner.protos[0] : undefined;
  },
  constant: (path) => (path === "undefined" ? NIL : undefined),
  module({ variables }, run) {
    const [module, exports] = [new Obj("table"), new Obj("table")];
    module.slot("exports").value = exports;
    if (!variables.has("module")) variables.set("module", new Slot(module));
    if (!variables.has("exports")) variables.set("exports", new Slot(exports));
    run();
    const assigned = module.fields.get("exports")?.value ?? exports;
    return assigned !== exports || exports.fields.size > 0 ? assigned : undefined;
  },
};
