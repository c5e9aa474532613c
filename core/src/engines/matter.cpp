// Matter.js, on its own or inside Phaser.
#include "rules/checks.h"

namespace masklab {
namespace {

using namespace rules;

constexpr const char* kAliases[] = {"matterjs", "phaser", "phasermatter"};

constexpr design::CodeTemplate kCode[] = {
    {.target = {"javascript", "JavaScript"},
     .constant = "export const ${constant} = ${value};",
     .all = "0xFFFFFFFF",
     .scale = design::kPixels,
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
?!enabled   Matter.Composite.remove(world, ${body});
  return ${body};
}
)code",
     .query = R"code(export function ${cast}(world, x1, y1, x2, y2) {
  const bodies = Matter.Composite.allBodies(world);
  return Matter.Query.ray(bodies, { x: x1, y: y1 }, { x: x2, y: y2 }).map((hit) => hit.body);
}
)code"},
};

}  // namespace

constinit const EngineDefinition kMatter = {
    .info = {.engine = Engine::Matter,
             .id = "matter",
             .label = "Matter",
             .alsoKnownAs = {"also Phaser's Matter", "也适用于 Phaser 的 Matter"},
             .bits = 32,
             .defaultCategory = 1,
             .defaultCollision = kAllBits,
             .evidence = Evidence::Observed,
             .evidenceDetail = {"Observed on matter-js 0.20.0.", "在 matter-js 0.20.0 上实测。"},
             .fieldNames = namedFields({{Field::Category, "category"},
                                        {Field::Collision, "mask"},
                                        {Field::Group, "group"},
                                        {Field::Sensor, "isSensor"},
                                        {Field::Type, "isStatic"},
                                        {Field::Enabled, "in the world"}}),
             .aliases = kAliases,
             .types = {BodyType::Dynamic, BodyType::Static, BodyType::Static, BodyType::Static},
             .query = {.evidence = Evidence::Observed,
                       .instead = {"Give Matter.Query only the bodies that it may hit.",
                                   "请只把允许命中的刚体传给 Matter.Query。"}}},
    .decide = oneFilterForBothHalves,
    .code = kCode};

}  // namespace masklab
