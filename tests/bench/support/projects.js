// Generated games, for timing the importer.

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

export function cppGame(count) {
  const kinds = Array.from({ length: 16 }, (_, bit) => `kind${bit} = 1 << ${bit}`);
  const header = { path: "Kinds.h", text: `enum { ${kinds.join(", ")} };` };
  return [header, ...Array.from({ length: count }, (_, index) => fileOf(index))];
}

/** One small script with a body, and files of items: half as one table, and half row by row. */
export function luaData(count, bytes) {
  const item = (n) =>
    `{ id = ${n}, name = "item (${n})", price = ${n % 97}, drops = { 1, 2, ${n} } }`;
  const data = Array.from({ length: count }, (_, file) => {
    let rows = "";
    for (let n = 1; rows.length < bytes; n++)
      rows += file % 2 ? `  ${item(n)},\n` : `items[${n}] = ${item(n)}\n`;
    const text = file % 2 ? `return {\n${rows}}\n` : `local items = {}\n${rows}return items\n`;
    return { path: `data/items${file}.lua`, text };
  });
  const text = `local items = require("data.items0")
local hero = cc.PhysicsBody:createBox(size)
hero:setCategoryBitmask(2)`;
  return [{ path: "main.lua", text }, ...data];
}

/** Godot scenes, of which the first is a body and each of the others has instances of the last. */
export function nestedScenes(depth, width) {
  const scenes = Array.from({ length: depth }, (_, level) => {
    const instances = Array.from(
      { length: width },
      (_, n) => `[node name="Part${n}" parent="." instance=ExtResource("1")]`,
    );
    const lines =
      level === 0
        ? [
            '[node name="Crate" type="StaticBody2D"]',
            "collision_layer = 2",
            '[node name="Shape" type="CollisionShape2D" parent="."]',
          ]
        : [
            `[ext_resource type="PackedScene" path="res://level${level - 1}.tscn" id="1"]`,
            `[node name="Level${level}" type="Node2D"]`,
            ...instances,
          ];
    return { path: `level${level}.tscn`, text: `[gd_scene format=3]\n${lines.join("\n")}\n` };
  });
  return [{ path: "project.godot", text: "config_version=5\n" }, ...scenes];
}
