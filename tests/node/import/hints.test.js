import assert from "node:assert/strict";
import { test } from "node:test";
import { importGame, node, script, tscn } from "./games.js";

const cocos = (code) => ({
  "a.cpp": `enum { Hero = 1, Coin = 2 };\nvoid f() { auto hero = PhysicsBody::createBox(s);\n${code} }`,
});
const matter = (code) => ({ "a.js": `\nconst hero = Matter.Bodies.circle(0, 0, 1);\n${code}` });
const gd = (code) => ({ "a.gd": `extends CharacterBody2D\nfunc _ready():\n\t${code}\n` });
const many = (count, type) => ({
  "a.tscn": tscn(
    node("Level", "Node2D"),
    ...Array.from({ length: count }, (_, i) => node(`n${i}x`, type, ".")),
  ),
});

/** A game for each code, and the line that the hint points at. */
const HINTS = {
  "logical-operator": [cocos("hero->setCollisionBitmask(Hero || Coin);"), 3],
  "empty-and": [cocos("hero->setCollisionBitmask(Hero & Coin);"), 3],
  carry: [cocos("hero->setCollisionBitmask((Hero | Coin) + Coin);"), 3],
  "too-early": [
    cocos("auto n = Node::create(); n->getPhysicsBody()->setGroup(1); n->setPhysicsBody(hero);"),
    3,
  ],
  "no-shape": [
    cocos(
      "auto b = PhysicsBody::create(); b->setCategoryBitmask(2); b->addShape(PhysicsShapeBox::create(s));",
    ),
    3,
  ],
  "other-physics": [cocos("auto crate = Rigidbody2D::create();"), 3],
  unattributed: [
    cocos("} void onContact(Node* n) { n->getPhysicsBody()->setCollisionBitmask(0);"),
    3,
  ],
  "not-parsed": [matter("hero collisionFilter ) ] Matter @"), 3],
  truncated: [
    {
      "a.cpp":
        "void f() { b2FixtureDef def;\nworld.CreateBody(&d)->CreateFixture(&def)->SetFilterData({1 << 20, 1, 0}); }",
    },
    2,
  ],
  "older-version": [
    {
      "a.c":
        "void f() { b2ShapeDef def = b2DefaultShapeDef(); def.friction = 1;\nb2CreateCircleShape(hero, &def, &c); }",
    },
    2,
  ],
  "partial-filter": [matter("hero.collisionFilter = { category: 2, group: 0 };"), 3],
  "filter-without-group": [matter("hero.collisionFilter = { category: 2, mask: 1 };"), 3],
  "part-filter": [
    matter("hero.collisionFilter.mask = 2;\nMatter.Body.create({ parts: [hero] });"),
    3,
  ],
  "too-long": [
    matter(
      `const r = [${Array(30).fill(0)}]; for (const a of r) for (const b of r) for (const c of r) for (const d of r) Matter.Bodies.circle(a, b, c);`,
    ),
  ],
  "no-such-layer": [gd("set_collision_mask_value(0, true)"), 3],
  "collision-exception": [gd("add_collision_exception_with(other)"), 3],
  "version-guessed": [{ "a.gd": "extends Area2D\n" }, 1],
  "no-contacts": [{ "a.tscn": tscn(node("Ball", "RigidBody2D", "", "contact_monitor = true")) }, 3],
  "cast-disabled": [
    { "a.tscn": tscn(node("Imp", "Area2D"), node("Eye", "RayCast2D", ".", "enabled = false")) },
    3,
  ],
  "script-not-read": [{ "a.tscn": tscn(node("Imp", "Area2D", "", script("gone.gd"))) }, 4],
  "too-many-bodies": [many(1001, "Area2D"), 1003],
  "too-many-queries": [many(201, "RayCast2D"), 203],
};

for (const [code, [files, line]] of Object.entries(HINTS)) {
  test(`the hint ${code}, in both languages`, async () => {
    const hintIn = async (lang) =>
      (await importGame(files, { lang })).hints.find((hint) => hint.code === code);
    const [english, chinese] = [await hintIn("en"), await hintIn("zh-CN")];
    assert.ok(english.path in files);
    if (line) assert.equal(english.line, line);
    assert.doesNotMatch(english.message, /\{\d\}|\p{Script=Han}/u);
    assert.match(chinese.message, /\p{Script=Han}/u);
  });
}

test("a later change has its place, and its value if that can be told", async () => {
  const { scene, changes } = await importGame(
    matter("function onHit() { hero.collisionFilter.mask = 0;\nhero.isSensor = pick(); }"),
  );
  assert.deepEqual(scene.bodies, [{ name: "hero" }]);
  assert.deepEqual(changes, [
    { body: "hero", field: "collision", value: 0, path: "a.js", line: 3 },
    { body: "hero", field: "sensor", path: "a.js", line: 4 },
  ]);
});

const TWO_FILES = { ...matter(""), "b.js": "const wall = Matter.Bodies.circle(0, 0, 1);" };

test("progress goes through reading and then evaluating, to the end of each", async () => {
  const steps = [];
  await importGame(TWO_FILES, { onProgress: (step) => steps.push(step) });
  assert.deepEqual(steps[0], { phase: "reading", done: 0, total: 2 });
  assert.match(steps.map(({ phase }) => phase[0]).join(""), /^r+e+$/);
  assert.ok(steps.every(({ done, total }) => done <= total));
  for (const phase of ["reading", "evaluating"]) {
    const { done, total } = steps.findLast((step) => step.phase === phase);
    assert.ok(done > 0 && done === total);
  }
});

test("a signal stops an import at once, with its reason", async () => {
  const reason = new Error("enough");
  await assert.rejects(importGame(TWO_FILES, { signal: AbortSignal.abort(reason) }), reason);
  for (const phase of ["reading", "evaluating"]) {
    const controller = new AbortController();
    const onProgress = (step) => {
      assert.ok(!controller.signal.aborted);
      if (step.phase === phase) controller.abort(reason);
    };
    await assert.rejects(importGame(TWO_FILES, { signal: controller.signal, onProgress }), reason);
  }
});
