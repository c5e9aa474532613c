// The parts of Box2D that only fast bodies need. They are apart so as to be built for size.
#include "world/box2d/box2d.h"

namespace masklab {

// NOLINTBEGIN(bugprone-suspicious-include)
#include "src/collision/b2_distance.cpp"
#include "src/collision/b2_time_of_impact.cpp"
// NOLINTEND(bugprone-suspicious-include)

}  // namespace masklab
