// Which mask must, may or must not list which body, for a plan to hold.
#pragma once

#include "design/bits.h"

namespace masklab::design {

enum Match : std::uint8_t { kForbidden, kAllowed, kRequired, kCovered };

// Masks by bodies, or the other way round.
struct Grid {
  int rows;
  int columns;
  std::string cells;  // Each is a Match.

  char& at(int row, int column) { return cells[column * rows + row]; }
};

// A row for each entry's mask in each of the tests, which are held against the same category.
Grid gridOf(const Plan& plan, int firstTest, int tests);

}  // namespace masklab::design
