// The part of JavaScript's library that masks are made with, and CommonJS modules.
import {
  firstArgument,
  listing,
  listKeys,
  listPairs,
  parseInteger,
  runString,
} from "../../evaluator/built-ins.js";
import { forget } from "../../evaluator/effects.js";
import { entriesOf, isMap, itemsOf, listOf, newMap, setItems } from "../../evaluator/lists.js";
import type { Call } from "../../evaluator/machine.js";
import { keyOf, setMember } from "../../evaluator/members.js";
import type { BuiltIn, BuiltIns } from "../../evaluator/semantics.js";
import { hasForm, NIL, Obj, reasonOf, Slot, type Value } from "../../evaluator/values.js";
import { callOrApply, classFromTable, newOrCreate } from "../common/classes.js";

/** `Object.assign`. */
export const assignFields: BuiltIn = ({ args: [target, ...sources], scope, line }) => {
  for (const source of target ? sources : []) {
    const reason = hasForm(source, "list")
      ? scope.reason("unmodelled", "assign", { line })
      : reasonOf(source);
    if (reason) forget(target as Value, reason, scope);
    if (!hasForm(source, "table", "instance")) continue;
    for (const [key, value] of entriesOf(source, scope))
      setMember(target as Value, key, () => value, scope, { kind: "nil", line });
  }
  return target;
};

/** `Array.prototype.pop.call(list)` and the like. */
const changeBorrowed: BuiltIn = (call) => {
  const [list] = call.args;
  if (list) forget(list, call.scope.reason("unmodelled", call.path, call), call.scope);
  return undefined;
};

/** What `{ a, b, ...rest }` leaves for `rest`. */
const without: BuiltIn = ({ args: [whole, ...keys], scope, line }) => {
  const names = keys.map(keyOf);
  if (!hasForm(whole, "table") || whole.reason || names.includes(undefined))
    return scope.unknown("expression", "...", { line });
  const rest = new Obj("table");
  for (const [key, value] of entriesOf(whole, scope))
    if (!names.includes(key)) rest.slot(key).value = value;
  return rest;
};

/** `new Map(pairs)` and `Object.fromEntries(pairs)`. */
const fromPairs: BuiltIn = ({ name, args: [given], scope }) => {
  const pairs = (given ? itemsOf(given) : [])?.map((pair) => itemsOf(pair) ?? []);
  if (!pairs?.every(([key, value]) => key && value && keyOf(key) !== undefined)) return undefined;
  const table = name === "Map" ? newMap() : new Obj("table");
  for (const [key = NIL, value = NIL] of pairs)
    scope.machine.write(table.slot(keyOf(key) ?? ""), value);
  return table;
};

function splice({ name, args, scope }: Call, list: Value): Value | undefined {
  const items = name === "splice" || name === "slice" ? itemsOf(list) : undefined;
  const [from, to] = args
    .slice(0, 2)
    .map((arg) => (arg.kind === "number" ? Number(arg.value) : Number.NaN));
  if (!items || list.kind !== "object" || from === undefined || Number.isNaN(from + (to ?? 0)))
    return undefined;
  if (name === "slice") return listOf(items.slice(from, to), scope);
  const removed = items.splice(from, to ?? Infinity, ...args.slice(2));
  setItems(list, items, scope);
  return listOf(removed, scope);
}

export const builtIns: BuiltIns = {
  functions: [
    [/(^|\.)Number$/, parseInteger],
    [
      /^Object\.freeze$/,
      ({ args: [object] }) =>
        object?.kind === "object"
          ? Object.assign(object, { isFrozen: object.form === "table" })
          : object,
    ],
    [/(^|\.)(Object\.seal|BigInt|Number\w+|toValue)$/, firstArgument],
    [/(^|\.)Object\.assign$/, assignFields],
    [
      /^Object\.create$/,
      ({ args: [base] }) =>
        Object.assign(new Obj("table"), { protos: base?.kind === "object" ? [base] : [] }),
    ],
    [
      /^Array\.(prototype\.)?(push|pop|shift|unshift|splice|sort|reverse|fill)\.(call|apply)$/,
      changeBorrowed,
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
    [/^%without$/, without],
    [/^(Map|Object\.fromEntries)$/, fromPairs],
    [/^eval$/, runString],
    classFromTable,
  ],
  method: (call, receiver) =>
    newOrCreate(call, receiver) ?? callOrApply(call, receiver) ?? splice(call, receiver),
  property(owner, name) {
    if (owner.kind !== "object" || owner.form === "list" || isMap(owner)) return undefined;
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
