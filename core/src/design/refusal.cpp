// Why wishes were not met, and the usual way round. Which cause applies is read off the judge's
// table.
#include "design/bits.h"
#include "design/conflict.h"
#include "masklab/analysis.h"
#include "support/number.h"

namespace masklab::design {
namespace {

// {0} is the engine.
struct Cause {
  Phrase why;
  Phrase workaround;
};

constexpr Cause kContradiction = {
    {"No engine could do that.", "任何引擎都做不到。"},
    {"Change or drop one of the wishes.", "请修改或删去其中一条期望。"}};

constexpr Cause kOneWayPush = {
    {"In {0} a push between these bodies always goes both ways.",
     "在 {0} 中，这两个刚体之间的推力总是双向的。"},
    {"Make the body that must not yield far heavier, or make it kinematic and move it from code.",
     "把不该退让的刚体设得重得多，或把它改为运动学刚体并用代码移动。"}};

constexpr Cause kOneListener = {
    {"{0} reports a pair to one listener, not to each body.",
     "{0} 把一对刚体报告给同一个监听器，而不是分别通知。"},
    {"Wish for a notification, and let the listener act on one body only.",
     "只期望有通知，再让监听器只处理其中一个刚体。"}};

constexpr Cause kEveryCollisionNotifies = {
    {"{0} reports every pair that collides.", "{0} 会报告每一对发生碰撞的刚体。"},
    {"Allow the notification, and ignore this pair in the listener.",
     "允许通知，再在监听器里忽略这一对。"}};

constexpr Cause kSilentTypes = {
    {"In {0} no mask or switch gives that notification for bodies of these types.",
     "在 {0} 中，对这些类型的刚体，任何掩码或开关都得不到这样的通知。"},
    {"Make one of them dynamic, with gravity off if it must stay in place, or test for overlap in "
     "code.",
     "把其中一个改为动态刚体（如需留在原地，可关闭它的重力），或在代码里自行检测重叠。"}};

constexpr Cause kStillTypes = {
    {"In {0} no mask or switch makes bodies of these types respond like that.",
     "在 {0} 中，任何掩码或开关都无法让这些类型的刚体这样响应。"},
    {"Make the body that should yield dynamic, or stop it from code.",
     "把该退让的刚体改为动态刚体，或用代码让它停下。"}};

constexpr Cause kSensorForAll = {
    {"In {0} that notification needs a sensor, and a sensor collides with nothing.",
     "在 {0} 中，这样的通知需要传感器，而传感器不与任何刚体碰撞。"},
    {"Give one body two shapes with their own filters, a solid one and a sensor, and list them "
     "here "
     "as two bodies.",
     "给其中一个刚体两个各带过滤设置的形状，一个实体、一个传感器，并在这里把它们列为两个刚体。"}};

constexpr Cause kEventsForAll = {
    {"In {0} a body's events are on for all that it meets, or for none.",
     "在 {0} 中，一个刚体的事件开关对它遇到的所有刚体都生效，不能分别设置。"},
    {"Allow the extra notification, and ignore it in the listener.",
     "允许多余的通知，再在监听器里忽略它。"}};

constexpr Cause kTooFewBits = {
    {"No way was found to fit it into the bits of {0} along with the other pairs.",
     "在 {0} 的位数内，没能让它与其他刚体对同时成立。"},
    {"Merge kinds that behave alike, or filter this pair in a callback.",
     "请合并行为相同的种类，或在回调里过滤这一对。"}};

const Cause& causeForOnePair(const RuleTable& rules, Outcomes need, BodyType a, BodyType b) {
  bool someEngineCan = rules.canMeetWithSomeTypes(need);
  for (const EngineInfo& info : engines()) {
    someEngineCan = someEngineCan || RuleTable::of(info.engine).canMeetWithSomeTypes(need);
  }
  if (!someEngineCan) return kContradiction;
  if (!rules.canMeet(need & (kCollideWishes | kWhoIsAffected), a, b)) {
    return a == BodyType::Dynamic && b == BodyType::Dynamic ? kOneWayPush : kStillTypes;
  }
  if (!rules.canMeetWithSomeTypes(need & (kNotifyWishes | kWhoHears))) return kOneListener;
  if (!rules.canMeetWithSomeTypes(need) && need.hasAll(notifyOutcome(Wanted::No))) {
    return kEveryCollisionNotifies;
  }
  return kSilentTypes;
}

Cause causeForQuery(const QueryInfo& info, Outcomes need) {
  if (need.hasAll(kHitOrMiss)) return kContradiction;
  if (info.has(Field::Collision)) return kTooFewBits;
  return {{"In {0} a query takes no mask, so it cannot tell these bodies apart.",
           "在 {0} 中查询不接受掩码，因此无法区分这些刚体。"},
          info.instead};
}

Cause causeForSwitches(const EngineInfo& info, Outcomes needs) {
  const bool wantsSilence = needs.hasAny(kNotifyWishes & ~notifyOutcome(Wanted::Yes));
  return wantsSilence && info.has(Field::Events) ? kEventsForAll : kSensorForAll;
}

BodyType typeOf(const Scene& scene, int body) {
  return infoOf(scene.engine).nearestType(scene.bodies[body].type());
}

Cause causeOf(const Scene& scene, std::span<const PairRequirement> conflict) {
  const RuleTable& rules = RuleTable::of(scene.engine);
  const PairRequirement& first = conflict[0];
  bool onePair = true;
  Outcomes needs;
  for (const PairRequirement& wish : conflict) {
    onePair = onePair && wish.a == first.a && wish.b == first.b;
    needs |= wish.need;
  }
  if (needs.hasAny(kHitOrMiss)) {
    if (!onePair && rules.info.query.has(Field::Collision)) return kSensorForAll;
    return causeForQuery(rules.info.query, onePair ? needs : Outcomes{});
  }
  if (!onePair) return causeForSwitches(rules.info, needs);
  return causeForOnePair(rules, needs, typeOf(scene, first.a), typeOf(scene, first.b));
}

Refusal unknownType(const Body& body) {
  return {false,
          {},
          say({"The wishes depend on {0}'s type, which is unknown.",
               "期望取决于 {0} 的类型，而它是未知的。"},
              {body.name}),
          say({"Give {0} a type, and take it out of \"unknown\".",
               "请给 {0} 指定类型，并把它从 \"unknown\" 中去掉。"},
              {body.name})};
}

const Body* bodyOfUnknownType(const Scene& scene, int wish) {
  for (const Body& body : scene.bodies) {
    const bool named = body.name == scene.expect[wish].a || body.name == scene.expect[wish].b;
    if (named && body.unknown.has(Field::Type)) return &body;
  }
  return nullptr;
}

}  // namespace

Text whyNot(const Scene& scene, PairRequirement pair) {
  const RuleTable& rules = RuleTable::of(scene.engine);
  const bool isQuery = pair.b >= scene.bodyCount();
  const bool possibleAlone =
      !isQuery && rules.canMeet(pair.need, typeOf(scene, pair.a), typeOf(scene, pair.b));
  Cause cause = causeForSwitches(rules.info, pair.need);
  if (!possibleAlone) {
    cause = causeOf(scene, {&pair, 1});
  } else if (countBitOwners(scene) > rules.info.bits) {
    cause = kTooFewBits;
  }
  Text why = say(cause.why, {rules.info.label});
  appendSentence(why, cause.workaround);
  return why;
}

Refusal refusalFor(const Scene& scene, std::span<const PairRequirement> conflict) {
  Refusal refusal = {true, {}, {}, {}};
  Text wishes;
  for (const PairRequirement& pair : conflict) {
    if (!refusal.conflict.empty() && refusal.conflict.back() == pair.wish) continue;
    refusal.conflict.push_back(pair.wish);
    const Text next = describe(scene.expect[pair.wish]);
    wishes = wishes.empty() ? next : say({"{0}; {1}", "{0}；{1}"}, {wishes, next});
  }
  const Cause cause = causeOf(scene, conflict);
  refusal.why =
      refusal.conflict.size() == 1
          ? say({"This wish cannot be met: {0}.", "这条期望无法满足：{0}。"}, {wishes})
          : say({"These wishes cannot all be met: {0}.", "这些期望无法同时满足：{0}。"}, {wishes});
  appendSentence(refusal.why, say(cause.why, {infoOf(scene.engine).label}));
  refusal.workaround = say(cause.workaround);
  return refusal;
}

std::optional<Refusal> refusalOfUnknownType(const Scene& scene, const std::vector<int>& wishes) {
  for (const int wish : wishes) {
    if (const Body* body = bodyOfUnknownType(scene, wish)) return unknownType(*body);
  }
  return std::nullopt;
}

Refusal gaveUp(const Scene& scene) {
  const EngineInfo& info = infoOf(scene.engine);
  return {
      false,
      {},
      say({"The search gave up on fitting {0} kinds into the {1} bits of {2}. There may still "
           "be a way.",
           "搜索未能把 {0} 种刚体放进 {2} 的 {1} 个位，已放弃。也许仍有办法。"},
          {decimal(static_cast<std::int64_t>(scene.bodies.size())), decimal(info.bits),
           info.label}),
      say({"Merge kinds that behave alike, drop some wishes, or filter some pairs in a callback.",
           "请合并行为相同的种类、删去一些期望，或在回调里过滤部分刚体对。"})};
}

std::optional<Refusal> verify(const Scene& result) {
  std::vector<int> failing;
  for (const WishFailure& failure : check(result)) failing.push_back(failure.wish);
  if (failing.empty()) return std::nullopt;
  return refusalOfUnknownType(result, failing).value_or(gaveUp(result));
}

}  // namespace masklab::design
