import { type ErrorPlace, MaskLabError } from "../api/error.js";
import type { Phrase } from "../text/language.js";

/** A command line that makes no sense. It is answered with a pointer to the help. */
export class UsageError extends Error {
  readonly phrase: Phrase;

  constructor(phrase: Phrase) {
    super(phrase[0]);
    this.phrase = phrase;
  }
}

/** Bad input in a named file. The message is `file:line:column: cause`. */
export class FileError extends Error {
  constructor(file: string, { reason, path, line, column }: ErrorPlace & { reason: string }) {
    const place = line === undefined ? file : `${file}:${line}:${column}`;
    super(`${place}: ${reason}${path ? ` (${path})` : ""}`);
  }
}

/** Runs `work`, and blames `file` for any bad input that it meets. */
export function blaming<T>(file: string, work: () => T, { showPath = true } = {}): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof MaskLabError
      ? new FileError(file, showPath ? error : { reason: error.reason })
      : error;
  }
}

const NOT_FOUND: Phrase = ["There is no such file.", "没有这个文件。"];
const NOT_ALLOWED: Phrase = ["Permission denied.", "没有权限。"];
const SYSTEM_ERRORS: Record<string, Phrase> = {
  ENOENT: NOT_FOUND,
  ENOTDIR: NOT_FOUND,
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EISDIR: ["This is a folder, not a file.", "这是文件夹，不是文件。"],
  ENOSPC: ["The disk is full.", "磁盘已满。"],
  EROFS: ["The file system is read-only.", "文件系统是只读的。"],
  EADDRINUSE: ["The port is in use.", "端口已被占用。"],
};

/** What the operating system said, in plain words where it is a common complaint. */
export function explainSystemError(error: unknown): Phrase {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return SYSTEM_ERRORS[code] ?? [message, message];
}
