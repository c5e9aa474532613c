// Whether anything that could matter was left unread.
import type { Hint, Skipped } from "../types.js";

/** The hints which say that some code was not followed, or that some bodies are not listed. */
const GAPS =
  /^(conflict|not-parsed|not-followed|not-read|script-not-read|time-limit|too-long|too-many-(bodies|queries))$/;

export const isGap = ({ code }: Pick<Hint, "code">): boolean => GAPS.test(code);

/** A file that could not be opened may hold anything. */
export const isUnopened = ({ code }: Skipped): boolean => code === "size" || code === "unreadable";
