// From "which mask must match which body" to bits.
#pragma once

#include "design/solver/search.h"

namespace masklab::design {

// Everything about a result but its masks.
struct Plan {
  Filters filters;                    // Their switches, groups and types.
  std::vector<Situation> situations;  // By pair.
  Needs needs;                        // By pair: what of the goals the situation achieves.
};

constexpr int eitherWay(int a, int b) { return a <= b ? pairIndex(a, b) : pairIndex(b, a); }

// In the situation of a pair: that the gate's mask of `body` matches `other`.
constexpr Situation gateFeature(int gate, int body, int other) {
  return ((body <= other ? 1 : 0) | (body >= other ? 2 : 0)) << 2 * gate;
}

// A bit for each body, which keeps the one that it has to itself. There must be enough.
Filters withOwnBits(const Scene& scene, const Plan& plan);

// Bodies share bits. If even so there are too few, some needs are missed.
Filters withSharedBits(Engine engine, const Plan& plan);

// Takes away one bit after another for as long as the needs can be met. Returns whether it is
// proven that no more can go.
bool squeezeBits(const Scene& scene, const Needs& needs, Filters& filters);

Mask categoriesInUse(const Filters& filters);

// A name for each bit in use: the user's, if it is of the same bodies as before, or else theirs.
Categories nameBits(const Scene& before, const Filters& filters);

}  // namespace masklab::design
