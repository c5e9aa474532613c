// How an import's time grows with the number of files.
import { importSources } from "masklab/import";
import { printTable } from "./support/measure.js";

/** About 100 lines, of which every fourth file has a few that make a body. */
function fileOf(index) {
  const methods = Array.from(
    { length: 12 },
    (_, method) => `float Thing${index}::move${method}(float dt) {
  for (int i = 0; i < ${method + 2}; ++i) {
    _speed += dt * i;
    if (_speed > 10) _speed = 10;
  }
  return _speed;
}
`,
  );
  const init = `bool Thing${index}::init() {
  auto body = PhysicsBody::createCircle(4);
  body->setCategoryBitmask(kind${index % 16});
  body->setCollisionBitmask(kind0 | kind${index % 7});
  setPhysicsBody(body);
  return true;
}
`;
  const head = `#include "Kinds.h"\nclass Thing${index} : public Sprite { float _speed; };\n`;
  return { path: `Thing${index}.cpp`, text: [head, index % 4 ? "" : init, ...methods].join("\n") };
}

const kinds = Array.from({ length: 16 }, (_, bit) => `kind${bit} = 1 << ${bit}`);
const header = { path: "Kinds.h", text: `enum { ${kinds.join(", ")} };` };

const rows = [];
for (const count of [500, 1000, 2000, 4000]) {
  const files = [header, ...Array.from({ length: count }, (_, index) => fileOf(index))];
  const start = performance.now();
  const { scene } = await importSources(files);
  const elapsed = performance.now() - start;
  rows.push([
    count,
    scene.bodies.length,
    (elapsed / 1000).toFixed(1),
    (elapsed / count).toFixed(1),
  ]);
}
printTable("Importing C++ files of 100 lines", ["Files", "Bodies", "Seconds", "ms a file"], rows);
