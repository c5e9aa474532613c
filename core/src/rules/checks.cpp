#include "rules/checks.h"

namespace masklab {
namespace rules {
namespace {

constexpr CheckKind kGroupForces = {
    .code = "group-forces",
    .field = Field::Group,
    .passes = true,
    .readsBoth = true,
    .text = {"{0} and {1} share the positive group {3}, which in {2} overrides their collision "
             "masks.",
             "{0} 和 {1} 同属正数分组 {3}，在 {2} 中这会越过它们的碰撞掩码。"}};

constexpr CheckKind kGroupBlocks = {
    .code = "group-blocks",
    .field = Field::Group,
    .readsBoth = true,
    .text = {"{0} and {1} share the group {3}, so in {2} they neither collide nor notify, "
             "whatever their masks.",
             "{0} 和 {1} 同属分组 {3}，因此在 {2} 中无论掩码如何，它们既不碰撞也不通知。"}};

constexpr CheckKind kGroupsDiffer = {
    .code = "groups-differ",
    .field = Field::Group,
    .passes = true,
    .readsBoth = true,
    .text = {"{0} is in group {3} and {1} in group {4}. Different groups decide nothing, so the "
             "masks do.",
             "{0} 在分组 {3}，{1} 在分组 {4}。不同的分组不起作用，结果由掩码决定。"}};

constexpr CheckKind kSensor = {
    .code = "sensor",
    .field = Field::Sensor,
    .text = {"{0} is {9}, so nothing is pushed.", "{0} 是{9}，所以谁都不会被推动。"}};

constexpr CheckKind kNothingMoves = {
    .code = "nothing-moves",
    .field = Field::Type,
    .readsBoth = true,
    .text = {"Neither {0} ({5}) nor {1} ({6}) is of a type that can be pushed.",
             "{0}（{5}）和 {1}（{6}）都不是能被推动的类型。"}};

constexpr CheckKind kImmovable = {
    .code = "immovable",
    .field = Field::Type,
    .text = {"{0} is {5}, so it is never pushed.", "{0} 是{5}，不会被推动。"}};

constexpr CheckKind kNeedsDynamic = {
    .code = "needs-dynamic",
    .field = Field::Type,
    .readsBoth = true,
    .text = {"{0} is {5} and {1} is {6}, and {2} only reports a pair that has a dynamic body.",
             "{0} 是{5}，{1} 是{6}，而 {2} 只报告至少有一个动态刚体的接触。"}};

constexpr CheckKind kBothStatic = {
    .code = "both-static",
    .field = Field::Type,
    .readsBoth = true,
    .text = {"{0} and {1} are both static, and {2} never tests such a pair.",
             "{0} 和 {1} 都是静态刚体，{2} 从不检测这样的两个刚体。"}};

constexpr CheckKind kOneHasEvents = {.code = "events-either",
                                     .field = Field::Events,
                                     .passes = true,
                                     .readsBoth = true,
                                     .text = {"{0} has events on, and one is enough in {2}.",
                                              "{0} 开启了事件，在 {2} 中一方开启即可。"}};

constexpr CheckKind kNeitherHasEvents = {
    .code = "events-either",
    .field = Field::Events,
    .readsBoth = true,
    .text = {"Neither {0} nor {1} has events on ({7}). In {2} they are off by default, and one "
             "body needs them.",
             "{0} 和 {1} 都没有开启事件（{7}）。{2} 默认关闭事件，至少要有一方开启。"}};

bool moves(const EngineDefinition& engine, const Filter& body) {
  const BodyType type = engine.info.nearestType(body.type);
  return type == BodyType::Dynamic || type == BodyType::Character;
}

bool isUnstoppable(const EngineDefinition& engine, const Filter& body, const Filter& other) {
  return engine.unstoppable != nullptr && body.type == engine.unstoppable->type &&
         other.type == engine.unstoppable->by;
}

bool typeLetsRespond(RuleTrace& trace, Side side) {
  if (!moves(trace.engine, trace[side])) return trace.note(kImmovable, Aspect::Response, side);
  return !isUnstoppable(trace.engine, trace[side], trace[opposite(side)]) ||
         trace.note(trace.engine.unstoppable->reason, Aspect::Response, side);
}

}  // namespace

Sides respond(RuleTrace& trace, Sides passes) {
  const bool solid =
      trace.unless(trace.hasSensor(), kSensor, Aspect::Response, trace.whoHas(Field::Sensor));
  if (!moves(trace.engine, trace.a) && !moves(trace.engine, trace.b))
    return trace.note(kNothingMoves, Aspect::Response);
  const bool a = typeLetsRespond(trace, Side::A);
  const bool b = typeLetsRespond(trace, Side::B);
  return {passes.a && solid && a, passes.b && solid && b};
}

bool groupAllows(RuleTrace& trace, bool blocks) {
  if (trace.a.group != 0 && trace.b.group != 0 && !trace.sharesGroup())
    trace.note(kGroupsDiffer, Aspect::Both);
  return trace.unless(trace.sharesGroup() && blocks, kGroupBlocks, Aspect::Both);
}

bool signedGroupOrMasks(RuleTrace& trace, Aspect aspect) {
  const bool positive = trace.a.group > 0;
  if (trace.sharesGroup() && positive) return trace.note(kGroupForces, aspect);
  const bool allowed = groupAllows(trace, !positive);
  return trace.bothSee(Field::Collision, aspect) && allowed;
}

bool hasDynamic(RuleTrace& trace) {
  return trace.unless(!trace.hasDynamic(), kNeedsDynamic, Aspect::Notification);
}

bool notBothStatic(RuleTrace& trace) {
  return trace.unless(trace.bothStatic(), kBothStatic, Aspect::Notification);
}

bool eitherHasEvents(RuleTrace& trace) {
  if (!trace.a.events && !trace.b.events)
    return trace.note(kNeitherHasEvents, Aspect::Notification);
  return trace.note(kOneHasEvents, Aspect::Notification, trace.whoHas(Field::Events));
}

Verdict oneFilterForBothHalves(RuleTrace& trace) {
  const bool dynamic = hasDynamic(trace);
  const bool passes = signedGroupOrMasks(trace, Aspect::Both);
  return verdictOf(respond(trace, passes), passes && dynamic);
}

}  // namespace rules

bool canBeAffected(Engine engine, const Filter& body, const Filter& other) {
  const EngineDefinition& definition = definitionOf(engine);
  return rules::moves(definition, body) && !rules::isUnstoppable(definition, body, other);
}

}  // namespace masklab
