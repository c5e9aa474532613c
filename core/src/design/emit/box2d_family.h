// The code for Box2D and its ports.
#pragma once

#include "design/emit/target.h"

namespace masklab::design {

inline constexpr Target kBox2dCpp = {
    .constant = "constexpr uint16 ${constant} = ${value};",
    .all = "0xFFFF",
    .types = {"dynamic", "static", "kinematic"},
    .head = R"code(#include <box2d/box2d.h>

// Notifications reach the world's b2ContactListener.
)code",
    .body = R"code(b2Body* ${create}(b2World& world, float x, float y) {
  b2BodyDef bodyDef;
  bodyDef.type = b2_${type}Body;
  bodyDef.position.Set(x, y);
  b2Body* ${body} = world.CreateBody(&bodyDef);
?box   b2PolygonShape shape;
?box   shape.SetAsBox(${halfWidth}f, ${halfHeight}f);
?!box   b2CircleShape shape;
?!box   shape.m_radius = ${radius}f;
  b2FixtureDef fixtureDef;
  fixtureDef.shape = &shape;
  fixtureDef.density = 1.0f;
  fixtureDef.filter.categoryBits = ${category};
  fixtureDef.filter.maskBits = ${collision};
?group   fixtureDef.filter.groupIndex = ${group};
?sensor   fixtureDef.isSensor = true;
  ${body}->CreateFixture(&fixtureDef);
  return ${body};
}
)code"};

inline constexpr Target kLibgdx = {
    .constant = "  static final short ${constant} = ${value};",
    .topBit = "(short) (1 << ${index})",
    .all = "-1",
    .types = {"Dynamic", "Static", "Kinematic"},
    .head = R"code(import com.badlogic.gdx.physics.box2d.*;

// Notifications reach the world's ContactListener.
final class Bodies {)code",
    .body = R"code(  static Body ${create}(World world, float x, float y) {
    BodyDef bodyDef = new BodyDef();
    bodyDef.type = BodyDef.BodyType.${type}Body;
    bodyDef.position.set(x, y);
    Body ${body} = world.createBody(bodyDef);
?box     PolygonShape shape = new PolygonShape();
?box     shape.setAsBox(${halfWidth}f, ${halfHeight}f);
?!box     CircleShape shape = new CircleShape();
?!box     shape.setRadius(${radius}f);
    FixtureDef fixtureDef = new FixtureDef();
    fixtureDef.shape = shape;
    fixtureDef.density = 1.0f;
    fixtureDef.filter.categoryBits = ${category};
    fixtureDef.filter.maskBits = ${collision};
?group     fixtureDef.filter.groupIndex = ${group};
?sensor     fixtureDef.isSensor = true;
    ${body}.createFixture(fixtureDef);
    shape.dispose();
    return ${body};
  }
)code",
    .tail = "}\n"};

inline constexpr Target kPlanck = {.constant = "export const ${constant} = ${value};",
                                   .all = "0xFFFF",
                                   .types = {"dynamic", "static", "kinematic"},
                                   .head = R"code(import * as planck from "planck";

// Notifications reach world.on("begin-contact", listener).
)code",
                                   .body = R"code(export function ${create}(world, x, y) {
  const ${body} = world.createBody({ type: "${type}", position: { x, y } });
  ${body}.createFixture({
?box     shape: new planck.Box(${halfWidth}, ${halfHeight}),
?!box     shape: new planck.Circle(${radius}),
    density: 1,
    filterCategoryBits: ${category},
    filterMaskBits: ${collision},
?group     filterGroupIndex: ${group},
?sensor     isSensor: true,
  });
  return ${body};
}
)code"};

inline constexpr Target kBox2d3 = {
    .constant = "#define ${constant} (${value})",
    .bit = "1ull << ${index}",
    .all = "~0ull",
    .types = {"dynamic", "static", "kinematic"},
    .head = R"code(#include <box2d/box2d.h>

// After a step, read b2World_GetContactEvents and b2World_GetSensorEvents.
)code",
    .body = R"code(b2BodyId ${create}(b2WorldId world, float x, float y) {
  b2BodyDef bodyDef = b2DefaultBodyDef();
  bodyDef.type = b2_${type}Body;
  bodyDef.position.x = x;
  bodyDef.position.y = y;
  b2BodyId ${body} = b2CreateBody(world, &bodyDef);
  b2ShapeDef shapeDef = b2DefaultShapeDef();
  shapeDef.filter.categoryBits = ${category};
  shapeDef.filter.maskBits = ${collision};
?group   shapeDef.filter.groupIndex = ${group};
?sensor   shapeDef.isSensor = true;
?events   shapeDef.enableContactEvents = true;
?events   shapeDef.enableSensorEvents = true;
?box   b2Polygon box = b2MakeBox(${halfWidth}f, ${halfHeight}f);
?box   b2CreatePolygonShape(${body}, &shapeDef, &box);
?!box   b2Circle circle = {{0.0f, 0.0f}, ${radius}f};
?!box   b2CreateCircleShape(${body}, &shapeDef, &circle);
  return ${body};
}
)code"};

}  // namespace masklab::design
