import Box2D from "box2d3-wasm";
import { FRICTION, STEP } from "../support/scenes.js";

const SUBSTEPS = 4;

export async function load() {
  const b2 = await Box2D();
  const [origin, translation] = [new b2.b2Vec2(0, 0), new b2.b2Vec2(0, 0)];
  const queryFilter = b2.b2DefaultQueryFilter();
  queryFilter.categoryBits = 0xffff;

  function addBody(world, scene, body) {
    const bodyDef = b2.b2DefaultBodyDef();
    if (!body.fixed) bodyDef.type = b2.b2BodyType.b2_dynamicBody;
    bodyDef.position.Set(body.x, body.y);
    bodyDef.linearVelocity.Set(body.vx, body.vy);
    const id = b2.b2CreateBody(world, bodyDef);
    const shapeDef = b2.b2DefaultShapeDef();
    shapeDef.material.friction = FRICTION;
    shapeDef.filter.categoryBits = body.category;
    shapeDef.filter.maskBits = body.mask;
    shapeDef.isSensor = body.sensor;
    shapeDef.enableSensorEvents = body.sensor;
    shapeDef.enableContactEvents = Boolean(scene.events);
    const box = b2.b2MakeBox(body.width / 2, body.height / 2);
    const shape = b2.b2CreatePolygonShape(id, shapeDef, box);
    for (const made of [bodyDef, shapeDef, box]) made.delete();
    return { id, shape, filter: b2.b2Shape_GetFilter(shape) };
  }

  function drain(events, read) {
    for (let i = 0, count = events.beginCount; i < count; i++) read(events.GetBeginEvent(i));
    for (let i = 0, count = events.endCount; i < count; i++) read(events.GetEndEvent(i));
    events.delete();
  }

  return (scene) => {
    const worldDef = b2.b2DefaultWorldDef();
    worldDef.gravity.Set(0, scene.gravity);
    worldDef.enableSleep = scene.sleep;
    worldDef.enableContinuous = scene.sleep;
    const world = b2.b2CreateWorld(worldDef);
    const bodies = scene.bodies.map((body) => addBody(world, scene, body));
    return {
      step(hear) {
        b2.b2World_Step(world, STEP, SUBSTEPS);
        if (!scene.events) return;
        drain(b2.b2World_GetContactEvents(world), ({ shapeIdA, shapeIdB }) => {
          hear(shapeIdA.index1, shapeIdB.index1);
        });
        // Each of two sensors reports the other.
        drain(b2.b2World_GetSensorEvents(world), ({ sensorShapeId, visitorShapeId }) => {
          const [a, b] = [sensorShapeId.index1, visitorShapeId.index1];
          if (a < b) hear(a, b);
        });
      },
      setMask(index, mask) {
        const { shape, filter } = bodies[index];
        filter.maskBits = mask;
        b2.b2Shape_SetFilter(shape, filter);
      },
      cast({ from, to, mask }) {
        let hits = 0;
        origin.Set(...from);
        translation.Set(to[0] - from[0], to[1] - from[1]);
        queryFilter.maskBits = mask;
        const report = () => {
          hits++;
          return 1;
        };
        b2.b2World_CastRay(world, origin, translation, queryFilter, report).delete?.();
        return hits;
      },
      positionOf(index) {
        const { x, y } = b2.b2Body_GetPosition(bodies[index].id);
        return [x, y];
      },
      dispose: () => b2.b2DestroyWorld(world),
    };
  };
}
