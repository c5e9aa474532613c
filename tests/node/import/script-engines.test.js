// Arcade, LÖVE, pymunk and Matter: what decides a pair besides its masks, and the working games
// that look much the same.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { diagnose } from "masklab/import";
import { patched } from "../../support/patches.js";

const COLLIDE = { a: "hero", b: "foe", collide: true };
const PASS = { ...COLLIDE, collide: false };
const NOTIFY = { a: "hero", b: "foe", notify: true };

/** Each case is a name, a game's text, a wish, the verdict, and the first cause if there is one. */
function testCases(engine, path, cases) {
  describe(engine, () => {
    for (const [name, text, wish, verdict, code] of cases)
      test(name, async () => {
        const files = [{ path, text }];
        const { met, causes } = await diagnose(files, wish);
        assert.deepEqual([met, causes[0]?.code], [verdict, code]);
        const patch = causes[0]?.patch;
        if (patch) assert.equal((await diagnose(patched(files, patch), wish)).met, true, patch);
      });
  });
}

const scene = (create, methods = "", foe = 'this.physics.add.sprite(0, 0, "foe")') => `
import Phaser from "phaser";
class Level extends Phaser.Scene {
  create() {
    this.hero = this.physics.add.sprite(0, 0, "hero");
    this.foe = ${foe};
    ${create}
  }
  ${methods}
}
new Phaser.Game({ scene: [Level] });`;
const PAIR = "this.hero, this.foe";
const COLLIDER = `this.physics.add.collider(${PAIR});`;
const OFF = `this.link = ${COLLIDER}\nthis.link.active = false;`;
const HEARS = 'this.physics.world.on("collide", () => {});';
const overlap = (callback) => `this.physics.add.overlap(${PAIR}, ${callback});`;
const tiles = (code, methods) =>
  scene(code, methods, '(this.map = this.make.tilemap()).createLayer("Foe")');
const crowd = (array) =>
  scene(
    `const all = this.physics.add.group();\nthis.physics.add.collider(this.hero, all.${array});\nall.add(this.foe);`,
  );

const plainScene = (plugin, code = "") => `
new Phaser.Game({ scene: { create } });
function create() {
  this.hero = this.${plugin}.add.sprite(0, 0, "hero");
  this.foe = this.${plugin}.add.sprite(0, 0, "foe");
  ${code}
}`;

