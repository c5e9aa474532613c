// What the importer must know about a language. Each folder here fills one of these in.
import type { Semantics } from "../evaluator/semantics.js";
import type { Grammar } from "../syntax/grammars.js";
import type { LoweringRules } from "../syntax/lowering.js";
import type { MappedText } from "../syntax/mapped-text.js";

/** A kind of text file: a language, or an engine's format for scenes and settings. */
export interface FileFormat {
  id: string;
  /** Matches the paths of its files. */
  paths: RegExp;
  /** Whether a file is in this format, though its path says that it is in `named`. */
  claims?(named: FileFormat, text: string): boolean;
  /** What gives away pasted text, which has no path. Of all marks that match, the surest wins. */
  marks: [certainty: number, pattern: RegExp][];
  /** Matches its comments, which must not count as signs of an engine. */
  comments: RegExp;
  /** Picks the code out of a file that holds other things too. */
  extract?(file: MappedText): MappedText;
  /** Projects of any engine have such files, so it is not worth a word if they are not used. */
  isCommon?: boolean;
  /** A long file of very long lines is a bundle, and is not read. */
  mayBeMinified?: boolean;
  /** Whether a file is a whole library that was copied into the game, and so is not read. */
  isLibrary?(text: string): boolean;
}

export interface LanguageDefinition extends FileFormat, Semantics {
  /** As people write it, such as `C++`. */
  label: string;
  grammar: Grammar;
  lowering: LoweringRules;
}

/** Both kinds of C's comments, and strings, since those may hold a `//`. */
export const SLASH_COMMENTS = /"(?:[^"\\\n]|\\.)*"|\/\*[\s\S]*?(?:\*\/|$)|\/\/.*/g;
