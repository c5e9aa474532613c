// Finds the bodies that meet what must be met and miss the fewest of each goal, in order of rank.
//
// It solves a small part of the problem, holds the result against every pair, adds the pairs that
// went wrong, and repeats. Each set of aims that cannot all be met raises a lower bound by one, so
// the first result that holds is also the best. A goal that takes too much work is settled
// greedily.
#pragma once

#include <vector>

#include "design/sat/encoding.h"

namespace masklab::design {

// The aims that a goal has for one body.
using BodyAims = void (*)(Encoding& encoding, int body, Lits& aims);

// Either an aim for each pair, or some for each body.
struct Goal {
  Requirements pairs = {};
  BodyAims bodies = nullptr;
  bool inOrder = false;  // An earlier aim outranks all later ones, as the digits of a number do.
};

struct Problem {
  const Scene& scene;
  Filters start;
  SearchOptions options;
  std::vector<Goal> goals;  // The first must be met in full. The others follow in order of rank.
};

struct SearchResult {
  Answer answer;
  Filters filters;  // After Yes.
  int provenGoals;  // How many goals after the first are proven to be met as well as they can be.
};

SearchResult search(const Problem& problem);

// The pair's features. With SearchOptions::ownBits, its mask matches are those that serve the goals
// best.
PairFeatures featuresIn(const Rules& rules, const Problem& problem, const Filters& filters, int a,
                        int b);

}  // namespace masklab::design
