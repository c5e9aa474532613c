// Games add a body to a list and then set its mask through the list's end. The list's length is
// seldom known, and each language has its own words for that end.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importSources } from "masklab/import";

/**
 * `file` has a function with this code, which sees the lists `given` (a parameter) and `kept` (a field
 * or a global), for which `L` stands. `add` adds a new body, and `set` gives the mask 2. The last of
 * the `changes` also runs first, so that the items of `kept` are not known either.
 */
const LANGUAGES = {
  "a.cpp": {
    file: (code) => `class Level { std::vector<PhysicsBody*> kept;
      void spawn(std::vector<PhysicsBody*>& given) { ${code.join(";\n")}; } };`,
    add: "L.push_back(PhysicsBody::createCircle(1))",
    set: "END->setCollisionBitmask(2)",
    ends: ["L.back()", "L[L.size() - 1]", "L.at(L.size() - 1)"],
    changes: ["L.pop_back()", "std::sort(L.begin(), L.end())", "scramble(L)"],
  },
  "A.java": {
    file: (code) => `import com.badlogic.gdx.physics.box2d.*;
      class A { Array<Fixture> kept = new Array<Fixture>();
        void spawn(Array<Fixture> given, World world) {
          Filter filter = new Filter(); filter.maskBits = 2;\n${code.join(";\n")}; } }`,
    add: "L.add(world.createBody(new BodyDef()).createFixture(new FixtureDef()))",
    set: "END.setFilterData(filter)",
    ends: ["L.get(L.size - 1)", "L.get(L.size() - 1)", "L.getLast()"],
    changes: ["L.removeIndex(3)", "Collections.shuffle(L)"],
  },
  "a.gd": {
    file: (code) => `extends Node2D\nvar kept = []\nfunc spawn(given):\n\t${code.join("\n\t")}\n`,
    add: "L.append(RigidBody2D.new())",
    set: "END.collision_mask = 2",
    ends: ["L.back()", "L[-1]", "L[L.size() - 1]", "L[len(L) - 1]"],
    changes: ["L.pop_back()", "L.shuffle()", "L.insert(9, null)"],
  },
  "A.cs": {
    file: (code) => `using Godot; partial class A : Node2D { List<RigidBody2D> kept = new();
      public void Spawn(List<RigidBody2D> given) { ${code.join(";\n")}; } }`,
    add: "L.Add(new RigidBody2D())",
    set: "END.CollisionMask = 2",
    ends: ["L[L.Count - 1]", "L.Last()"],
    changes: ["L.RemoveAt(3)", "L.Reverse()"],
  },
  "a.swift": {
    file: (code) => `import SpriteKit\nclass A: SKScene { var kept: [SKPhysicsBody] = []
      func spawn(given: inout [SKPhysicsBody]) {\n${code.join("\n")}\n} }`,
    add: "L.append(SKPhysicsBody(circleOfRadius: 1))",
    set: "END.collisionBitMask = 2",
    ends: ["L.last?", "L.last!", "L[L.count - 1]"],
    changes: ["L.removeLast()", "L.shuffle()"],
  },
  "a.m": {
    file: (code) => `#import <SpriteKit/SpriteKit.h>\n@implementation A { NSMutableArray *kept; }
      - (void)spawn:(NSMutableArray *)given { ${code.join(";\n")}; }\n@end`,
    add: "[L addObject:[SKPhysicsBody bodyWithCircleOfRadius:1]]",
    set: "[END setCollisionBitMask:2]",
    ends: ["[L lastObject]", "L.lastObject", "L[L.count - 1]"],
    changes: ["[L removeLastObject]"],
  },
  "a.py": {
    file: (code) => `import pymunk\nkept = []\ndef spawn(given):\n  ${code.join("\n  ")}\n`,
    add: "L.append(pymunk.Circle(pymunk.Body(), 1))",
    set: "END.filter = pymunk.ShapeFilter(mask=2)",
    ends: ["L[-1]", "L[len(L) - 1]"],
    changes: ["L.pop()", "random.shuffle(L)"],
  },
  "a.lua": {
    file: (code) => `kept = {}\nfunction spawn(given, world)\n${code.join("\n")}\nend`,
    add: `table.insert(L, love.physics.newFixture(love.physics.newBody(world, 0, 0, "dynamic"), shape))`,
    set: "END:setFilterData(1, 2, 0)",
    ends: ["L[#L]"],
    changes: ["table.remove(L)", "table.sort(L, before)"],
  },
  "a.js": {
    file: (code) => `const kept = [];\nexport function spawn(given) { ${code.join(";\n")} }`,
    add: "L.push(Matter.Bodies.circle(0, 0, 1))",
    set: "END.collisionFilter.mask = 2",
    ends: ["L[L.length - 1]", "L.at(-1)"],
    changes: ["L.pop()", "L.splice(3, 1)", "L.length = input()", "L[input()] = null"],
  },
};

async function bodiesOf(path, list, code) {
  const { file, changes } = LANGUAGES[path];
  const text = file([changes.at(-1), ...code]).replaceAll(/\bL\b/g, list);
  return (await importSources([{ path, text }])).scene.bodies;
}

