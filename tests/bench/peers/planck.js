import { Box, World } from "planck";
import { FRICTION, STEP } from "../support/scenes.js";

function addBody(world, body) {
  const made = world.createBody({
    type: body.fixed ? "static" : "dynamic",
    position: { x: body.x, y: body.y },
    linearVelocity: { x: body.vx, y: body.vy },
  });
  return made.createFixture(new Box(body.width / 2, body.height / 2), {
    density: 1,
    friction: FRICTION,
    isSensor: body.sensor,
    filterCategoryBits: body.category,
    filterMaskBits: body.mask,
  });
}

export const load = () => (scene) => {
  const world = new World({
    gravity: { x: 0, y: scene.gravity },
    allowSleep: scene.sleep,
    continuousPhysics: scene.sleep,
  });
  const fixtures = scene.bodies.map((body) => addBody(world, body));
  let listener;
  for (const type of scene.events ? ["begin-contact", "end-contact"] : []) {
    world.on(type, (contact) => listener(contact.getFixtureA(), contact.getFixtureB()));
  }
  return {
    step(hear) {
      listener = hear;
      world.step(STEP, 8, 3);
    },
    setMask: (index, mask) => fixtures[index].setFilterMaskBits(mask),
    cast({ from, to, mask }) {
      let hits = 0;
      world.rayCast({ x: from[0], y: from[1] }, { x: to[0], y: to[1] }, (fixture) => {
        if (fixture.getFilterCategoryBits() & mask) hits++;
        return 1;
      });
      return hits;
    },
    positionOf(index) {
      const { x, y } = fixtures[index].getBody().getPosition();
      return [x, y];
    },
    dispose() {},
  };
};
