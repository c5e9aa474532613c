// The little of each language's own library that masks and their tables are made with.
import { type Arguments, callMember, callValue } from "./calls.js";
import { coerce, constantNamed, rawValueOf } from "./conversions.js";
import { entriesOf, itemsOf, listOf, push } from "./lists.js";
import { forEachItem } from "./loops.js";
import type { Call } from "./machine.js";
import { blur, casesOf, getElement, keyValue, setMember } from "./members.js";
import { convert, INT32, real, UINT32 } from "./numbers.js";
import { adopt, allocate, build, runConstructor, start } from "./objects.js";
import { binary, truth, unary } from "./operators.js";
import {
  boolean,
  doubtOf,
  hasForm,
  integer,
  NIL,
  Obj,
  string,
  textOf,
  type Value,
} from "./values.js";

type BuiltIn = (call: Call & Arguments) => Value | undefined;

const first: BuiltIn = ({ args }) => args[0];
const given = (call: Call, ...args: Value[]): Arguments => ({
  args,
  labels: [],
  scope: call.scope,
  line: call.line,
});

const fold =
  (op: string): BuiltIn =>
  ({ args, scope, line }) =>
    args.length > 0 ? args.reduce((a, b) => binary(op, a, b, scope, line)) : undefined;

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

const math =
  (compute: (...numbers: number[]) => number): BuiltIn =>
  ({ args, scope }) =>
    args.every((arg) => arg.kind === "number")
      ? real(compute(...args.map((arg) => Number(arg.value))), scope.dialect)
      : undefined;

const parse: BuiltIn = ({ args: [text, radix] }) => {
  if (text?.kind !== "string") return text?.kind === "number" ? text : undefined;
  const base = radix?.kind === "number" ? Number(radix.value) : radix ? -1 : 10;
  const prefix = /^0x/i.test(text.value) ? "" : { 2: "0b", 8: "0o", 10: "", 16: "0x" }[base];
  return prefix !== undefined && /^(\d+|0x[\da-f]+|0b[01]+|0o[0-7]+)$/i.test(prefix + text.value)
    ? integer(BigInt(prefix + text.value))
    : undefined;
};

const assign: BuiltIn = ({ args: [target, ...sources], scope, line }) => {
  for (const source of target ? sources : []) {
    const doubt = doubtOf(source);
    if (doubt) blur(target as Value, doubt, scope);
    if (!hasForm(source, "table", "instance")) continue;
    for (const [key, value] of entriesOf(source, scope))
      setMember(target as Value, key, () => value, scope, { kind: "nil", line });
  }
  return target;
};

const listing =
  (pick: (key: Value, value: Value, call: Call) => Value): BuiltIn =>
  (call) => {
    const object = call.args[0] ?? call.receiver;
    if (!hasForm(object, "table", "list", "class") || object.doubt) return undefined;
    return listOf(
      entriesOf(object, call.scope).map(([key, value]) =>
        pick(keyValue(key, call.scope, object), value, call),
      ),
      call.scope,
    );
  };
const pairs = listing((key, value, { scope }) => listOf([key, value], scope));

/** `class("Name", base)` in Lua, and `Base.extend({…})` or `new Phaser.Class({…})` in JavaScript. */
function scriptClass(
  name: string,
  members: Value | undefined,
  bases: (Value | undefined)[],
  call: Call,
): Obj {
  const klass = hasForm(members, "table") ? (members as Obj) : new Obj("table");
  Object.assign(klass, { form: "class", path: name });
  for (const base of [...bases, klass.fields.get("Extends")?.value]) {
    if (hasForm(base, "function") && call.scope.unit.language === "lua")
      klass.slot("%base").value = base;
    else if (base?.kind === "object") klass.protos.push(base);
  }
  if (klass.protos[0]) klass.slot("super").value = klass.protos[0];
  return klass;
}

