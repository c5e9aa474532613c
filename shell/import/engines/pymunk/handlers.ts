// What a game tells its space, besides the shapes: the collision handlers, above all.

import type { Call } from "../../evaluator/machine.js";
import { Obj, type Value } from "../../evaluator/values.js";
import { argumentsNamed } from "../../languages/common/arguments.js";
import type { Collider } from "../../physics/collider.js";
import { runsOnce } from "../../physics/exclusions.js";
import { perGame } from "../../physics/per-game.js";
import type { Physics, Site } from "../../physics/physics.js";
import type { Place } from "../../types.js";

const PHASES = ["begin", "pre_solve", "post_solve", "separate"];

export interface Handler {
  /** The collision types that it is for. A missing one matches any. */
  types: [Value | undefined, Value | undefined];
  /** pymunk 6's default handler, which is for the pairs that have no other. */
  isFallback: boolean;
  callbacks: Map<string, { callback: Value; at: Place }>;
  at: Place;
}

export interface Joint {
  bodies: Value[];
  at: Place;
  /** Whether it is sure to be made, and just once. */
  isCertain: boolean;
}

export class Space {
  madeAt: Place | undefined;
  /** As far as the calls show it. */
  version: 6 | 7 | undefined;
  readonly handlers = new Map<Obj, Handler>();
  /** What was given to `add`. `undefined` stands for something that could not be told. */
  readonly added = new Set<Collider | undefined>();
  /** What each space holds now. */
  readonly contents = new Map<Value, Set<Value>>();
  readonly joints = new Map<Value, Joint>();
  /** Whether `collide_bodies` is switched off on a joint that could not be told. */
  hasLooseJoint = false;
  readonly firstHitQueries: Collider[] = [];
  /** A shape's attributes that were set on a body. */
  readonly misplaced: { body: Collider; name: string; at: Place }[] = [];
  isStepped = false;
}

export const spaceOf = perGame(() => new Space());

function addHandler(call: Call, physics: Physics, version: 6 | 7, ...parameters: string[]): Obj {
  const space = spaceOf(physics);
  const [first, second] = argumentsNamed(call, ...parameters).map((type) =>
    type?.kind === "nil" ? undefined : type,
  );
  const handle = new Obj("foreign", "CollisionHandler");
  space.version = version;
  space.handlers.set(handle, {
    types: [first, second],
    isFallback: parameters.length === 0,
    callbacks: new Map(),
    at: call.scope.place(call),
  });
  return handle;
}

/** `handler.begin = …`. False if `object` is no handler. */
export function noteCallback(
  object: Obj,
  phase: string,
  callback: Value,
  site: Site,
  physics: Physics,
): boolean {
  const handler = PHASES.includes(phase) ? spaceOf(physics).handlers.get(object) : undefined;
  if (!handler) return false;
  if (callback.kind === "nil") {
    if (runsOnce(site)) handler.callbacks.delete(phase);
    return false;
  }
  handler.callbacks.set(phase, { callback, at: site.scope.place(site) });
  // Marks it as an event handler, whatever it is called.
  if (callback.kind === "object") callback.asset ??= "handle";
  return true;
}

const PAIR = ["collision_type_a", "collision_type_b"];

export const HANDLER_CALLS: Record<string, (call: Call, physics: Physics) => Value> = {
  add_collision_handler: (call, physics) => addHandler(call, physics, 6, ...PAIR),
  add_wildcard_collision_handler: (call, physics) =>
    addHandler(call, physics, 6, "collision_type_a"),
  add_default_collision_handler: (call, physics) => addHandler(call, physics, 6),
  on_collision(call, physics) {
    const handle = addHandler(call, physics, 7, ...PAIR);
    argumentsNamed(call, ...PAIR, ...PHASES)
      .slice(PAIR.length)
      .forEach(
        (callback, i) =>
          void (callback && noteCallback(handle, PHASES[i] ?? "", callback, call, physics)),
      );
    return handle;
  },
};
