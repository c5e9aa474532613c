// The part of Lua's library that masks are made with, and its usual ways to make classes.
import { firstArgument, fold, parseInteger, runString } from "../../evaluator/built-ins.js";
import { forget } from "../../evaluator/effects.js";
import { itemsOf, listOf, nthValue, push, setItems, valuesOf } from "../../evaluator/lists.js";
import { convert, INT32, UINT32 } from "../../evaluator/numbers.js";
import { makeInstanceOf } from "../../evaluator/objects.js";
import { unary } from "../../evaluator/operators.js";
import { noteAppended } from "../../evaluator/outside-lists.js";
import type { BuiltIn, BuiltIns } from "../../evaluator/semantics.js";
import { hasForm, NIL, textOf, type Value } from "../../evaluator/values.js";
import { classFromTable, newOrCreate, scriptClass } from "../common/classes.js";

/** LuaJIT's `bit` works in 32 bits. */
const in32Bits =
  (operation: BuiltIn): BuiltIn =>
  (call) => {
    const type = call.name === "rshift" || call.path.includes("bit32") ? UINT32 : INT32;
    const count = { bits: 5, signed: false };
    const isWrapped = call.name.endsWith("shift") && !call.path.includes("bit32");
    return operation({
      ...call,
      args: call.args.map(
        (arg, i) =>
          (arg.kind === "number" && convert(arg, isWrapped && i === 1 ? count : type)) || arg,
      ),
    });
  };

/** `class("Name", base)`, where the base may be a function that makes the object. */
const namedClass: BuiltIn = ({ args: [name, ...bases] }) => {
  const maker = bases.findLast((base) => hasForm(base, "function"));
  const klass = scriptClass(
    textOf(name) ?? "",
    undefined,
    bases.filter((base) => !hasForm(base, "function")),
  );
  if (maker) klass.slot("%base").value = maker;
  return klass;
};

/** The values of a call have been spread, unless it is not known how many there are. */
const nthOf = (values: Value[], n: number) =>
  values.length === 1 && values[0] ? nthValue(values[0], n) : (values[n] ?? NIL);

export const builtIns: BuiltIns = {
  functions: [
    [/^(load|loadstring)$/, runString],
    [
      /(^|\.)pairs$/,
      ({ args: [table], scope }) => {
        // A field that was set to nil is gone.
        for (const slot of table?.kind === "object" ? table.fields.values() : [])
          if (slot.value?.kind === "nil") scope.machine.journal.write(slot, undefined);
        return table;
      },
    ],
    [
      /(^|\.)ipairs$/,
      ({ args: [list], scope }) => {
        const items = itemsOf(list);
        const end = items?.findIndex(({ kind }) => kind === "nil") ?? -1;
        const hasMore = items && hasForm(list, "list") && list.fields.size > items.length + 1;
        return items && (hasMore || end >= 0)
          ? listOf(end < 0 ? items : items.slice(0, end), scope)
          : list;
      },
    ],
    [/^%values$/, ({ args, scope }) => valuesOf(args, scope)],
    [
      /^%nth$/,
      ({ args: [n, ...values] }) =>
        n?.kind === "number" ? nthOf(values, Number(n.value)) : undefined,
    ],
    [
      /^(%varargs|(table\.)?unpack)$/,
      (call) => {
        const items = call.args.length === 1 ? itemsOf(call.args[0]) : undefined;
        return items ? valuesOf(items, call.scope) : call.scope.unknown("expression", "...", call);
      },
    ],
    [
      /^select$/,
      ({ args: [n, ...values], scope }) =>
        n?.kind === "number" && n.value > 0 && n.value <= values.length
          ? valuesOf(values.slice(Number(n.value) - 1), scope)
          : undefined,
    ],
    [/^assert$/, firstArgument],
    [
      /^table\.remove$/,
      ({ args: [list, position], scope }) => {
        const items = itemsOf(list);
        const at = position
          ? position.kind === "number"
            ? Number(position.value) - 1
            : -1
          : (items?.length ?? 0) - 1;
        if (!hasForm(list, "list") || !items?.[at]) return undefined;
        setItems(list, items.toSpliced(at, 1), scope);
        return items[at];
      },
    ],
    [/(^|\.)tonumber$/, parseInteger],
    [/\bbit(32)?\.(bor|_or)$/, in32Bits(fold("|"))],
    [/\bbit(32)?\.(band|_and)$/, in32Bits(fold("&"))],
    [/\bbit(32)?\.bxor$/, in32Bits(fold("^"))],
    [/\bbit(32)?\.lshift$/, in32Bits(fold("<<"))],
    [/\bbit(32)?\.a?rshift$/, in32Bits(fold(">>"))],
    [
      /\bbit(32)?\.bnot$/,
      in32Bits(({ args: [bits], scope, line }) => bits && unary("~", bits, scope, line)),
    ],
    [/\bbit\.tobit$/, in32Bits(firstArgument)],
    [
      /^table\.insert$/,
      ({ args: [list, item, more], scope, line }) => {
        if (item?.kind === "nil" && !more) return NIL;
        if (hasForm(list, "unknown") && hasForm(item, "foreign") && !more) {
          noteAppended(list, item, scope.reason("call", "insert", { line }), scope);
          return NIL;
        }
        if (!hasForm(list, "list") || !item) return undefined;
        const items = itemsOf(list);
        if (!more) push(list, item, scope);
        else if (items && item.kind === "number")
          setItems(list, items.toSpliced(Number(item.value) - 1, 0, more), scope);
        else return undefined;
        return NIL;
      },
    ],
    [/^class$/, namedClass],
    classFromTable,
    [
      /^setmetatable$/,
      ({ args: [object, meta], scope, line }) => {
        const index =
          meta?.kind === "object" ? (meta.fields.get("__index")?.value ?? meta) : undefined;
        if (object?.kind !== "object" || index?.kind !== "object") return object;
        // A function that stands in for reading or writing fields is not followed.
        const onWrite = meta?.kind === "object" ? meta.fields.get("__newindex")?.value : undefined;
        const reason = scope.reason("unmodelled", "setmetatable", { line });
        if (onWrite || hasForm(index, "function")) object.reason = reason;
        if (onWrite) {
          object.isFrozen = true;
          forget(onWrite, reason, scope);
        }
        if (!scope.parent) object.protos.push(index);
        else
          Object.assign(makeInstanceOf(object, index, scope), {
            form: "instance",
            path: index.variable ?? "",
          });
        return object;
      },
    ],
  ],
  method: newOrCreate,
  // `require` gives what the file returns.
  module: (_, run) => run(),
};
