// What an expression can be worth. Whatever cannot be told is an object of the form "unknown".
import type { Expr, Func, Macro, Span, TypeDecl, Variable } from "../syntax/ir.js";
import type { Place } from "../types.js";
import type { Arguments } from "./machine.js";
import type { Position } from "./open-lists.js";
import type { Scope } from "./scope.js";

export type UnknownCode =
  | "ambiguous"
  | "branch"
  | "call"
  | "changes"
  | "conflict"
  | "counter"
  | "editor"
  | "elsewhere"
  | "escapes"
  | "expression"
  | "loop"
  | "missing"
  | "parameter"
  | "perPair"
  | "syntax"
  | "tooLong"
  | "undeclared"
  | "unmodelled"
  | "unset"
  | "wide";

/** Why a value is not known. */
export interface UnknownReason {
  code: UnknownCode;
  subject: string;
  at: Place;
}

/** An operator that was probably meant to be `|`. It matters only if its result becomes a mask. */
export interface SuspectOperator {
  op: string;
  at: Place;
}

export interface IntegerType {
  bits: number;
  signed: boolean;
}

/** One step of a value's way through the source. */
export interface Origin {
  /** Missing, like `span`, for what the source does not spell out, such as the `|` of a `|=`. */
  expr?: Expr | undefined;
  span?: Span | undefined;
  /** The step before, if this one only handed the value on. */
  from?: Origin | undefined;
  /** If this step computed the value. Each operand has its own origin. */
  op?: string | undefined;
  operands?: Primitive[] | undefined;
}

interface Provenance {
  origin?: Origin | undefined;
  /** The line to edit, in order to change this value. */
  at?: Place | undefined;
  /** The engine's default, which the source never wrote. */
  isDefault?: boolean;
  suspectOperators?: SuspectOperator[] | undefined;
}

export interface Num extends Provenance {
  kind: "number";
  value: bigint | number;
  type?: IntegerType | undefined;
  /** The constant that it was read from. */
  label?: string | undefined;
  /** The constants that its bits came from. */
  names?: [bit: number, name: string][] | undefined;
  /** The option set that it belongs to. */
  of?: Obj | undefined;
  /** The enum of integers that it is a constant of, which chooses between overloads. */
  enumeration?: string | undefined;
}

export type Primitive =
  | Num
  | (Provenance & { kind: "string"; value: string })
  | (Provenance & { kind: "boolean"; value: boolean })
  | (Provenance & { kind: "nil"; value?: undefined; isNull?: boolean | undefined });

/** One of several objects. If `exclusive`, each exists only where the others do not. */
export interface Either {
  kind: "either";
  options: Value[];
  reason: UnknownReason;
  exclusive: boolean;
}

export type Value = Primitive | Obj | Either;

/** Where the engine enters the game's code: a file's top level, an object's start-up, or a function that nothing calls. */
export interface EntryPoint {
  kind: "setup" | "handler" | "other";
  name: string;
  /** It is a function's one run for all its calls that were deferred. */
  isShared?: boolean;
}

let clock = 0;
/** Orders the making of objects and variables against the forks of the journal. */
export const tick = (): number => ++clock;

/** A place that can be read and written, as a pointer or a reference holds it. */
export interface Reference {
  get(): Value;
  /** `since` is when the value began to be evaluated. */
  set(value: Value, writer?: Expr, since?: number): void;
}

/** A variable or a field. */
export class Slot {
  /** Computes the value at its first use. */
  pending?: (() => Value) | undefined;
  declaration?: Variable | undefined;
  macro?: Macro;
  /** When, and by which assignment, it was last written. */
  entryPoint?: EntryPoint | undefined;
  writer?: unknown;
  writtenAt = 0;
  /** The function whose local it is. */
  home?: Func | undefined;
  /** The earlier variable of this name in the same block, which a closure may still see. */
  shadows?: Slot | undefined;
  /** The place that it is another name for. */
  alias?: Reference | undefined;

  constructor(
    public value: Value | undefined,
    readonly createdAt = tick(),
  ) {}
}

export interface Closure {
  func: Func;
  scope: Scope;
}

export type Form =
  | "unknown"
  /** Made by code that is not in the project, such as a sprite. */
  | "foreign"
  | "table"
  | "list"
  | "struct"
  | "instance"
  | "class"
  | "function"
  | "module"
  | "pointer";

