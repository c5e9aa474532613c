#include "design/requirements.h"

#include <utility>

#include "scene/wishes.h"

namespace masklab::design {
namespace {

Wanted swapped(Wanted wanted) {
  if (wanted == Wanted::OnlyA) return Wanted::OnlyB;
  return wanted == Wanted::OnlyB ? Wanted::OnlyA : wanted;
}

}  // namespace

std::vector<PairRequirement> wishesOf(const Scene& scene) {
  const NameIndex names(scene);
  std::vector<PairRequirement> wishes;
  int index = 0;
  for (const Wish& wish : scene.expect) {
    const Outcomes forwards = collideOutcome(wish.collide) | notifyOutcome(wish.notify);
    const Outcomes backwards =
        wish.hits ? hitOutcome(*wish.hits)
                  : collideOutcome(swapped(wish.collide)) | notifyOutcome(swapped(wish.notify));
    for (const auto& [a, b, surely] : pairsOf(scene, names, wish)) {
      wishes.push_back(a <= b ? PairRequirement{a, b, forwards, index}
                              : PairRequirement{b, a, backwards, index});
    }
    ++index;
  }
  return wishes;
}

Scene withPlainWishes(Scene scene) {
  const NameIndex names(scene);
  for (const Wish& wish : std::exchange(scene.expect, {})) {
    for (const WishedPair pair : pairsOf(scene, names, wish))
      scene.expect.push_back(narrowedTo(scene, wish, pair));
  }
  return scene;
}

Requirements requirementsOf(const Scene& scene) {
  Requirements needs(pairCount(scene.entryCount()));
  for (const PairRequirement& wish : wishesOf(scene)) {
    if (!wish.need.empty()) needs[pairIndex(wish.a, wish.b)] |= wish.need;
  }
  return needs;
}

Requirements presentOutcomes(Engine engine, const Filters& filters) {
  Requirements outcomes;
  for (std::size_t b = 0; b < filters.size(); ++b) {
    for (std::size_t a = 0; a <= b; ++a) {
      outcomes.push_back(outcomesOf(engine, filters[a], filters[b]));
    }
  }
  return outcomes;
}

bool isUncertain(const Scene& scene, PairRequirement pair) {
  if (pair.b >= scene.bodyCount()) {
    return !pair.need.empty() &&
           isUncertain(scene.engine, scene.queries[pair.b - scene.bodyCount()],
                       scene.bodies[pair.a]);
  }
  const Uncertainty unknown = doubtAbout(scene.engine, scene.bodies[pair.a], scene.bodies[pair.b]);
  return (unknown.response && pair.need.hasAny(kCollideWishes | kWhoIsAffected)) ||
         (unknown.notification && pair.need.hasAny(kNotifyWishes | kWhoHears));
}

Outcomes unwishedHalves(Outcomes wished) {
  return (wished.hasAny(kCollideWishes) ? Outcomes{} : kWhoIsAffected) |
         (wished.hasAny(kNotifyWishes) ? Outcomes{} : kWhoHears) |
         (wished.hasAny(kHitOrMiss) ? Outcomes{} : kHitOrMiss);
}

Unwished unwishedBehaviour(const Scene& scene, const Requirements& wished) {
  Unwished unwished = {presentOutcomes(scene.engine, filtersOf(scene)),
                       Requirements(wished.size())};
  for (std::size_t pair = 0; pair < wished.size(); ++pair) {
    unwished.pairs[pair] &= unwishedHalves(wished[pair]);
    if (!wished[pair].empty()) std::swap(unwished.pairs[pair], unwished.halves[pair]);
  }
  return unwished;
}

int countMisses(Engine engine, const Filters& filters, const Requirements& needs) {
  const Requirements outcomes = presentOutcomes(engine, filters);
  int misses = 0;
  for (std::size_t pair = 0; pair < needs.size(); ++pair) {
    if (!outcomes[pair].hasAll(needs[pair])) ++misses;
  }
  return misses;
}

}  // namespace masklab::design
