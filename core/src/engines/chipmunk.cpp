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
?!enabled   cpSpaceRemoveShape(space, ${shape});
  return ${body};
}
)code",
     .query =
         R"code(?sensors void ${cast}(cpSpace* space, cpFloat x1, cpFloat y1, cpFloat x2, cpFloat y2, cpSpaceSegmentQueryFunc onHit, void* data) {
?!sensors cpShape* ${cast}(cpSpace* space, cpFloat x1, cpFloat y1, cpFloat x2, cpFloat y2) {
?group   cpShapeFilter filter = cpShapeFilterNew(${group}, ${category}, ${collision});
?!group   cpShapeFilter filter = cpShapeFilterNew(CP_NO_GROUP, ${category}, ${collision});
?sensors   cpSpaceSegmentQuery(space, cpv(x1, y1), cpv(x2, y2), 0, filter, onHit, data);
?!sensors   return cpSpaceSegmentQueryFirst(space, cpv(x1, y1), cpv(x2, y2), 0, filter, NULL);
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
?!enabled     space.remove(${body}, ${shape})
    return ${body}
)code",
     .query = R"code(
def ${cast}(space, x1, y1, x2, y2):
    query_filter = pymunk.ShapeFilter(
?group         group=${group},
        categories=${category},
        mask=${collision},
    )
    hits = space.segment_query((x1, y1), (x2, y2), 0, query_filter)
?sensors     return [hit.shape.body for hit in hits]
?!sensors     return [hit.shape.body for hit in hits if not hit.shape.sensor]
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
                                        {Field::Type, "type"},
                                        {Field::Enabled, "in the space"}}),
             .aliases = kAliases,
             .query = {.fieldNames = namedQueryFields(
                           {{Field::Category, "categories"},
                            {Field::Collision, "mask"},
                            {Field::Group, "group"},
                            {Field::Sensors, "a call other than First or Nearest"}}),
                       .evidence = Evidence::Observed}},
    .decide = decide,
    .groups = {.least = 0},
    .code = kCode};

}  // namespace masklab
