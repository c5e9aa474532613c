// How the languages differ, once they are lowered to the same IR.
import type { SourceLanguage } from "../types.js";

export interface Dialect {
  /** c and java: fixed widths. script: doubles. exact: as wide as it takes, until it has a type. */
  numbers: "c" | "java" | "script" | "exact";
  /** `/` on two integers gives an integer. */
  wholeDivision: boolean;
  /** `a || b` gives one of its operands, and not a boolean. */
  logicKeepsOperand: boolean;
  zeroIsTrue: boolean;
  /** A bare name may mean a member of `self`. */
  implicitSelf: boolean;
  /** Assigning a struct copies it. */
  copiesStructs: boolean;
  /** A constructor that does not call its base's has it called first. */
  chainsConstructors: boolean;
  /** A variable or parameter that was given no value is nil, and not unknown. */
  startsNil: boolean;
  firstIndex: number;
}

const STATIC: Dialect = {
  numbers: "c",
  wholeDivision: true,
  logicKeepsOperand: false,
  zeroIsTrue: false,
  implicitSelf: true,
  copiesStructs: true,
  chainsConstructors: false,
  startsNil: false,
  firstIndex: 0,
};

const SCRIPT: Dialect = {
  ...STATIC,
  numbers: "script",
  wholeDivision: false,
  logicKeepsOperand: true,
  implicitSelf: false,
  copiesStructs: false,
  startsNil: true,
};

export const DIALECTS: Record<SourceLanguage, Dialect> = {
  cpp: { ...STATIC, chainsConstructors: true },
  objc: STATIC,
  java: { ...STATIC, numbers: "java", copiesStructs: false, chainsConstructors: true },
  swift: { ...STATIC, numbers: "exact" },
  gdscript: { ...STATIC, numbers: "exact", copiesStructs: false },
  javascript: SCRIPT,
  typescript: SCRIPT,
  tsx: SCRIPT,
  lua: { ...SCRIPT, numbers: "exact", zeroIsTrue: true, firstIndex: 1 },
};