for (const [path, { add, set, ends, changes }] of Object.entries(LANGUAGES))
  for (const list of ["given", "kept"]) {
    for (const end of ends)
      test(`${path}: ${end} is the body that was just added to the list \`${list}\``, async () => {
        const bodies = await bodiesOf(path, list, [add, set.replace("END", end)]);
        assert.deepEqual(
          bodies.map(({ collision, unknown }) => ({ collision, unknown })),
          [{ collision: 2, unknown: undefined }],
        );
      });

    for (const change of changes)
      test(`${path}: after ${change}, a write to the end of \`${list}\` may be to that body`, async () => {
        const [added] = await bodiesOf(path, list, [add, change, set.replace("END", ends[0])]);
        assert.ok(added.unknown?.includes("collision"));
      });
  }

const JS = (
  code,
) => `const make = (mask) => Matter.Bodies.circle(0, 0, 1, { collisionFilter: { mask } });
  export function spawn(L) { ${code} }`;
const CPP = (code) => `class Kind { public: int mask; };
  void spawn(std::vector<PhysicsBody*>& L, std::vector<Kind>& kinds) {
    auto a = PhysicsBody::createCircle(1); a->setCollisionBitmask(1); ${code} }`;
const LUA = (code) => `function spawn(L, body, shape)
  local a = love.physics.newFixture(love.physics.newBody(world, 0, 0, "dynamic"), shape)\n${code}\nend`;
const PYTHON = (code) =>
  `import pymunk\ndef spawn(L):\n  a = pymunk.Circle(pymunk.Body(), 1)\n  ${code}\n`;
const CSHARP = (code) => `using Godot; partial class A : Node2D {
  public void Spawn() { var a = new RigidBody2D(); ${code} } }`;

for (const [title, [path, text, expected]] of Object.entries({
  "data that a loop changes in a list from elsewhere": [
    "a.js",
    JS("L.push({ m: 2 }); for (const x of L) x.m = 4; make(L.at(-1).m);"),
    "?",
  ],
  "data that a loop changes in a list of unknown length": [
    "a.js",
    JS(
      "const K = []; if (L) K.push(0); K.push({ m: 2 }); for (const x of K) x.m = 4; make(K.at(-1).m);",
    ),
    "?",
  ],
  "a length that was read before": [
    "a.js",
    JS("if (L.length > 9) return; L.push(make(1)); L[L.length - 1].collisionFilter.mask = 2;"),
    2,
  ],
  "an object of the game's own subclass": [
    "a.gd",
    "extends Node2D\nclass Enemy extends RigidBody2D:\n\tvar life = 3\nfunc spawn(L):\n\tL.append(Enemy.new())\n\tL.back().collision_mask = 2\n",
    2,
  ],
  "a list that was copied": [
    "a.cpp",
    CPP(
      "L.push_back(a); auto K = L; K.push_back(PhysicsBody::createBox(s)); L.back()->setCollisionBitmask(2);",
    ),
    "?",
  ],
  "a list that was sorted into another": [
    "a.py",
    PYTHON("L.append(a); sorted(L)[-1].filter = pymunk.ShapeFilter(mask=2)"),
    "?",
  ],
  "an item that is a copy": [
    "a.cpp",
    CPP(
      "Kind k; k.mask = 2; kinds.push_back(k); kinds.back().mask = 4; a->setCollisionBitmask(k.mask);",
    ),
    2,
  ],
  "an end that is assigned": [
    "a.cpp",
    CPP("L.push_back(a); L.back() = PhysicsBody::createBox(s); L.back()->setCollisionBitmask(2);"),
    "?",
  ],
  "a list that is handed over by its address": [
    "a.cpp",
    CPP("L.push_back(a); addMore(&L); L.back()->setCollisionBitmask(2);"),
    "?",
  ],
  "an end that is deleted": [
    "a.py",
    PYTHON("L.append(a); del L[-1]; L[-1].filter = pymunk.ShapeFilter(mask=2)"),
    "?",
  ],
  "an item that is put past the length": [
    "a.lua",
    LUA("L[#L + 1] = a; L[#L]:setFilterData(1, 2, 0)"),
    2,
  ],
  "a nil that is put past the length": [
    "a.lua",
    LUA(
      "local t = {} if L then t[1] = 1 end t[#t + 1] = 2; t[#t + 1] = nil; a:setFilterData(1, t[#t] or 4, 0)",
    ),
    "?",
  ],
  "a field that is only named like a length": [
    "a.lua",
    LUA("local t = {}; a:setFilterData(1, t.Count or 2, 0)"),
    2,
  ],
  "a set, which keeps no order": [
    "A.cs",
    CSHARP(
      "var s = new HashSet<uint>(); s.Add(4); s.Add(2); s.Add(4); a.CollisionMask = s.Last();",
    ),
    "?",
  ],
}))
  test(`the first body's mask, with ${title}`, async () => {
    const [{ collision, unknown }] = (await importSources([{ path, text }])).scene.bodies;
    assert.equal(unknown?.includes("collision") ? "?" : collision, expected);
  });
