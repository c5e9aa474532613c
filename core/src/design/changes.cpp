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
  const std::string& first = scene.bodies[a].name;
  if (a == b) return say({"{0} and another {0}", "两个 {0}"}, {first});
  return say({"{0} and {1}", "{0} 和 {1}"}, {first, scene.bodies[b].name});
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

// An unknown field that stays as it is cannot change a pair by itself.
bool mayHaveChanged(const Scene& before, const Scene& after, int a, int b, Outcomes need) {
  const auto untouched = [&](int body) {
    return before.bodies[body].fields == after.bodies[body].fields &&
           before.bodies[body].unknown == after.bodies[body].unknown;
  };
  if (before.bodies[a].unknown.empty() && before.bodies[b].unknown.empty()) return false;
  if (before.engine == after.engine && untouched(a) && untouched(b)) return false;
  return isUncertain(before, {a, b, need}) || isUncertain(after, {a, b, need});
}

}  // namespace

std::vector<PairChange> brokenPairs(const Scene& before, const Scene& after,
                                    const Requirements& needs) {
  const Filters old = filtersOf(before);
  const Filters now = filtersOf(after);
  const int count = static_cast<int>(old.size());
  std::vector<PairChange> changes;
  for (int a = 0; a < count; ++a) {
    for (int b = a; b < count; ++b) {
      const Outcomes need = needs[pairIndex(a, b)];
      const Outcomes broken = need & ~outcomesOf(after.engine, now[a], now[b]);
      const bool uncertain = mayHaveChanged(before, after, a, b, need);
      if (broken.empty() && !uncertain) continue;
      PairChange change = {
          a, b, judge(before.engine, old[a], old[b]), judge(after.engine, now[a], now[b]), {}};
      change.message = uncertain
                           ? say({"{0} may behave differently: it depends on an unknown field.",
                                  "{0} 的行为可能有变：这取决于一个未知字段。"},
                                 {nameOfPair(after, a, b)})
                           : describe(after, change, broken);
      changes.push_back(std::move(change));
    }
  }
  return changes;
}

std::vector<PairChange> sideEffects(const Scene& before, const Scene& after) {
  Unwished unwished = unwishedBehaviour(before, requirementsOf(before));
  for (std::size_t pair = 0; pair < unwished.pairs.size(); ++pair) {
    unwished.pairs[pair] |= unwished.halves[pair];
  }
  return brokenPairs(before, after, unwished.pairs);
}

}  // namespace masklab::design
