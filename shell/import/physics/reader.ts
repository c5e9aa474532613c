// What the importer must know about an engine. Each file or folder in engines/ fills one of these in.
import type { EngineId, Field, Scene } from "../../api/types.js";
import type { Phrase } from "../../text/language.js";
import type { Framework } from "../evaluator/conventions.js";
import type { Call, Host } from "../evaluator/machine.js";
import type { Scope } from "../evaluator/scope.js";
import {
  boolean,
  duplicate,
  integer,
  type Obj,
  type Primitive,
  string,
  type Value,
} from "../evaluator/values.js";
import type { FileFormat, LanguageDefinition } from "../languages/definition.js";
import type { MappedText, Rewrite } from "../syntax/mapped-text.js";
import type { Place, Skipped } from "../types.js";
import type { Collider } from "./collider.js";
import type { Notice } from "./notices.js";
import type { Physics } from "./physics.js";
import type { Wiring } from "./wiring.js";

export type Literal = number | boolean | string;

/** A field, or a field and what a switch means for it: `["type", "dynamic", "static"]`. */
export type FieldAccess = string | readonly [field: string, on: Literal, off: Literal];

/** What shows that a project uses an engine. */
export interface Evidence {
  /** One file that shows it. */
  path: string;
  /** It counts only if nothing shows any engine for sure. */
  isWeak?: boolean;
  /** Shown if the engine was chosen on this evidence. */
  notice?: Notice;
}

/** An engine's files that are not code: scenes, prefabs and settings. */
export interface Project extends Pick<Host, "resource" | "global" | "call"> {
  /** The roots of the scene whose scripts are starting. Nothing has been simulated yet. */
  readonly starting?: readonly unknown[] | undefined;
  /** Gives any scripts that the file holds, to be read as code. */
  add(source: Source): Source[];
  /** Builds each scene, yielding between them. Every script's top level has run by then. */
  run(): Iterable<void>;
  /** The names that the editor gives to the bits. */
  layerNames(sources: Source[]): Map<number, string>;
}

/** A file that is to be read. */
export interface Source {
  path: string;
  format: FileFormat;
  /** With `\n` for every line end. */
  code: MappedText;
}

/** How to know the engine's own source, if a game keeps a copy. */
export interface OwnCode {
  /** Matches a folder's whole name. */
  folders?: RegExp;
  /** Matches a file's path to its end, or a folder's to its slash. */
  paths?: RegExp;
  text?: RegExp;
}

export interface EngineReader {
  id: EngineId;
  /** A name that it shares with its other versions. It means the one detected, or else the newest. */
  family?: string;
  /** The width of a mask in the game's code. */
  bits: number;
  /** A scene's fields, and any further state that `derive` turns into those. */
  defaults: Record<string, Literal>;
  /** What code reads from a query before it is set, if that is not "hits everything". */
  queryDefaults?: Record<string, Literal>;

  // Its files

  languages: readonly LanguageDefinition[];
  /** `sources` holds only files in its languages and its project's formats. */
  detect(sources: Source[]): Evidence | undefined;
  /** Why a project that seems to be this engine's cannot be read. */
  refusal?(sources: Source[], skipped: Skipped[]): Phrase | undefined;
  project?: { formats: readonly FileFormat[]; open(physics: Physics): Project };
  ownCode?: OwnCode;
  /** Macros from its headers, which are never read, for languages with a preprocessor. */
  macros?: readonly Rewrite[];
  framework: Framework;

  // Its API, as tables

  /** The name that the tables have for a member which this language spells otherwise. */
  usualName?(name: string, scope?: Scope): string;
  /** The fields that the parts of a body take from the whole. */
  shared: readonly string[];
  /** Words, besides those in the tables below, that show code to concern bodies. */
  words: RegExp;
  /** Calls that make a body, by their path, and what they set. The first that matches counts. */
  makers?: readonly (readonly [path: RegExp, fields: Record<string, Literal>])[];
  setters: Record<string, FieldAccess>;
  getters?: Record<string, FieldAccess>;
  properties?: Record<string, FieldAccess>;
  /** How a node's body is reached: a property, a getter and a setter. */
  link?: { property?: string; get: RegExp; set: RegExp };
  /** The value of one of the engine's own constants. */
  constant?(name: string): Literal | undefined;
  /** Whether an object that was not seen being made may be taken for a body. */
  mayBeBody?(object: Obj): boolean;
  /** Whether a struct of this type holds a filter, which unseen code could fill in. */
  isDefinition?(type: string): boolean;

  // Whatever does not fit a table. No value, or `false`, means "not handled".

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

  // After the evaluation

  /** Called once, when all the code has been followed. */
  finish?(physics: Physics): void;
  /** Turns a collider's further state into a scene's fields. */
  derive?(collider: Collider, physics: Physics): void;
  /** Adds what is neither a body nor a query. `namesOf` gives the kinds that a collider is listed as. */
  extendScene?(scene: Scene, namesOf: (collider: Collider) => string[], physics: Physics): void;
  /** The scene's field that a later change of further state shows as. */
  reportedAs?: Record<string, Field>;
  /** Fields that only code can set, besides `group` and `events`: no editor's file has them. */
  setOnlyInCode?: readonly Field[];
  /** Whether code at this place runs on a port whose masks are not cut to `bits`. */
  keepsHighBits?(at: Place): boolean;
  /** What `why` needs beyond the masks. */
  wiring?: Wiring;
}

/** Whether a file matches outside its comments. */
export const mentions = (pattern: RegExp, { code: { text }, format }: Source): boolean =>
  pattern.test(text) && pattern.test(text.replace(format.comments, ""));

/** The usual way to detect an engine: by words that only its users write. */
export const byWords =
  (pattern: RegExp) =>
  (sources: Source[]): Evidence | undefined => {
    const path = sources.find((source) => mentions(pattern, source))?.path;
    return path === undefined ? undefined : { path };
  };

/** The start-up methods that many frameworks have, with an engine's own in their midst. */
export const usualStartUp = (...own: string[]): string[] => [
  "init",
  "onCreate",
  "onLoad",
  "preload",
  "create",
  ...own,
  "show",
  "onEnter",
];

export function toValue(plain: Literal): Value {
  if (typeof plain === "number") return integer(plain);
  return typeof plain === "string" ? string(plain) : boolean(plain);
}

export const defaultOf = (plain: Literal): Value =>
  Object.assign(duplicate(toValue(plain) as Primitive), { isDefault: true });

export const entryOf = <T>(table: Record<string, T> | undefined, name: string): T | undefined =>
  table && Object.hasOwn(table, name) ? table[name] : undefined;
