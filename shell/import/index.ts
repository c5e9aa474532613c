// masklab/import: reads a game's source, and answers questions about it. None of its code is run.
import { readGame } from "./read-game.js";
import type { ImportOptions, ImportResult, SourceFile } from "./types.js";

export { MaskLabError } from "../api/error.js";
export { diagnose } from "../diagnose/diagnose.js";
export { diffSources } from "../diagnose/diff.js";
/** @internal */
export * as internals from "../diagnose/internals.js";
export { lintSources } from "../diagnose/lint.js";
export type * from "../diagnose/types.js";
export { languages } from "./files/formats.js";
export { gitignoreFolder, PathFilter, type Skip, shouldSkip } from "./files/paths.js";
export { describeSkip } from "./files/skips.js";
export { limits } from "./limits.js";
export { resolveName } from "./report/resolve.js";
export type * from "./types.js";

/**
 * Finds the bodies that the files make, with their masks. Throws a `MaskLabError` if the files show
 * no engine, or several; in that case the error's `candidates` are the choices for `engine`.
 */
export async function importSources(
  files: Iterable<SourceFile>,
  options: ImportOptions = {},
): Promise<ImportResult> {
  return (await readGame(files, options)).result;
}
