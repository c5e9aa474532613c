// From "which mask must match which body" to bits.
#pragma once

#include "design/sat/search.h"

namespace masklab::design {

// Everything about a result but its masks.
struct Plan {
  Rules rules;
  Filters filters;                     // Their switches, groups and types.
  std::vector<PairFeatures> features;  // By pair.
  Requirements needs;                  // By pair: what it achieves of the goals.
};

constexpr int eitherWay(int a, int b) { return a <= b ? pairIndex(a, b) : pairIndex(b, a); }

// Among the features of a pair: that the mask of `body` lists `other`, in one of the mask tests.
constexpr PairFeatures matchOf(int test, int body, int other) {
  const PairFeatures asFirst = PairFeatures::only(matchFeature(test, 0));
  const PairFeatures asSecond = PairFeatures::only(matchFeature(test, 1));
  if (body == other) return asFirst | asSecond;
  return body < other ? asFirst : asSecond;
}

// A bit for each body, and for each query that has a category. Each keeps the one that it has to
// itself. There must be enough.
int countBitOwners(const Scene& scene);
Filters withOwnBits(const Scene& scene, const Plan& plan);

// Bodies share bits. If even so there are too few, some needs are missed.
Filters withSharedBits(const Plan& plan);

// The same for a layered engine, where bodies share a layer.
Filters withSharedLayers(const Plan& plan);

// Gives each body one layer, and that layer's row. Where bodies disagree on a cell, it is off.
Filters withWholeMatrix(Engine engine, Filters filters);

// Moves fresh layers past the built-in ones, as far as there is room.
void avoidBuiltInLayers(const EngineInfo& info, Filters& filters);

// Takes away one bit after another for as long as the needs can be met. Returns whether it is
// proven that no more can go.
bool squeezeBits(const Scene& scene, const Requirements& needs, Filters& filters);

Mask categoriesInUse(const Filters& filters);

// A name for each bit in use: the user's, if it is of the same bodies as before, or else theirs.
Categories nameBits(const Scene& before, const Filters& filters);

}  // namespace masklab::design
