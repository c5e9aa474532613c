// The parts of Box2D that a step seldom needs. They are apart so as to be built for size.
#include "world/box2d/box2d.h"

namespace masklab {

// In place of Box2D's own, which would read the clock for a profile that nobody asks for.
#define B2_TIMER_H
struct b2Timer {
  static float GetMilliseconds() { return 0; }
};

// NOLINTBEGIN(bugprone-suspicious-include)
#include "src/collision/b2_distance.cpp"
#include "src/collision/b2_time_of_impact.cpp"
#include "src/common/b2_block_allocator.cpp"
// NOLINTEND(bugprone-suspicious-include)

}  // namespace masklab
