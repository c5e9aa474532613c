// Types: casts, copies of structs, option sets, and the limits of integers.
import { lastName } from "../syntax/ir.js";
import { CONSTRUCTOR } from "./conventions.js";
import { link } from "./declarations.js";
import { forgetFields } from "./effects.js";
import { entriesOf, itemsOf, listOf } from "./lists.js";
import { getMember } from "./members.js";
import { arithmetic, convert, UINT32 } from "./numbers.js";
import { build, instanceFields } from "./objects.js";
import type { Scope } from "./scope.js";
import {
  boolean,
  type Closure,
  declaredAs,
  hasForm,
  type IntegerType,
  integer,
  isPrimitive,
  type Num,
  Obj,
  reasonOf,
  Slot,
  unknown,
  type Value,
} from "./values.js";
import { getName } from "./variables.js";

/** The class that a type's name means, or the unknown that stands for a foreign one. */
export function typeNamed(name: string, scope: Scope, line: number): Value | undefined {
  if (!/^[\w.]+$/.test(name) || /^(auto|var|void|id|any|float|double)$/.test(name))
    return undefined;
  const [first = "", ...rest] = name.split(".");
  const outside = scope.child();
  outside.self = undefined;
  const { globals, types } = scope.machine.program;
  if (!globals.has(first) && !types.has(first) && !scope.file.variables.has(first)) {
    return scope.unknown("undeclared", name, { line });
  }
  return rest.reduce(
    (owner, part) => getMember(owner, part, scope, line),
    getName(first, outside, line),
  );
}

/** Sees through a typedef, and through an enum to the integer beneath it. */
export function integerTypeNamed(
  name: string,
  scope: Scope,
  line: number,
): IntegerType | undefined {
  const direct = scope.numbers.integerType(name);
  if (direct || !scope.machine.program.globals.has(name)) return direct;
  const type = typeNamed(name, scope, line);
  return hasForm(type, "unknown") ? scope.numbers.integerType(type.path) : undefined;
}

export function isOptionSet(klass: Obj): boolean {
  const bases = link(klass).parts?.[0]?.scope.traits.optionSetBases;
  return klass.protos.some(({ path }) => bases?.test(path));
}

/** The union of a list of options. */
export function rawValueOf(list: Value, scope: Scope): Value | undefined {
  return itemsOf(list)?.reduce<Value | undefined>((all, item) => {
    const next = item.kind === "object" && item.form === "list" ? rawValueOf(item, scope) : item;
    if (all?.kind === "number" && next?.kind === "number")
      return arithmetic("|", all, next, scope.numbers);
    const reason = reasonOf(all) ?? reasonOf(next);
    return reason && unknown(reason);
  }, integer(0));
}

function toInteger(
  value: Value,
  type: IntegerType,
  name: string,
  scope: Scope,
  line: number,
): Value {
  if (value.kind === "boolean")
    return {
      ...integer(Number(value.value)),
      suspectOperators: value.suspectOperators,
      at: value.at,
      origin: value.origin,
    };
  if (value.kind === "number") {
    const converted = convert(value, type);
    if (converted) converted.enumeration = undefined;
    return converted ?? scope.unknown("expression", name, { line });
  }
  if (hasForm(value, "unknown") && value.implicit)
    return scope.builtIns.constant?.(`${name}.${value.implicit}`, scope) ?? value;
  const items = scope.traits.braceInitializers ? itemsOf(value) : undefined;
  return items && items.length < 2
    ? toInteger(items[0] ?? integer(0), type, name, scope, line)
    : value;
}

/** A number as a value of an enum, which may be narrower than it. */
function asEnum(number: Num, name: string, scope: Scope, line: number): Value {
  const klass = scope.machine.program.types.has(lastName(name))
    ? typeNamed(name, scope, line)
    : undefined;
  if (!hasForm(klass, "class") || klass.parts?.[0]?.type.form !== "enum") return number;
  const [first] = klass.fields.values();
  const base = first?.declaration?.type && integerTypeNamed(first.declaration.type, scope, line);
  return { ...((base && convert(number, base)) || number), enumeration: klass.path };
}

