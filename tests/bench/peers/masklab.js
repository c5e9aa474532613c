import { load as loadLab } from "masklab";

export async function load() {
  const lab = await loadLab();
  return (scene) => {
    // Under Box2D's rule every contact notifies, so a scene without events takes cocos2d-x's.
    const engine = scene.events ? "box2d" : "cocos2d-x";
    const world = lab.createWorld(
      { engine, gravity: [0, scene.gravity], arena: false, bodies: [] },
      { sleep: scene.sleep },
    );
    const bodies = scene.bodies.map((body, index) =>
      world.add({
        name: String(index),
        type: body.fixed ? "static" : "dynamic",
        sensor: body.sensor,
        category: body.category,
        collision: body.mask,
        shape: { box: [body.width, body.height] },
        position: [body.x, body.y],
        velocity: [body.vx, body.vy],
      }),
    );
    return {
      step(hear) {
        for (const { a, b } of world.step()) hear(a, b);
      },
      setMask: (index, mask) => bodies[index].setCollisionBitmask(mask),
      cast({ from, to, mask }) {
        // Box2D's ray has no filter, so the game looks at each hit.
        const hits = world.cast({ from, to });
        return hits.filter(({ body }) => scene.bodies[body].category & mask).length;
      },
      positionOf: (index) => bodies[index].position,
      dispose: () => world.dispose(),
    };
  };
}
