// cocos2d-x 3 and 4, with the physics that it builds on Chipmunk.
#include "rules/checks.h"

namespace masklab {
namespace {

using namespace rules;

constexpr const char* kAliases[] = {"cocos", "cocos2d", "axmol"};
constexpr MaskTest kMaskTests[] = {{Field::Collision}, {Field::Contact}};

Verdict decide(RuleTrace& trace) {
  const Sides affected = respond(trace, signedGroupOrMasks(trace, Aspect::Response));
  const bool blocked = trace.sharesGroup() && trace.a.group < 0;
  return verdictOf(affected, trace.bothSee(Field::Contact, Aspect::Notification) && !blocked);
}

constexpr design::CodeTemplate kCode[] = {
    {.target = {"cpp", "C++"},
     .constant = "constexpr int ${constant} = ${value};",
     .all = "~0",
     .scale = design::kPixels,
     .head = R"code(#include "cocos2d.h"

// Notifications reach an EventListenerPhysicsContact.
)code",
     .body = R"code(cocos2d::PhysicsBody* ${create}() {
?box   auto ${body} = cocos2d::PhysicsBody::createBox(cocos2d::Size(${width}, ${height}));
?!box   auto ${body} = cocos2d::PhysicsBody::createCircle(${radius});
?!dynamic   ${body}->setDynamic(false);
  ${body}->setCategoryBitmask(${category});
  ${body}->setCollisionBitmask(${collision});
  ${body}->setContactTestBitmask(${contact});
?group   ${body}->setGroup(${group});
?sensor   ${body}->getFirstShape()->setSensor(true);
?!enabled   ${body}->setEnabled(false);
  return ${body};
}
)code",
     .query =
         R"code(cocos2d::Vector<cocos2d::PhysicsShape*> ${cast}(cocos2d::PhysicsWorld* world, float x1, float y1, float x2, float y2) {
  cocos2d::Vector<cocos2d::PhysicsShape*> hits;
  world->rayCast([&](cocos2d::PhysicsWorld&, const cocos2d::PhysicsRayCastInfo& hit, void*) {
    hits.pushBack(hit.shape);
    return true;
  }, cocos2d::Vec2(x1, y1), cocos2d::Vec2(x2, y2), nullptr);
  return hits;
}
)code"},
    {.target = {"lua", "Lua"},
     .comment = "--",
     .constant = "local ${constant} = ${value}",
     .bit = "${hex}",
     .topBit = "-${hex}",
     .all = "-1",
     .addsBits = true,
     .scale = design::kPixels,
     .head =
         R"code(-- Notifications reach a cc.EventListenerPhysicsContact. Masks are signed 32-bit numbers.
)code",
     .body = R"code(function ${create}()
?box   local ${body} = cc.PhysicsBody:createBox(cc.size(${width}, ${height}))
?!box   local ${body} = cc.PhysicsBody:createCircle(${radius})
?!dynamic   ${body}:setDynamic(false)
  ${body}:setCategoryBitmask(${category})
  ${body}:setCollisionBitmask(${collision})
  ${body}:setContactTestBitmask(${contact})
?group   ${body}:setGroup(${group})
?sensor   ${body}:getFirstShape():setSensor(true)
?!enabled   ${body}:setEnabled(false)
  return ${body}
end
)code",
     .query = R"code(function ${cast}(world, x1, y1, x2, y2)
  local hits = {}
  world:rayCast(function(_, hit)
    table.insert(hits, hit.shape)
    return true
  end, cc.p(x1, y1), cc.p(x2, y2))
  return hits
end
)code"},
};

}  // namespace

constinit const EngineDefinition kCocos2dx = {
    .info = {.engine = Engine::Cocos2dx,
             .id = "cocos2d-x",
             .label = "cocos2d-x",
             .alsoKnownAs = {"what the engine does", "引擎的实际行为"},
             .bits = 32,
             .defaultCategory = kAllBits,
             .defaultCollision = kAllBits,
             .evidence = Evidence::Observed,
             .evidenceDetail =
                 {"Observed on the physics sources of cocos2d-x 4.0, with Chipmunk 7.0.3.",
                  "在 cocos2d-x 4.0 的物理源码（Chipmunk 7.0.3）上实测。"},
             .fieldNames = namedFields({{Field::Category, "categoryBitmask"},
                                        {Field::Collision, "collisionBitmask"},
                                        {Field::Contact, "contactTestBitmask"},
                                        {Field::Group, "group"},
                                        {Field::Sensor, "sensor"},
                                        {Field::Type, "dynamic"},
                                        {Field::Enabled, "enabled"}}),
             .aliases = kAliases},
    .maskTests = kMaskTests,
    .decide = decide,
    .code = kCode};

}  // namespace masklab
