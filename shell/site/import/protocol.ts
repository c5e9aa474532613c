// What the page and the import worker say to each other.
import type { EngineId } from "../../api/types.js";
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
}

export type Reply =
  | { progress: ImportProgress }
  | { result: ImportResult }
  | { failure: string; candidates: EngineId[]; skipped: Skipped[] };