const FUNCTIONS: [RegExp, BuiltIn][] = [
  [
    /(^|\.)(Object\.(freeze|seal)|std\.(move|to_underlying)|i?pairs|BigInt|Number\w*|toValue)$/,
    (call) => (call.name === "Number" ? parse(call) : first(call)),
  ],
  [/(^|\.)(Object\.assign|Common\.extend)$/, assign],
  [
    /^Object\.create$/,
    ({ args: [base] }) =>
      Object.assign(new Obj("table"), { protos: base?.kind === "object" ? [base] : [] }),
  ],
  [/^Object\.keys$/, listing((key) => key)],
  [/^Object\.values$/, listing((_, value) => value)],
  [/^Object\.entries$/, pairs],
  [/^%pairs$/, (call) => (hasForm(call.args[0], "table") ? pairs(call) : first(call))],
  [
    /^%iterate$/,
    (call) => (hasForm(call.args[0], "table") ? listing((key) => key)(call) : first(call)),
  ],
  [
    /^%reexport$/,
    ({ args: [other], scope }) => {
      const module = scope.machine.program.exports.get(scope.file);
      if (module?.kind === "object" && other?.kind === "object") module.protos.push(other);
      return NIL;
    },
  ],
  [/(^|\.)(Arrays\.asList|List\.of)$/, ({ args, scope }) => listOf(args, scope)],
  [
    /^(ArrayList|Array|LinkedList)$/,
    ({ args, scope }) => (args.length === 0 ? listOf([], scope) : undefined),
  ],
  [/\bbit(32)?\.(bor|_or)$/, in32Bits(fold("|"))],
  [/\bbit(32)?\.(band|_and)$/, in32Bits(fold("&"))],
  [/\bbit(32)?\.bxor$/, in32Bits(fold("^"))],
  [/\bbit(32)?\.lshift$/, in32Bits(fold("<<"))],
  [/\bbit(32)?\.a?rshift$/, in32Bits(fold(">>"))],
  [
    /\bbit(32)?\.bnot$/,
    in32Bits(({ args: [bits], scope, line }) => bits && unary("~", bits, scope, line)),
  ],
  [/\bbit\.tobit$/, in32Bits(first)],
  [/(^|\.)powf?$/, fold("**")],
  [/(^|[mM]ath\.|^\.)floor$/, math(Math.floor)],
  [/(^|[mM]ath\.|^\.)abs$/, math(Math.abs)],
  [/(^|\.)(parseInt|tonumber)$/, parse],
  [/numeric_limits\.\w+\.(max|min)$/, ({ path, scope }) => constantNamed(path, scope)],
  [
    /^table\.insert$/,
    ({ args: [list, item, more], scope }) => {
      if (!hasForm(list, "list") || !item || more) return undefined;
      push(list, item, scope);
      return NIL;
    },
  ],
  [
    /^class$/,
    (call) => scriptClass(textOf(call.args[0]) ?? "", undefined, call.args.slice(1), call),
  ],
  [
    /(^|\.)Class$|\.extend$/,
    (call) =>
      hasForm(call.args[0], "table")
        ? scriptClass("", call.args[0], [call.name === "extend" ? call.receiver : undefined], call)
        : undefined,
  ],
  [
    /^setmetatable$/,
    ({ args: [object, meta], scope }) => {
      const index =
        meta?.kind === "object" ? (meta.fields.get("__index")?.value ?? meta) : undefined;
      if (object?.kind !== "object" || index?.kind !== "object") return object;
      if (!scope.parent) object.protos.push(index);
      else
        Object.assign(adopt(object, index, scope), {
          form: "instance",
          path: index.variable ?? "",
        });
      return object;
    },
  ],
];

function eachResult(
  call: Call,
  list: Value,
  keep: (item: Value, result: Value) => Value[] | undefined,
): Value | undefined {
  const {
    args: [callback],
    scope,
    line,
  } = call;
  if (!hasForm(callback, "function")) return undefined;
  let results: Value[] | undefined = itemsOf(list) && [];
  scope.machine.loops++;
  forEachItem(
    list,
    (item, key) => {
      const kept = keep(item, callValue(callback, undefined, given(call, item, key)));
      results = kept && results?.concat(kept);
      return true;
    },
    scope,
    line,
  );
  scope.machine.loops--;
  return results ? listOf(results, scope) : scope.unknown("loop", "", call);
}

function listMethod(call: Call & Arguments, list: Obj): Value | undefined {
  const { name, args, scope, line } = call;
  const items = itemsOf(list);
  if (/^(push|push_back|emplace_back|append|add|addObject|pushBack)$/.test(name)) {
    for (const item of args) push(list, item, scope);
    return NIL;
  }
  if (/^(get|at|objectAtIndex)$/.test(name) && args[0])
    return getElement(list, args[0], scope, line);
  if (/^(first|front)$/.test(name) && args.length === 0) return items?.[0];
  if (/^(size|count)$/.test(name)) return items && integer(items.length);
  if (name === "enumerated") return pairs(call);
  if (name === "reduce" && items) {
    const [seed, step] = scope.unit.language === "swift" ? args : args.toReversed();
    const op = textOf(step);
    const combine = (all: Value, item: Value) =>
      op
        ? binary(op, all, item, scope, line)
        : callValue(step ?? (seed as Value), undefined, given(call, all, item));
    if (step) return items.reduce(combine, seed as Value);
    return items.length > 0 ? items.reduce(combine) : undefined;
  }
  if (
    /^(pop|shift|unshift|splice|remove\w*|erase|insert|clear|sort|reverse|shuffle|addAll)$/.test(
      name,
    )
  ) {
    list.doubt = scope.doubt("call", name, call);
  }
  const union = scope.unit.language === "swift" ? rawValueOf(list, scope) : undefined;
  return union?.kind === "number" ? optionMethod(call, union) : undefined;
}

