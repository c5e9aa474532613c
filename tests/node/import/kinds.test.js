import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { resolveName } from "masklab/import";
import { masklab } from "../../support/command-line.js";
import { bodiesOf, changesOf, importGame, instance, namesOf, node, script, tscn } from "./games.js";

const fighter = (name, layer) =>
  tscn(node(name, "CharacterBody2D"), node("HitBox", "Area2D", ".", `collision_layer = ${layer}`));

const creature = (name, category) => `class ${name} {
  Body body;
  ${name}(World world) { small(world); }
  void small(World world) { ${creatureBody(category)} }
  void grown(World world) { ${creatureBody(category)} }
}`;
const creatureBody = (category) => `
    body = world.createBody(new BodyDef());
    FixtureDef def = new FixtureDef();
    def.filter.categoryBits = ${category};
    body.createFixture(def);
    EdgeShape head = new EdgeShape();
    def.shape = head;
    def.filter.categoryBits = ${category * 2};
    body.createFixture(def);`;

const matter = (options = "{}") => `Matter.Bodies.circle(0, 0, 1, ${options})`;

const NAMES = {
  "methods that remake one field's body give one kind": [
    { "Newt.java": creature("Newt", 2) },
    ["Newt", "head"],
  ],
  "a shared name takes its owner": [
    { "Newt.java": creature("Newt", 2), "Toad.java": creature("Toad", 8) },
    ["Newt", "Newt/head", "Toad", "Toad/head"],
  ],
  "calls that differ only by a counter are one kind": [
    {
      "a.js": `const make = () => ${matter()};\nconst wall1 = make();\nconst wall2 = make();\nconst door = make();`,
    },
    ["door", "wall"],
  ],
  "equal values from two places stay two kinds": [
    { "a.js": `const left1 = ${matter()};\nconst left2 = ${matter()};` },
    ["left1", "left2"],
  ],
  "the word that a factory is given tells its calls apart, on every path": [
    {
      "a.js": `function add(color) { const ball = ${matter()}; }
function deal() { add("red");\nadd("blue"); }
deal();\ndeal();`,
    },
    ["blue", "red"],
  ],
  "one name in two functions takes the function's": [
    {
      "a.js": `function easy() { const foe = ${matter()}; }\nfunction hard() { const foe = ${matter("{ isSensor: true }")}; }`,
    },
    ["easy/foe", "hard/foe"],
  ],
  "a body that nothing names is called after its category": [
    {
      "LevelBuilder.java": `class LevelBuilder {
  static final short GROUND_BIT = 1, PIPE_BIT = 2;
  LevelBuilder(World world) {
    FixtureDef def = new FixtureDef();
    world.createBody(new BodyDef()).createFixture(def);
    def.filter.categoryBits = PIPE_BIT;
    world.createBody(new BodyDef()).createFixture(def);
  }
}`,
    },
    ["ground", "pipe"],
  ],
  "a variable that holds several classes names none of them": [
    {
      "a.js": `class Goose { constructor() { this.body = ${matter()}; } }
class Goat { constructor() { this.body = ${matter()}; } }
function add(isBird) { const spawned = isBird ? new Goose() : new Goat(); }`,
    },
    ["Goat", "Goose"],
  ],
  "a further fixture without a name is called after what sets it apart": [
    {
      "a.js":
        "const ship = world.createBody();\nship.createFixture(planck.Box(1, 1));\nship.createFixture(planck.Box(2, 2), { isSensor: true });",
    },
    ["ship", "ship/sensor"],
  ],
  "duplicated nodes are one kind, and their children too": [
    {
      "a.tscn": tscn(
        node("Level", "Node2D"),
        ...["Wall1", "Wall2"].flatMap((name) => [
          node(name, "StaticBody2D", "."),
          node("Edge", "Area2D", name),
        ]),
        node("Floor", "StaticBody2D", "."),
      ),
    },
    ["Edge", "Floor", "Wall"],
  ],
  "an instance that is given a shape is a kind of its own": [
    {
      "hit.tscn": tscn(node("Hit", "Area2D")),
      "fern.tscn": tscn(
        node("Fern", "Node2D"),
        instance("Hit", "hit.tscn", "."),
        node("Shape", "CollisionShape2D", "Hit"),
      ),
    },
    ["Fern/Hit", "Hit"],
  ],
  "a scene keeps its name beside an instance that changes it": [
    {
      "bat.tscn": tscn(node("Bat", "Area2D")),
      "cave.tscn": tscn(
        node("Cave", "Node2D"),
        instance("Bat", "bat.tscn", ".", "collision_mask = 4"),
      ),
    },
    ["Bat", "Cave/Bat"],
  ],
  "a shared scene is a kind for each body that it is part of": [
    {
      "hit.tscn": tscn(node("Hit", "Area2D")),
      "bat.tscn": tscn(node("Bat", "RigidBody2D"), instance("Hit", "hit.tscn", ".")),
      "rat.tscn": tscn(node("Rat", "RigidBody2D"), instance("Hit", "hit.tscn", ".")),
    },
    ["Bat", "Bat/Hit", "Hit", "Rat", "Rat/Hit"],
  ],
};

