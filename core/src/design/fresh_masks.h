// What `solve` and `port` share: first settle the switches as if bits were plenty, then hand out
// bits.
#pragma once

#include "design/sat/search.h"

namespace masklab::design {

// Masks at will, with every body keeping its type.
SearchOptions anyMasks();
// The scene as a start for that: without groups and overrides, since fresh masks do their work.
Filters plainFilters(const Scene& scene);

struct FreshMasks {
  Answer answer;  // No is a proof, whatever the number of bits.
  Scene scene = {};
  int bits = 0;
  bool fewest = false;
};

// The goals are those of a Problem. Masks are ignored, unless bits run short.
FreshMasks freshMasks(const Scene& whole, std::vector<Goal> goals, bool minimal);

}  // namespace masklab::design
