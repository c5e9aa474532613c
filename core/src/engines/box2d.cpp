// Box2D 2, and libGDX, which wraps it.
#include "engines/planck.h"
#include "rules/checks.h"

namespace masklab {
namespace {

using namespace rules;

constexpr const char* kAliases[] = {"box2d2", "box2dv2", "libgdx"};

constexpr design::CodeTemplate kCode[] = {
    {.target = {"cpp", "C++"},
     .constant = "constexpr uint16 ${constant} = ${value};",
     .all = "0xFFFF",
     .types = {"dynamic", "static", "kinematic"},
     .head = R"code(#include <box2d/box2d.h>

#include <vector>

// Notifications reach the world's b2ContactListener.
)code",
     .body = R"code(b2Body* ${create}(b2World& world, float x, float y) {
  b2BodyDef bodyDef;
  bodyDef.type = b2_${type}Body;
  bodyDef.position.Set(x, y);
?!enabled   bodyDef.enabled = false;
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
)code",
     .query =
         R"code(std::vector<b2Body*> ${cast}(const b2World& world, float x1, float y1, float x2, float y2) {
  struct Hits : b2RayCastCallback {
    float ReportFixture(b2Fixture* fixture, const b2Vec2&, const b2Vec2&, float) override {
      bodies.push_back(fixture->GetBody());
      return 1.0f;
    }
    std::vector<b2Body*> bodies;
  } hits;
  world.RayCast(&hits, b2Vec2(x1, y1), b2Vec2(x2, y2));
  return hits.bodies;
}
)code"},
    {.target = {"java", "Java (libGDX)"},
     .library = "libgdx",
     .constant = "  static final short ${constant} = ${value};",
     .topBit = "(short) (1 << ${index})",
     .all = "-1",
     .types = {"Dynamic", "Static", "Kinematic"},
     .head = R"code(import com.badlogic.gdx.physics.box2d.*;
import java.util.ArrayList;
import java.util.List;

// Notifications reach the world's ContactListener.
final class Bodies {)code",
     .body = R"code(  static Body ${create}(World world, float x, float y) {
    BodyDef bodyDef = new BodyDef();
    bodyDef.type = BodyDef.BodyType.${type}Body;
    bodyDef.position.set(x, y);
?!enabled     bodyDef.active = false;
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
     .query =
         R"code(  static List<Body> ${cast}(World world, float x1, float y1, float x2, float y2) {
    List<Body> hits = new ArrayList<>();
    world.rayCast((fixture, point, normal, fraction) -> {
      hits.add(fixture.getBody());
      return 1;
    }, x1, y1, x2, y2);
    return hits;
  }
)code",
     .tail = "}\n"},
    planckCode("0xFFFF"),
};

}  // namespace

constinit const EngineDefinition kBox2d = {
    .info =
        {.engine = Engine::Box2d,
         .id = "box2d",
         .label = "Box2D 2",
         .alsoKnownAs = {"also libGDX", "也适用于 libGDX"},
         .bits = 16,
         .defaultCategory = 1,
         .defaultCollision = 0xFFFF,
         .evidence = Evidence::Observed,
         .evidenceDetail = {"Observed on Box2D 2.4.1.", "在 Box2D 2.4.1 上实测。"},
         .fieldNames = namedFields({{Field::Category, "categoryBits"},
                                    {Field::Collision, "maskBits"},
                                    {Field::Group, "groupIndex"},
                                    {Field::Sensor, "isSensor"},
                                    {Field::Type, "type"},
                                    {Field::Enabled, "enabled"}}),
         .aliases = kAliases,
         .query =
             {.evidence = Evidence::Observed,
              .instead =
                  {"In the callback, test each fixture's categoryBits, and return -1 to skip it.",
                   "请在回调里检查每个夹具的 categoryBits，返回 -1 即可跳过。"}}},
    .decide = oneFilterForBothHalves,
    .groups = {INT16_MIN, INT16_MAX},
    .code = kCode};

}  // namespace masklab
