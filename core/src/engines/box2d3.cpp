// Box2D 3.1 and later.
#include "analysis/lint/lint_context.h"
#include "rules/checks.h"
#include "support/number.h"

namespace masklab {
namespace {

using namespace rules;

constexpr const char* kAliases[] = {"box2dv3", "box2d3wasm"};

constexpr CheckKind kBothHaveEvents = {
    .code = "events-both",
    .field = Field::SensorEvents,
    .passes = true,
    .readsBoth = true,
    .text = {"{0} and {1} both have sensor events on, as a sensor needs in {2}.",
             "{0} 和 {1} 都开启了传感器事件，满足 {2} 对传感器的要求。"}};

constexpr CheckKind kNeitherHasEvents = {
    .code = "events-both",
    .field = Field::SensorEvents,
    .readsBoth = true,
    .text = {"Neither {0} nor {1} has sensor events on (enableSensorEvents), and with a sensor {2} "
             "needs both.",
             "{0} 和 {1} 都没有开启传感器事件（enableSensorEvents），而有传感器时 {2} "
             "要求双方都开启。"}};

constexpr CheckKind kOneLacksEvents = {
    .code = "events-both",
    .field = Field::SensorEvents,
    .readsBoth = true,
    .text = {"{1} has sensor events on, but {0} has not (enableSensorEvents), and with a sensor "
             "{2} needs "
             "both.",
             "{1} 开启了传感器事件，但 {0} 没有（enableSensorEvents），而有传感器时 {2} "
             "要求双方都开启。"}};

bool bothHaveEvents(RuleTrace& trace) {
  if (trace.a.sensorEvents == trace.b.sensorEvents)
    return trace.note(trace.a.sensorEvents ? kBothHaveEvents : kNeitherHasEvents,
                      Aspect::Notification);
  return trace.note(kOneLacksEvents, Aspect::Notification,
                    opposite(trace.whoHas(Field::SensorEvents)));
}

Verdict decide(RuleTrace& trace) {
  const bool passes = signedGroupOrMasks(trace, Aspect::Both);
  const Sides affected = respond(trace, passes);
  if (!trace.hasSensor()) {
    const bool dynamic = hasDynamic(trace);
    return verdictOf(affected, eitherHasEvents(trace) && passes && dynamic);
  }
  const bool events = bothHaveEvents(trace);
  // A sensor finds its visitors by its own mask, which a positive group does not override.
  const bool masksSkipped = trace.sharesGroup() && trace.a.group > 0;
  const auto hears = [&](Side side) {
    return trace[side].sensor &&
           (!masksSkipped || trace.seesForItself(side, Aspect::Notification)) && passes && events;
  };
  return verdictOf(affected, {hears(Side::A), hears(Side::B)});
}

void checkCreationOrder(lints::LintContext& lint) {
  for (int index = 0; index < lint.count; ++index) {
    if (!lint.hasNoCategory(index) || !lint.sharesPositiveGroup(index)) continue;
    lint.reportNeedsBit(
        "creation-order", Severity::Warning, index,
        say({"{0} has category 0 in the positive group {1}. In Box2D 3, whether it meets "
             "the rest of the group then depends on which shape was created first.",
             "{0} 的类别为 0，且在正数分组 {1} 中。在 Box2D 3 "
             "中，它是否与同组刚体相遇取决于形状的创建顺序。"},
            {lint.name(index), decimal(lint.filters[index].group)}));
  }
}

void checkVisitors(lints::LintContext& lint, int sensor) {
  std::vector<int> missed;
  bool hearsAnother = false;
  for (int visitor = 0; visitor < lint.count; ++visitor) {
    if (visitor == sensor) continue;
    Filter a = lint.filters[sensor];
    Filter b = lint.filters[visitor];
    hearsAnother |= judge(Engine::Box2d3, a, b).aHears;
    // Two sensors would find each other twice.
    if (a.sensorEvents == b.sensorEvents || (b.sensor && b.sensorEvents) || !lint.isKnown(visitor))
      continue;
    a.sensorEvents = b.sensorEvents = true;
    if (missed.size() < lints::kMostPartners && judge(Engine::Box2d3, a, b).aHears)
      missed.push_back(visitor);
  }

  for (const int visitor : missed) {
    const int on = lint.filters[sensor].sensorEvents ? sensor : visitor;
    const int off = on == sensor ? visitor : sensor;
    lint.report("one-sided-events", lints::warnIf(!hearsAnother), {on, off},
                say({"{0} has sensor events on, but {1} has not, and with a sensor {2} needs both.",
                     "{0} 开启了传感器事件，但 {1} 没有，而有传感器时 {2} 要求双方都开启。"},
                    {lint.name(on), lint.name(off), lint.info.label}),
                {{off, Field::SensorEvents, 1}});
  }
}

void checkSensorEvents(lints::LintContext& lint) {
  for (int index = 0; index < lint.count; ++index) {
    const Filter& filter = lint.filters[index];
    if (filter.sensor && filter.category != 0 && lint.isKnown(index)) checkVisitors(lint, index);
  }
}

constexpr LintCheck kLint[] = {checkCreationOrder, checkSensorEvents};

constexpr design::CodeTemplate kCode[] = {
    {.target = {"c", "C"},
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
?!enabled   bodyDef.isEnabled = false;
  b2BodyId ${body} = b2CreateBody(world, &bodyDef);
  b2ShapeDef shapeDef = b2DefaultShapeDef();
  shapeDef.filter.categoryBits = ${category};
  shapeDef.filter.maskBits = ${collision};
?group   shapeDef.filter.groupIndex = ${group};
?sensor   shapeDef.isSensor = true;
?events   shapeDef.enableContactEvents = true;
?sensorEvents   shapeDef.enableSensorEvents = true;
?box   b2Polygon box = b2MakeBox(${halfWidth}f, ${halfHeight}f);
?box   b2CreatePolygonShape(${body}, &shapeDef, &box);
?!box   b2Circle circle = {{0.0f, 0.0f}, ${radius}f};
?!box   b2CreateCircleShape(${body}, &shapeDef, &circle);
  return ${body};
}
)code",
     .query = R"code(b2RayResult ${cast}(b2WorldId world, float x1, float y1, float x2, float y2) {
  b2QueryFilter ${query} = b2DefaultQueryFilter();
  ${query}.categoryBits = ${category};
  ${query}.maskBits = ${collision};
  b2Vec2 origin = {x1, y1};
  b2Vec2 translation = {x2 - x1, y2 - y1};
  return b2World_CastRayClosest(world, origin, translation, ${query});
}
)code"},
};

}  // namespace

