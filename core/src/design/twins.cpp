#include "design/twins.h"

#include <utility>

#include "design/bits.h"

namespace masklab::design {
namespace {

bool haveSameGoals(const std::vector<Goal>& goals, int entries, int a, int b) {
  for (const Goal& goal : goals) {
    for (int other = 0; other < entries && !goal.pairs.empty(); ++other) {
      if (goal.pairs[eitherWay(a, other)] != goal.pairs[eitherWay(b, other)]) return false;
    }
  }
  return true;
}

}  // namespace

std::vector<int> mergeTwins(Scene& scene, std::vector<Goal>& goals) {
  const Filters filters = filtersOf(scene);
  const int entries = scene.entryCount();
  std::vector<int> kept;
  std::vector<int> standIns;
  std::vector<Body> bodies;
  for (int index = 0; index < entries; ++index) {
    const auto isTwin = [&](int other) {
      return !filters[index].isQuery && filters[index] == filters[other] &&
             scene.bodies[index].unknown == scene.bodies[other].unknown &&
             haveSameGoals(goals, entries, index, other);
    };
    std::size_t standIn = 0;
    while (standIn < kept.size() && !isTwin(kept[standIn])) ++standIn;
    standIns.push_back(static_cast<int>(standIn));
    if (standIn < kept.size()) continue;
    kept.push_back(index);
    if (!filters[index].isQuery) bodies.push_back(scene.bodies[index]);
  }
  scene.bodies = std::move(bodies);
  for (Goal& goal : goals) {
    if (goal.pairs.empty()) continue;
    Requirements pairs;
    for (std::size_t b = 0; b < kept.size(); ++b) {
      for (std::size_t a = 0; a <= b; ++a) pairs.push_back(goal.pairs[pairIndex(kept[a], kept[b])]);
    }
    goal.pairs = std::move(pairs);
  }
  return standIns;
}

}  // namespace masklab::design
