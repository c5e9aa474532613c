// What Arcade keeps besides its bodies: the groups, and the pairs that the game has it test.

import type { Call } from "../../evaluator/machine.js";
import type { EntryPoint, Obj, Value } from "../../evaluator/values.js";
import type { Collider } from "../../physics/collider.js";
import { perGame } from "../../physics/per-game.js";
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
  /** It tests the pair there and then, and leaves no collider behind. */
  isImmediate: boolean;
  /** It has a callback, or the game looks at what it returns. */
  isHeard: boolean;
  /** The member that is given as its callback, if the game defines none of that name. */
  undefinedCallback: string | undefined;
  /** What the call gives, and where the code that made that collider switches it off. */
  result: Obj;
  offAt?: Place | undefined;
  entryPoint: EntryPoint;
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
  /** The layers that were given solid tiles. `undefined` stands for one that could not be told. */
  readonly solidLayers = new Set<Collider | undefined>();
  /** The bodies that have the world emit each event, likewise. */
  readonly emitters = {
    onCollide: new Set<Collider | undefined>(),
    onOverlap: new Set<Collider | undefined>(),
  };
  /** The arrays that `getChildren` gave. Each is the group's own, and so grows with it. */
  readonly childArrays = new WeakMap<Value, Group>();
}

export const arcadeOf = perGame(() => new Arcade());