constinit const EngineDefinition kBox2d3 = {
    .info = {.engine = Engine::Box2d3,
             .id = "box2d3",
             .label = "Box2D 3.1+",
             .alsoKnownAs = {"the low 32 of its 64 bits", "64 位中的低 32 位"},
             .bits = 32,
             .defaultCategory = 1,
             .defaultCollision = kAllBits,
             .evidence = Evidence::Observed,
             .evidenceDetail = {"Observed on box2d3-wasm 5.2.0.", "在 box2d3-wasm 5.2.0 上实测。"},
             .fieldNames = namedFields({{Field::Category, "categoryBits"},
                                        {Field::Collision, "maskBits"},
                                        {Field::Group, "groupIndex"},
                                        {Field::Sensor, "isSensor"},
                                        {Field::Events, "enableContactEvents"},
                                        {Field::SensorEvents, "enableSensorEvents"},
                                        {Field::Type, "type"},
                                        {Field::Enabled, "isEnabled"}}),
             .aliases = kAliases,
             .linkedDefault = LinkedDefault{.field = Field::SensorEvents, .follows = Field::Events},
             .query = {.fieldNames = namedQueryFields(
                           {{Field::Category, "categoryBits"}, {Field::Collision, "maskBits"}}),
                       .defaultCategory = 1,
                       .evidence = Evidence::Observed}},
    .decide = decide,
    .lint = kLint,
    .code = kCode};

}  // namespace masklab