export class Obj {
  readonly kind = "object";
  readonly createdAt = tick();
  /** Earlier, if it stands for a member that was there before anything asked for it. */
  existsSince = this.createdAt;
  #fields: Map<string, Slot> | undefined;
  /** Its class, or a class's bases. */
  protos: Obj[] = [];
  /** Why it, or any field that it seems to lack, is unknown. */
  reason?: UnknownReason | undefined;
  /** The variable that owns it, and the object that this is a field of. */
  variable?: string;
  holder?: Obj | undefined;
  /** A name that the game gives it, and the first string that it was made with. */
  label?: string | undefined;
  asset?: string | undefined;
  /** An unknown value that is a member, or the result of a method, of this one. */
  parent?: Obj | undefined;
  /** The types that an unknown value was declared with or cast to, the latest first. */
  declaredTypes?: string[];
  /** An implicit member, `.name`, while its type is still to be found. */
  implicit?: string;
  /** A function's overloads. */
  closures?: Closure[];
  /** A class's declarations, each with the scope of its members. */
  parts?: { type: TypeDecl; scope: Scope }[];
  /** A module's variables. */
  scope?: Scope;
  /** What calling it does, if it is a function that was bound to an object or to arguments. */
  call?: (given: Arguments) => Value;
  /** The type that a list converts its items to. */
  itemType?: string | undefined;
  /** The result of a call that only looks like a constructor's, and so may be any value. */
  declare isGuess?: boolean;
  /** If it is an unknown index or length of a list. */
  position?: Position;
  /** A deferred call returned it, so it may be any body that the shared run makes. */
  declare isDeferredResult?: boolean;
  /** Something was put at this unknown index. */
  isIndex?: boolean;
  /** The global or field that a list or an unknown value was last read from. An item has its list's. */
  readFrom?: string | undefined;
  isItem?: boolean;
  /** Why any of its fields may be replaced whenever a call is deferred. */
  rewriter?: UnknownReason;
  /** When its items last may have changed places. */
  rearrangedAt = 0;
  /** An instance that was made under a condition which may not hold. */
  declare isMadeOnOnePath?: boolean;
  /** An unknown object that also stands for its copies. */
  declare wasCopied?: boolean;
  /** A list of unknown length that has held too many items to choose between. */
  isCrowded?: boolean;
  /** Writes to it have no effect. */
  isFrozen?: boolean;
  /** What a pointer points to. */
  target?: Reference;
  /** An object of a class that is copied as a struct is. */
  isValue?: boolean | undefined;

  /** `path` is a class's name, or how a foreign value was reached: `Sprite.create`. */
  constructor(
    public form: Form,
    public path = "",
  ) {}

  /** Made on demand: most objects are unknown values that never get a field. */
  get fields(): Map<string, Slot> {
    this.#fields ??= new Map();
    return this.#fields;
  }

  /** An own field, if it has a slot. Unlike `fields`, this makes no map. */
  own(name: string): Slot | undefined {
    return this.#fields?.get(name);
  }

  get hasFields(): boolean {
    return !!this.#fields?.size;
  }

  /** The slot of an own field, made if need be. It counts as having been there all along. */
  slot(name: string): Slot {
    let slot = this.own(name);
    if (!slot) {
      slot = new Slot(undefined, this.existsSince);
      this.fields.set(name, slot);
    }
    return slot;
  }

  /** Itself and all that it inherits from, nearest first. */
  lineage(): Obj[] {
    const found: Obj[] = [this];
    for (const { protos } of found)
      for (const proto of protos) if (!found.includes(proto)) found.push(proto);
    return found;
  }

  find(name: string): Slot | undefined {
    const own = this.#fields?.get(name);
    if (isFilled(own)) return own;
    if (this.protos.length === 0) return undefined;
    return this.lineage()
      .find(({ fields, form }) => form !== "unknown" && isFilled(fields.get(name)))
      ?.fields.get(name);
  }
}

const isFilled = (slot: Slot | undefined) => !!(slot?.value ?? slot?.pending ?? slot?.macro);

export const NIL: Value = { kind: "nil" };
export const integer = (value: bigint | number): Num => ({ kind: "number", value: BigInt(value) });
export const string = (value: string): Primitive => ({ kind: "string", value });
export const boolean = (value: boolean): Primitive => ({ kind: "boolean", value });

export function unknown(reason: UnknownReason, path = ""): Obj {
  const value = new Obj("unknown", path);
  value.reason = reason;
  return value;
}

export const isPrimitive = (value: Value): value is Primitive =>
  value.kind !== "object" && value.kind !== "either";

/** Takes up to four forms, and no rest parameter, which would make an array on each call. */
export const hasForm = <F extends Form>(
  value: Value | undefined,
  a: F,
  b?: F,
  c?: F,
  d?: F,
): value is Obj & { form: F } =>
  value?.kind === "object" &&
  (value.form === a || value.form === b || value.form === c || value.form === d);

