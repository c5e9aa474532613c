#pragma once

#include <cstdlib>

namespace masklab {

// An assertion that release builds keep, for a capacity that a new engine could outgrow unseen.
inline void require(bool holds) {
  if (!holds) std::abort();
}

}  // namespace masklab
