// masklab/inspect on the real engines. Phaser needs a page: see tests/browser/inspect.test.js.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inspect } from "node:util";
import RAPIER from "@dimforge/rapier2d-compat";
import { load, MaskLabError } from "masklab";
import { snapshot } from "masklab/inspect";
import Matter from "matter-js";
import * as planck from "planck";
import { driver as matter } from "../engines/matter/driver.js";
import { driverFor } from "../engines/planck/driver.js";
import { driver as rapier } from "../engines/rapier/driver.js";
import { observe } from "../engines/support/method.js";
import { Random, SEED } from "../support/random.js";

const lab = await load();
const { Bodies, Body, Composite, Engine } = Matter;

function matterWorld(...bodies) {
  const engine = Engine.create();
  Composite.add(engine.world, bodies);
  return engine;
}
const ball = (options) => Bodies.circle(0, 0, 16, options);
const filter = (category) => ({ collisionFilter: { category } });
const rows = (scene) => lab.parse(scene).bodies.map(({ name, count = 1 }) => `${count} ${name}`);

/** What the snapshot says of two bodies, beside what the engine then does with them. */
function compare(driver, trial) {
  const made = [];
  let scene;
  const watching = {
    ...driver,
    create(world, body, x) {
      made.push((body.make ?? driver.create)(world, body, x));
      let index = 0;
      if (made.length === 2) scene = snapshot(world, { nameOf: () => `shape${index++}` });
      return made.at(-1);
    },
  };
  const observed = observe(watching, trial);
  const [a, b] = [scene.bodies[0], scene.bodies.at(-1)];
  const { aAffected, bAffected, notifies } = lab.judge(scene.engine, a, b);
  assert.deepEqual({ aAffected, bAffected, notifies }, observed, JSON.stringify(scene));
  return observed;
}

for (const [id, driver] of Object.entries({ matter, planck: driverFor(planck), rapier })) {
  test(`a snapshot of ${id} predicts what 300 random pairs then do`, () => {
    const engine = lab.engines.find(
      (each) => each.id === lab.parse({ engine: id, bodies: [] }).engine,
    );
    const random = new Random(SEED);
    const outcomes = new Set();
    for (let done = 0; done < 300; done++) {
      const [a, b] = random.scene(engine, 2).bodies;
      // A Matter body that is switched off is not in the world.
      if (id === "matter") a.enabled = b.enabled = true;
      outcomes.add(JSON.stringify(compare(driver, { a, b })));
    }
    assert.ok(outcomes.size >= 5, "the cases are varied");
  });
}

test("Matter's odd corners are read as Matter acts on them", () => {
  const making = (make) => ({
    make(world, _, x) {
      const body = make(x);
      Composite.add(world, body);
      return body;
    },
  });
  const square = (x, options) => Bodies.rectangle(x, 0, 32, 32, options);
  const compound = (ofPart, ofParent) =>
    making((x) => Body.create({ parts: [square(x, ofPart)], ...ofParent }));
  const replaced = (collisionFilter) =>
    making((x) => Object.assign(square(x), { collisionFilter }));
  const outcomes = [
    [compound({ collisionFilter: { mask: 0 } }), {}],
    [compound({}, { collisionFilter: { mask: 0 } }), {}],
    [compound({ isSensor: true }), {}],
    [compound({}, { isSensor: true }), {}],
    [replaced({ category: 1 }), {}],
    [replaced({ category: 1, mask: 1 }), {}],
    [replaced({ category: 1, mask: 1 }), replaced({ category: 1, mask: 1 })],
  ].map(([a, b]) => compare(matter, { a, b }).aAffected);
  assert.deepEqual(outcomes, [true, false, false, true, false, true, false]);
});

test("equal bodies whose names differ by a counter are one kind, and different ones never are", () => {
  const nested = Composite.create({ bodies: [ball({ label: "coin 3" })] });
  const world = matterWorld(
    ...["coin 1", "coin_2", "gem", "level1"].map((label) => ball({ label })),
    ball({ label: "box1", ...filter(2) }),
    ball({ label: "box2", ...filter(4) }),
    ball({ label: "gem", ...filter(8) }),
    ball({ label: "gem_2", ...filter(16) }),
    ball({ label: "gem#2", ...filter(32) }),
    nested,
  );
  assert.deepEqual(rows(snapshot(world)), [
    ...["3 coin", "1 gem", "1 level1", "1 box1", "1 box2"],
    ...["1 gem_3", "1 gem_2", "1 gem_2_2"],
  ]);
});

