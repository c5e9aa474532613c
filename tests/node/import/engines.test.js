import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "masklab";
import { importSources } from "masklab/import";
import { internals } from "./internals.js";

const lab = await load();
const chosenBy = async (engine, files = []) =>
  (await importSources(files, { engine })).scene.engine;

test("the importer takes every name that the core has for an engine that it reads", async () => {
  for (const { id } of internals.READERS) {
    const { aliases } = lab.engines.find((engine) => engine.id === id);
    for (const name of [id, id.toUpperCase(), ...aliases])
      assert.equal(await chosenBy(name), id, name);
  }
});

test("the usual names of ports and forks choose a reader", async () => {
  const names = {
    Axmol: "cocos2d-x",
    cocos2dx: "cocos2d-x",
    libGDX: "box2d",
    phaser: "matter",
    "matter.js": "matter",
    godot: "godot4",
  };
  for (const [name, id] of Object.entries(names)) assert.equal(await chosenBy(name), id, name);
  for (const name of ["planck", "planck.js"])
    assert.match(await chosenBy(name), /^(box2d|planck)$/);
});

test("godot means the version that the files show", async () => {
  assert.equal(
    await chosenBy("godot", [{ path: "a.gd", text: "extends KinematicBody2D\n" }]),
    "godot3",
  );
});

test("an engine that is not read is refused, with the choices", async () => {
  await assert.rejects(chosenBy("rapier"), { candidates: internals.READERS.map(({ id }) => id) });
});
