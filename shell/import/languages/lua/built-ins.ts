// The part of Lua's library that masks are made with, and its usual ways to make classes.
import { firstArgument, fold, parseInteger } from "../../evaluator/built-ins.js";
import { push } from "../../evaluator/lists.js";
import { convert, INT32, UINT32 } from "../../evaluator/numbers.js";
import { makeInstanceOf } from "../../evaluator/objects.js";
import { unary } from "../../evaluator/operators.js";
import type { BuiltIn, BuiltIns } from "../../evaluator/semantics.js";
import { hasForm, NIL, textOf } from "../../evaluator/values.js";
import { classFromTable, newOrCreate, scriptClass } from "../common/classes.js";

/** LuaJIT's `bit` works in 32 bits. */
const in32Bits =
  (operation: BuiltIn): BuiltIn =>
  (call) => {
    const type = call.name === "rshift" || call.path.includes("bit32") ? UINT32 : INT32;
    return operation({
      ...call,
      args: call.args.map((arg) => (arg.kind === "number" && convert(arg, type)) || arg),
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

export const builtIns: BuiltIns = {
  functions: [
    [/(^|\.)i?pairs$/, firstArgument],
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
      ({ args: [list, item, more], scope }) => {
        if (!hasForm(list, "list") || !item || more) return undefined;
        push(list, item, scope);
        return NIL;
      },
    ],
    [/^class$/, namedClass],
    classFromTable,
    [
      /^setmetatable$/,
      ({ args: [object, meta], scope }) => {
        const index =
          meta?.kind === "object" ? (meta.fields.get("__index")?.value ?? meta) : undefined;
        if (object?.kind !== "object" || index?.kind !== "object") return object;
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
