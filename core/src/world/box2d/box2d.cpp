// Box2D's collision module as one unit inside namespace masklab, but for what is in seldom.cpp.
#include "world/box2d/box2d.h"

namespace masklab {

// NOLINTBEGIN(bugprone-suspicious-include)
#include "src/collision/b2_circle_shape.cpp"
#include "src/collision/b2_collide_circle.cpp"
#include "src/collision/b2_collide_polygon.cpp"
#include "src/collision/b2_collision.cpp"
#include "src/collision/b2_dynamic_tree.cpp"
#include "src/collision/b2_polygon_shape.cpp"
#include "src/common/b2_math.cpp"
// NOLINTEND(bugprone-suspicious-include)

}  // namespace masklab
