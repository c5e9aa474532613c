// Code that makes more of itself must not keep the importer going for ever.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importSources } from "masklab/import";

async function read(path, text) {
  const { scene, complete } = await importSources([{ path, text }], { timeLimit: 20 });
  const masks = scene.bodies.map(({ collision, unknown }) =>
    unknown?.includes("collision") ? "?" : collision,
  );
  return { masks: new Set(masks), complete };
}

const BODY = "Matter.Bodies.circle(0, 0, 1, { collisionFilter: { mask: 2 } });";

for (const [title, text] of Object.entries({
  "its own function": `function kind() { class A { constructor() { ${BODY} kind(); } } }`,
  "a function whose class calls back": `function kind() { class A { constructor() { ${BODY} other(); } } }
    function other() { class B { constructor() { ${BODY} kind(); } } }`,
}))
  test(`a local class that calls ${title} is read to its end`, async () => {
    assert.deepEqual(await read("game.js", text), { masks: new Set([2]), complete: true });
  });

const segment = (ready) =>
  `class_name Segment\nextends RigidBody2D\nvar depth = 0\nfunc _ready():\n\t${ready.join("\n\t")}\n`;

for (const [title, [ready, masks, complete]] of Object.entries({
  "by chance": [
    ["collision_mask = 2", "if randf() < 0.5: add_child(Segment.new())"],
    [2, "?"],
    true,
  ],
  "unless it returns first": [
    ["collision_mask = 2", "if randf() < 0.5: return", "add_child(Segment.new())"],
    [2, "?"],
    true,
  ],
  "to a known depth": [
    [
      "collision_mask = 4 if depth == 9 else 2",
      "if depth == 9: return",
      "var next = Segment.new()",
      "next.depth = depth + 1",
      "add_child(next)",
    ],
    [2, 4],
    true,
  ],
  "three at a time, to a known depth": [
    [
      "collision_mask = 2",
      "if depth == 5: return",
      "for i in 3:",
      "\tvar next = Segment.new()",
      "\tnext.depth = depth + 1",
      "\tadd_child(next)",
    ],
    [2],
    true,
  ],
  "without an end, two at a time": [
    ["collision_mask = 2", "add_child(Segment.new())", "add_child(Segment.new())"],
    ["?"],
    false,
  ],
  "without an end": [["collision_mask = 2", "add_child(Segment.new())"], [2, "?"], false],
}))
  test(`a node that makes more of its class as it starts, ${title}`, async () => {
    assert.deepEqual(await read("segment.gd", segment(ready)), { masks: new Set(masks), complete });
  });

test("a body that is added to itself is still one body", async () => {
  const text =
    "void f() { auto a = PhysicsBody::createBox(s); a->setCollisionBitmask(2); a->addShape(a); }";
  assert.deepEqual((await read("a.cpp", text)).masks, new Set([2]));
});
