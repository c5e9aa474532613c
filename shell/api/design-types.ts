// What solve, fix, port and emit take and return. docs/design.md explains them.
import type { Edit, Scene, Verdict, Wish } from "./types.js";

/** A pair that behaves differently than before. */
export interface PairChange {
  a: string;
  b: string;
  before: Verdict;
  after: Verdict;
  message: string;
}

/** Why the wishes were not met. */
export interface Refusal {
  ok: false;
  /** `impossible` is proven. After `gave-up` there may still be a way. */
  reason: "impossible" | "gave-up";
  /** Wishes that cannot be met together, though they can without any one. Empty after `gave-up`. */
  conflict: Wish[];
  /** Where they are in the scene's `expect`. */
  conflictIndices: number[];
  /** It is proven that no conflict has fewer wishes. */
  smallest: boolean;
  message: string;
  /** The usual way round. */
  workaround: string;
}

export interface SolveOptions {
  /** Let kinds share bits, to use as few as can be found. */
  minimal?: boolean | undefined;
}

export interface Solution {
  ok: true;
  scene: Scene;
  /** How many category bits are in use. */
  bits: number;
  /** With `minimal`: it is proven that no masks give this behaviour with fewer bits. */
  fewest: boolean;
  /** Each change of behaviour that no wish asked for. */
  sideEffects: PairChange[];
}

export interface FixOptions {
  /** Spend more edits where that leaves more of the other pairs as they are. */
  keepOtherPairs?: boolean | undefined;
}

export interface RepairEdit extends Edit {
  /** It changes a body's type, because nothing else can meet the wishes. */
  lastResort: boolean;
}

export interface Repair {
  ok: true;
  scene: Scene;
  edits: RepairEdit[];
  /** It is proven that fewer edits would not do. */
  fewest: boolean;
  /** Each change of behaviour that no wish asked for. */
  sideEffects: PairChange[];
  /** What to know before making the edits. */
  caution?: string;
}

export interface Port {
  scene: Scene;
  /** The pairs whose behaviour was not kept. */
  losses: PairChange[];
}

export type CodeLanguage =
  "c" | "cpp" | "gdscript" | "java" | "javascript" | "lua" | "python" | "swift";

export interface CodeTarget {
  id: CodeLanguage;
  label: string;
}