testCases("Arcade", "level.js", [
  ["a scene that is a plain object", plainScene("physics", COLLIDER), COLLIDE, true],
  [
    "a misspelt callback",
    scene(overlap("this.hti"), "hit() {}"),
    NOTIFY,
    false,
    "callback-undefined",
  ],
  ["a method as callback", scene(overlap("this.hit"), "hit() {}"), NOTIFY, true],
  ["a field as callback", scene(overlap("this.hit"), "hit = debounce(ouch);"), NOTIFY, true],
  ["a sprite's own method as callback", scene(overlap("this.foe.destroy")), NOTIFY, true],
  ["a layer without solid tiles", tiles(COLLIDER), COLLIDE, false, "no-solid-tiles"],
  ["tiles made solid on the layer", tiles(`${COLLIDER} this.foe.setCollision(1);`), COLLIDE, true],
  [
    "tiles made solid on the map",
    tiles(`${COLLIDER} this.map.setCollisionBetween(1, 9);`),
    COLLIDE,
    true,
  ],
  [
    "tiles made solid one by one",
    tiles(`${COLLIDER} this.foe.forEachTile((t) => t.setCollision(true));`),
    COLLIDE,
    true,
  ],
  [
    "solid tiles on another layer",
    tiles(`${COLLIDER} this.map.createLayer("Sky").setCollision(1);`),
    COLLIDE,
    false,
    "no-solid-tiles",
  ],
  ["overlap needs no solid tiles", tiles(overlap("() => {}")), NOTIFY, true],
  ["collide in create", scene(`this.physics.collide(${PAIR});`), COLLIDE, false, "tested-once"],
  [
    "overlap in a helper of create",
    scene("this.look();", `look() { this.physics.overlap(${PAIR}, () => {}); }`),
    NOTIFY,
    false,
    "tested-once",
  ],
  ["collide in update", scene("", `update() { this.physics.collide(${PAIR}); }`), COLLIDE, true],
  [
    "collide in a listener",
    scene(`this.events.on("update", () => this.physics.collide(${PAIR}));`),
    COLLIDE,
    true,
  ],
  [
    "collide in create and in a listener",
    scene(
      'this.look(); this.events.on("update", this.look, this);',
      `look() { this.physics.collide(${PAIR}); }`,
    ),
    COLLIDE,
    true,
  ],
  ["an inactive collider", scene(OFF), COLLIDE, false, "collider-off"],
  [
    "a destroyed collider",
    scene(`const link = ${COLLIDER} link.destroy();`),
    COLLIDE,
    false,
    "collider-off",
  ],
  [
    "a collider that is switched on later",
    scene(OFF, "update() { this.link.active = this.isArmed; }"),
    COLLIDE,
    true,
  ],
  [
    "a collider that may be switched on",
    scene(OFF, "update() { for (const c of all) c.active = true; }"),
    COLLIDE,
    null,
    "collider-may-be-off",
  ],
  [
    "a collider that is switched off later",
    scene(
      `this.link = ${COLLIDER}`,
      "update() { this.link.active = false; this.physics.world.removeCollider(this.link); }",
    ),
    COLLIDE,
    true,
  ],
  [
    "onCollide on one of the two",
    scene(`${COLLIDER} ${HEARS} this.foe.body.onCollide = true;`),
    NOTIFY,
    true,
  ],
  [
    "onCollide on another body",
    scene(`${COLLIDER} ${HEARS} this.physics.add.image().body.onCollide = true;`),
    NOTIFY,
    false,
    "no-callback",
  ],
  [
    "onCollide without a listener",
    scene(`${COLLIDER} this.foe.body.onCollide = true;`),
    NOTIFY,
    false,
    "no-callback",
  ],
  [
    "a method that nothing calls",
    scene("", `connect() { ${COLLIDER} }`),
    COLLIDE,
    false,
    "never-called",
  ],
  [
    "a method that a timer calls",
    scene("this.time.delayedCall(9, this.connect, [], this);", `connect() { ${COLLIDER} }`),
    COLLIDE,
    true,
  ],
  [
    "a method that may be called by a computed name",
    scene("this[mode]();", `connect() { ${COLLIDER} }`),
    COLLIDE,
    null,
    "caller-unknown",
  ],
  ["getChildren gives an array that grows", crowd("getChildren()"), COLLIDE, true],
  ["getMatching gives a copy", crowd('getMatching("active", true)'), COLLIDE, false, "no-collider"],
]);

const love = (load, rest = "", update = "world:update(dt)") => `
function love.load()
  world = love.physics.newWorld(0, 0)
  hero, foe = {}, {}
  hero.body = love.physics.newBody(world, 0, 0, "dynamic")
  hero.fixture = love.physics.newFixture(hero.body, shape)
  foe.body = love.physics.newBody(world, 0, 0, "dynamic")
  foe.fixture = love.physics.newFixture(foe.body, shape)
  ${load}
end
function love.update(dt) ${update} end
${rest}`;
const TOUCH = "world:setCallbacks(touch)";
const preSolve = (body, rest = "") =>
  love(
    "world:setCallbacks(nil, nil, before)",
    `function before(a, b, contact) ${body} end\n${rest}`,
  );
const weld = (flag) => love(`love.physics.newWeldJoint(hero.body, foe.body, x, y${flag})`);

