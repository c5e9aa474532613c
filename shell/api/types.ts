// The plain objects that the API takes and returns. docs/scene.md explains a scene's fields.

import type { EngineId } from "../generated/engines.js";

export type { EngineId };

/** An id in any case, or a usual alias such as `cocos`, `libgdx` or `pymunk`. */
export type EngineName = EngineId | (string & {});

export type BodyType = "dynamic" | "static" | "kinematic" | "character";
export type MaskField =
  "category" | "collision" | "contact" | "solverCategory" | "solverMask" | "include" | "exclude";
type SwitchField = "sensor" | "events" | "allTypes" | "sensorEvents" | "monitorable" | "enabled";

/** A field of a body that can change a verdict. */
export type Field = MaskField | SwitchField | "group" | "priority" | "type";
export type FieldValue = number | boolean | BodyType;

/** A field of a query that can change what it hits. */
export type QueryField = "category" | "collision" | "group" | "types" | "sensors" | "solids";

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
  include?: number;
  exclude?: number;
  priority?: number;
  sensorEvents?: boolean;
  monitorable?: boolean;
  enabled?: boolean;
  shape?: Shape;
  position?: Vec2;
  velocity?: Vec2;
  angle?: number;
  count?: number;
  /** Fields whose value an import could not tell. */
  unknown?: Field[];
}

/** A ray cast, a shape cast, or a point or overlap test. A missing field takes the engine's default. */
export interface Query {
  name: string;
  category?: number;
  collision?: number;
  group?: number;
  /** The types of body that it may hit. */
  types?: BodyType[];
  sensors?: boolean;
  solids?: boolean;
  /** The ray that a world casts. */
  from?: Vec2;
  to?: Vec2;
  unknown?: QueryField[];
}

/** What should happen between two bodies. A name means "only that one"; a missing key, no wish. */
export interface Wish {
  a: string;
  b: string;
  collide?: boolean | string;
  notify?: boolean | string;
}

/** In a wish: every body that has this bit. */
export interface ByCategory {
  category: string | number;
}

export interface CategoryWish extends Omit<Wish, "a" | "b"> {
  a: string | ByCategory;
  b: string | ByCategory;
}

export interface QueryWish {
  query: string;
  body: string | ByCategory;
  hits: boolean;
}

export type AnyWish = Wish | CategoryWish | QueryWish;

/** Silences the lint findings with this code that are about each of `bodies`. */
export interface Ignore {
  code: string;
  bodies?: string[];
}

/** A checked scene, as `parse` returns it. Write `Scene<AnyWish>` to read every kind of wish. */
export interface Scene<Wished extends AnyWish = Wish> {
  $schema?: string;
  version: 1;
  engine: EngineId;
  /** The names of bits 0, 1, 2 and so on. `null` skips a bit. */
  categories?: (string | null)[];
  gravity?: Vec2;
  arena?: boolean;
  latch?: boolean;
  bodies: Body[];
  queries?: Query[];
  expect?: Wished[];
  ignore?: Ignore[];
}

// Inputs are looser than results, so that a literal kept in a variable, or an imported JSON file,
// passes without `as const`. Every call checks its input in full.

/** A body as you may write it. */
export interface BodyInput
  extends Partial<Record<MaskField, MaskInput>>,
    Pick<Body, "name" | SwitchField | "group" | "priority" | "angle" | "count"> {
  type?: BodyType | (string & {});
  shape?: { box: readonly number[] } | { circle: number };
  position?: readonly number[];
  velocity?: readonly number[];
  unknown?: readonly (Field | (string & {}))[];
}

/** A query as you may write it. */
export interface QueryInput extends Pick<Query, "name" | "group" | "sensors" | "solids"> {
  category?: MaskInput;
  collision?: MaskInput;
  types?: readonly (BodyType | (string & {}))[];
  from?: readonly number[];
  to?: readonly number[];
  unknown?: readonly (QueryField | (string & {}))[];
}

/** A scene as you may write it. */
export interface SceneObject extends Pick<Scene, "$schema" | "arena" | "latch"> {
  version?: number;
  engine?: EngineName;
  categories?: readonly (string | null)[];
  gravity?: readonly number[];
  bodies?: readonly BodyInput[];
  queries?: readonly QueryInput[];
  expect?: readonly AnyWish[];
  ignore?: readonly { code: string; bodies?: readonly string[] }[];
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
  /** What the engine's editor calls the lowest bit: 1 in Godot and LÖVE, and otherwise 0. */
  firstBitNumber: number;
  /** The project has one symmetric matrix of layers: a category is a layer, and a collision mask its row. */
  layered: boolean;
  /** Its users write the categories to ignore. A scene has the complement, as in any engine. */
  maskListsIgnored: boolean;
  fields: Field[];
  /** What the engine itself calls each field. */
  fieldNames: Partial<Record<Field, string>>;
  defaults: Pick<Body, Field>;
  /** Whether the rules were observed on the real engine, or only read in its documentation. */
  evidence: "observed" | "documented";
  /** Only a part of the rule was run on the real engine. `evidenceDetail` says which. */
  partlyObserved: boolean;
  evidenceDetail: string;
  query: QueryInfo;
}

/** How an engine filters its queries. */
export interface QueryInfo {
  fields: QueryField[];
  fieldNames: Partial<Record<QueryField, string>>;
  /** What a plain ray cast from code has. */
  defaults: Pick<Query, QueryField>;
  evidence: "observed" | "documented" | "source";
  /** What to do where a query has no mask. */
  instead?: string;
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
  /** Present if the rule was not observed on the real engine, or only in part. */
  caveat?: string;
}

/** In its reasons the query is a, and the body b. */
export interface QueryExplanation extends Omit<Explanation, keyof Verdict> {
  hits: boolean;
}

export interface QueryRow {
  query: string;
  body: string;
  hits: boolean;
  /** Present if that depends on a field that is listed in an `unknown`. */
  unknown?: true;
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

/** A change to one field of one body or, if it has `query`, of one query. */
export interface Edit {
  /** The name of either. */
  body: string;
  query?: string;
  /** For a query it may be any `QueryField`, and the values of `types` are lists. */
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
  /** For a wish about a query, the same as `query` and `body`. */
  a: string;
  b: string;
  query?: string;
  body?: string;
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
  sceneQueries: number;
  worldBodies: number;
}
