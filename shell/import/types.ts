// What `importSources` takes and returns. docs/import.md explains each part.
import type { EngineId, EngineName, Field, FieldValue, Scene } from "../api/types.js";

/** @deprecated Nothing takes or gives one, and it does not grow with new languages. */
export type SourceLanguage =
  "cpp" | "objc" | "java" | "swift" | "gdscript" | "javascript" | "typescript" | "tsx" | "lua";

/** A file, as `text` or as `bytes` in UTF-8, UTF-16 or GBK. A pasted snippet needs no path. */
export interface SourceFile {
  path?: string | undefined;
  text?: string | undefined;
  bytes?: Uint8Array | ArrayBuffer | undefined;
  /** For a paste: its language, such as `cpp`, `C++` or `py`. Otherwise the text tells. */
  language?: string | undefined;
  /** Read it even where `shouldSkip` says not to. */
  force?: boolean | undefined;
}

export interface ImportProgress {
  phase: "reading" | "evaluating";
  /** In files while reading. The total may grow while evaluating. */
  done: number;
  total: number;
}

export interface ImportOptions {
  /** Needed only if the files use several engines. */
  engine?: EngineName | undefined;
  /** The language of reasons and errors: `en` or `zh-CN`. */
  lang?: string | undefined;
  onProgress?: ((progress: ImportProgress) => void) | undefined;
  signal?: AbortSignal | undefined;
  /** In seconds. When it is reached, the result holds what is known by then, and is not `complete`. */
  timeLimit?: number | undefined;
  /** What your own walk of the folder left out. It is added to the result's, and counts for `complete`. */
  skipped?: readonly Skipped[] | undefined;
  /** The address of dist/grammars, if it is not beside the script. */
  grammars?: string | URL | undefined;
}

export interface Place {
  path: string;
  /** From 1. */
  line: number;
}

/** Where a body or a query is made, and where each field that the source sets gets its value. */
export interface BodySource extends Place {
  /** Set on a name that is not in the scene: the name that the scene has for it. */
  kind?: string;
  fields: Partial<Record<Field, Place>>;
}

export interface UnknownValue extends Place {
  body: string;
  field: Field;
  /** Stable, unlike `reason`. */
  code: string;
  reason: string;
}

/** A write after the body's creation, as in an event handler. The scene does not include it. */
export interface LaterChange extends Place {
  body: string;
  field: Field;
  /** Missing if it cannot be told. */
  value?: FieldValue;
}

/** Something in the source that deserves a look. */
export interface Hint extends Place {
  code: string;
  message: string;
  body?: string;
  field?: Field;
}

export type SkipCode =
  | "binary"
  | "build"
  | "hidden"
  | "ignored"
  | "language"
  | "link"
  | "minified"
  | "size"
  | "unreadable"
  | "vendored";

/** A file, or a whole folder. */
export interface Skipped {
  path: string;
  code: SkipCode;
  reason: string;
}

export interface ImportResult {
  scene: Scene;
  /** False if anything that could matter was left unread. `hints` or `skipped` says what. */
  complete: boolean;
  sources: Record<string, BodySource>;
  unknown: UnknownValue[];
  changes: LaterChange[];
  hints: Hint[];
  skipped: Skipped[];
}

/** The `MaskLabError` for files that show several engines, or none, has these too. */
export interface EngineChoice {
  candidates: EngineId[];
  skipped: Skipped[];
}
