import Box2D from "box2d3-wasm";
import { defined, STEP } from "../support/method.js";

const b2 = await Box2D();

/** A mask is a number, or a hexadecimal string of 64 bits. */
function setMasks(filter, { category, collision }) {
  if (category !== undefined) filter.setCategoryBits64(String(BigInt(category)));
  if (collision !== undefined) filter.setMaskBits64(String(BigInt(collision)));
}

export const driver = {
  create(world, body, x) {
    const { type = "dynamic", sensor, events, sensorEvents = events, group, enabled } = body;
    const bodyDef = b2.b2DefaultBodyDef();
    Object.assign(bodyDef, defined({ type: b2.b2BodyType[`b2_${type}Body`], isEnabled: enabled }));
    bodyDef.position.Set(x, 0);
    const made = b2.b2CreateBody(world, bodyDef);
    const shapeDef = b2.b2DefaultShapeDef();
    Object.assign(
      shapeDef,
      defined({ isSensor: sensor, enableContactEvents: events, enableSensorEvents: sensorEvents }),
    );
    setMasks(shapeDef.filter, body);
    if (group !== undefined) shapeDef.filter.groupIndex = group;
    b2.b2CreatePolygonShape(made, shapeDef, b2.b2MakeBox(0.5, 0.5));
    return made;
  },
  cast(world, query, x1, y1, x2, y2) {
    const found = [];
    const filter = b2.b2DefaultQueryFilter();
    setMasks(filter, query);
    b2.b2World_CastRay(
      world,
      new b2.b2Vec2(x1, y1),
      new b2.b2Vec2(x2 - x1, y2 - y1),
      filter,
      (hit) => {
        found.push(hit);
        return 1;
      },
    );
    return found;
  },
  open() {
    const worldDef = b2.b2DefaultWorldDef();
    worldDef.gravity.Set(0, 0);
    const world = b2.b2CreateWorld(worldDef);
    return {
      world,
      launch: (body, x) => b2.b2Body_SetLinearVelocity(body, new b2.b2Vec2(x, 0)),
      speedOf: (body) => b2.b2Body_GetLinearVelocity(body).x,
      step() {
        b2.b2World_Step(world, STEP, 4);
        const events = [b2.b2World_GetContactEvents(world), b2.b2World_GetSensorEvents(world)];
        return events.some(({ beginCount }) => beginCount > 0);
      },
      close: () => b2.b2DestroyWorld(world),
    };
  },
};
