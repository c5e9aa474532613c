// masklab/inspect in a real Phaser game.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { npmPackage } from "../../scripts/lib/npm.js";
import { dist } from "../../scripts/lib/paths.js";
import { launch, newPage, serve } from "../support/browser.js";

const phaser = await npmPackage("phaser", "3.90.0");
const browser = await launch();
const server = await serve(dist);
after(() => browser.close());
server.add("phaser.js", readFileSync(join(phaser, "dist/phaser.min.js")));
server.add("game.html", '<!doctype html><script src="phaser.js"></script>');

/** Runs `create(snapshot)` as the method of a scene, and gives what it returns. */
async function play(t, physics, create) {
  const page = await newPage(t, browser);
  await page.goto(`${server.url}game.html`);
  const scene = await page.evaluateHandle(
    (physics) =>
      new Promise((resolve) => {
        const scene = {
          physics,
          create() {
            resolve(this);
          },
        };
        new Phaser.Game({ type: Phaser.HEADLESS, banner: false, audio: { noAudio: true }, scene });
      }),
    physics,
  );
  const snapshot = await page.evaluateHandle(async () => (await import("./inspect.js")).snapshot);
  return scene.evaluate(create, snapshot);
}

const summary = ({ bodies }) =>
  bodies.map(({ name, count = 1, type, category, collision }) =>
    [count, name, type, category, collision].join(" "),
  );

test("an Arcade scene's bodies are named after their class, property or group", async (t) => {
  const scene = await play(t, { arcade: {} }, (scene, snapshot) => {
    const { add } = scene.physics;
    scene.player = add.sprite(0, 0).setCollisionCategory(2).setCollidesWith([1, 4]);
    scene.stars = add.group({ key: "star", repeat: 11 });
    add.staticImage(0, 0).setName("ground");
    class Lift extends Phaser.Physics.Arcade.Image {}
    add.existing(new Lift(scene, 0, 0)).setImmovable();
    return snapshot(scene);
  });
  assert.equal(scene.engine, "arcade");
  assert.deepEqual(summary(scene), [
    "1 player dynamic 2 5",
    "12 stars dynamic 1 1",
    "1 Lift kinematic 1 1",
    "1 ground static 1 1",
  ]);
});

test("a Matter scene's sprites and tiles are named, and two worlds are not mixed", async (t) => {
  const [scene, refusal] = await play(t, { arcade: {}, matter: {} }, (scene, snapshot) => {
    const { add, world } = scene.matter;
    scene.hero = add.sprite(0, 0).setCollisionCategory(world.nextCategory());
    const map = scene.make.tilemap({ data: [[1, 1, 1]], tileWidth: 8, tileHeight: 8 });
    const layer = map.createLayer(0, map.addTilesetImage("__DEFAULT")).setCollision(1);
    layer.layer.name = "ground";
    world.convertTilemapLayer(layer);
    const taken = snapshot(scene);
    scene.physics.add.sprite(0, 0);
    try {
      return [taken, snapshot(scene)];
    } catch ({ message }) {
      return [taken, message];
    }
  });
  assert.equal(scene.engine, "matter");
  assert.deepEqual(summary(scene), ["1 hero dynamic 2 4294967295", "3 ground static 1 4294967295"]);
  assert.match(refusal, /both Arcade and Matter/);
});
