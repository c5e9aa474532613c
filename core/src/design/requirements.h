// What is asked of each pair of a scene, and how a result measures up to it.
#pragma once

#include <vector>

#include "design/sat/rule_table.h"
#include "masklab/design.h"

namespace masklab::design {

using Filters = std::vector<Filter>;

// Pairs are of entries, and have a <= b. So a query is always `b`.
constexpr int pairIndex(int a, int b) { return b * (b + 1) / 2 + a; }
constexpr int pairCount(int bodies) { return pairIndex(0, bodies); }

// Whether a pair's masks must match both ways or neither: one mask serves both, or one cell.
inline bool matchesAlike(const EngineInfo& info, const Filters& filters, int a, int b) {
  return a == b || (info.layered && !filters[b].isQuery);
}

// By pairIndex. An empty one asks for nothing.
using Requirements = std::vector<Outcomes>;

struct PairRequirement {
  int a;
  int b;
  Outcomes need;
  int wish = 0;  // Where it comes from, in the scene's `expect`.
};

// One for each pair that a wish is about.
std::vector<PairRequirement> wishesOf(const Scene& scene);
Requirements requirementsOf(const Scene& scene);
// The same scene, with each wish by category written out for the bodies that it is about now.
Scene withPlainWishes(Scene scene);
// Everything that is true of each pair.
Requirements presentOutcomes(Engine engine, const Filters& filters);
int countMisses(Engine engine, const Filters& filters, const Requirements& needs);

// Whether an unknown field could decide if the pair meets the need.
bool isUncertain(const Scene& scene, PairRequirement pair);

// The parts of a verdict about which a pair's wishes are silent.
Outcomes unwishedHalves(Outcomes wished);

// What a scene does now without being asked to, as needs to go on doing it.
struct Unwished {
  Requirements pairs;   // The verdict of each pair that has no wish.
  Requirements halves;  // The other half of each pair with a wish on only one.
};
Unwished unwishedBehaviour(const Scene& scene, const Requirements& wished);

}  // namespace masklab::design
