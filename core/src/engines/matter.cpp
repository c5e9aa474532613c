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
  return ${body};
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
                                        {Field::Type, "isStatic"}}),
             .aliases = kAliases,
             .types = {BodyType::Dynamic, BodyType::Static, BodyType::Static, BodyType::Static}},
    .decide = oneFilterForBothHalves,
    .code = kCode};

}  // namespace masklab
