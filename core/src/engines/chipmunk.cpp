// Chipmunk2D, and pymunk, which wraps it.
#include "rules/checks.h"

namespace masklab {
namespace {

using namespace rules;

constexpr const char* kAliases[] = {"chipmunk2d", "pymunk"};

Verdict decide(RuleTrace& trace) {
  const bool allowed = groupAllows(trace, /*blocks=*/true);
  const bool passes = trace.bothSee(Field::Collision, Aspect::Both) && allowed;
  const Sides affected = respond(trace, passes);
  return verdictOf(affected, notBothStatic(trace) && passes);
}

constexpr design::CodeTemplate kCode[] = {
    {.target = {"c", "C"},
     .constant = "#define ${constant} (${value})",
     .bit = "1u << ${index}",
     .all = "~0u",
     .scale = design::kPixels,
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
)code"},
    {.target = {"python", "Python (pymunk)"},
     .library = "pymunk",
     .comment = "#",
     .snakeCase = true,
     .constant = "${constant} = ${value}",
     .all = "0xFFFFFFFF",
     .scale = design::kPixels,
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
)code"},
};

}  // namespace

constinit const EngineDefinition kChipmunk = {
    .info = {.engine = Engine::Chipmunk,
             .id = "chipmunk",
             .label = "Chipmunk",
             .alsoKnownAs = {"also pymunk", "也适用于 pymunk"},
             .bits = 32,
             .defaultCategory = kAllBits,
             .defaultCollision = kAllBits,
             .evidence = Evidence::Observed,
             .evidenceDetail = {"Observed on Chipmunk 7.0.3.", "在 Chipmunk 7.0.3 上实测。"},
             .fieldNames = namedFields({{Field::Category, "categories"},
                                        {Field::Collision, "mask"},
                                        {Field::Group, "group"},
                                        {Field::Sensor, "sensor"},
                                        {Field::Type, "type"}}),
             .aliases = kAliases},
    .decide = decide,
    .groups = {.least = 0},
    .code = kCode};

}  // namespace masklab
