// What the page and the import worker say to each other.
import type { AnyWish } from "../../api/index.js";
import type { EngineId } from "../../api/types.js";
import type { Diagnosis, PlacedFinding, Supplied } from "../../diagnose/types.js";
import type { ImportProgress, ImportResult, Skipped } from "../../import/types.js";

/** A file with its path inside the chosen folder. A pasted snippet has none. */
export interface Offered {
  path?: string;
  file: Blob;
  /** The language that the visitor chose for a paste. */
  language?: string;
}

export interface Request {
  files: Offered[];
  skipped: Skipped[];
  engine: EngineId | undefined;
  lang: string;
  /** With a question, the reply is a diagnosis. Without one, it is the import's result. */
  question?: { wish: AnyWish; supplied: Supplied };
}

export interface Failure {
  failure: string;
  candidates: EngineId[];
  skipped: Skipped[];
}

export interface Read {
  result: ImportResult;
  /** What `lintSources` finds. */
  findings: PlacedFinding[];
}

export type Answer = Read | { diagnosis: Diagnosis } | Failure;
export type Reply = Answer | { progress: ImportProgress };
