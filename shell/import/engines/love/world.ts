// What a game asks of its world: callbacks and queries.
import type { Call } from "../../evaluator/machine.js";
import { NIL, type Value } from "../../evaluator/values.js";
import type { Physics } from "../../physics/physics.js";
import type { EngineReader } from "../../physics/reader.js";
import type { Place } from "../../types.js";

export interface World {
  madeAt?: Place;
  /** Each call of `setCallbacks`, with beginContact, endContact, preSolve and postSolve. */
  callbacks: { given: Value[]; at: Place }[];
  contactFilterAt?: Place;
}

const worlds = new WeakMap<Physics, World>();

export function worldOf(physics: Physics): World {
  const world = worlds.get(physics) ?? { callbacks: [] };
  worlds.set(physics, world);
  return world;
}

/** Marks the functions as event handlers, whatever they are called. */
function asHandlers({ args }: Call): void {
  for (const arg of args)
    if (arg.kind === "object" && arg.form === "function") arg.asset ??= "handle";
}

/** A fixture and a shape have a `rayCast` too, which takes no callback. */
function query(call: Call, physics: Physics): Value | undefined {
  const last = call.args[4];
  if (
    call.args.length < 4 ||
    (call.name === "rayCast" && last?.kind !== "object") ||
    physics.colliderOf(call.receiver)
  )
    return undefined;
  // LÖVE 12's list of categories is no part of a scene's query.
  if (/Any|Closest/.test(call.name) && last) return undefined;
  asHandlers(call);
  return physics.cast(call).handle;
}

export const WORLD_CALLS: NonNullable<EngineReader["calls"]> = {
  newWorld(call, physics) {
    worldOf(physics).madeAt ??= call.scope.place(call);
    return undefined;
  },
  setCallbacks(call, physics) {
    worldOf(physics).callbacks.push({ given: call.args, at: call.scope.place(call) });
    asHandlers(call);
    return NIL;
  },
  setContactFilter(call, physics) {
    if (call.args.some(({ kind }) => kind !== "nil"))
      worldOf(physics).contactFilterAt = call.scope.place(call);
    asHandlers(call);
    return NIL;
  },
  rayCast: query,
  rayCastAny: query,
  rayCastClosest: query,
  queryBoundingBox: query,
  queryShapesInArea: query,
  getShapesInArea: query,
};
