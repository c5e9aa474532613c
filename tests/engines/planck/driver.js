import { defined, STEP } from "../support/method.js";

export const driverFor = (planck) => ({
  create(world, { type = "dynamic", sensor, category, collision, group, enabled }, x) {
    const body = world.createBody(defined({ type, position: { x, y: 0 }, active: enabled }));
    const fixture = {
      density: 1,
      isSensor: sensor,
      filterCategoryBits: category,
      filterMaskBits: collision,
      filterGroupIndex: group,
    };
    body.createFixture(new planck.Box(0.5, 0.5), defined(fixture));
    return body;
  },
  cast(world, _query, x1, y1, x2, y2) {
    const found = [];
    world.rayCast({ x: x1, y: y1 }, { x: x2, y: y2 }, (fixture) => {
      found.push(fixture);
      return 1;
    });
    return found;
  },
  open() {
    const world = new planck.World();
    let heard = false;
    world.on("begin-contact", () => {
      heard = true;
    });
    return {
      world,
      launch: (body, x) => body.setLinearVelocity({ x, y: 0 }),
      speedOf: (body) => body.getLinearVelocity().x,
      step: () => world.step(STEP) || heard,
    };
  },
});
