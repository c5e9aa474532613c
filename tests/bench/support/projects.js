// Generated games, for timing the importer.
import {
  collider,
  gameObject,
  prefabInstance,
  rigidbody,
  script,
  unityProject,
} from "../../support/unity.js";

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

/** Functions that each make a body, keep it in one list, and may call four others. */
export function tangledGame(count) {
  const actionOf = (n) => `  action${n}(x, y) {
    game.spawn(x, y);
    const thing${n} = things[things.length - 1];
    thing${n}.collisionFilter.mask = kinds.kind${n % 8} | kinds.kind${n % 5};
    for (let i = 0; i < things.length; i++) {
      if (things[i].position.x > x + ${n}) game.score += game.distance(things[i].position, x, y);
    }
${[7, 11, 13, 17].map((step) => `    if (Math.random() < game.luck) game.action${(n * step + 1) % count}(x + 1, y);`).join("\n")}
  },`;
  const kinds = Array.from({ length: 8 }, (_, bit) => `kind${bit}: 1 << ${bit}`);
  const text = `const kinds = { ${kinds.join(", ")} };
let things = [];
const game = {
  score: 0,
  luck: 0.1,
  reset() { things = []; game.luck *= 2; },
  distance(from, x, y) { return Math.sqrt((from.x - x) ** 2 + (from.y - y) ** 2); },
  spawn(x, y) {
    things[things.length] = Matter.Bodies.circle(x, y, 9, { collisionFilter: { category: kinds.kind1 } });
  },
${Array.from({ length: count }, (_, n) => actionOf(n)).join("\n")}
};`;
  return [{ path: "game.js", text }];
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

/** Prefabs on 8 layers, each with a script out of 40. A quarter have a body, and a scene has them all. */
export function unityGame(count) {
  const scripts = Array.from({ length: 40 }, (_, n) => [
    `Scripts/Actor${n}.cs`,
    `using UnityEngine;
public class Actor${n} : MonoBehaviour {
  public int health = ${n};
  void OnCollisionEnter2D(Collision2D hit) { health--; }
}`,
  ]);
  const prefabs = Array.from({ length: count }, (_, n) => {
    const body = n % 4 ? [] : [collider(), rigidbody()];
    const root = gameObject(
      10,
      `Thing${n}`,
      { layer: 6 + ((n >> 2) % 8) },
      ...body,
      script(scripts[n % 40][0]),
    );
    const art = [20, 30, 40].map((id) => gameObject(id, `Art${id}`, { parent: 10 }));
    return [`Prefabs/Thing${n}.prefab`, [root, ...art].join("")];
  });
  const level = prefabs.map(([path], n) => prefabInstance(100 + n, path)).join("");
  const layers = Array.from({ length: 8 }, (_, n) => `Team${n}`);
  return unityProject(
    { ...Object.fromEntries([...scripts, ...prefabs]), "Level.unity": level },
    { layers, apart: [[6, 7]] },
  );
}