/** A value as a variable, parameter or cast of the named type makes it. */
export function coerce(
  value: Value,
  type: string | undefined,
  scope: Scope,
  { line }: { line: number },
): Value {
  declaredAs(value, type);
  if (!type || !scope.traits.typesConvert) return value;
  const whole = integerTypeNamed(type, scope, line);
  if (whole) return toInteger(value, whole, type, scope, line);
  if (value.kind === "number") {
    if (/^(bool|BOOL)$/.test(type))
      return { ...boolean(Number(value.value) !== 0), at: value.at, origin: value.origin };
    if (!/^(float|double|Float|Double|CGFloat)$/.test(type))
      return scope.traits.enumsAreIntegers ? asEnum(value, type, scope, line) : value;
    const isSingle =
      /^float$/i.test(type) && scope.traits.overloads && scope.numbers.promotesToInt32;
    return {
      ...value,
      value: (isSingle ? Math.fround : Number)(Number(value.value)),
      type: undefined,
    };
  }
  const own = scope.builtIns.convert?.(value, type, scope);
  if (own) return own;
  const isLiteral = hasForm(value, "list", "table") && scope.traits.copiesStructs;
  if (value.kind !== "object" || !(value.implicit || isLiteral)) return value;
  const items = itemsOf(value);
  const itemType = /^\[([\w. ]+)\]$/.exec(type)?.[1];
  if (itemType && items) {
    const converted = items.map((item) => coerce(item, itemType, scope, { line }));
    return Object.assign(listOf(converted, scope), { itemType });
  }
  const klass = typeNamed(type, scope, line);
  if (klass?.kind !== "object") return value;
  if (value.implicit)
    return klass.form === "class" ? getMember(klass, value.implicit, scope, line) : value;
  if (isOptionSet(klass) && items) {
    const union = rawValueOf(
      listOf(
        items.map((item) => coerce(item, type, scope, { line })),
        scope,
      ),
      scope,
    );
    return union?.kind === "number" ? { ...union, of: klass } : (union ?? value);
  }
  if (!scope.traits.braceInitializers || value.variable) return value;
  if (klass.parts?.[0]?.type.form === "enum") return items?.[0] ?? integer(0);
  return fromBraces(value, klass, scope, line);
}

/** `Type x = { … }`, by position or by designator. */
function fromBraces(braces: Obj, klass: Obj, scope: Scope, line: number): Value {
  const items = itemsOf(braces);
  const call = {
    name: lastName(klass.path),
    path: klass.path,
    receiver: undefined,
    labels: [],
    scope,
    line,
  };
  if (klass.form === "class") {
    const entries = entriesOf(braces, scope);
    if (!items && instanceFields(klass).length === 0) return braces;
    return build(klass, {
      ...call,
      args: entries.map(([, v]) => v),
      labels: items ? [] : entries.map(([key]) => key),
    });
  }
  const struct = scope.machine.host.call({ ...call, args: [braces] });
  return hasForm(struct, "struct") ? struct : braces;
}

/** A copy of a value type that existed before `since`. Anything else is shared. */
export function copyOf(value: Value, scope: Scope, since = Infinity, depth = 0): Value {
  const { copiesStructs, copiesCollections } = scope.traits;
  if (!copiesStructs || isPrimitive(value) || depth > 8) return value;
  if (value.kind === "either")
    return { ...value, options: value.options.map((o) => copyOf(o, scope, since, depth)) };
  if (copiesCollections && value.form === "unknown") value.wasCopied = true;
  const isCollection = hasForm(value, "list", "table");
  const isCopied = value.form === "struct" || value.isValue || (isCollection && copiesCollections);
  if (!isCopied || value.createdAt > since) return value;
  const copy = new Obj(value.form, value.path);
  Object.assign(copy, { protos: value.protos, reason: value.reason, isValue: value.isValue });
  scope.machine.spend(value.fields.size >> 3);
  for (const [name, slot] of value.fields) {
    const { declaration, entryPoint, pending } = slot;
    const held =
      slot.value && !declaration?.reference
        ? copyOf(slot.value, scope, Infinity, depth + 1)
        : slot.value;
    if (held !== slot.value && held?.kind === "object")
      Object.assign(held, { holder: copy, variable: name });
    copy.fields.set(
      name,
      Object.assign(new Slot(held, copy.createdAt), { declaration, entryPoint, pending }),
    );
  }
  if (definesCopying(value))
    forgetFields(
      copy,
      {
        code: "unmodelled",
        subject: value.path,
        at: scope.machine.frame?.at ?? scope.place({ line: 1 }),
      },
      scope,
    );
  return copy;
}

/** Whether an object's class has its own copy constructor or assignment. */
function definesCopying(object: Obj): boolean {
  const constructors = object.find(CONSTRUCTOR)?.value;
  const takesOwnType = ({ func: { params } }: Closure) =>
    params.length === 1 && !params[0]?.pointer && params[0]?.type === object.path;
  return (
    !!object.find("operator=") ||
    (hasForm(constructors, "function") && !!constructors.closures?.some(takesOwnType))
  );
}

/** The implicit member `.name`, if only one of the project's types has such a member. */
export function implicitMember(name: string, scope: Scope, line: number): Value {
  const owners = new Set(scope.machine.program.typesWith.get(name));
  const [only] = owners;
  if (only && owners.size === 1 && !/^(max|min|zero|init)$/.test(name))
    return getMember(only, name, scope, line);
  const value = scope.unknown(owners.size > 1 ? "ambiguous" : "undeclared", name, { line });
  value.implicit = name;
  return value;
}

export const asOption = (number: Num, klass: Obj): Value => ({
  ...(convert(number, number.type ?? UINT32) ?? number),
  of: klass,
});
