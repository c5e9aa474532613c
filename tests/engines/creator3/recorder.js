// The Box2D back end of Cocos Creator 3, without Creator. The listener's switch, the project's matrix
// and the mask of a ray cast are in Creator's own code, so these rows say nothing of them.
import { createRequire } from "node:module";
import { npmPackage } from "../../../scripts/lib/npm.js";
import { mask, pairs, record, sensor, type } from "../support/draw.js";
import { STEP } from "../support/method.js";
import { playInNode } from "../support/play.js";

const driverFor = (b2) => ({
  create(world, { type, category, collision, sensor }, x) {
    const body = world.CreateBody({ type: b2.BodyType[`b2_${type}Body`], position: { x, y: 0 } });
    body.CreateFixture({
      shape: new b2.PolygonShape().SetAsBox(0.5, 0.5),
      density: 1,
      isSensor: sensor,
      filter: Object.assign(new b2.Filter(), { categoryBits: category, maskBits: collision }),
    });
    return body;
  },
  open() {
    const world = new b2.World({ x: 0, y: 0 });
    const listener = new b2.ContactListener();
    let heard = false;
    listener.BeginContact = () => {
      heard = true;
    };
    world.SetContactListener(listener);
    return {
      world,
      launch: (body, x) => body.SetLinearVelocity({ x, y: 0 }),
      speedOf: (body) => body.GetLinearVelocity().x,
      step: () => world.Step(STEP, 10, 10) || heard,
    };
  },
});

const body = record({ category: mask(32), collision: mask(32), type, sensor, events: () => true });

export const tables = { pairs: pairs(body) };
export const targets = [];

export async function setUp() {
  const b2 = createRequire(import.meta.url)(await npmPackage("@cocos/box2d", "1.0.2"));
  return playInNode(driverFor(b2));
}
