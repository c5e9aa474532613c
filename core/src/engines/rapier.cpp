// Rapier's JavaScript API.
#include "rules/checks.h"

namespace masklab {
namespace {

using namespace rules;

constexpr const char* kAliases[] = {"rapier2d", "rapierjs"};
constexpr MaskTest kMaskTests[] = {{Field::Collision}, {Field::SolverMask, MaskTest::Use::Rarely}};

constexpr CheckKind kOneHasAllTypes = {.code = "all-types",
                                       .field = Field::AllTypes,
                                       .passes = true,
                                       .readsBoth = true,
                                       .text = {"Neither body is dynamic, but {0} has {7}.",
                                                "两者都不是动态刚体，但 {0} 开启了 {7}。"}};

constexpr CheckKind kNeitherHasAllTypes = {
    .code = "all-types",
    .field = Field::AllTypes,
    .readsBoth = true,
    .text = {
        "{0} is {5} and {1} is {6}, and {2} skips a pair without a dynamic body unless one has "
        "allTypes ({7}).",
        "{0} 是{5}，{1} 是{6}；除非有一方开启 allTypes（{7}），{2} 会跳过没有动态刚体的接触。"}};

bool typesAreTested(RuleTrace& trace) {
  if (!notBothStatic(trace)) return false;
  if (trace.hasDynamic()) return true;
  if (!trace.a.allTypes && !trace.b.allTypes)
    return trace.note(kNeitherHasAllTypes, Aspect::Notification);
  return trace.note(kOneHasAllTypes, Aspect::Notification, trace.whoHas(Field::AllTypes));
}

Verdict decide(RuleTrace& trace) {
  const bool tested = typesAreTested(trace);
  const bool passes = trace.bothSee(Field::Collision, Aspect::Both);
  const Sides affected =
      respond(trace, trace.bothSee(Field::SolverMask, Aspect::Response) && passes);
  return verdictOf(affected, eitherHasEvents(trace) && passes && tested);
}

constexpr design::CodeTemplate kCode[] = {
    {.target = {"javascript", "JavaScript"},
     .constant = "export const ${constant} = ${value};",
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
?!enabled   ${shape}.setEnabled(false);
  world.createCollider(${shape}, ${body});
  return ${body};
}
)code",
     .query = R"code(export function ${cast}(world, x1, y1, x2, y2) {
  let flags = 0;
?!dynamic   flags |= RAPIER.QueryFilterFlags.EXCLUDE_DYNAMIC;
?!static   flags |= RAPIER.QueryFilterFlags.EXCLUDE_FIXED;
?!kinematic   flags |= RAPIER.QueryFilterFlags.EXCLUDE_KINEMATIC;
?!sensors   flags |= RAPIER.QueryFilterFlags.EXCLUDE_SENSORS;
?!solids   flags |= RAPIER.QueryFilterFlags.EXCLUDE_SOLIDS;
?hasMasks   const groups = (${(category)} << 16) | ${(collision)};
  const hits = [];
  const onHit = (hit) => {
    hits.push(hit.collider.parent());
    return true;
  };
  const ray = new RAPIER.Ray({ x: x1, y: y1 }, { x: x2 - x1, y: y2 - y1 });
?hasMasks   world.intersectionsWithRay(ray, 1, true, onHit, flags, groups);
?!hasMasks   world.intersectionsWithRay(ray, 1, true, onHit, flags);
  return hits;
}
)code"},
};

}  // namespace

constinit const EngineDefinition kRapier = {
    .info = {.engine = Engine::Rapier,
             .id = "rapier",
             .label = "Rapier",
             .alsoKnownAs = {"its JavaScript API", "其 JavaScript API"},
             .bits = 16,
             .defaultCategory = 0xFFFF,
             .defaultCollision = 0xFFFF,
             .evidence = Evidence::Observed,
             .evidenceDetail = {"Observed on rapier2d-compat 0.21.0.",
                                "在 rapier2d-compat 0.21.0 上实测。"},
             .fieldNames = namedFields({{Field::Category, "memberships"},
                                        {Field::Collision, "filter"},
                                        {Field::SolverCategory, "solver memberships"},
                                        {Field::SolverMask, "solver filter"},
                                        {Field::Sensor, "sensor"},
                                        {Field::Events, "COLLISION_EVENTS"},
                                        {Field::AllTypes, "ActiveCollisionTypes.ALL"},
                                        {Field::Type, "type"},
                                        {Field::Enabled, "enabled"}}),
             .aliases = kAliases,
             .query = {.fieldNames = namedQueryFields({{Field::Category, "memberships"},
                                                       {Field::Collision, "filter"},
                                                       {Field::Types, "QueryFilterFlags"},
                                                       {Field::Sensors, "EXCLUDE_SENSORS"},
                                                       {Field::Solids, "EXCLUDE_SOLIDS"}}),
                       .masksAreOptional = true,
                       .evidence = Evidence::Observed}},
    .maskTests = kMaskTests,
    .decide = decide,
    .code = kCode};

}  // namespace masklab
