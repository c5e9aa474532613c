import type { BodyType } from "../api/types.js";
import { nameInUserData } from "./names.js";
import { hasAll, type LiveShape, type Reading } from "./reading.js";

interface RigidBody {
  userData?: unknown;
  isDynamic(): boolean;
  isKinematic(): boolean;
  isEnabled(): boolean;
}

interface Collider {
  /** Rapier has no such field, but games add it. */
  userData?: unknown;
  parent(): RigidBody | null;
  collisionGroups(): number;
  solverGroups(): number;
  activeEvents(): number;
  activeCollisionTypes(): number;
  isSensor(): boolean;
  isEnabled(): boolean;
}

interface World {
  gravity: object;
  forEachCollider(visit: (collider: Collider) => void): void;
}

// Rapier's ActiveEvents and ActiveCollisionTypes.
const COLLISION_EVENTS = 1;
const DEFAULT_TYPES = 15;
const ALL_TYPES = 60943;

export function readRapier(world: object): Reading | undefined {
  if (!hasAll<World>(world, "forEachCollider", "gravity") || "z" in world.gravity) return undefined;
  const shapes: LiveShape[] = [];
  world.forEachCollider((collider) => {
    const body = collider.parent();
    const groups = collider.collisionGroups();
    const solver = collider.solverGroups() >>> 0;
    shapes.push({
      source: collider,
      body: body ?? collider,
      name: nameInUserData(collider.userData),
      bodyName: nameInUserData(body?.userData),
      fields: {
        category: groups >>> 16,
        collision: groups & 0xffff,
        ...(solver !== 0xffff_ffff && {
          solverCategory: solver >>> 16,
          solverMask: solver & 0xffff,
        }),
        ...(collider.isSensor() && { sensor: true }),
        ...((collider.activeEvents() & COLLISION_EVENTS) !== 0 && { events: true }),
        type: typeOf(body),
        ...(!(collider.isEnabled() && (body?.isEnabled() ?? true)) && { enabled: false }),
        ...collisionTypes(collider.activeCollisionTypes()),
      },
    });
  });
  return { engine: "rapier", shapes };
}

function typeOf(body: RigidBody | null): BodyType {
  if (body?.isDynamic()) return "dynamic";
  return body?.isKinematic() ? "kinematic" : "static";
}

/** A scene can say only "default" or "all", so the verdicts that another set decides are unknown. */
function collisionTypes(types: number): LiveShape["fields"] {
  if (types === DEFAULT_TYPES) return {};
  if (types === ALL_TYPES) return { allTypes: true };
  const meetsDynamic = (types & DEFAULT_TYPES) === DEFAULT_TYPES;
  return { unknown: meetsDynamic ? ["allTypes"] : ["allTypes", "type"] };
}
