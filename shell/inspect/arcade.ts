import { type GameObject, gameObjectNamer } from "./names.js";
import { hasAll, type LiveShape, type Reading } from "./reading.js";

/** Phaser has them from 3.70. */
interface Masks {
  collisionCategory?: number;
  collisionMask?: number;
}

interface ArcadeBody extends Masks {
  gameObject?: GameObject;
  enable: boolean;
  immovable: boolean;
  checkCollision: { none: boolean };
}

/** Phaser 3 has a set of its own. */
type BodySet = { entries: ArcadeBody[] } | Set<ArcadeBody>;

interface World {
  bodies: BodySet;
  staticBodies: BodySet;
}

/** A Phaser scene, or its plugin. */
interface Holder {
  physics?: Holder;
  world?: object;
}

export function readArcade(holder: Holder): Reading | undefined {
  const world = (holder.physics ?? holder).world ?? holder;
  if (!hasAll<World>(world, "bodies", "staticBodies")) return undefined;

  const nameOfObject = gameObjectNamer();
  const shapeOf = (body: ArcadeBody, isStatic: boolean): LiveShape => ({
    source: body,
    body,
    bodyName: body.gameObject && nameOfObject(body.gameObject),
    fields: {
      category: (body.collisionCategory ?? 1) >>> 0,
      collision: (body.collisionMask ?? 1) >>> 0,
      type: isStatic ? "static" : body.immovable ? "kinematic" : "dynamic",
      ...((!body.enable || body.checkCollision.none) && { enabled: false }),
    },
  });
  const shapes = [
    ...listOf(world.bodies).map((body) => shapeOf(body, false)),
    ...listOf(world.staticBodies).map((body) => shapeOf(body, true)),
  ];
  return { engine: "arcade", shapes };
}

function listOf(set: BodySet): ArcadeBody[] {
  return set instanceof Set ? [...set] : set.entries;
}
