// Phaser's Arcade Physics, from 3.70. A scene takes every pair to be given to `collider`, or to
// `overlap` if it has a sensor.
#include "analysis/lint/lint_context.h"
#include "rules/checks.h"

namespace masklab {
namespace {

using namespace rules;

constexpr const char* kAliases[] = {"phaserarcade", "arcadephysics"};

Verdict decide(RuleTrace& trace) {
  const bool passes = trace.bothSee(Field::Collision, Aspect::Both);
  return verdictOf(respond(trace, passes), passes);
}

void checkQueryTypes(lints::LintContext& lint) {
  for (int query = lint.count; query < lint.scene.entryCount(); ++query) {
    const TypeSet types = lint.filters[query].types;
    if (!lint.isSet(query, Field::Types) ||
        (types & ~lint.entry(query).valueIn(Engine::Arcade, Field::Types)) == 0)
      continue;
    lint.report(
        "query-types", Severity::Warning, {query},
        say({"{0} tells dynamic bodies from kinematic ones, but Arcade's includeDynamic takes "
             "both.",
             "{0} 区分了动态刚体和运动学刚体，但 Arcade 的 includeDynamic 同时包含两者。"},
            {lint.name(query)}),
        {{query, Field::Types, types}},
        say({"List both, and test each body's immovable among the results.",
             "请把两者都列出，再在结果中检查每个刚体的 immovable。"}));
  }
}

constexpr LintCheck kLint[] = {checkQueryTypes};

constexpr design::CodeTemplate kCode[] = {
    {.target = {"javascript", "JavaScript"},
     .library = "phaser",
     .constant = "export const ${constant} = ${value};",
     .all = "0xFFFFFFFF",
     .scale = design::kPixels,
     .head =
         R"code(// Nothing happens to a pair until connect, below, has given it to collider or overlap.
)code",
     .body = R"code(export function ${create}(scene, x, y) {
  const ${body} = scene.add.zone(x, y, ${width}, ${height});
?static   scene.physics.add.existing(${body}, true);
?!static   scene.physics.add.existing(${body});
?!box   ${body}.body.setCircle(${radius});
?kinematic   ${body}.body.setImmovable(true);
?kinematic   ${body}.body.setAllowGravity(false);
  ${body}.body.setCollisionCategory(${category});
  ${body}.body.setCollidesWith(${collision});
?!enabled   scene.physics.world.disable(${body});
?sensor   ${body}.overlapOnly = true;
  return ${body};
}
)code",
     .query = R"code(export function ${cast}(scene, x1, y1, x2, y2) {
?dynamic   const includeDynamic = true;
?!dynamic   const includeDynamic = false;
?static   const includeStatic = true;
?!static   const includeStatic = false;
  const [left, top] = [Math.min(x1, x2), Math.min(y1, y2)];
  const [width, height] = [Math.abs(x2 - x1), Math.abs(y2 - y1)];
  return scene.physics.overlapRect(left, top, width, height, includeDynamic, includeStatic);
}
)code",
     .tail = R"code(
export function connect(scene, a, b, onContact) {
  if (a.overlapOnly || b.overlapOnly) return scene.physics.add.overlap(a, b, onContact);
  return scene.physics.add.collider(a, b, onContact);
}
)code"}};

}  // namespace

constinit const EngineDefinition kArcade = {
    .info = {.engine = Engine::Arcade,
             .id = "arcade",
             .label = "Phaser Arcade",
             .alsoKnownAs = {"Phaser's default physics", "Phaser 的默认物理引擎"},
             .bits = 32,
             .defaultCategory = 1,
             .defaultCollision = 1,
             .evidence = Evidence::Observed,
             .evidenceDetail = {"Observed on Phaser 3.90.", "在 Phaser 3.90 上实测。"},
             .fieldNames = namedFields({{Field::Category, "collisionCategory"},
                                        {Field::Collision, "collisionMask"},
                                        {Field::Sensor, "overlap"},
                                        {Field::Type, "type"},
                                        {Field::Enabled, "enable"}}),
             .aliases = kAliases,
             .sensorNoun = {"a body for overlap, not collider",
                            "只用于 overlap 而非 collider 的刚体"},
             .query = {.fieldNames =
                           namedQueryFields({{Field::Types, "includeDynamic, includeStatic"}}),
                       .defaultTypes =
                           typeSetOf(BodyType::Dynamic) | typeSetOf(BodyType::Kinematic),
                       .kinematicIsDynamic = true,
                       .evidence = Evidence::Observed,
                       .instead = {"Test each body's collisionCategory among the results.",
                                   "请在结果中检查每个刚体的 collisionCategory。"}}},
    .decide = decide,
    .lint = kLint,
    .code = kCode};

}  // namespace masklab
