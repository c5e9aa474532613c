import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "masklab";
import { importSources } from "masklab/import";
import { Random, SEED } from "../../support/random.js";

const lab = await load();

const TARGETS = [
  ["cocos2d-x", "cpp", "Bodies.cpp"],
  ["cocos2d-x", "lua", "bodies.lua"],
  ["spritekit", "swift", "Bodies.swift"],
  ["box2d", "cpp", "bodies.cpp"],
  ["box2d", "java", "Bodies.java"],
  ["planck", "javascript", "bodies.js"],
  ["box2d3", "c", "bodies.c"],
  ["matter", "javascript", "bodies.js"],
  ["arcade", "javascript", "bodies.js"],
  ["love", "lua", "bodies.lua"],
  ["chipmunk", "python", "bodies.py"],
  ["unity2d", "csharp", "Bodies.cs"],
  ["creator3", "typescript", "bodies.ts"],
  ["godot3", "gdscript", "bodies.gd"],
  ["godot4", "gdscript", "bodies.gd"],
];

const camelCased = (name) => name.replace(/_(.)/, (_, letter) => letter.toUpperCase());

function queryFor(id, random) {
  const [category, collision] = [1 + random.below(7), random.below(8)];
  const [sensors, solids] = [random.below(2) > 0, random.below(4) > 0];
  if (id.startsWith("godot")) return { name: "sight", collision, sensors, solids };
  if (id === "unity2d") return { name: "sight", collision, sensors };
  if (id === "creator3") return { name: "sight", collision };
  if (id === "arcade") return { name: "sight", types: solids ? ["static"] : [] };
  return { name: "sight", ...(/box2d3|chipmunk/.test(id) && { category, collision }) };
}

for (const [id, language, path] of TARGETS) {
  test(`what emit writes for ${id} in ${language} imports back to the same matrix`, async () => {
    const random = new Random(SEED);
    const engine = lab.engines.find((each) => each.id === id);
    for (let round = 0; round < 25; round++) {
      const drawn = random.scene(engine, 4);
      // Random masks are no layer matrix, and solving makes the nearest that is one.
      const scene = engine.layered ? lab.solve(drawn).scene : drawn;
      if (round % 2) scene.categories = ["hero", "玩家", "class"];
      scene.queries = [queryFor(id, random)];
      const text = lab.emit(scene, language);
      const imported = await importSources([round % 3 ? { path, text } : { text }]);
      assert.equal(imported.scene.engine, id, text);
      for (const body of imported.scene.bodies) body.name = camelCased(body.name);
      for (const query of imported.scene.queries) query.name = "sight";
      assert.deepEqual(lab.queryMatrix(imported.scene), lab.queryMatrix(scene), text);
      assert.deepEqual(lab.matrix(imported.scene), lab.matrix(scene), text);
    }
  });
}