testCases("LÖVE", "main.lua", [
  ["a global callback further down", love(TOUCH, "function touch() end"), NOTIFY, true],
  ["a local callback further up", `local function touch() end${love(TOUCH)}`, NOTIFY, true],
  [
    "a local callback that is declared first",
    `local touch${love(TOUCH, "function touch() end")}`,
    NOTIFY,
    true,
  ],
  [
    "a local callback further down",
    love(TOUCH, "local function touch() end"),
    NOTIFY,
    false,
    "no-callback",
  ],
  [
    "a callback that is assigned too late",
    love(`${TOUCH}\ntouch = function() end`),
    NOTIFY,
    false,
    "no-callback",
  ],
  ["a misspelt callback", love(TOUCH, "function tuoch() end"), NOTIFY, false, "no-callback"],
  [
    "a callback that a missing file may define",
    love(TOUCH, 'require "contacts"'),
    NOTIFY,
    null,
    "callback-unknown",
  ],
  [
    "callbacks that are replaced at once",
    love(`${TOUCH} world:setCallbacks()`, "function touch() end"),
    NOTIFY,
    false,
    "no-callback",
  ],
  [
    "callbacks that are removed later",
    love(TOUCH, "function touch() end function love.quit() world:setCallbacks() end"),
    NOTIFY,
    true,
  ],
  [
    "preSolve switches each contact off",
    preSolve("contact:setEnabled(false)"),
    COLLIDE,
    false,
    "handler-refuses",
  ],
  [
    "preSolve switches some off",
    preSolve("if up then contact:setEnabled(false) end"),
    COLLIDE,
    null,
    "handler-may-refuse",
  ],
  [
    "preSolve may return first",
    preSolve("if up then return end contact:setEnabled(false)"),
    COLLIDE,
    null,
    "handler-may-refuse",
  ],
  [
    "preSolve hands the contact on",
    preSolve("drop(contact)", "function drop(c) c:setEnabled(false) end"),
    COLLIDE,
    null,
    "handler-may-refuse",
  ],
  [
    "preSolve leaves the contact on",
    preSolve("contact:setFriction(0)", "function hide() button:setEnabled(false) end"),
    COLLIDE,
    true,
  ],
  [
    "two fixtures of one body",
    love("local sword = love.physics.newFixture(hero.body, shape)"),
    { ...COLLIDE, b: "sword" },
    false,
    "same-body",
  ],
  ["a joint", weld(""), PASS, true],
  ["a joint that lets its bodies collide", weld(", true"), COLLIDE, true],
  ["a joint with an unknown flag", weld(", flag"), COLLIDE, null, "may-be-joined"],
  [
    "only a timer is updated",
    love("", "Timer = {} function Timer:update() end", "Timer:update(dt)"),
    COLLIDE,
    false,
    "never-stepped",
  ],
  [
    "the world is updated by another name",
    love("sim = world", "", "sim:update(dt)"),
    COLLIDE,
    true,
  ],
  [
    "something unknown is updated",
    love("", "", "things[1]:update(dt)"),
    COLLIDE,
    null,
    "step-unknown",
  ],
  ["setSensor on a body", love("foe.body:setSensor(true)"), PASS, false, "called-on-body"],
  ["setMask on a body", love("foe.body:setMask(1)"), PASS, false, "called-on-body"],
  ["setSensor on a fixture", love("foe.fixture:setSensor(true)"), PASS, true],
]);

const pymunk = (code, add = "space.add(hb, hero, fb, foe)", step = "space.step(0.1)") => `
import pymunk
space = pymunk.Space()
hb = pymunk.Body(1, 1)
hero = pymunk.Circle(hb, 1)
fb = pymunk.Body(1, 1)
foe = pymunk.Circle(fb, 1)
${add}
${code}
for _ in range(600):
    ${step}
`;
const GROUP = "s.filter = pymunk.ShapeFilter(group=1)";
const JOINT = "pin = pymunk.PinJoint(hb, fb)\npin.collide_bodies = False";
const begin = (body) =>
  pymunk(`def hit(arbiter, space, data):\n    ${body}\nspace.on_collision(begin=hit)`);
const sensor = (phase) =>
  pymunk(`foe.sensor = True\nspace.on_collision(${phase}=lambda *_: print(1))`);

