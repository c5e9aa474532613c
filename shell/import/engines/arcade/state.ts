// What Arcade keeps besides its bodies: the groups, and the pairs that the game has it test.
import type { Call } from "../../evaluator/machine.js";
import type { Obj, Value } from "../../evaluator/values.js";
import type { Collider } from "../../physics/collider.js";
import type { Physics } from "../../physics/physics.js";
import type { Place } from "../../types.js";

export interface Group {
  handle: Obj;
  /** A plain group gives no bodies, and has no masks. */
  kind: "dynamic" | "static" | "plain";
  /** Holds the group's own masks. It is no body of the scene. */
  masks: Collider;
  config: Value | undefined;
  members: Set<Obj>;
  /** It was given something that could not be told, which may be any body. */
  isOpen: boolean;
}

/** One call of `collider`, `overlap` or `collide`. */
export interface Registration {
  /** Objects, groups or arrays. What they hold counts at each step, and not at the call. */
  operands: [Value, Value];
  isOverlap: boolean;
  /** It has a callback, or the game looks at what it returns. */
  isHeard: boolean;
  /** Its process callback may refuse a pair. */
  mayRefuse: boolean;
  /** The call's function, for an edit. */
  call: Pick<Call, "sources" | "scope" | "line" | "name">;
  at: Place;
}

export class Arcade {
  readonly groups = new Map<Obj, Group>();
  readonly registrations: Registration[] = [];
  /** Tile layers, which are bodies only if a collider names them. */
  readonly layers: Collider[] = [];
}

const states = new WeakMap<Physics, Arcade>();

export function arcadeOf(physics: Physics): Arcade {
  const state = states.get(physics) ?? new Arcade();
  states.set(physics, state);
  return state;
}