for (const [behaviour, [files, names]] of Object.entries(NAMES))
  test(behaviour, async () => assert.deepEqual(namesOf(await importGame(files)), names));

test("a long name always resolves, and a short one never moves to another body", async () => {
  const alone = await importGame({ "player.tscn": fighter("Player", 2) });
  assert.equal(resolveName(alone, "HitBox"), "HitBox");
  assert.equal(resolveName(alone, "Player/HitBox"), "HitBox");
  assert.equal(resolveName(alone, "Ogre/HitBox"), undefined);
  assert.equal(resolveName(alone, "toString"), undefined);

  const both = await importGame({
    "player.tscn": fighter("Player", 2),
    "ogre.tscn": fighter("Ogre", 4),
  });
  assert.equal(resolveName(both, "Player/HitBox"), "Player/HitBox");
  assert.throws(() => resolveName(both, "HitBox"), {
    candidates: ["Ogre/HitBox", "Player/HitBox"],
  });
  assert.throws(() => resolveName(both, "HitBox", "zh-CN"), /可能指/);
});

test("merged names and those of the first release have sources of their own", async () => {
  const result = await importGame({
    "Newt.java": creature("Newt", 2),
    "Toad.java": creature("Toad", 8),
  });
  const kinds = ["Newt_2", "head_2", "head_3", "head_4"].map((name) => result.sources[name].kind);
  assert.deepEqual(kinds, ["Newt", "Newt/head", "Toad/head", "Toad/head"]);
  assert.notEqual(result.sources.Newt_2.line, result.sources.Newt.line);
  assert.equal(result.sources.Newt.kind, undefined);
});

test("wishes may use any name that resolves", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "masklab-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const game = join(folder, "game");
  mkdirSync(game);
  writeFileSync(
    join(game, "player.tscn"),
    `${fighter("Player", 1)}${node("Eye", "RayCast2D", ".")}`,
  );
  const check = (...expect) => {
    writeFileSync(join(folder, "wishes.json"), JSON.stringify({ expect }));
    return masklab(["check", join(folder, "wishes.json"), "--source", game]);
  };
  const long = [
    { a: "Player/HitBox", b: "Player", notify: "Player/HitBox" },
    { query: "Player/Eye", body: "player/Player", hits: true },
  ];
  assert.equal(check(...long).status, 0);
  writeFileSync(join(game, "ogre.tscn"), fighter("Ogre", 4));
  assert.equal(check(...long).status, 0);
  const { status, stderr } = check({ a: "Player", b: "HitBox", notify: true });
  assert.equal(status, 2);
  assert.match(stderr, /wishes\.json:1:\d+: .*Ogre\/HitBox, Player\/HitBox/);
});

