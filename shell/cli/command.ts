// What a command is. Each has one file in commands/, and one line in commands/all.ts.
import type { MaskLab } from "../api/index.js";
import type { Language, Phrase } from "../text/language.js";
import type { Terminal } from "./terminal.js";

export const Exit = {
  fine: 0,
  /** A wish fails, cannot be met or cannot be told; lint warns; or behaviour differs. */
  failed: 1,
  badInput: 2,
} as const;
export type Exit = (typeof Exit)[keyof typeof Exit];

export interface Option {
  name: string;
  short?: string;
  /** What help calls its value, such as `ENGINE`. Without this, the option is a switch. */
  value?: string;
  required?: boolean;
  repeatable?: boolean;
  help: Phrase;
}

/** The options that were given. */
export interface Flags {
  has(option: Option): boolean;
  value(option: Option): string | undefined;
  values(option: Option): string[];
}

export interface Context {
  lab: MaskLab;
  language: Language;
  say(phrase: Phrase): string;
  flags: Flags;
  /** For results. */
  out: Terminal;
  /** For everything else. */
  err: Terminal;
}

export interface Command {
  name: string;
  /** Such as `["FILE", "A", "B"]`. The last may be optional, `[ID]`, or one or more, `PATH…`. */
  operands: string[];
  options: Option[];
  summary: Phrase;
  /** Command lines, without the leading `masklab`. */
  examples: string[];
  /** Gets as many operands as it declared. Throws a `MaskLabError` on bad input. */
  run(context: Context, ...operands: string[]): Promise<Exit>;
}
