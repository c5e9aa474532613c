import RAPIER from "@dimforge/rapier2d-compat";

await RAPIER.init();

const { EXCLUDE_DYNAMIC, EXCLUDE_FIXED, EXCLUDE_KINEMATIC, EXCLUDE_SENSORS, EXCLUDE_SOLIDS } =
  RAPIER.QueryFilterFlags;
const TYPES = {
  dynamic: { describe: RAPIER.RigidBodyDesc.dynamic, exclude: EXCLUDE_DYNAMIC },
  static: { describe: RAPIER.RigidBodyDesc.fixed, exclude: EXCLUDE_FIXED },
  kinematic: { describe: RAPIER.RigidBodyDesc.kinematicVelocityBased, exclude: EXCLUDE_KINEMATIC },
};

/** Undefined if neither half is given. */
const groupsOf = (category, mask) =>
  (category ?? mask) === undefined ? undefined : ((category ?? 0xffff) << 16) | (mask ?? 0xffff);

function flagsOf({ types = Object.keys(TYPES), sensors = true, solids = true }) {
  let flags = (sensors ? 0 : EXCLUDE_SENSORS) | (solids ? 0 : EXCLUDE_SOLIDS);
  for (const [type, { exclude }] of Object.entries(TYPES)) {
    if (!types.includes(type)) flags |= exclude;
  }
  return flags;
}

export const driver = {
  create(world, body, x) {
    const made = world.createRigidBody(
      TYPES[body.type ?? "dynamic"].describe().setTranslation(x, 0),
    );
    const shape = RAPIER.ColliderDesc.cuboid(0.5, 0.5);
    const collisionGroups = groupsOf(body.category, body.collision);
    const solverGroups = groupsOf(body.solverCategory, body.solverMask);
    if (collisionGroups !== undefined) shape.setCollisionGroups(collisionGroups);
    if (solverGroups !== undefined) shape.setSolverGroups(solverGroups);
    if (body.sensor) shape.setSensor(true);
    if (body.events) shape.setActiveEvents(RAPIER.ActiveEvents.COLLISION_EVENTS);
    if (body.allTypes) shape.setActiveCollisionTypes(RAPIER.ActiveCollisionTypes.ALL);
    if (body.enabled === false) shape.setEnabled(false);
    world.createCollider(shape, made);
    return made;
  },
  cast(world, query, x1, y1, x2, y2) {
    const found = [];
    const ray = new RAPIER.Ray({ x: x1, y: y1 }, { x: x2 - x1, y: y2 - y1 });
    const groups = groupsOf(query.category, query.collision);
    world.intersectionsWithRay(ray, 1, true, (hit) => found.push(hit) > 0, flagsOf(query), groups);
    return found;
  },
  open() {
    const world = new RAPIER.World({ x: 0, y: 0 });
    const queue = new RAPIER.EventQueue(true);
    let heard = false;
    return {
      world,
      launch: (body, x) => body.isFixed() || body.setLinvel({ x, y: 0 }, true),
      speedOf: (body) => body.linvel().x,
      step() {
        world.step(queue);
        queue.drainCollisionEvents(() => {
          heard = true;
        });
        return heard;
      },
      close() {
        queue.free();
        world.free();
      },
    };
  },
};
