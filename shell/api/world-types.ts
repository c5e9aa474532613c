// A running simulation, as callers see it. docs/world.md explains it.
import type {
  Body,
  BodyInput,
  Field,
  MaskInput,
  QueryInput,
  SceneInput,
  Shape,
  Vec2,
  Verdict,
} from "./types.js";

declare global {
  // So that these types also compile without TypeScript's `esnext.disposable` library.
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}

export interface WorldsApi {
  /** Starts a simulation of the scene. Dispose of it when done. */
  createWorld(scene: SceneInput, options?: WorldOptions): World;
}

/** Where a ray enters a body. */
export interface RayHit {
  body: string;
  point: Vec2;
  normal: Vec2;
  /** Of the way from the ray's start to its end. */
  fraction: number;
}

export interface WorldOptions {
  /** Whether bodies at rest cost no time until something disturbs them. The default is `true`. */
  sleep?: boolean | undefined;
}

/** Where two bodies meet. `a` was added first, and `normal` points from `a` to `b`. */
export interface Contact {
  a: string;
  b: string;
  point: Vec2;
  normal: Vec2;
}

/** A notification. An `end` repeats the point and normal at which the pair last touched. */
export interface WorldEvent extends Contact {
  type: "begin" | "end";
  /** The world's first step is 1. */
  step: number;
}

/** Two bodies that touch or overlap, whatever their verdict. */
export interface Touch extends Contact, Verdict {}

export interface World {
  /**
   * What a query, or the scene's query of that name, hits along its ray, nearest first. A ray does
   * not report a body that it starts inside.
   */
  cast(query: string | Partial<QueryInput>): RayHit[];
  /** Advances by steps of 1/60 s, one by default, and returns their notifications. */
  step(steps?: number): WorldEvent[];
  /**
   * Calls `listener` after each step with each notification of that type, and returns a function
   * that unsubscribes. If a listener throws, `step` finishes its work and then throws the same.
   */
  on(type: WorldEvent["type"], listener: (event: WorldEvent) => void): () => void;

  /** Copies are `bat`, `bat#2` and so on. */
  body(name: string): WorldBody;
  has(name: string): boolean;
  /** In the order added, which is that of `transforms()`. */
  readonly bodies: readonly WorldBody[];
  /** Adds `count` copies, and returns the first. */
  add(body: BodyInput): WorldBody;
  /** The body's open notifications end at the next step. */
  remove(body: string | WorldBody): void;

  /** A fresh array with the x, y and angle of each body, in the order added. */
  transforms(): Float32Array;
  touches(): Touch[];
  /** The inner faces of the walls, if the scene has an arena. The floor is at y = 0. */
  readonly arena: { left: number; right: number } | null;
  readonly stepCount: number;
  /** Further steps would change nothing and report nothing. */
  readonly atRest: boolean;
  /** Equal on every platform, given the same scene and the same calls. */
  hash(): string;

  /** Frees the world's memory. Calling it again does nothing. */
  dispose(): void;
  [Symbol.dispose](): void;
}

/** One body of a world. A change acts at the next step, on resting and sleeping bodies too. */
export interface WorldBody {
  readonly name: string;
  readonly shape: Shape;
  /** Each read gives a fresh array, so assign a whole one to change it. */
  get position(): Vec2;
  set position(position: readonly number[]);
  get velocity(): Vec2;
  set velocity(velocity: readonly number[]);
  /** Radians, anticlockwise. */
  angle: number;
  /** The same as assigning to the properties. */
  setPosition(position: readonly number[]): void;
  setVelocity(velocity: readonly number[]): void;
  setAngle(angle: number): void;
  /** At the centre, in newton seconds. A body weighs 1 kg a square metre. */
  applyImpulse(impulse: readonly number[]): void;

  getCategoryBitmask(): number;
  getCollisionBitmask(): number;
  getContactTestBitmask(): number;
  setCategoryBitmask(mask: MaskInput): void;
  setCollisionBitmask(mask: MaskInput): void;
  setContactTestBitmask(mask: MaskInput): void;

  /** Any field that can change a verdict: as it was set, or else the engine's default. */
  get<Key extends Field>(field: Key): Required<Body>[Key];
  /** `null` gives the field back to the engine's default. */
  set<Key extends Field>(field: Key, value: Required<BodyInput>[Key] | null): void;
}
