// Bodies that hold each other up form an island, which sleeps and wakes as a whole.
#pragma once

#include "world/pairs.h"

namespace masklab {

// Puts to sleep each island whose bodies have all been still for a while, and wakes the others.
void updateSleep(Space& space, std::span<const Pair> pairs);

}  // namespace masklab
