#include "design/requirements.h"

#include <utility>

#include "scene/name_index.h"

namespace masklab::design {
namespace {

Wanted swapped(Wanted wanted) {
  if (wanted == Wanted::OnlyA) return Wanted::OnlyB;
  return wanted == Wanted::OnlyB ? Wanted::OnlyA : wanted;
}

}  // namespace

Filters filtersOf(const Scene& scene) {
  Filters filters;
  for (const Body& body : scene.bodies) filters.push_back(filterOf(scene.engine, body));
  return filters;
}

std::vector<PairRequirement> wishesOf(const Scene& scene) {
  const NameIndex names(scene);
  std::vector<PairRequirement> wishes;
  for (const Wish& wish : scene.expect) {
    const int a = names[wish.a];
    const int b = names[wish.b];
    if (a < 0 || b < 0) {
      wishes.push_back({0, 0, {}});
    } else if (a <= b) {
      wishes.push_back({a, b, collideOutcome(wish.collide) | notifyOutcome(wish.notify)});
    } else {
      wishes.push_back(
          {b, a, collideOutcome(swapped(wish.collide)) | notifyOutcome(swapped(wish.notify))});
    }
  }
  return wishes;
}

Requirements requirementsOf(const Scene& scene) {
  Requirements needs(pairCount(static_cast<int>(scene.bodies.size())));
  for (const PairRequirement& wish : wishesOf(scene)) {
    if (!wish.need.empty()) needs[pairIndex(wish.a, wish.b)] |= wish.need;
  }
  return needs;
}

Requirements presentOutcomes(Engine engine, const Filters& filters) {
  const RuleTable& rules = RuleTable::of(engine);
  Requirements outcomes;
  for (std::size_t b = 0; b < filters.size(); ++b) {
    for (std::size_t a = 0; a <= b; ++a) {
      outcomes.push_back(rules.outcomesFor(rules.featuresOf(filters[a], filters[b])));
    }
  }
  return outcomes;
}

bool isUncertain(const Scene& scene, PairRequirement pair) {
  const Uncertainty unknown = doubtAbout(scene.engine, scene.bodies[pair.a], scene.bodies[pair.b]);
  return (unknown.response && pair.need.hasAny(kCollideWishes | kWhoIsAffected)) ||
         (unknown.notification && pair.need.hasAny(kNotifyWishes | kWhoHears));
}

Outcomes unwishedHalves(Outcomes wished) {
  return (wished.hasAny(kCollideWishes) ? Outcomes{} : kWhoIsAffected) |
         (wished.hasAny(kNotifyWishes) ? Outcomes{} : kWhoHears);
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
