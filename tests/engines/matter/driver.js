import Matter from "matter-js";
import { defined, STEP } from "../support/method.js";

export const driver = {
  side: 32,
  create(world, { type, sensor, category, collision, group, enabled = true }, x) {
    const collisionFilter = defined({ category, mask: collision, group });
    const options = { isStatic: type === "static", isSensor: sensor ?? false, collisionFilter };
    const body = Matter.Bodies.rectangle(x, 0, 32, 32, options);
    // Matter has no switch: a game takes the body out of the world.
    if (enabled) Matter.Composite.add(world, body);
    return body;
  },
  cast: (world, _query, x1, y1, x2, y2) =>
    Matter.Query.ray(Matter.Composite.allBodies(world), { x: x1, y: y1 }, { x: x2, y: y2 }),
  open() {
    const engine = Matter.Engine.create({ gravity: { x: 0, y: 0 } });
    let heard = false;
    Matter.Events.on(engine, "collisionStart", () => {
      heard = true;
    });
    return {
      world: engine.world,
      launch(body, speed) {
        body.frictionAir = 0;
        if (!body.isStatic) Matter.Body.setVelocity(body, { x: speed * STEP, y: 0 });
      },
      speedOf: (body) => body.velocity.x / STEP,
      step: () => Matter.Engine.update(engine, 1000 * STEP) && heard,
    };
  },
};
