// What the importer must know about an engine's API. Each engine's file fills one of these in.
import type { EngineId } from "../../api/types.js";
import type { Call } from "../evaluator/machine.js";
import type { Scope } from "../evaluator/scope.js";
import { boolean, integer, type Obj, string, type Value } from "../evaluator/values.js";
import type { SourceLanguage } from "../types.js";
import type { Collider } from "./collider.js";
import type { Physics } from "./physics.js";

export type Plain = number | boolean | string;

/** A field, or a field and what a switch means for it: `["type", "dynamic", "static"]`. */
export type Access = string | readonly [field: string, on: Plain, off: Plain];

/** A struct's fields in order, with their defaults. */
export interface Layout {
  [field: string]: Plain | Layout;
}

export interface EngineTable {
  id: EngineId;
  languages: readonly SourceLanguage[];
  bits: number;
  /** A scene's fields, and any further state that `derive` turns into those. */
  defaults: Record<string, Plain>;
  /** The fields that the parts of a body take from the whole. */
  shared: readonly string[];
  /** Words, besides those in the tables below, that show code to concern bodies. */
  words: RegExp;
  /** Calls that make a body, by their path, and what they set. The first that matches counts. */
  makers?: readonly (readonly [path: RegExp, fields: Record<string, Plain>])[];
  setters: Record<string, Access>;
  getters?: Record<string, Access>;
  properties?: Record<string, Access>;
  /** How a node's body is reached: a property, a getter and a setter. */
  link?: { property?: string; get: RegExp; set: RegExp };
  structs?: Record<string, Layout>;
  /** The value of one of the engine's own constants. */
  constant?(name: string): Plain | undefined;
  /** Whether an object that was not seen being made may be taken for a body. */
  adopts?(object: Obj): boolean;
  chainsLifecycle?: boolean;

  // For whatever does not fit a table. No value, or `false`, means "not handled".
  calls?: Record<string, (call: Call, physics: Physics) => Value | undefined>;
  call?(call: Call, physics: Physics): Value | undefined;
  get?(object: Obj, name: string, physics: Physics, scope: Scope, line: number): Value | undefined;
  set?(
    object: Obj,
    name: string,
    value: Value,
    physics: Physics,
    scope: Scope,
    line: number,
  ): boolean;
  derive?(collider: Collider, physics: Physics): void;
}

export const ALL_BITS = 0xffffffff;

export function toValue(plain: Plain): Value {
  if (typeof plain === "number") return integer(plain);
  return typeof plain === "string" ? string(plain) : boolean(plain);
}

export const presetOf = (plain: Plain): Value => ({ ...toValue(plain), preset: true }) as Value;

export const entryOf = <T>(table: Record<string, T> | undefined, name: string): T | undefined =>
  table && Object.hasOwn(table, name) ? table[name] : undefined;