/** Swift's option sets. */
function optionMethod(call: Call & Arguments, set: Value & { kind: "number" }): Value | undefined {
  const { name, scope, line } = call;
  const arg = call.args[0] && coerce(call.args[0], set.of?.path, scope, call);
  const other = arg && (rawValueOf(arg, scope) ?? arg);
  if (!other) return /^(int|short|long)Value$/.test(name) ? set : undefined;
  const op = { union: "|", intersection: "&", symmetricDifference: "^" }[name];
  if (op) return binary(op, set, other, scope, line);
  const without = () => binary("&", set, unary("~", other, scope, line), scope, line);
  if (name === "subtracting") return without();
  if (name === "contains")
    return binary("==", binary("&", set, other, scope, line), other, scope, line);
  if (/^(insert|formUnion)$/.test(name)) return call.mutate?.(binary("|", set, other, scope, line));
  if (/^(remove|subtract)$/.test(name)) return call.mutate?.(without());
  return /^form/.test(name) ? call.mutate?.(scope.unknown("call", name, call)) : undefined;
}

/** What a class inherits from its framework: ways to make an object of it. */
function classMethod(call: Call & Arguments, klass: Obj): Value | undefined {
  const { name, scope, args } = call;
  const { language } = scope.unit;
  if (name === "values" && language === "java") return listOf(casesOf(klass, scope), scope);
  if (klass.parts?.[0]?.type.form === "namespace") return undefined;
  if (language === "objc" && /^(alloc|new|node|\w+With\w+)$/.test(name)) {
    const object = allocate(klass, call);
    object.asset = textOf(args[0]);
    if (name !== "alloc")
      callMember(
        object,
        name === "sceneWithSize" ? "initWithSize" : "init",
        name === "sceneWithSize" ? call : given(call),
      );
    return object;
  }
  const isDeclared =
    language !== "cpp" || klass.parts?.[0]?.type.form !== "extension" || args.length === 0;
  if (!/^(new|create)$/.test(name) || !isDeclared) return undefined;
  const object = build(klass, call);
  if (language === "cpp" && object.kind === "object") start(object, ["init"]);
  return object;
}

function functionMethod(call: Call & Arguments, callee: Obj): Value | undefined {
  const {
    name,
    args: [self, ...rest],
  } = call;
  if (name === "bind" && callee.form === "function") return callee;
  if (name !== "call" && name !== "apply") return undefined;
  const args = name === "call" ? rest : itemsOf(rest[0]);
  const passed = args ? given(call, ...args) : { ...given(call), blind: true };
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

function method(call: Call & Arguments, receiver: Value): Value | undefined {
  const { name, args, scope, line } = call;
  if (receiver.kind === "number") return optionMethod(call, receiver);
  if (receiver.kind === "string") {
    if (/^(equals|isEqualToString)$/.test(name) && args[0])
      return binary("==", receiver, args[0], scope, line);
    if (/^(toUpperCase|uppercased|to_upper)$/.test(name))
      return string(receiver.value.toUpperCase());
    return /^(toLowerCase|lowercased|to_lower)$/.test(name)
      ? string(receiver.value.toLowerCase())
      : undefined;
  }
  if (receiver.kind !== "object") return undefined;
  if (name === "forEach") return eachResult(call, receiver, () => []);
  if (name === "map") return eachResult(call, receiver, (_, result) => [result]);
  if (name === "filter") {
    return eachResult(call, receiver, (item, result) =>
      truth(result, scope) === undefined ? undefined : truth(result, scope) ? [item] : [],
    );
  }
  if (name === "ordinal") return receiver.fields.get("%ordinal")?.value;
  if (receiver.form === "list") return listMethod(call, receiver);
  if (hasForm(receiver, "table", "class") && name === "get" && args[0]) {
    const value = getElement(receiver, args[0], scope, line);
    return value.kind === "nil" ? (args[1] ?? NIL) : value;
  }
  if (receiver.form === "table" && name === "has" && !receiver.doubt && args[0]?.kind === "string")
    return boolean(!!receiver.find(args[0].value));
  if (scope.unit.language === "objc" && args[0] && /^set[A-Z]/.test(name)) {
    const property = name.charAt(3).toLowerCase() + name.slice(4);
    setMember(receiver, property, () => args[0] as Value, scope, { kind: "nil", line });
    return NIL;
  }
  return (
    (receiver.form === "class" ? classMethod(call, receiver) : undefined) ??
    functionMethod(call, receiver)
  );
}

export function callBuiltIn(call: Call & Arguments): Value | undefined {
  const result = FUNCTIONS.find(([pattern]) => pattern.test(call.path))?.[1](call);
  return result ?? (call.receiver && method(call, call.receiver));
}
