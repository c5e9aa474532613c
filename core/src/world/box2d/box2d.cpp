// Box2D as one unit inside namespace masklab, but for what is in seldom.cpp.
#include "world/box2d/box2d.h"

namespace masklab {

// NOLINTBEGIN(bugprone-suspicious-include)
#include "src/collision/b2_broad_phase.cpp"
#include "src/collision/b2_chain_shape.cpp"
#include "src/collision/b2_circle_shape.cpp"
#include "src/collision/b2_collide_circle.cpp"
#include "src/collision/b2_collide_polygon.cpp"
#include "src/collision/b2_collision.cpp"
#include "src/collision/b2_dynamic_tree.cpp"
#include "src/collision/b2_edge_shape.cpp"
#include "src/collision/b2_polygon_shape.cpp"
#include "src/common/b2_block_allocator.cpp"
#include "src/common/b2_draw.cpp"
#include "src/common/b2_math.cpp"
#include "src/common/b2_stack_allocator.cpp"
#include "src/dynamics/b2_body.cpp"
#include "src/dynamics/b2_circle_contact.cpp"
#include "src/dynamics/b2_contact.cpp"
#include "src/dynamics/b2_contact_manager.cpp"
#include "src/dynamics/b2_contact_solver.cpp"
#include "src/dynamics/b2_distance_joint.cpp"
#include "src/dynamics/b2_fixture.cpp"
#include "src/dynamics/b2_friction_joint.cpp"
#include "src/dynamics/b2_gear_joint.cpp"
#include "src/dynamics/b2_island.cpp"
#include "src/dynamics/b2_joint.cpp"
#include "src/dynamics/b2_motor_joint.cpp"
#include "src/dynamics/b2_mouse_joint.cpp"
#include "src/dynamics/b2_polygon_circle_contact.cpp"
#include "src/dynamics/b2_polygon_contact.cpp"
#include "src/dynamics/b2_prismatic_joint.cpp"
#include "src/dynamics/b2_pulley_joint.cpp"
#include "src/dynamics/b2_revolute_joint.cpp"
#include "src/dynamics/b2_weld_joint.cpp"
#include "src/dynamics/b2_wheel_joint.cpp"
#include "src/dynamics/b2_world.cpp"
#include "src/dynamics/b2_world_callbacks.cpp"
// NOLINTEND(bugprone-suspicious-include)

// Box2D's own would bring stdio with them.
void b2OpenDump(const char* /*fileName*/) {}
void b2Dump(const char* /*format*/, ...) {}
void b2CloseDump() {}

}  // namespace masklab
