// What stands between a contact and the game's code. Each case is a working game and one slip.
import assert from "node:assert/strict";
import { test } from "node:test";
import { diagnose } from "masklab/import";
import { patched } from "../../support/patches.js";
import { node, script, tscn } from "./games.js";

const COCOS = {
  "Level.cpp": `Scene* Level::createScene() { return Scene::createWithPhysics(); }
bool Level::init() {
  auto a = PhysicsBody::createCircle(1);
  a->setContactTestBitmask(1);
  auto b = PhysicsBody::createCircle(1);
  b->setContactTestBitmask(1);
  auto listener = EventListenerPhysicsContact::create();
  listener->onContactBegin = [](PhysicsContact& contact) { return true; };
  _eventDispatcher->addEventListenerWithSceneGraphPriority(listener, this);
  return true;
}`
    .replace(/\ba\b/g, "hero")
    .replace(/\bb\b/g, "coin"),
};
const SPRITEKIT = {
  "Level.swift": `class Level: SKScene, SKPhysicsContactDelegate {
  override func didMove(to view: SKView) {
    physicsWorld.contactDelegate = self
    let hero = SKSpriteNode(imageNamed: "hero")
    hero.physicsBody = SKPhysicsBody(circleOfRadius: 1)
    hero.physicsBody?.contactTestBitMask = 1
    let coin = SKSpriteNode(imageNamed: "coin")
    coin.physicsBody = SKPhysicsBody(circleOfRadius: 1)
  }
  func didBegin(_ contact: SKPhysicsContact) {}
}`,
};
const GODOT = {
  "project.godot": "config_version=5\n",
  "level.tscn": tscn(
    node("Level", "Node2D"),
    node(
      "hero",
      "RigidBody2D",
      ".",
      script("hero.gd"),
      "contact_monitor = true",
      "max_contacts_reported = 4",
    ),
    node("Ball", "CollisionShape2D", "hero", 'shape = SubResource("c")'),
    node("coin", "StaticBody2D", "."),
    node("Disc", "CollisionShape2D", "coin", "disabled = false", 'shape = SubResource("c")'),
  ),
  "hero.gd":
    "extends RigidBody2D\nfunc _ready():\n\tbody_entered.connect(hit)\nfunc hit(body):\n\tpass\n",
};
const ARCADE = {
  "level.js": `class Level extends Phaser.Scene { create() {
  const hero = this.physics.add.sprite(0, 0, "hero");
  const coin = this.physics.add.sprite(0, 0, "coin");
  const wall = this.physics.add.staticImage(0, 0, "wall");
  this.physics.add.collider(hero, wall);
  this.physics.add.collider(coin, wall);
  this.physics.add.overlap(hero, coin, this.collect);
} collect() {} }`,
};
const LOVE = {
  "main.lua": `function love.load()
  world = love.physics.newWorld(0, 0)
  world:setCallbacks(function(a, b) end)
  hero = love.physics.newFixture(love.physics.newBody(world, 0, 0, "dynamic"), shape)
  hero:setMask(3)
  coin = love.physics.newFixture(love.physics.newBody(world, 0, 0), shape)
  coin:setCategory(2)
end
function love.update(dt) world:update(dt) end`,
};
const PYMUNK = {
  "game.py": `import pymunk
space = pymunk.Space()
hero = pymunk.Circle(pymunk.Body(1, 1), 1)
hero.collision_type = 1
coin = pymunk.Circle(space.static_body, 1)
coin.collision_type = 2
space.add(hero.body, hero, coin)
def collect(arbiter, space, data):
    return True
handler = space.add_collision_handler(1, 2)
handler.begin = collect
space.step(0.1)
`,
};
const NOTIFY = { a: "hero", b: "coin", notify: true };
const COLLIDE = { a: "hero", b: "coin", collide: true };

for (const [name, game, wish, from, to, code] of [
  [
    "cocos2d-x: a listener that is never added",
    COCOS,
    NOTIFY,
    /_eventDispatcher.*/,
    "",
    "listener-not-added",
  ],
  [
    "cocos2d-x: a scene without physics",
    COCOS,
    COLLIDE,
    "createWithPhysics",
    "create",
    "no-physics-scene",
  ],
  [
    "cocos2d-x: a handler that always refuses",
    COCOS,
    COLLIDE,
    "return true; }",
    "return false; }",
    "handler-refuses",
  ],
  ["SpriteKit: no delegate", SPRITEKIT, NOTIFY, /physicsWorld.*/, "", "no-delegate"],
  ["Godot: a contact limit of 0", GODOT, NOTIFY, "reported = 4", "reported = 0", "contact-monitor"],
  [
    "Godot: a signal that nothing connects",
    GODOT,
    NOTIFY,
    "body_entered.connect(hit)",
    "pass",
    "not-connected",
  ],
  ["Godot: a disabled shape", GODOT, COLLIDE, "disabled = false", "disabled = true", "disabled"],
  ["Arcade: a pair that nothing names", ARCADE, NOTIFY, /.*overlap.*/, "", "no-collider"],
  ["Arcade: an overlap without a callback", ARCADE, NOTIFY, ", this.collect", "", "no-callback"],
  [
    "Arcade: overlap for collider",
    ARCADE,
    { a: "coin", b: "wall", collide: true },
    "collider(coin",
    "overlap(coin",
    "only-overlap",
  ],
  ["LÖVE: no callbacks", LOVE, NOTIFY, /world:setCallbacks.*/, "", "no-listener"],
  [
    "LÖVE: a mask that lists what should be met",
    LOVE,
    COLLIDE,
    "setMask(3)",
    "setMask(2)",
    "collision-both",
  ],
  [
    "pymunk: a handler for other types",
    PYMUNK,
    NOTIFY,
    "handler(1, 2)",
    "handler(1, 3)",
    "no-handler",
  ],
]) {
  test(name, async () => {
    const filesOf = (edit) =>
      Object.entries(game).map(([path, text]) => ({ path, text: edit(text) }));
    const working = await diagnose(filesOf(String), wish);
    assert.equal(working.met, true, JSON.stringify(working.causes));
    const broken = filesOf((text) => text.replace(from, to));
    const { met, causes } = await diagnose(broken, wish);
    assert.deepEqual([met, causes[0].code], [false, code]);
    const [{ patch }] = causes;
    if (patch) assert.equal((await diagnose(patched(broken, patch), wish)).met, true, patch);
  });
}

test("Arcade: a body that overlaps one thing and collides with another is told for each", async () => {
  const files = [{ path: "level.js", text: ARCADE["level.js"] }];
  assert.equal((await diagnose(files, { ...NOTIFY, collide: false })).met, true);
  assert.equal((await diagnose(files, { a: "coin", b: "wall", collide: true })).met, true);
});
