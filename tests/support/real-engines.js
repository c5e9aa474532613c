// Runs two bodies on a real engine, by the method of tests/engines: two unit squares overlap
// a little and approach at 1 m/s each, without gravity, for ten steps.
//
// Each engine has `create(world, body, x)` for a body of a scene, and `run(makeA, makeB)`, whose
// makers are `(world, x, y) => body` as in the code that `emit` writes.
import RAPIER from "@dimforge/rapier2d-compat";
import Box2D from "box2d3-wasm";
import Matter from "matter-js";
import * as planck from "planck";

await RAPIER.init();
const b2 = await Box2D();

const STEP = 1 / 60;

function observe({ side = 1, makers, world, launch, speedOf, step }) {
  const bodies = makers.map((make, index) => make(world, (index ? 0.45 : -0.45) * side, 0));
  bodies.forEach((body, index) => void launch(body, index ? -1 : 1));
  const before = bodies.map(speedOf);
  let notifies = false;
  for (let count = 0; count < 10; count++) notifies = step() || notifies;
  const [aAffected, bAffected] = bodies.map(
    (body, index) => Math.abs(speedOf(body) - before[index]) > 0.05,
  );
  return { aAffected, bAffected, notifies };
}

const defined = (object) =>
  Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined));

const matter = {
  create(world, { type, sensor, category, collision, group }, x) {
    const collisionFilter = defined({ category, mask: collision, group });
    const options = { isStatic: type === "static", isSensor: sensor ?? false, collisionFilter };
    const body = Matter.Bodies.rectangle(x, 0, 32, 32, options);
    Matter.Composite.add(world, body);
    return body;
  },
  run(...makers) {
    const engine = Matter.Engine.create({ gravity: { x: 0, y: 0 } });
    let heard = false;
    Matter.Events.on(engine, "collisionStart", () => {
      heard = true;
    });
    return observe({
      side: 32,
      makers,
      world: engine.world,
      launch(body, x) {
        body.frictionAir = 0;
        if (!body.isStatic) Matter.Body.setVelocity(body, { x, y: 0 });
      },
      speedOf: (body) => body.velocity.x,
      step: () => Matter.Engine.update(engine, 1000 * STEP) && heard,
    });
  },
};

const box2d = {
  create(world, { type = "dynamic", sensor, category, collision, group }, x) {
    const body = world.createBody({ type, position: { x, y: 0 } });
    const filter = {
      filterCategoryBits: category,
      filterMaskBits: collision,
      filterGroupIndex: group,
    };
    body.createFixture(
      new planck.Box(0.5, 0.5),
      defined({ density: 1, isSensor: sensor, ...filter }),
    );
    return body;
  },
  run(...makers) {
    const world = new planck.World();
    let heard = false;
    world.on("begin-contact", () => {
      heard = true;
    });
    return observe({
      makers,
      world,
      launch: (body, x) => body.setLinearVelocity({ x, y: 0 }),
      speedOf: (body) => body.getLinearVelocity().x,
      step: () => world.step(STEP) || heard,
    });
  },
};

const rapier = {
  create(world, body, x) {
    const kinds = { dynamic: "dynamic", static: "fixed", kinematic: "kinematicVelocityBased" };
    const made = world.createRigidBody(
      RAPIER.RigidBodyDesc[kinds[body.type ?? "dynamic"]]().setTranslation(x, 0),
    );
    const groups = (category = 0xffff, mask = 0xffff) => (category << 16) | mask;
    const shape = RAPIER.ColliderDesc.cuboid(0.5, 0.5)
      .setSensor(body.sensor ?? false)
      .setCollisionGroups(groups(body.category, body.collision))
      .setSolverGroups(groups(body.solverCategory, body.solverMask));
    if (body.events) shape.setActiveEvents(RAPIER.ActiveEvents.COLLISION_EVENTS);
    if (body.allTypes) shape.setActiveCollisionTypes(RAPIER.ActiveCollisionTypes.ALL);
    world.createCollider(shape, made);
    return made;
  },
  run(...makers) {
    const world = new RAPIER.World({ x: 0, y: 0 });
    const queue = new RAPIER.EventQueue(true);
    let heard = false;
    const result = observe({
      makers,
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
    });
    queue.free();
    world.free();
    return result;
  },
};

const box2d3 = {
  create(
    world,
    { type = "dynamic", sensor = false, events = false, category, collision, group },
    x,
  ) {
    const bodyDef = b2.b2DefaultBodyDef();
    bodyDef.type = b2.b2BodyType[`b2_${type}Body`];
    bodyDef.position.Set(x, 0);
    const body = b2.b2CreateBody(world, bodyDef);
    const shapeDef = b2.b2DefaultShapeDef();
    Object.assign(shapeDef, {
      isSensor: sensor,
      enableSensorEvents: events,
      enableContactEvents: events,
    });
    Object.assign(
      shapeDef.filter,
      defined({ categoryBits: category, maskBits: collision, groupIndex: group }),
    );
    b2.b2CreatePolygonShape(body, shapeDef, b2.b2MakeBox(0.5, 0.5));
    return body;
  },
  run(...makers) {
    const worldDef = b2.b2DefaultWorldDef();
    worldDef.gravity.Set(0, 0);
    const world = b2.b2CreateWorld(worldDef);
    const result = observe({
      makers,
      world,
      launch: (body, x) => b2.b2Body_SetLinearVelocity(body, new b2.b2Vec2(x, 0)),
      speedOf: (body) => b2.b2Body_GetLinearVelocity(body).x,
      step() {
        b2.b2World_Step(world, STEP, 4);
        return (
          b2.b2World_GetContactEvents(world).beginCount +
            b2.b2World_GetSensorEvents(world).beginCount >
          0
        );
      },
    });
    b2.b2DestroyWorld(world);
    return result;
  },
};

export const REAL_ENGINES = { matter, box2d, rapier, box2d3 };
