#include "design/match_grid.h"

namespace masklab::design {
namespace {

// The matches that the plan lacks but could as well have, in any combination.
PairFeatures optionalMatches(const Plan& plan, int a, int b) {
  const RuleTable& rules = plan.rules.tableFor(plan.filters[b]);
  const PairFeatures planned = plan.features[pairIndex(a, b)];
  PairFeatures optional;
  for (int side = 0; side < 2 * static_cast<int>(rules.maskTests.size()); ++side) {
    const PairFeatures tried =
        optional | (side % 2 == 0 ? matchOf(side / 2, a, b) : matchOf(side / 2, b, a));
    bool harmless = true;
    PairFeatures some;
    while (harmless && !(some = some.nextSubsetOf(tried)).empty())
      harmless = rules.outcomesFor(planned | some).hasAll(plan.needs[pairIndex(a, b)]);
    if (harmless) optional = tried;
  }
  return optional;
}

}  // namespace

Grid gridOf(const Plan& plan, int firstTest, int tests) {
  const int count = static_cast<int>(plan.filters.size());
  Grid grid = {tests * count, count, std::string(tests * count * count, kForbidden)};
  for (int b = 0; b < count; ++b) {
    for (int a = 0; a <= b; ++a) {
      const PairFeatures planned = plan.features[pairIndex(a, b)];
      const PairFeatures optional = optionalMatches(plan, a, b);
      for (int side = 0; side < 2 * tests; ++side) {
        const int body = side % 2 == 0 ? a : b;
        const int other = a + b - body;
        const PairFeatures feature = matchOf(firstTest + side / 2, body, other);
        char& match = grid.at(side / 2 * count + body, other);
        if (optional.hasAny(feature)) match = kAllowed;
        if (planned.hasAny(feature)) match = kRequired;
      }
    }
  }
  return grid;
}

}  // namespace masklab::design