/** Notes a type that the source claims for a value, which may tell what an unknown one is. */
export function declaredAs(value: Value, type: string | undefined): Value {
  if (type && hasForm(value, "unknown"))
    value.declaredTypes = [type, ...(value.declaredTypes ?? []).filter((other) => other !== type)];
  return value;
}

export const reasonOf = (value: Value | undefined): UnknownReason | undefined =>
  value && !isPrimitive(value) ? value.reason : undefined;

export const optionsOf = (value: Value): Value[] =>
  value.kind === "either" ? value.options : [value];

export const textOf = (value: Value | undefined): string | undefined =>
  value?.kind === "string" ? value.value : undefined;

/** Notes where a value was written, unless an earlier line is the one to edit. */
export const placed = (value: Value, at: Place): Value =>
  isPrimitive(value) && !value.at ? withPlace(value, at) : value;

function withPlace(value: Primitive, at: Place): Primitive {
  const copy = duplicate(value);
  copy.at = at;
  copy.isDefault = false;
  return copy;
}

/** As `{ ...value }`, which is many times slower, since primitives come in many shapes. */
export function duplicate<T extends Primitive>(value: T): T {
  const from = value as Num & { isNull?: boolean };
  const copy: Record<keyof typeof from, unknown> = {
    kind: from.kind,
    value: from.value,
    origin: from.origin,
    at: from.at,
    isDefault: from.isDefault,
    suspectOperators: from.suspectOperators,
    type: from.type,
    label: from.label,
    names: from.names,
    of: from.of,
    enumeration: from.enumeration,
    isNull: from.isNull,
  };
  return copy as T;
}

export function sameValue(a: Value, b: Value): boolean {
  if (!isPrimitive(a) || !isPrimitive(b)) return a === b;
  if (a.kind !== "number" || b.kind !== "number") return a.kind === b.kind && a.value === b.value;
  return a.value >= b.value && a.value <= b.value;
}

/** A value that may be any of more objects than this is simply unknown. */
export const MOST_OPTIONS = 32;

const isUnset = (value: Value) => hasForm(value, "unknown") && value.reason?.code === "unset";

/** What a variable holds after paths that gave it these values. The paths parted at `since`. */
export function merge(
  values: (Value | undefined)[],
  reason: UnknownReason,
  since = Infinity,
): Value {
  // This runs for each variable at each meeting of paths, so it makes no arrays that it can spare.
  let [hasMade, isNew] = [false, true];
  for (const value of values) {
    for (let i = 0, option = nthOption(value, 0); option; option = nthOption(value, ++i)) {
      if (option.kind !== "object" || (option.form !== "instance" && option.form !== "foreign"))
        continue;
      hasMade = true;
      isNew &&= option.createdAt > since;
    }
  }
  const options: Value[] = [];
  let written: Value | undefined;
  for (const value of values) {
    for (let i = 0, option = nthOption(value, 0); option; option = nthOption(value, ++i)) {
      // Code that goes on to use an object runs only on the path that made it.
      if (hasMade && (isUnset(option) || (isNew && option.kind === "nil"))) continue;
      if (isPrimitive(option) && !option.isDefault) written ??= option;
      if (!isAmong(option, options) && options.push(option) > MOST_OPTIONS) return unknown(reason);
    }
  }
  if (options.length <= 1) return written ?? options[0] ?? NIL;
  let [hasObjects, exclusive] = [false, true];
  for (const option of options) {
    if (option.kind !== "object" || option.form === "unknown") continue;
    hasObjects = true;
    exclusive &&= option.createdAt > since && !option.target;
  }
  if (hasObjects) return { kind: "either", options, reason, exclusive };
  const result = unknown(reason);
  result.readFrom = commonSource(options);
  return result;
}

/** The global or field that all the unknown values among these were read from. */
function commonSource(options: Value[]): string | undefined {
  let source: string | undefined;
  for (const option of options) {
    if (option.kind !== "object") continue;
    if (!option.readFrom || (source && source !== option.readFrom)) return undefined;
    source = option.readFrom;
  }
  return source;
}

const nthOption = (value: Value | undefined, n: number): Value | undefined =>
  value?.kind === "either" ? value.options[n] : n === 0 ? (value ?? NIL) : undefined;

function isAmong(value: Value, others: Value[]): boolean {
  if (!isPrimitive(value)) return others.includes(value);
  for (const other of others) if (sameValue(other, value)) return true;
  return false;
}
