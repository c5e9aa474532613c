// What classes, enums and decorators do at run time.
import { withArguments } from "../../evaluator/built-ins.js";
import { callMember, callMethodOf, callValue } from "../../evaluator/calls.js";
import { link } from "../../evaluator/declarations.js";
import { entriesOf, itemsOf } from "../../evaluator/lists.js";
import type { Arguments, Call } from "../../evaluator/machine.js";
import { binary, unary } from "../../evaluator/operators.js";
import type { Scope } from "../../evaluator/scope.js";
import type { BuiltIn } from "../../evaluator/semantics.js";
import {
  boolean,
  hasForm,
  integer,
  isPrimitive,
  NIL,
  type Num,
  type Obj,
  string,
  textOf,
  type Value,
} from "../../evaluator/values.js";
import { lastName } from "../../syntax/ir.js";
import { argumentsNamed } from "../common/arguments.js";
import { callOrApply } from "../common/classes.js";

/** The arguments from the `count`th on. */
const after = (call: Call, count: number): Arguments => ({
  ...withArguments(call, ...call.args.slice(count)),
  labels: call.labels.slice(count),
  ...(call.sources && { sources: call.sources.slice(count) }),
  use: call.use,
});

/** `Class.name(first, …)`, in which `first` is the object unless the method is static. */
const unbound: BuiltIn = (call) => {
  const [owner = NIL, word, self = NIL] = call.args;
  const name = textOf(word) ?? "";
  const lineage = hasForm(owner, "class", "unknown") ? link(owner).lineage() : [];
  const method = lineage[0]?.find(name)?.value;
  if (
    hasForm(owner, "class") &&
    hasForm(method, "function") &&
    method.holder &&
    !method.closures?.[0]?.func.static
  )
    return callMethodOf(lineage, name, self, after(call, 3));
  if (name !== "__init__") return callMember(owner, name, after(call, 2));
  const base = lineage.find(({ form }) => form === "unknown");
  if (base && self.kind === "object") {
    const { path } = base;
    call.scope.machine.host.call({
      ...after(call, 3),
      name: lastName(path),
      path,
      receiver: undefined,
      extended: self,
    });
  }
  return NIL;
};

const isFlag = (klass: Obj) => link(klass).protos.some(({ path }) => path.endsWith("Flag"));

/** An enum's members, without its aliases and its unions of flags. */
export function membersOf(klass: Obj, scope: Scope): Value[] {
  const values = valuesOf(klass, scope);
  const isSame = (a: Value, b: Value) => isPrimitive(a) && isPrimitive(b) && a.value === b.value;
  const isOneBit = ({ value }: Num) =>
    typeof value === "bigint" && value > 0n && (value & (value - 1n)) === 0n;
  return values.filter(
    (value, i) =>
      !values.slice(0, i).some((other) => isSame(value, other)) &&
      (value.kind !== "number" || !isFlag(klass) || isOneBit(value)),
  );
}

const valuesOf = (klass: Obj, scope: Scope) =>
  entriesOf(klass, scope).flatMap(([, value]) => (hasForm(value, "function") ? [] : [value]));

/** A member of an enum is its number. `auto()` gives the one after the highest so far. */
const enumMember =
  (next: (highest: bigint) => bigint): BuiltIn =>
  (call) => {
    const [klass, given, name] = call.args as [Obj, Value, Value];
    let value = given;
    if (hasForm(given, "unknown") && lastName(given.path) === "auto") {
      const earlier = valuesOf(klass, call.scope).map((each) =>
        each.kind === "number" ? each.value : undefined,
      );
      if (earlier.every((each) => typeof each === "bigint"))
        value = integer(next(BigInt(Math.max(0, ...earlier.map(Number)))));
    }
    return value.kind === "number" ? { ...value, of: klass, label: textOf(name) } : value;
  };

