// The code for Chipmunk, Matter and Rapier.
#pragma once

#include "design/emit/target.h"

namespace masklab::design {

inline constexpr Target kChipmunk = {
    .constant = "#define ${constant} (${value})",
    .bit = "1u << ${index}",
    .all = "~0u",
    .scale = kPixels,
    .types = {"", "Static", "Kinematic"},
    .head = R"code(#include <chipmunk/chipmunk.h>

// Notifications reach the beginFunc of a cpCollisionHandler.
)code",
    .body = R"code(cpBody* ${create}(cpSpace* space, cpFloat x, cpFloat y) {
?dynamic   cpBody* ${body} = cpSpaceAddBody(space, cpBodyNew(0, 0));
?!dynamic   cpBody* ${body} = cpSpaceAddBody(space, cpBodyNew${type}());
  cpBodySetPosition(${body}, cpv(x, y));
?box   cpShape* ${shape} = cpSpaceAddShape(space, cpBoxShapeNew(${body}, ${width}, ${height}, 0));
?!box   cpShape* ${shape} = cpSpaceAddShape(space, cpCircleShapeNew(${body}, ${radius}, cpvzero));
?dynamic   cpShapeSetMass(${shape}, 1);
?group   cpShapeSetFilter(${shape}, cpShapeFilterNew(${group}, ${category}, ${collision}));
?!group   cpShapeSetFilter(${shape}, cpShapeFilterNew(CP_NO_GROUP, ${category}, ${collision}));
?sensor   cpShapeSetSensor(${shape}, cpTrue);
  return ${body};
}
)code"};

inline constexpr Target kPymunk = {.comment = "#",
                                   .snakeCase = true,
                                   .constant = "${constant} = ${value}",
                                   .all = "0xFFFFFFFF",
                                   .scale = kPixels,
                                   .types = {"DYNAMIC", "STATIC", "KINEMATIC"},
                                   .head = R"code(import pymunk

# Notifications reach the begin callback of a collision handler.
)code",
                                   .body = R"code(
def ${create}(space, x, y):
    ${body} = pymunk.Body(body_type=pymunk.Body.${type})
    ${body}.position = (x, y)
?box     ${shape} = pymunk.Poly.create_box(${body}, (${width}, ${height}))
?!box     ${shape} = pymunk.Circle(${body}, ${radius})
?dynamic     ${shape}.mass = 1
    ${shape}.filter = pymunk.ShapeFilter(
?group         group=${group},
        categories=${category},
        mask=${collision},
    )
?sensor     ${shape}.sensor = True
    space.add(${body}, ${shape})
    return ${body}
)code"};

inline constexpr Target kMatter = {.constant = "export const ${constant} = ${value};",
                                   .all = "0xFFFFFFFF",
                                   .scale = kPixels,
                                   .head = R"code(import Matter from "matter-js";

// Notifications reach Matter.Events.on(engine, "collisionStart", listener).
)code",
                                   .body = R"code(export function ${create}(world, x, y) {
?box   const ${body} = Matter.Bodies.rectangle(x, y, ${width}, ${height}, {
?!box   const ${body} = Matter.Bodies.circle(x, y, ${radius}, {
?!dynamic     isStatic: true,
?sensor     isSensor: true,
    collisionFilter: {
      category: ${category},
      mask: ${collision},
?group       group: ${group},
    },
  });
  Matter.Composite.add(world, ${body});
  return ${body};
}
)code"};

inline constexpr Target kRapier = {.constant = "export const ${constant} = ${value};",
                                   .all = "0xFFFF",
                                   .types = {"dynamic", "fixed", "kinematicVelocityBased"},
                                   .head = R"code(import RAPIER from "@dimforge/rapier2d-compat";

// Notifications reach the EventQueue that is passed to world.step.
// Groups are one number: what a collider is in the high half, and what it meets in the low half.
)code",
                                   .body = R"code(export function ${create}(world, x, y) {
  const ${body} = world.createRigidBody(RAPIER.RigidBodyDesc.${type}().setTranslation(x, y));
?box   const ${shape} = RAPIER.ColliderDesc.cuboid(${halfWidth}, ${halfHeight});
?!box   const ${shape} = RAPIER.ColliderDesc.ball(${radius});
  ${shape}.setCollisionGroups((${(category)} << 16) | ${(collision)});
?hasSolverMasks   ${shape}.setSolverGroups((${(solverCategory)} << 16) | ${(solverMask)});
?sensor   ${shape}.setSensor(true);
?events   ${shape}.setActiveEvents(RAPIER.ActiveEvents.COLLISION_EVENTS);
?allTypes   ${shape}.setActiveCollisionTypes(RAPIER.ActiveCollisionTypes.ALL);
  world.createCollider(${shape}, ${body});
  return ${body};
}
)code"};

}  // namespace masklab::design
