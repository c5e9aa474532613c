#include "design/changes.h"

namespace masklab::design {
namespace {

// How one half of a verdict is told, once it has changed. {0} is the pair and {1} one of its
// bodies.
struct ChangePhrases {
  Phrase starts;
  Phrase stops;
  Phrase oneSided;
  Phrase bothSides;
};

constexpr ChangePhrases kResponse = {
    {"{0} now collide.", "{0} 现在会碰撞。"},
    {"{0} no longer collide.", "{0} 不再碰撞。"},
    {"Of {0}, now only {1} is pushed or stopped.", "{0} 之中，现在只有 {1} 会被推动或挡住。"},
    {"{0} now push each other, not just one way.", "{0} 现在会互相推动，不再是单向的。"}};

constexpr ChangePhrases kNotification = {
    {"{0} now notify.", "{0} 现在会发出通知。"},
    {"{0} no longer notify.", "{0} 不再发出通知。"},
    {"Of {0}, now only {1} is notified.", "{0} 之中，现在只有 {1} 收到通知。"},
    {"{0} are now both notified.", "{0} 现在都会收到通知。"}};

Text nameOfPair(const Scene& scene, int a, int b) {
  const std::string& first = scene.entry(a).name();
  if (a == b) return say({"{0} and another {0}", "两个 {0}"}, {first});
  return say({"{0} and {1}", "{0} 和 {1}"}, {first, scene.entry(b).name()});
}

Text describeHalf(const ChangePhrases& phrases, const Scene& scene, const PairChange& change,
                  bool before, bool aNow, bool bNow) {
  const Phrase* phrase = aNow && bNow ? &phrases.bothSides : &phrases.oneSided;
  if (!before) phrase = &phrases.starts;
  if (!aNow && !bNow) phrase = &phrases.stops;
  return say(*phrase, {nameOfPair(scene, change.a, change.b),
                       scene.bodies[aNow ? change.a : change.b].name});
}

Text describe(const Scene& scene, const PairChange& change, Outcomes broken) {
  const Verdict& now = change.after;
  Text text;
  if (broken.hasAny(kWhoIsAffected | kCollideWishes)) {
    text = describeHalf(kResponse, scene, change, change.before.collides(), now.aAffected,
                        now.bAffected);
  }
  if (broken.hasAny(kWhoHears | kNotifyWishes)) {
    appendSentence(text, describeHalf(kNotification, scene, change, change.before.notifies(),
                                      now.aHears, now.bHears));
  }
  return text;
}

bool isUntouched(Entry before, Entry after) {
  for (const Field field : before.fields()) {
    if (before.get(field) != after.get(field)) return false;
  }
  return before.unknown() == after.unknown();
}

// An unknown field that stays as it is cannot change a pair by itself.
bool mayHaveChanged(const Scene& before, std::array<int, 2> was, const Scene& after,
                    PairRequirement pair) {
  const std::array<Entry, 4> entries = {before.entry(was[0]), after.entry(pair.a),
                                        before.entry(was[1]), after.entry(pair.b)};
  bool known = true;
  for (const Entry entry : entries) known &= entry.unknown().empty();
  if (known || (before.engine == after.engine && isUntouched(entries[0], entries[1]) &&
                isUntouched(entries[2], entries[3])))
    return false;
  return isUncertain(before, {was[0], was[1], pair.need}) || isUncertain(after, pair);
}

// What a body of this type does by itself.
Phrase meaningOf(BodyType type) {
  switch (type) {
    case BodyType::Static:
      return {"it never moves, whatever its speed", "无论速度如何，它都不会移动"};
    case BodyType::Kinematic:
      return {"it moves only as code tells it, and neither falls nor is pushed",
              "它只按代码移动，既不下落也不会被推动"};
    case BodyType::Character:
      return {"code moves it, and other bodies stop it", "它由代码移动，并会被其他刚体挡住"};
    case BodyType::Dynamic: break;
  }
  return {"it falls, unless its gravity is off, and other bodies push it",
          "除非关闭重力，它会下落，也会被其他刚体推动"};
}

Text describeSensor(const EngineInfo& from, const EngineInfo& to, const std::string& name,
                    const Filter& old, const Filter& now) {
  Text text;
  if (old.sensor != now.sensor) {
    text = say(now.sensor
                   ? Phrase{"{0} becomes {1} ({2}): it collides with nothing, not even with kinds "
                            "that the scene leaves out.",
                            "{0} 变为{1}（{2}）：它不与任何物体碰撞，包括场景里没有列出的种类。"}
                   : Phrase{"{0} is no longer a sensor: only its masks keep it from colliding.",
                            "{0} 不再是传感器：只有掩码能让它不发生碰撞。"},
               {name, to.sensorNoun, to.has(Field::Sensor) ? to.nameOf(Field::Sensor) : ""});
  }
  const bool moved = old.type != BodyType::Static && (!old.sensor || from.sensorsMove);
  if (moved && now.sensor && !to.sensorsMove) {
    appendSentence(
        text, say({"As an {1} in {2}, {0} neither falls nor flies by itself, so move it from code.",
                   "{0} 在 {2} 中是 {1}，不会自己下落或飞行，需要用代码移动它。"},
                  {name, to.nameOf(Field::Sensor), to.label}));
  }
  return text;
}

}  // namespace

Outcomes comparableOutcomes(Engine before, Engine after) {
  const bool hearersCount =
      RuleTable::of(before).tellsHearersApart() && RuleTable::of(after).tellsHearersApart();
  return kWhoIsAffected | kHitOrMiss | kNotifiesAtAll | (hearersCount ? kWhoHears : Outcomes{});
}

std::optional<PairChange> changeOf(const Scene& before, std::array<int, 2> was, const Scene& after,
                                   PairRequirement pair, const Filters& old, const Filters& now) {
  const auto [a, b, need, wish] = pair;
  const Outcomes broken = need & ~outcomesOf(after.engine, now[a], now[b]);
  const bool unknown = mayHaveChanged(before, was, after, pair);
  if (broken.empty() && !unknown) return std::nullopt;

  PairChange change = {a, b, {}, {}, {}};
  if (now[b].isQuery) {
    change = {b,
              a,
              {},
              {},
              {},
              hits(before.engine, old[was[1]], old[was[0]]),
              hits(after.engine, now[b], now[a])};
    change.message = say(change.hitAfter ? Phrase{"{0} now hits {1}.", "{0} 现在会命中 {1}。"}
                                         : Phrase{"{0} no longer hits {1}.", "{0} 不再命中 {1}。"},
                         {after.entry(b).name(), after.entry(a).name()});
  } else {
    change.before = judge(before.engine, old[was[0]], old[was[1]]);
    change.after = judge(after.engine, now[a], now[b]);
    change.message = describe(after, change, broken);
  }
  change.unknown = unknown;
  if (unknown) {
    change.message = say({"{0} may behave differently: it depends on an unknown field.",
                          "{0} 的行为可能有变：这取决于一个未知字段。"},
                         {nameOfPair(after, change.a, change.b)});
  }
  return change;
}

std::vector<BodyChange> bodyChanges(const Scene& before, const Scene& after) {
  std::vector<BodyChange> changes;
  for (int index = 0; index < before.bodyCount(); ++index) {
    const std::string& name = before.bodies[index].name;
    const Filter old = filterOf(before.engine, before.bodies[index]);
    const Filter now = filterOf(after.engine, after.bodies[index]);
    if (old.type != now.type) {
      changes.push_back({index, Field::Type,
                         say({"{0} was {1} and becomes {2}: {3}.", "{0} 从{1}变为{2}：{3}。"},
                             {name, nounOf(old.type), nounOf(now.type), meaningOf(now.type)})});
    }
    Text sensor = describeSensor(infoOf(before.engine), infoOf(after.engine), name, old, now);
    if (!sensor.empty()) changes.push_back({index, Field::Sensor, std::move(sensor)});
  }
  return changes;
}

std::vector<PairChange> sideEffects(const Scene& before, const Scene& after) {
  const Unwished unwished = unwishedBehaviour(before, requirementsOf(before));
  const Filters old = filtersOf(before);
  const Filters now = filtersOf(after);
  std::vector<PairChange> changes;
  for (int a = 0; a < after.bodyCount(); ++a) {
    for (int b = a; b < after.entryCount(); ++b) {
      const Outcomes need = unwished.pairs[pairIndex(a, b)] | unwished.halves[pairIndex(a, b)];
      if (auto change = changeOf(before, {a, b}, after, {a, b, need}, old, now))
        changes.push_back(std::move(*change));
    }
  }
  return changes;
}

}  // namespace masklab::design
