import Matter from "matter-js";
import { FRICTION, STEP } from "../support/scenes.js";

const { Bodies, Body, Composite, Engine, Events, Query } = Matter;

/** Matter is tuned for pixels and milliseconds. */
const PIXELS = 40;

function bodyOf(body) {
  const box = [body.x, body.y, body.width, body.height].map((metres) => metres * PIXELS);
  const made = Bodies.rectangle(...box, {
    isStatic: body.fixed,
    isSensor: body.sensor,
    friction: FRICTION,
    frictionAir: 0,
    collisionFilter: { group: 0, category: body.category, mask: body.mask },
  });
  Body.setVelocity(made, { x: body.vx * PIXELS * STEP, y: body.vy * PIXELS * STEP });
  return made;
}

export const load = () => (scene) => {
  const engine = Engine.create({ gravity: { x: 0, y: scene.gravity * PIXELS, scale: 1e-6 } });
  const bodies = scene.bodies.map(bodyOf);
  Composite.add(engine.world, bodies);
  let listener;
  if (scene.events) {
    Events.on(engine, "collisionStart collisionEnd", ({ pairs }) => {
      for (const { bodyA, bodyB } of pairs) listener(bodyA, bodyB);
    });
  }
  return {
    step(hear) {
      listener = hear;
      Engine.update(engine, 1000 * STEP);
    },
    setMask(index, mask) {
      bodies[index].collisionFilter.mask = mask;
    },
    cast({ from, to, mask }) {
      const [start, end] = [from, to].map(([x, y]) => ({ x: x * PIXELS, y: y * PIXELS }));
      const hits = Query.ray(bodies, start, end);
      return hits.filter(({ body }) => body.collisionFilter.category & mask).length;
    },
    positionOf: (index) => [bodies[index].position.x / PIXELS, bodies[index].position.y / PIXELS],
    dispose() {},
  };
};
