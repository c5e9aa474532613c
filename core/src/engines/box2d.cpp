// Box2D 2, and libGDX, which wraps it.
#include "rules/checks.h"

namespace masklab {
namespace {

using namespace rules;

constexpr const char* kAliases[] = {"box2d2", "box2dv2", "libgdx", "planck", "planckjs"};

constexpr design::CodeTemplate kCode[] = {
    {.target = {"cpp", "C++"},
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
)code"},
    {.target = {"java", "Java (libGDX)"},
     .library = "libgdx",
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
     .tail = "}\n"},
    {.target = {"javascript", "JavaScript (planck)"},
     .library = "planck",
     .constant = "export const ${constant} = ${value};",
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
)code"},
};

}  // namespace

constinit const EngineDefinition kBox2d = {
    .info = {.engine = Engine::Box2d,
             .id = "box2d",
             .label = "Box2D 2",
             .alsoKnownAs = {"also planck.js and libGDX", "也适用于 planck.js 和 libGDX"},
             .bits = 16,
             .defaultCategory = 1,
             .defaultCollision = 0xFFFF,
             .evidence = Evidence::Observed,
             .evidenceDetail = {"Observed on Box2D 2.4.1.", "在 Box2D 2.4.1 上实测。"},
             .fieldNames = namedFields({{Field::Category, "categoryBits"},
                                        {Field::Collision, "maskBits"},
                                        {Field::Group, "groupIndex"},
                                        {Field::Sensor, "isSensor"},
                                        {Field::Type, "type"}}),
             .aliases = kAliases},
    .decide = oneFilterForBothHalves,
    .groups = {INT16_MIN, INT16_MAX},
    .code = kCode};

}  // namespace masklab
