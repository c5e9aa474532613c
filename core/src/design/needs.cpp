#include "design/needs.h"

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

std::vector<PairNeed> wishesOf(const Scene& scene) {
  const NameIndex names(scene);
  std::vector<PairNeed> wishes;
  for (const Wish& wish : scene.expect) {
    const int a = names[wish.a];
    const int b = names[wish.b];
    if (a < 0 || b < 0) {
      wishes.push_back({0, 0, 0});
    } else if (a <= b) {
      wishes.push_back({a, b, collideFact(wish.collide) | notifyFact(wish.notify)});
    } else {
      wishes.push_back(
          {b, a, collideFact(swapped(wish.collide)) | notifyFact(swapped(wish.notify))});
    }
  }
  return wishes;
}

Needs wishedNeeds(const Scene& scene) {
  Needs needs(pairCount(static_cast<int>(scene.bodies.size())));
  for (const PairNeed& wish : wishesOf(scene)) {
    if (wish.need != 0) needs[pairIndex(wish.a, wish.b)] |= wish.need;
  }
  return needs;
}

Needs presentFacts(Engine engine, const Filters& filters) {
  const RuleTable& rules = RuleTable::of(engine);
  Needs facts;
  for (std::size_t b = 0; b < filters.size(); ++b) {
    for (std::size_t a = 0; a <= b; ++a) {
      facts.push_back(rules.factsAbout(filters[a], filters[b]));
    }
  }
  return facts;
}

bool isInDoubt(const Scene& scene, PairNeed pair) {
  const Doubt doubt = doubtAbout(scene.engine, scene.bodies[pair.a], scene.bodies[pair.b]);
  return (doubt.response && (pair.need & (kCollideWishes | kWhoIsAffected)) != 0) ||
         (doubt.notification && (pair.need & (kNotifyWishes | kWhoHears)) != 0);
}

Facts unwishedHalves(Facts wished) {
  return ((wished & kCollideWishes) == 0 ? kWhoIsAffected : 0) |
         ((wished & kNotifyWishes) == 0 ? kWhoHears : 0);
}

Unwished unwishedBehaviour(const Scene& scene, const Needs& wished) {
  Unwished unwished = {presentFacts(scene.engine, filtersOf(scene)), Needs(wished.size())};
  for (std::size_t pair = 0; pair < wished.size(); ++pair) {
    unwished.pairs[pair] &= unwishedHalves(wished[pair]);
    if (wished[pair] != 0) std::swap(unwished.pairs[pair], unwished.halves[pair]);
  }
  return unwished;
}

int countMisses(Engine engine, const Filters& filters, const Needs& needs) {
  const Needs facts = presentFacts(engine, filters);
  int misses = 0;
  for (std::size_t pair = 0; pair < needs.size(); ++pair) {
    if (!meets(facts[pair], needs[pair])) ++misses;
  }
  return misses;
}

}  // namespace masklab::design