test("a scene is evaluated once, however deeply it is instanced", async () => {
  const files = {
    "s0.tscn": tscn(node("Leaf", "Area2D", "", script("leaf.gd"))),
    "leaf.gd": "extends Area2D\nfunc _ready():\n\tcollision_layer = 4\n",
  };
  for (let level = 1; level <= 7; level++) {
    const children = Array.from({ length: 10 }, (_, i) =>
      instance(
        level > 1 ? `Part${i}` : `Leaf${i}`,
        `s${level - 1}.tscn`,
        ".",
        `position = Vector2(${i}, 0)`,
      ),
    );
    files[`s${level}.tscn`] = tscn(node(`Level${level}`, "Node2D"), ...children);
  }
  const result = await importGame(files);
  assert.deepEqual(bodiesOf(result), { Leaf: { category: 4, sensor: true } });
  assert.deepEqual(result.hints, []);
  assert.equal(resolveName(result, "Leaf7"), "Leaf");
});

const CONSTANTS = {
  "an enum": [
    "a.cpp",
    "enum { Hero = 1, Coin = 2, Lava = 4, Any = 7 };\nvoid f() { PhysicsBody::createBox(s)->setCategoryBitmask(Coin); }",
    ["Hero", "Coin", "Lava"],
  ],
  "macros with one prefix": [
    "a.cpp",
    "#define CAT_HERO 1\n#define CAT_COIN 2\n#define SPEED 4\nvoid f() { PhysicsBody::createBox(s)->setCategoryBitmask(CAT_COIN); }",
    ["CAT_HERO", "CAT_COIN"],
  ],
  shifts: [
    "a.js",
    `const HERO = 1 << 0, COIN = 1 << 1, SIZE = 8;\n${matter("{ collisionFilter: { category: COIN } }")}`,
    ["HERO", "COIN"],
  ],
  "a table": [
    "a.js",
    `const Layers = { hero: 1, coin: 2 }, Sizes = { big: 4 };\n${matter("{ collisionFilter: { category: Layers.coin } }")}`,
    ["hero", "coin"],
  ],
  "a Swift enum": [
    "a.swift",
    "enum Kind: UInt32 { case hero = 1, coin = 2 }\nlet b = SKPhysicsBody(circleOfRadius: 1)\nb.categoryBitMask = Kind.coin.rawValue",
    ["hero", "coin"],
  ],
};

for (const [family, [path, text, categories]] of Object.entries(CONSTANTS)) {
  test(`constants that no body uses name their bits: ${family}`, async () => {
    assert.deepEqual((await importGame({ [path]: text })).scene.categories, categories);
  });
}

test("a change through a shared pointer goes to the class that it is cast to there", async () => {
  const bird = (name) =>
    `class ${name} : public Bird { bool init() { body = PhysicsBody::createBox(s); setPhysicsBody(body); return true; } };`;
  const result = await importGame({
    "a.cpp": `class Bird : public Node { public: PhysicsBody* body; };
${bird("Owl")}\n${bird("Wren")}
void onHit(Bird* bird) {
  if (isNight()) ((Owl*)bird)->body->setCategoryBitmask(2);
  else ((Wren*)bird)->body->setCategoryBitmask(4);
}`,
  });
  assert.deepEqual(changesOf(result), ["Owl.category = 2", "Wren.category = 4"]);
});

test("a change that could mean bodies in several files is pinned on none", async () => {
  const result = await importGame({
    "ogre.tscn": fighter("Ogre", 4),
    "player.tscn": fighter("Player", 2),
    "trap.gd": "extends Node\nfunc _on_touch(body):\n\tbody.hit_box.collision_layer = 0\n",
  });
  assert.deepEqual(
    [changesOf(result), result.hints.map(({ code }) => code)],
    [[], ["unattributed"]],
  );
});
