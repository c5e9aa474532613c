import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { FRICTION, STEP } from "../support/scenes.js";

const require = createRequire(import.meta.url);

export async function load() {
  // Left to itself it would call Node's `fetch` with a path.
  const wasmBinary = readFileSync(require.resolve("box2d-wasm/dist/umd/Box2D.simd.wasm"));
  const b2 = await require("box2d-wasm")({ wasmBinary });
  const [start, end, rayListener] = [new b2.b2Vec2(), new b2.b2Vec2(), new b2.JSRayCastCallback()];

  function addBody(world, body) {
    const [bodyDef, fixtureDef, box] = [
      new b2.b2BodyDef(),
      new b2.b2FixtureDef(),
      new b2.b2PolygonShape(),
    ];
    bodyDef.type = body.fixed ? b2.b2_staticBody : b2.b2_dynamicBody;
    bodyDef.position.Set(body.x, body.y);
    bodyDef.linearVelocity.Set(body.vx, body.vy);
    box.SetAsBox(body.width / 2, body.height / 2);
    Object.assign(fixtureDef, {
      shape: box,
      density: 1,
      friction: FRICTION,
      isSensor: body.sensor,
    });
    Object.assign(fixtureDef.filter, { categoryBits: body.category, maskBits: body.mask });
    const fixture = world.CreateBody(bodyDef).CreateFixture(fixtureDef);
    for (const made of [bodyDef, fixtureDef, box]) b2.destroy(made);
    return fixture;
  }

  function listen(world, hear) {
    const report = (pointer) => {
      const contact = b2.wrapPointer(pointer, b2.b2Contact);
      hear(contact.GetFixtureA(), contact.GetFixtureB());
    };
    const methods = { BeginContact: report, EndContact: report, PreSolve() {}, PostSolve() {} };
    world.SetContactListener(Object.assign(new b2.JSContactListener(), methods));
  }

  return (scene) => {
    const world = new b2.b2World(new b2.b2Vec2(0, scene.gravity));
    world.SetAllowSleeping(scene.sleep);
    world.SetContinuousPhysics(scene.sleep);
    const fixtures = scene.bodies.map((body) => addBody(world, body));
    let listener;
    if (scene.events) listen(world, (a, b) => listener(a, b));
    return {
      step(hear) {
        listener = hear;
        world.Step(STEP, 8, 3);
      },
      setMask(index, mask) {
        const filter = fixtures[index].GetFilterData();
        filter.maskBits = mask;
        fixtures[index].SetFilterData(filter);
      },
      cast({ from, to, mask }) {
        let hits = 0;
        start.Set(...from);
        end.Set(...to);
        rayListener.ReportFixture = (pointer) => {
          if (b2.wrapPointer(pointer, b2.b2Fixture).GetFilterData().categoryBits & mask) hits++;
          return 1;
        };
        world.RayCast(rayListener, start, end);
        return hits;
      },
      positionOf(index) {
        const { x, y } = fixtures[index].GetBody().GetPosition();
        return [x, y];
      },
      dispose: () => b2.destroy(world),
    };
  };
}