/** From Python 3.11, `~flags` has only the bits that the enum defines. */
const invert: BuiltIn = ({ args: [value = NIL], scope, line }) => {
  const inverse = unary("~", value, scope, line);
  if (value.kind !== "number" || !value.of || !isFlag(value.of)) return inverse;
  const all = valuesOf(value.of, scope).reduce(
    (a, b) => binary("|", a, b, scope, line),
    integer(0),
  );
  const result = binary("&", inverse, all, scope, line);
  return result.kind === "number"
    ? { ...result, suspectOperators: value.suspectOperators }
    : result;
};

export function enumProperty(owner: Value, name: string): Value | undefined {
  if (owner.kind === "object")
    return name === "__class__" && owner.form === "instance" ? owner.protos[0] : undefined;
  if (name === "value" && isPrimitive(owner))
    return owner.kind === "number" ? { ...owner, of: undefined } : owner;
  const member =
    owner.kind === "number" &&
    name === "name" &&
    [...(owner.of?.fields ?? [])].find(
      ([, { value }]) => value?.kind === "number" && value.value === owner.value,
    );
  return member ? string(member[0]) : undefined;
}

const TYPES_OF: Record<string, string[]> = {
  number: ["int", "float"],
  boolean: ["bool", "int"],
  string: ["str"],
  nil: [],
  list: ["list", "tuple", "set", "frozenset", "range"],
  table: ["dict"],
};

export function isInstance({ args: [value = NIL, types = NIL] }: Call): Value | undefined {
  const own = TYPES_OF[value.kind === "object" ? value.form : value.kind];
  const matches = (itemsOf(types) ?? [types]).map((type) => {
    if (type.kind !== "object") return undefined;
    if (hasForm(value, "instance"))
      return value.lineage().includes(type) || (type.form === "class" ? false : undefined);
    if (value.kind === "number" && value.of) return value.of === type || undefined;
    if (!own || type.form === "class") return own && false;
    if (!Object.values(TYPES_OF).flat().includes(type.path)) return undefined;
    if (value.kind === "number" && type.path === "int") return typeof value.value === "bigint";
    // Lists, tuples and sets are not told apart, nor 1.0 from 1.
    return own.includes(type.path)
      ? /^(number|object)$/.test(value.kind) && type.path !== "dict"
        ? undefined
        : true
      : false;
  });
  if (matches.includes(true)) return boolean(true);
  return matches.includes(undefined) ? undefined : boolean(false);
}

export const CLASS_HELPERS: Record<string, BuiltIn> = {
  "%unbound": unbound,
  "%invert": invert,
  "%enum": enumMember((highest) => highest + 1n),
  "%flag": enumMember((highest) =>
    highest === 0n ? 1n : 1n << BigInt(highest.toString(2).length),
  ),
  "%classOf": ({ args: [self] }) => (hasForm(self, "instance") ? self.protos[0] : self),
  "%define": ({ args: [klass, name, value = NIL], scope }) => {
    if (klass?.kind === "object") scope.machine.write(klass.slot(textOf(name) ?? ""), value);
    return NIL;
  },
  "%bind": (call) => {
    const [method = NIL, self = NIL] = call.args;
    return hasForm(method, "function")
      ? callOrApply({ ...call, name: "bind", args: [self] }, method)
      : method;
  },
  // A library's decorator registers or wraps a function, which still does what it did.
  "%decorate": (call) => {
    const [decorator = NIL, defined = NIL] = call.args;
    return hasForm(decorator, "function")
      ? callValue(decorator, undefined, withArguments(call, defined))
      : defined;
  },
  "%enter": (call) => callMember(call.args[0] ?? NIL, "__enter__", withArguments(call)),
  // A dataclass's `field(…)` stands for its default, or for the function that makes one.
  "dataclasses.field": (call) => {
    const [fallback, factory] = argumentsNamed(call, "default", "default_factory");
    const field = call.scope.unknown("call", "field", call);
    field.slot("%factory").value = factory;
    return fallback ?? field;
  },
  "%default": (call) => {
    const [value = NIL] = call.args;
    const factory = value.kind === "object" ? value.fields.get("%factory")?.value : undefined;
    return factory ? callValue(factory, undefined, withArguments(call)) : value;
  },
};