test("a part has its own name, after its owner's where two have it", () => {
  const walker = (label) =>
    Body.create({ label, parts: [ball(), ball(), ball({ label: "feet", isSensor: true })] });
  assert.deepEqual(rows(snapshot(matterWorld(walker("hero")))), ["1 hero", "1 feet"]);
  assert.deepEqual(rows(snapshot(matterWorld(walker("hero"), walker("orc1"), walker("orc2")))), [
    ...["1 hero", "1 hero/feet", "2 orc", "2 orc/feet"],
  ]);
});

test("user data names a body: a string, a field, a class or an owner", () => {
  class Goblin {}
  const world = new planck.World();
  const data = ["hero", { type: "coin" }, new Goblin(), { entity: { name: "门" } }, 7, null];
  for (const userData of data) world.createBody({ userData }).createFixture(new planck.Circle(1));
  const hero = world.createBody({ userData: "hero" });
  hero.createFixture(new planck.Circle(2), { isSensor: true });
  hero.createFixture(new planck.Circle(2), { userData: { label: "sword" } });
  assert.deepEqual(rows(snapshot(world)), [
    ...["1 hero", "1 coin", "1 Goblin", "1 门", "2 static body", "1 hero/sensor", "1 sword"],
  ]);
});

test("the game's constants name the bits, and the bodies that have no name", () => {
  const categories = { WALL: 1, TOP: 1 << 31, COIN: 4, SOLID: 5, 4: "COIN" };
  const scene = lab.parse(snapshot(matterWorld(ball(), ball(filter(1 << 31))), { categories }));
  assert.deepEqual(scene.categories.filter(Boolean), ["WALL", "COIN", "TOP"]);
  assert.deepEqual(rows(scene), ["1 WALL", "1 TOP"]);
});

test("Rapier's collision types are unknown where a scene cannot state them", () => {
  const world = new RAPIER.World({ x: 0, y: 0 });
  const { DEFAULT, KINEMATIC_FIXED } = RAPIER.ActiveCollisionTypes;
  const hero = world.createRigidBody(
    RAPIER.RigidBodyDesc.kinematicPositionBased().setUserData("hero"),
  );
  const shape = () => RAPIER.ColliderDesc.ball(1).setActiveEvents(1);
  world.createCollider(shape().setActiveCollisionTypes(DEFAULT | KINEMATIC_FIXED), hero);
  world.createCollider(shape());
  world.createCollider(shape(), world.createRigidBody(RAPIER.RigidBodyDesc.dynamic()));
  const unsure = lab.matrix(snapshot(world)).filter(({ unknown }) => unknown);
  assert.deepEqual(
    unsure.map(({ a, b }) => [a, b]),
    [
      ["hero", "hero"],
      ["hero", "static body"],
    ],
  );
  world.free();
});

test("it changes nothing in the game", () => {
  const boxes = new planck.World();
  boxes.createDynamicBody().createFixture(new planck.Box(1, 1));
  const dump = (world) => inspect(world, { depth: null, showHidden: true });
  for (const world of [matterWorld(ball(), Composite.create({ bodies: [ball()] })), boxes]) {
    const before = dump(world);
    assert.equal(snapshot(world).bodies.length, 1);
    assert.equal(dump(world), before);
  }
  const world = new RAPIER.World({ x: 0, y: 0 });
  world.createCollider(RAPIER.ColliderDesc.ball(1));
  const before = world.takeSnapshot();
  snapshot(world);
  assert.deepEqual(world.takeSnapshot(), before);
  world.free();
});

test("a crowd fits in a scene, and too many kinds are refused", () => {
  const one = ball();
  const crowd = (length, label) => ({
    composites: [],
    bodies: Array.from({ length }, (_, index) => ({ ...one, label: label(index) })),
  });
  assert.deepEqual(rows(snapshot(crowd(30_000, (index) => `drop${index}`))), ["20000 drop"]);
  const { sceneBodies } = lab.limits;
  assert.equal(rows(snapshot(crowd(sceneBodies, (index) => `${index}th`))).length, sceneBodies);
  assert.throws(() => snapshot(crowd(sceneBodies + 1, (index) => `${index}th`)), /pass nameOf/);
});

test("anything else is refused, in the caller's language", () => {
  for (const value of [undefined, null, 3, {}, { world: null }, { physics: {} }, ball()])
    assert.throws(() => snapshot(value), MaskLabError);
  assert.throws(() => snapshot({}, { lang: "zh-CN" }), /只接受/);
});

test("the module is small, and has no wasm and no import", () => {
  const text = readFileSync(new URL(import.meta.resolve("masklab/inspect")), "utf8");
  assert.doesNotMatch(text, /WebAssembly|\bimport\b/);
  assert.ok(text.length < 12_000, `${text.length} bytes`);
});
