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
  ["box2d", "javascript", "bodies.js"],
  ["box2d3", "c", "bodies.c"],
  ["matter", "javascript", "bodies.js"],
  ["godot3", "gdscript", "bodies.gd"],
  ["godot4", "gdscript", "bodies.gd"],
];

const camelCased = (name) => name.replace(/_(.)/, (_, letter) => letter.toUpperCase());

for (const [id, language, path] of TARGETS) {
  test(`what emit writes for ${id} in ${language} imports back to the same matrix`, async () => {
    const random = new Random(SEED);
    const engine = lab.engines.find((each) => each.id === id);
    for (let round = 0; round < 25; round++) {
      const scene = random.scene(engine, 4);
      if (round % 2) scene.categories = ["hero", "玩家", "class"];
      const text = lab.emit(scene, language);
      const imported = await importSources([round % 3 ? { path, text } : { text }]);
      assert.equal(imported.scene.engine, id, text);
      for (const body of imported.scene.bodies) body.name = camelCased(body.name);
      assert.deepEqual(lab.matrix(imported.scene), lab.matrix(scene), text);
    }
  });
}
