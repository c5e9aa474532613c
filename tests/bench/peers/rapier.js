import RAPIER from "@dimforge/rapier2d-simd-compat";
import { FRICTION } from "../support/scenes.js";

const groupsOf = (category, mask) => ((category << 16) | mask) >>> 0;

function addBody(world, scene, body) {
  const bodyDesc = (body.fixed ? RAPIER.RigidBodyDesc.fixed() : RAPIER.RigidBodyDesc.dynamic())
    .setTranslation(body.x, body.y)
    .setLinvel(body.vx, body.vy)
    .setCanSleep(scene.sleep);
  const colliderDesc = RAPIER.ColliderDesc.cuboid(body.width / 2, body.height / 2)
    .setFriction(FRICTION)
    .setSensor(body.sensor)
    .setCollisionGroups(groupsOf(body.category, body.mask))
    .setActiveEvents(scene.events ? RAPIER.ActiveEvents.COLLISION_EVENTS : 0);
  return world.createCollider(colliderDesc, world.createRigidBody(bodyDesc));
}

export async function load() {
  // This version warns about its own call to wasm-bindgen.
  const { warn } = console;
  console.warn = () => {};
  await RAPIER.init();
  console.warn = warn;

  return (scene) => {
    const world = new RAPIER.World({ x: 0, y: scene.gravity });
    const queue = scene.events ? new RAPIER.EventQueue(true) : undefined;
    const colliders = scene.bodies.map((body) => addBody(world, scene, body));
    return {
      step(hear) {
        world.step(queue);
        queue?.drainCollisionEvents(hear);
      },
      setMask(index, mask) {
        colliders[index].setCollisionGroups(groupsOf(scene.bodies[index].category, mask));
      },
      cast({ from: [x, y], to, mask }) {
        let hits = 0;
        const ray = new RAPIER.Ray({ x, y }, { x: to[0] - x, y: to[1] - y });
        const report = ({ timeOfImpact }) => {
          // The others leave out a body that the ray starts in.
          if (timeOfImpact > 0) hits++;
          return true;
        };
        world.intersectionsWithRay(ray, 1, true, report, undefined, groupsOf(0xffff, mask));
        return hits;
      },
      positionOf(index) {
        const { x, y } = colliders[index].translation();
        return [x, y];
      },
      dispose() {
        world.free();
        queue?.free();
      },
    };
  };
}
