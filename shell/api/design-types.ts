// What solve, fix, port and emit take and return. docs/design.md explains them.
import type { Edit, Scene, Verdict, Wish } from "./types.js";

/** Two bodies, or the query `a` and the body `b`, that behave differently than before. */
export interface PairChange {
  a: string;
  b: string;
  /** For a query, only `hits` counts. */
  before: Verdict & { hits?: boolean };
  after: Verdict & { hits?: boolean };
  message: string;
  /** Present if it depends on an unknown field whether they differ. */
  unknown?: true;
  /** For a loss in a port: why the new engine cannot keep it, and the way round. */
  reason?: string;
}

/** A body that has become another kind of thing, and what that means for the game. */
export interface BodyChange {
  body: string;
  field: "type" | "sensor";
  message: string;
}

export interface Diff {
  /** No pair that both scenes have behaves differently. */
  same: boolean;
  /** The names of bodies and queries. */
  added: string[];
  removed: string[];
  changed: PairChange[];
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
  changes: BodyChange[];
}

export interface FixOptions {
  /** Leave as many of the other pairs as they are as can be, however many edits that takes. */
  keepOtherPairs?: boolean | undefined;
  /** Make as few edits as can be, whatever the side effects. */
  fewestEdits?: boolean | undefined;
  /** The names of bodies and queries that must not be edited. */
  lock?: readonly string[] | undefined;
}

export interface RepairEdit extends Edit {
  /** It changes a body's type, because nothing else can meet the wishes. */
  lastResort: boolean;
}

/** One thing to do in the engine. A cell of a layer matrix is one step, but shows in several masks. */
export interface Step {
  message: string;
  /** The indices of the edits that it causes. */
  edits: number[];
}

export interface Repair {
  ok: true;
  scene: Scene;
  edits: RepairEdit[];
  steps: Step[];
  /** It is proven that fewer edits would not do. */
  fewest: boolean;
  /** Each change of behaviour that no wish asked for. */
  sideEffects: PairChange[];
  changes: BodyChange[];
  /** What to know before making the edits. */
  caution?: string;
  /** It corrects a value that looks like a slip. */
  mendsOddValue: boolean;
  /** The next best, in order. */
  alternatives: Repair[];
}

export interface Port {
  scene: Scene;
  /** The pairs whose behaviour was not kept. */
  losses: PairChange[];
  changes: BodyChange[];
}

export type CodeLanguage =
  | "c"
  | "cpp"
  | "gdscript"
  | "java"
  | "javascript"
  | "lua"
  | "python"
  | "swift"
  | "csharp"
  | "typescript";

export interface CodeTarget {
  id: CodeLanguage;
  label: string;
}