testCases("pymunk", "game.py", [
  ["a shape's variable names a body that has only initials", pymunk(""), COLLIDE, true],
  ["a loop over space.shapes", pymunk(`for s in space.shapes:\n    ${GROUP}`), PASS, true],
  [
    "a loop over space.bodies",
    pymunk(`for b in space.bodies:\n    for s in b.shapes:\n        ${GROUP}`),
    PASS,
    true,
  ],
  [
    "a shape that is added after the loop",
    pymunk(`for s in space.shapes:\n    ${GROUP}\nspace.add(fb, foe)`, "space.add(hb, hero)"),
    COLLIDE,
    true,
  ],
  [
    "a loop that removes fallen shapes",
    pymunk(
      "",
      undefined,
      "space.step(0.1)\n    for s in space.shapes:\n        if s.body.position.y < 0: space.remove(s)",
    ),
    COLLIDE,
    true,
  ],
  [
    "two shapes of one body",
    pymunk("sword = pymunk.Circle(hb, 2)\nspace.add(sword)"),
    { ...COLLIDE, b: "sword" },
    false,
    "same-body",
  ],
  ["a joint without collide_bodies", pymunk(`${JOINT}\nspace.add(pin)`), PASS, true],
  ["a joint that is not added", pymunk(JOINT), COLLIDE, true],
  [
    "shapes that are removed after a step",
    `${pymunk("")}space.remove(*space.shapes)`,
    COLLIDE,
    true,
  ],
  ["a plain joint", pymunk("space.add(pymunk.constraints.PinJoint(hb, fb))"), COLLIDE, true],
  ["process_collision is switched off", begin("arbiter.process_collision = False"), PASS, true],
  [
    "process_collision may be switched off",
    begin("if data: arbiter.process_collision = False"),
    COLLIDE,
    null,
    "handler-may-refuse",
  ],
  ["process_collision stays on", begin("arbiter.process_collision = True"), COLLIDE, true],
  [
    "a pair's handler replaces the default one",
    pymunk(
      "space.add_default_collision_handler().begin = lambda *_: False\nspace.add_collision_handler(0, 0).begin = lambda *_: True",
    ),
    COLLIDE,
    true,
  ],
  ["post_solve for a sensor", sensor("post_solve"), NOTIFY, false, "never-solved"],
  ["begin for a sensor", sensor("begin"), NOTIFY, true],
  ["nothing is added", pymunk("", ""), COLLIDE, false, "not-added"],
  [
    "shapes are added by a bound method",
    pymunk("", "put = space.add\nput(hb, hero, fb, foe)"),
    COLLIDE,
    true,
  ],
  ["no step", pymunk("", undefined, "pass"), COLLIDE, false, "never-stepped"],
  [
    "a step that is handed to a clock",
    pymunk("clock.schedule(space.step)", undefined, "pass"),
    COLLIDE,
    true,
  ],
]);

const matter = (code) => `
const wall = Matter.Bodies.rectangle(0, 0, 1, 1);
const foe = Matter.Bodies.circle(0, 0, 1);
${code}`;
const ray = (bodies) => `const sight = Matter.Query.ray(${bodies}, from, to);`;
const HIT = { query: "sight", body: "foe", hits: true };

testCases("Matter", "game.js", [
  ["a scene of Phaser's that is a plain object", plainScene("matter"), COLLIDE, true],
  ["a ray that is not given the body", matter(ray("[wall]")), HIT, false, "not-listed"],
  [
    "two parts of one body",
    matter("const tank = Matter.Body.create({ parts: [wall, foe] });"),
    { ...COLLIDE, a: "tank" },
    false,
    "same-body",
  ],
  [
    "a ray that is to miss a body that it is not given",
    matter(ray("[wall]")),
    { ...HIT, hits: false },
    true,
  ],
  ["a ray that is given the body", matter(ray("[wall, foe]")), HIT, true],
  [
    "a ray that is given all bodies",
    matter(ray("Matter.Composite.allBodies(engine.world)")),
    HIT,
    true,
  ],
  ["a ray that is given the world's bodies", matter(ray("engine.world.bodies")), HIT, true],
  ["a ray with an unknown list", matter(ray("nearby()")), HIT, null, "list-unknown"],
  [
    "a list that grows later",
    matter(
      `const all = [wall];\nfunction update() { ${ray("all")} }\nfunction onClick() { all.push(foe); }`,
    ),
    HIT,
    null,
    "list-unknown",
  ],
  [
    "collides takes the list second",
    matter("const sight = Matter.Query.collides(foe, [wall]);"),
    HIT,
    false,
    "not-listed",
  ],
  [
    "Phaser's ray takes all bodies",
    matter("const sight = scene.matter.intersectRay(0, 0, 1, 1);"),
    HIT,
    true,
  ],
]);
