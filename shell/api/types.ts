// The plain objects that the API takes and returns. docs/scene.md explains a scene's fields.

import type { EngineId } from "../generated/engines.js";

export type { EngineId };

/** An id in any case, or a usual alias such as `cocos`, `libgdx` or `pymunk`. */
export type EngineName = EngineId | (string & {});

export type BodyType = "dynamic" | "static" | "kinematic" | "character";
export type MaskField = "category" | "collision" | "contact" | "solverCategory" | "solverMask";

/** A field of a body that can change a verdict. */
export type Field = MaskField | "group" | "sensor" | "events" | "allTypes" | "type";
export type FieldValue = number | boolean | BodyType;

/** `3`, `-1`, `1 << 31`, `"0x03"`, `"all"`, `"player|enemy"`, `"~enemy"`, or an array of these. */
export type MaskInput = number | string | readonly (number | string)[];

export type Vec2 = [x: number, y: number];
export type Shape = { box: [width: number, height: number] } | { circle: number };

/** A body with its masks as unsigned numbers. A missing field takes the engine's default. */
export interface Body {
  name: string;
  category?: number;
  collision?: number;
  contact?: number;
  solverCategory?: number;
  solverMask?: number;
  group?: number;
  sensor?: boolean;
  events?: boolean;
  allTypes?: boolean;
  type?: BodyType;
  shape?: Shape;
  position?: Vec2;
  velocity?: Vec2;
  angle?: number;
  count?: number;
  /** Fields whose value an import could not tell. */
  unknown?: Field[];
}

/** What should happen between two bodies. A name means "only that one"; a missing key, no wish. */
export interface Wish {
  a: string;
  b: string;
  collide?: boolean | string;
  notify?: boolean | string;
}

/** A checked scene, as `parse` returns it. */
export interface Scene {
  $schema?: string;
  version: 1;
  engine: EngineId;
  /** The names of bits 0, 1, 2 and so on. `null` skips a bit. */
  categories?: (string | null)[];
  gravity?: Vec2;
  arena?: boolean;
  latch?: boolean;
  bodies: Body[];
  expect?: Wish[];
}

// Inputs are looser than results, so that a literal kept in a variable, or an imported JSON file,
// passes without `as const`. Every call checks its input in full.

/** A body as you may write it. */
export interface BodyInput
  extends Partial<Record<MaskField, MaskInput>>,
    Pick<Body, "name" | "group" | "sensor" | "events" | "allTypes" | "angle" | "count"> {
  type?: BodyType | (string & {});
  shape?: { box: readonly number[] } | { circle: number };
  position?: readonly number[];
  velocity?: readonly number[];
  unknown?: readonly (Field | (string & {}))[];
}

/** A scene as you may write it. */
export interface SceneObject extends Pick<Scene, "$schema" | "arena" | "latch"> {
  version?: number;
  engine?: EngineName;
  categories?: readonly (string | null)[];
  gravity?: readonly number[];
  bodies?: readonly BodyInput[];
  expect?: readonly Wish[];
}

/** A scene, its text, or the bytes of its file in UTF-8 or UTF-16. */
export type SceneInput = SceneObject | string | Uint8Array | ArrayBuffer;

export interface EngineInfo {
  id: EngineId;
  label: string;
  /** Other names that mean this engine, without case or punctuation. */
  aliases: string[];
  alsoKnownAs: string;
  /** How many bits of a mask count. */
  bits: number;
  /** What the engine's editor calls the lowest bit: 1 in Godot, and otherwise 0. */
  firstBitNumber: number;
  fields: Field[];
  /** What the engine itself calls each field. */
  fieldNames: Partial<Record<Field, string>>;
  defaults: Pick<Body, Field>;
  /** Whether the rules were observed on the real engine, or only read in its documentation. */
  evidence: "observed" | "documented";
  evidenceDetail: string;
}

export interface Verdict {
  /** a's motion responds to b. */
  aAffected: boolean;
  bAffected: boolean;
  /** Someone hears of the contact. */
  notifies: boolean;
  aHears: boolean;
  bHears: boolean;
}

/** One AND that the engine computes: a mask of one body against a category of the other. */
export interface Operands {
  maskOf: "a" | "b";
  maskField: MaskField;
  mask: number;
  categoryOf: "a" | "b";
  categoryField: MaskField;
  category: number;
  result: number;
}

/** One check that the engine makes. */
export interface Reason {
  /** Stable, unlike `text`. */
  code: string;
  aspect: "response" | "notification" | "both";
  /** The check passes. */
  open: boolean;
  text: string;
  operands: Operands[];
}

export interface Explanation extends Verdict {
  /** The verdict depends on a field that is listed in a body's `unknown`. */
  unknown: boolean;
  summary: string;
  /** In the order in which the engine decides. */
  reasons: Reason[];
}

/** A verdict in a few words. */
export interface Brief {
  /** Such as "collide", "pass" or "only debris responds". */
  response: string;
  /** Such as "notify", "silent" or "only coin hears". */
  notification: string;
}

export interface MatrixOptions {
  /** Give each row its `brief`. */
  brief?: boolean | undefined;
}

export interface MatrixRow extends Verdict {
  a: string;
  b: string;
  /** Present if the verdict depends on a field that is listed in a body's `unknown`. */
  unknown?: true;
  brief?: Brief;
}

/** A change to one field of one body. */
export interface Edit {
  body: string;
  field: Field;
  from: FieldValue;
  to: FieldValue;
  message: string;
}

export interface Finding {
  code: string;
  severity: "warning" | "note";
  bodies: string[];
  message: string;
  suggestion: string;
  /** These carry out the suggestion, where it is one of field values. */
  edits: Edit[];
}

export interface WishFailure {
  a: string;
  b: string;
  /** The index in the scene's `expect`. */
  wish: number;
  /** It depends on an unknown field, so it may hold or not. */
  undecided: boolean;
  message: string;
}

export interface CheckResult {
  ok: boolean;
  failures: WishFailure[];
}

/** A short lesson. */
export interface Preset {
  id: string;
  title: string;
  caption: string;
  scene: Scene;
}

/** Both count from 1. */
export interface Position {
  line: number;
  column: number;
}

export interface Limits {
  sceneBytes: number;
  nesting: number;
  sceneBodies: number;
  worldBodies: number;
}
