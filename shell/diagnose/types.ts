// What `diagnose`, `diffSources` and `lintSources` take and return. docs/why.md explains each part.
import type { Diff, PairChange } from "../api/design-types.js";
import type { BodyInput, Field, FieldValue, Finding, QueryInput } from "../api/types.js";
import type { ImportOptions, Place } from "../import/types.js";

/** Values that the source leaves unknown, and states to choose among those that the game switches. */
export interface Supplied {
  bodies?: readonly BodyInput[] | undefined;
  queries?: readonly QueryInput[] | undefined;
}

export interface DiagnoseOptions extends ImportOptions, Supplied {
  /** The names of bodies and queries that must not be edited. */
  lock?: readonly string[] | undefined;
  /** The path that a patch gives a file, if that is not the one that it was given with. */
  patchPath?: ((path: string) => string) | undefined;
}

/** A line of source, and the part of it that is meant. */
export interface Excerpt extends Place {
  source: string;
  /** From 1, in UTF-16 code units, as `length` is. */
  column: number;
  length: number;
}

/** Some neighbouring lines that a patch changes. */
export interface Hunk extends Place {
  removed: string[];
  added: string[];
}

export interface Cause extends Excerpt {
  /** Stable, unlike `message`. */
  code: string;
  message: string;
  /** The edit, in the engine's words. */
  advice?: string;
  /** A unified diff for `git apply`. The patched text has been imported, and mends the cause. */
  patch?: string;
  hunks?: Hunk[];
  /** The other kinds that take their values from a line that the patch edits. */
  alsoAffects?: string[];
  /** What else would behave differently after the patch. */
  sideEffects?: string[];
}

/** A value that the game sets later, and that changes the answer. */
export interface State extends Place {
  body: string;
  field: Field;
  /** Missing if it cannot be told. */
  value?: FieldValue;
  met: boolean | null;
  message: string;
}

/** A value that the verdict rests on. Its place is the body's own if the source never sets it. */
export interface DecidingValue extends Place {
  body: string;
  field: Field;
  /** With the game's own constants, or `?`. */
  written: string;
  isDefault: boolean;
}

export interface Diagnosis {
  /** `null` if it cannot be told. `causes` then says what is missing. */
  met: boolean | null;
  summary: string;
  /** The likeliest first. */
  causes: Cause[];
  /** The scene's names for the two. For a wish by category, the first pair that fails. */
  a: string;
  b: string;
  values: DecidingValue[];
  states: State[];
}

export interface PlacedChange extends PairChange, Excerpt {}

export interface SourceDiff extends Omit<Diff, "changed"> {
  /** Each with its line in the later version. */
  changed: PlacedChange[];
  /** False if part of either version was left unread. `same` is then false too. */
  complete: boolean;
}

export interface PlacedFinding extends Finding, Excerpt {}
