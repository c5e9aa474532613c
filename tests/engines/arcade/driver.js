// Runs in a browser, inside a real Phaser game.
import Phaser from "phaser";
import { STEP } from "../support/method.js";

const SIDE = 32;

const scene = await new Promise((resolve) => {
  new Phaser.Game({
    type: Phaser.HEADLESS,
    banner: false,
    audio: { noAudio: true },
    physics: { default: "arcade", arcade: { fixedStep: false } },
    scene: {
      create() {
        resolve(this);
      },
    },
  });
});

/** Bodies and groups have the same setters. */
function setMasks(target, { category, collision }) {
  if (category !== undefined) target.setCollisionCategory(category);
  if (collision !== undefined) target.setCollidesWith(collision);
}

function groupAround(object, masks) {
  const { add } = scene.physics;
  const { immovable, physicsType } = object.body;
  const isStatic = physicsType === Phaser.Physics.Arcade.STATIC_BODY;
  const group = isStatic ? add.staticGroup() : add.group({ immovable });
  setMasks(group, masks);
  return group.add(object);
}

export const driver = {
  side: SIDE,
  create(scene, body, x) {
    const object = scene.add.zone(x, 0, SIDE, SIDE);
    scene.physics.add.existing(object, body.type === "static");
    if (body.type === "kinematic") object.body.setImmovable();
    if (body.enabled === false) scene.physics.world.disable(object);
    setMasks(object.body, body);
    return object;
  },
  // Arcade has no ray cast.
  cast: (scene, { types }, x1, y1, x2, y2) =>
    scene.physics.overlapRect(
      x1,
      y1,
      x2 - x1,
      y2 - y1,
      types?.includes("dynamic"),
      types?.includes("static"),
    ),
  open() {
    const { world, add } = scene.physics;
    // Phaser runs no collider while the world has only static bodies.
    add.existing(scene.add.zone(0, 10 * SIDE, SIDE, SIDE));
    let heard = false;
    const hear = () => {
      heard = true;
    };
    return {
      world: scene,
      connect([first, second], { a, b, groups = {} }, game) {
        if (typeof a === "string") return game.connect(scene, first, second, hear);
        return add[a.sensor || b.sensor ? "overlap" : "collider"](
          groups.a ? groupAround(first, groups.a) : first,
          groups.b ? groupAround(second, groups.b) : second,
          hear,
        );
      },
      launch: ({ body }, speed) => body.setVelocityX?.(speed),
      speedOf: ({ body }) => body.velocity?.x ?? 0,
      step() {
        world.update(0, 1000 * STEP);
        world.postUpdate();
        return heard;
      },
      close() {
        for (const collider of [...world.colliders.update()]) collider.destroy();
        scene.children.removeAll();
        for (const body of [...world.bodies.entries, ...world.staticBodies.entries])
          world.remove(body);
      },
    };
  },
};
