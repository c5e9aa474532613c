// Whether anything that could matter was left unread.
import type { Hint, Skipped } from "../types.js";

/** The hints which say that some code was not followed, or that some bodies are not listed. */
const GAPS =
  /^(conflict|not-parsed|not-followed|not-read|script-not-read|time-limit|too-long|too-many-(bodies|queries))$/;

export const isGap = ({ code }: Pick<Hint, "code">): boolean => GAPS.test(code);

/** Fonts and terrains make huge files of this kind. What one might hold is unknown without it. */
const ONLY_VALUES = /\.asset$/i;

/** A file that could not be opened may hold anything. */
export const isUnopened = ({ code, path }: Skipped): boolean =>
  code === "unreadable" || (code === "size" && !ONLY_VALUES.test(path));
