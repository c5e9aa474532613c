// What a game asks of its world: callbacks and queries.

import type { Assignment } from "../../evaluator/file-index.js";
import type { Call, Machine } from "../../evaluator/machine.js";
import { type EntryPoint, hasForm, isPrimitive, NIL, type Value } from "../../evaluator/values.js";
import type { Collider } from "../../physics/collider.js";
import { exclude, runsOnce } from "../../physics/exclusions.js";
import { perGame } from "../../physics/per-game.js";
import type { Physics } from "../../physics/physics.js";
import { type EngineReader, entryOf } from "../../physics/reader.js";
import type { Place } from "../../types.js";

/** One call of `setCallbacks`. */
export interface Callbacks {
  /** beginContact, endContact, preSolve and postSolve. */
  given: Value[];
  at: Place;
  world: Value | undefined;
  entryPoint: EntryPoint;
}

export interface World {
  madeAt?: Place;
  /** Without those that are replaced at once. */
  callbacks: Callbacks[];
  /** A fixture's methods that were called on a body. */
  misplaced: { body: Collider; name: string; at: Place; isCertain: boolean }[];
  contactFilterAt?: Place;
}

export const worldOf = perGame((): World => ({ callbacks: [], misplaced: [] }));

/** `fixture.setMask(fixture, 1)` is `fixture:setMask(1)`. */
export const withoutSelf = ({ args, receiver }: Call): Value[] =>
  args[0] === receiver ? args.slice(1) : args;

/** Marks the functions as event handlers, whatever they are called. */
function asHandlers({ args }: Call): void {
  for (const arg of args)
    if (arg.kind === "object" && arg.form === "function") arg.asset ??= "handle";
}

/** The assignments to a global. Those to a file's local of the same name are none. */
export const assignmentsTo = (name: string, { codeIndex }: Machine): Assignment[] =>
  (codeIndex.assignments.get(name) ?? []).filter(
    ({ routine, at, home, owners, onSelf }) =>
      !home &&
      !onSelf &&
      owners.every((owner) => owner === "_G") &&
      !routine.unit.body.some(
        (stmt) => stmt.kind === "let" && stmt.name === name && stmt.line <= at.line,
      ),
  );

/** A global is nil until the code that assigns it has run. */
function nilIfDefinedLater(value: Value, { scope, line }: Call): Value {
  if (!hasForm(value, "unknown") || value.reason?.code !== "undeclared") return value;
  const sites = assignmentsTo(value.path, scope.machine);
  const here = scope.frame?.home ?? scope.unit;
  const isLater =
    sites.length > 0 && sites.every(({ routine, at }) => routine.code === here && at.line > line);
  return isLater ? NIL : value;
}

/** Where `collideConnected` stands in the shortest form of each joint's call. Longer ones add points. */
const JOINT_FLAGS = {
  newDistanceJoint: 6,
  newFrictionJoint: 4,
  newMotorJoint: 3,
  newPrismaticJoint: 6,
  newRevoluteJoint: 4,
  newRopeJoint: 7,
  newWeldJoint: 4,
  newWheelJoint: 6,
};

/** Joined bodies do not collide, unless the call says so. A joint that is made later is not counted. */
function newJoint(call: Call, physics: Physics): undefined {
  const { name, args, scope } = call;
  const [one, other] = args.map((arg) => physics.colliderOf(arg));
  const { entryPoint } = physics.machine;
  if (!one || !other) return;
  if (entryPoint.kind !== "setup" && ![one, other].some((body) => body.entryPoint === entryPoint))
    return;
  const rest = args.slice(entryOf(JOINT_FLAGS, name));
  const flag =
    args.find(({ kind }) => kind === "boolean") ?? (rest.length % 2 ? rest.at(-1) : NIL) ?? NIL;
  if (flag.kind === "boolean" && flag.value) return;
  const isCertain = isPrimitive(flag) && runsOnce(call);
  exclude(one.handle, other.handle, { at: scope.place(call), isCertain });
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
    const { receiver, scope } = call;
    const { entryPoint, journal } = physics.machine;
    const world = worldOf(physics);
    if (journal.conditions.length === 0)
      world.callbacks = world.callbacks.filter(
        (old) => old.world !== receiver || old.entryPoint !== entryPoint,
      );
    const given = withoutSelf(call).map((arg) => nilIfDefinedLater(arg, call));
    world.callbacks.push({ given, at: scope.place(call), world: receiver, entryPoint });
    asHandlers(call);
    return NIL;
  },
  setContactFilter(call, physics) {
    if (call.args.some(({ kind }) => kind !== "nil"))
      worldOf(physics).contactFilterAt = call.scope.place(call);
    asHandlers(call);
    return NIL;
  },
  ...Object.fromEntries(Object.keys(JOINT_FLAGS).map((name) => [name, newJoint])),
  rayCast: query,
  rayCastAny: query,
  rayCastClosest: query,
  queryBoundingBox: query,
  queryShapesInArea: query,
  getShapesInArea: query,
};
