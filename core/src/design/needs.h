// What is asked of each pair of a scene, and how a result measures up to it.
#pragma once

#include <vector>

#include "design/solver/rule_table.h"
#include "masklab/design.h"

namespace masklab::design {

using Filters = std::vector<Filter>;
Filters filtersOf(const Scene& scene);

// Pairs have a <= b.
constexpr int pairIndex(int a, int b) { return b * (b + 1) / 2 + a; }
constexpr int pairCount(int bodies) { return pairIndex(0, bodies); }

// By pairIndex. Zero asks for nothing.
using Needs = std::vector<Facts>;

struct PairNeed {
  int a;
  int b;
  Facts need;
};

// One for each of the scene's wishes.
std::vector<PairNeed> wishesOf(const Scene& scene);
Needs wishedNeeds(const Scene& scene);
// Everything that is true of each pair.
Needs presentFacts(Engine engine, const Filters& filters);
int countMisses(Engine engine, const Filters& filters, const Needs& needs);

// Whether an unknown field could decide if the pair meets the need.
bool isInDoubt(const Scene& scene, PairNeed pair);

// The parts of a verdict about which a pair's wishes are silent.
Facts unwishedHalves(Facts wished);

// What a scene does now without being asked to, as needs to go on doing it.
struct Unwished {
  Needs pairs;   // The verdict of each pair that has no wish.
  Needs halves;  // The other half of each pair with a wish on only one.
};
Unwished unwishedBehaviour(const Scene& scene, const Needs& wished);

}  // namespace masklab::design
