// The code for planck.js, which also serves as Box2D's in JavaScript.
#pragma once

#include "design/emit/code_template.h"

namespace masklab {

constexpr design::CodeTemplate planckCode(const char* all) {
  return {.target = {"javascript", "JavaScript (planck)"},
          .library = "planck",
          .constant = "export const ${constant} = ${value};",
          .all = all,
          .types = {"dynamic", "static", "kinematic"},
          .head = R"code(import * as planck from "planck";

// Notifications reach world.on("begin-contact", listener).
)code",
          .body = R"code(export function ${create}(world, x, y) {
  const ${body} = world.createBody({ type: "${type}", position: { x, y } });
  ${body}.createFixture({
?box     shape: new planck.Box(${halfWidth}, ${halfHeight}),
?!box     shape: new planck.Circle(${radius}),
    density: 1,
    filterCategoryBits: ${category},
    filterMaskBits: ${collision},
?group     filterGroupIndex: ${group},
?sensor     isSensor: true,
  });
?!enabled   ${body}.setActive(false);
  return ${body};
}
)code",
          .query = R"code(export function ${cast}(world, x1, y1, x2, y2) {
  const hits = [];
  world.rayCast({ x: x1, y: y1 }, { x: x2, y: y2 }, (fixture) => {
    hits.push(fixture.getBody());
    return 1;
  });
  return hits;
}
)code"};
}

}  // namespace masklab
