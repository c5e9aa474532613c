// In a big game, costly calls are deferred and long lists thinned out. Each program here is also run
// on Matter itself: the importer may say "unknown", but may neither miss a body nor invent one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { diagnose, importSources, resolveName } from "masklab/import";
import Matter from "matter-js";
import { tangledGame } from "../../bench/support/projects.js";

const zeros = (count) => `[${Array(count).fill(0)}]`;
/** Has enough functions, and spends enough steps, for the importer to start saving them. */
const BALLAST = {
  path: "ballast.js",
  text: `for (const a of ${zeros(100)}) for (const b of ${zeros(100)}) [${Array(26).fill("a")}];
    [${Array(2000).fill("() => 0")}];`,
};
/** Makes the function that holds it costly, and gives it an effect. */
const WORK = `world.load = ${zeros(1100)};`;
const PRELUDE = `const world = {};
const make = (mask) => Matter.Bodies.circle(0, 0, 1, { collisionFilter: { mask } });
`;

function play(text) {
  const bodies = [];
  const circle = (...args) => bodies[bodies.push(Matter.Bodies.circle(...args)) - 1];
  Matter.Body._nextCategory = 1;
  const call = text.includes("function main") ? "main()" : "";
  new Function("Matter", "input", `${text}\n${call}`)({ ...Matter, Bodies: { circle } }, () => 0);
  return new Set(bodies.map(({ collisionFilter }) => collisionFilter.mask));
}

const masksOf = ({ bodies }) =>
  new Set(
    bodies.map(({ collision, unknown }) => (unknown?.includes("collision") ? "?" : collision)),
  );

/** A program, the masks that must be known, and whether any may be unknown. */
const DEFERRED = {
  "a function that always makes the same body": [
    `function spawn(x) { ${WORK} make(2); }
     function main() { spawn(1); spawn(2); spawn(3); }`,
    [2],
  ],
  "calls that agree on an argument": [
    `function spawn(x, mask) { ${WORK} make(mask); }
     function main() { spawn(0, 2); spawn(1, 4); spawn(2, 4); }`,
    [2, 4],
  ],
  "a list that grows under another name": [
    `const masks=[]; function add(m){ ${WORK} const l=masks; l.push(m);}
     function main(){add(2);add(4); for(const m of masks) make(m);}`,
    ["?"],
  ],
  "a list in a table that grows": [
    `const groups={foes:[]}; function add(k,m){ ${WORK} groups[k].push(m);}
     function main(){add("foes",2);add("foes",4); for(const m of groups.foes) make(m);}`,
    ["?"],
  ],
  "a table that a helper changes": [
    `const layers={a:1}; function put(t,k,v){t[k]=v;} function set(k,m){ ${WORK} put(layers,k,m);}
     function main(){set("a",2);set("a",4); make(layers.a);}`,
    ["?"],
  ],
  "a factory in a table of options": [
    `const mk=(m)=>make(m); function run(o){ ${WORK} o.cb(o.m);}
     function main(){run({cb:mk,m:2});run({cb:mk,m:4});}`,
    [2, "?"],
  ],
  "a class as an argument": [
    `class A{constructor(m){make(m)}} class B{constructor(m){make(m)}} function run(K,m){ ${WORK} new K(m);}
     function main(){new B(1); run(A,2);run(B,4);run(A,8);}`,
    [1, 2, "?"],
  ],
  "a table that changes between the calls": [
    `const cfg={mask:2}; function put(t,k,v){t[k]=v} function spawn(){ ${WORK} make(cfg.mask);}
     function main(){spawn(); put(cfg,"mask",4); spawn(); put(cfg,"mask",8);}`,
    [2, "?"],
  ],
  "a captured variable that changes between the calls": [
    `function main(){let mask=2; const spawn=()=>{ ${WORK} make(mask);}; spawn(); mask=4; spawn(); mask=8;}`,
    [2, "?"],
  ],
  "a returned body that is changed through a list": [
    `const t=[]; function spawn(k){ ${WORK} if(k) return make(1);}
     function main(){spawn(0); t.push(spawn(1)); for(const b of t) b.collisionFilter.mask=4;}`,
    ["?"],
  ],
  "a global with a namesake in a block": [
    `let mask=1; function pick(n){ ${WORK} for(const mask of [1]){} mask=n;}
     function main(){pick(2);pick(4);make(mask);}`,
    ["?"],
  ],
  "a call that throws": [
    `function load(n){ ${WORK} if(n>1) throw new Error("x");}
     function main(){ load(0); make(2); try{ load(2);}catch(e){make(4);} }`,
    [2, 4],
  ],
  "a write through the global object": [
    `globalThis.gm=1; function set(v){ ${WORK} globalThis.gm=v;}
     function main(){set(2);set(4);make(gm);}`,
    ["?"],
  ],
  "a write through Node's global object": [
    `global.gm=1; function set(v){ ${WORK} global.gm=v;}
     function main(){set(2);set(4);make(gm);}`,
    ["?"],
  ],
  "calls that disagree on an argument": [
    `function spawn(mask) { ${WORK} make(mask); }
     function main() { spawn(2); spawn(4); spawn(8); }`,
    [2, "?"],
  ],
  "calls that leave out an argument": [
    `function spawn(x, mask = 8) { ${WORK} make(mask); }
     function main() { spawn(0, 2); spawn(1); spawn(2, 4); }`,
    [2, 4, 8],
  ],
  "a branch that only a deferred call takes": [
    `function spawn(isBoss) { ${WORK} if (isBoss) make(4); else make(2); }
     function main() { spawn(false); spawn(true); spawn(false); }`,
    [2, 4],
  ],
  "a table of options that changes after the call": [
    `function spawn(options) { ${WORK} make(options.mask); }
     function main() { const o = { mask: 2 }; spawn(o); o.mask = 4; spawn(o); o.mask = 8; }`,
    [2, "?"],
  ],
  "a global that the top level changes between calls": [
    `let mask = 2;
     function spawn() { ${WORK} make(mask); }
     spawn(); mask = 4; spawn(); mask = 8;`,
    [2, "?"],
  ],
  "a global that a deferred call assigns": [
    `let mask = 1;
     function choose(next) { ${WORK} mask = next; }
     function main() { choose(2); choose(4); make(mask); }`,
    ["?"],
  ],
  "a field that a deferred call assigns under another name": [
    `const config = { mask: 1 };
     const configs = [config];
     function choose(next) { ${WORK} const first = configs[0]; first.mask = next; }
     function main() { choose(2); choose(4); make(config.mask); }`,
    ["?"],
  ],
  "a table that a deferred call adds to": [
    `const layers = {};
     function addLayer(name, bit) { ${WORK} layers[name] = bit; }
     function main() { addLayer("a", 2); addLayer("b", 4); make(layers.b ?? 1); }`,
    ["?"],
  ],
  "a table whose entry a later deferred call replaces": [
    `const layers = { paint() {} };
     function setLayer(name, bit) { ${WORK} layers[name] = bit; }
     function main() { setLayer("a", 1); setLayer("a", 1); layers.b = 2; setLayer("b", 4); make(layers.b); }`,
    ["?"],
  ],
  "a list that a deferred call adds to": [
    `const masks = [];
     function add(mask) { ${WORK} masks.push(mask); }
     function main() { add(2); add(4); make(masks[masks.length - 1]); }`,
    ["?"],
  ],
  "a variable that a deferred call assigns on an earlier pass": [
    `let mask = 2;
     function choose(next) { ${WORK} mask = next; }
     function main() { choose(2); for (let i = input(); i < 2; i++) { make(mask); choose(4); } }`,
    ["?"],
  ],
  "a constant, whatever is deferred": [
    `const cat = { wall: 2 };
     function paint(thing) { ${WORK} thing.wall = true; }
     function main() { paint({}); paint({}); make(cat.wall); }`,
    [2],
  ],
  "a body that is handed to a costly function": [
    `function arm(body, mask) { ${WORK} body.collisionFilter.mask = mask; }
     function main() { const a = make(1); arm(a, 2); const b = make(1); arm(b, 4); }`,
    [2, 4],
  ],
  "a body that a costly method finds in its own object": [
    `class Foe {
       constructor(mask) { this.hull = make(1); this.arm(mask); }
       arm(mask) { ${WORK} this.hull.collisionFilter.mask = mask; }
     }
     function main() { new Foe(2); new Foe(4); new Foe(8); }`,
    [2, 4, 8],
  ],
  "a body that a deferred method of several objects makes, and another method changes": [
    `class Foe {
       appear() { ${WORK} this.hull = make(1); this.arm(); }
       arm() { this.hull.collisionFilter.mask = 2; }
     }
     function main() { new Foe().appear(); new Foe().appear(); new Foe().appear(); }`,
    [2],
  ],
  "a field in which the objects of a deferred method differ": [
    `class Foe {
       constructor(mask) { this.mask = mask; }
       appear() { ${WORK} make(this.mask); }
     }
     function main() { new Foe(2).appear(); new Foe(4).appear(); new Foe(8).appear(); }`,
    [2, "?"],
  ],
  "a body that its maker changes through a list that is too long to choose from": [
    `const things = [];
     function rest() { ${WORK} }
     function main() {
       rest(); rest(); ${"things.push(make(2));".repeat(70)}
       for (let i = input(); i < 70; i++) things[i].collisionFilter.mask = 4;
     }`,
    ["?"],
  ],
  "a body that a costly function gives back": [
    `function spawn() { ${WORK} return make(1); }
     function main() { spawn().collisionFilter.mask = 2; spawn().collisionFilter.mask = 4; }`,
    [2, 4],
  ],
  "a body that a deferred call finds in a list, and one that is not in it": [
    `const mobs = [], walls = [];
     function calm() { ${WORK} for (const mob of mobs) mob.collisionFilter.mask = 0; }
     function main() { calm(); const mob = make(2); mobs.push(mob); const wall = make(4); walls.push(wall); calm(); }`,
    [4, "?"],
  ],
  "a body that a deferred call finds in a variable": [
    `let held = null;
     function drop() { ${WORK} if (held) held.collisionFilter.mask = 0; }
     function main() { drop(); held = make(2); drop(); held = null; }`,
    ["?"],
  ],
  "a body that a deferred call moves from a list to a variable": [
    `const blocks = []; let held = null;
     function grab() { ${WORK} held = blocks[input()]; }
     function drop() { ${WORK} if (held) held.collisionFilter.mask = 0; }
     function main() { grab(); drop(); blocks.push(make(2)); grab(); drop(); }`,
    ["?"],
  ],
  "a body that a deferred call changes through another deferred call": [
    `const mobs = [];
     function calm() { ${WORK} for (const mob of mobs) mob.collisionFilter.mask = 0; }
     function pause() { ${WORK} calm(); }
     function main() { pause(); mobs.push(make(2)); pause(); }`,
    ["?"],
  ],
  "a mask that is read after a deferred call has changed it": [
    `const mobs = [];
     function calm() { ${WORK} for (const mob of mobs) mob.collisionFilter.mask = 0; }
     function main() { calm(); const a = make(2); mobs.push(a); calm(); make(a.collisionFilter.mask); }`,
    ["?"],
  ],
  "a deferred call's body that its caller goes on to change": [
    `const mobs = [];
     function spawn() { ${WORK} mobs.push(make(1)); }
     function main() { for (const mask of [2, 4]) { spawn(); mobs[mobs.length - 1].collisionFilter.mask = mask; } }`,
    ["?"],
  ],
  "a body that one deferred call makes and the next changes": [
    `const mobs = [];
     function spawn(mask) { ${WORK} mobs.push(make(mask)); }
     function calm() { ${WORK} for (const mob of mobs) mob.collisionFilter.mask = 0; }
     function main() { calm(); spawn(2); spawn(4); calm(); }`,
    ["?"],
  ],
  "closures of one function with different variables": [
    `const factory = (mask) => () => { ${WORK} make(mask); };
     function main() { factory(2)(); factory(4)(); factory(8)(); }`,
    [2, "?"],
  ],
  "a callback that only a deferred call gives a new argument": [
    `function run(action, mask) { ${WORK} action(mask); }
     function main() { run(make, 2); run(make, 4); run((mask) => 0, 8); }`,
    [2, "?"],
  ],
  "a method of an argument that the shared run is not given": [
    `const kit = { build(mask) { make(mask); } };
     function run(tool, mask) { ${WORK} tool.build(mask); }
     function main() { run(kit, 2); run(kit, 4); }`,
    [2, 4, "?"],
  ],
  "a counter of categories that a deferred call advances": [
    `function reserve() { ${WORK} Matter.Body.nextCategory(); }
     function main() { reserve(); reserve(); make(Matter.Body.nextCategory()); }`,
    ["?"],
  ],
  "a costly function without effects, which leaves the state known": [
    `let mask = 1;
     function reset() { mask = 8; }
     function measure(x) { const load = ${zeros(1100)}; return Math.sqrt(x); }
     function main() { mask = 2; measure(input()); measure(input()); make(mask); }`,
    [2],
  ],
  "a cheap function that gives a mask, however often it is called": [
    `const bit = (n) => 1 << n;
     function main() { ${"bit(1);".repeat(500)} make(bit(3)); }`,
    [8],
  ],
};

const OPEN_LIST = `let things = []; if (input()) things.push(0);
const last = () => things[things.length - 1];
`;
const LISTS = {
  "an item put at the length": [
    `things[things.length] = make(1); last().collisionFilter.mask = 2;
     things[things.length] = make(1); last().collisionFilter.mask = 4;`,
    [2, 4],
  ],
  "lengths that were kept": [
    `const a = things.length; things[a] = make(1); const b = things.length; things[b] = make(4);
     things[a].collisionFilter.mask = 2;`,
    [2, 4],
  ],
  "the item before the last": [
    "things.push(make(1)); things.push(make(4)); things[things.length - 2].collisionFilter.mask = 2;",
    [2, 4],
  ],
  "an item that only one path adds": [
    "things.push(make(1)); if (input()) things.push(make(4)); last().collisionFilter.mask = 2;",
    ["?"],
  ],
  "an item that is removed": [
    "things.push(make(1)); things.push(make(4)); things.pop(); last().collisionFilter.mask = 2;",
    ["?"],
  ],
  "items that change places": [
    `const at = things.length; things.push(make(1)); things.push(make(4)); things.reverse();
     things[at].collisionFilter.mask = 2;`,
    ["?"],
  ],
  "an item that is overwritten": [
    "things.push({ mask: 1 }); things[input()] = { mask: 2 }; make(last().mask);",
    ["?"],
  ],
  "an item that each pass of a loop adds": [
    `things.push({ mask: 2 });
     for (let i = input(); i < 2; i++) { make(last().mask); things.push({ mask: 4 }); }`,
    ["?"],
  ],
  "a loop that replaces items for ever": [
    "for (let i = 0; i < things.length; i++) things[i] = { x: 0 }; make(2);",
    [2],
  ],
};

function check(name, text, expected, others) {
  test(name, async () => {
    const { scene, complete } = await importSources([...others, { path: "game.js", text }]);
    const [found, real] = [masksOf(scene), play(text)];
    assert.deepEqual(found, new Set(expected));
    for (const mask of found) assert.ok(mask === "?" || real.has(mask), `${mask} is invented`);
    for (const mask of real) assert.ok(found.has(mask) || found.has("?"), `${mask} is missed`);
    assert.ok(complete);
  });
}

for (const [name, [code, expected]] of Object.entries(DEFERRED))
  check(`in a big game: ${name}`, PRELUDE + code, expected, [BALLAST]);
for (const [name, [code, expected]] of Object.entries(LISTS))
  check(`in a list of unknown length: ${name}`, PRELUDE + OPEN_LIST + code, expected, []);

for (const [name, code] of Object.entries({
  "a kept length, where only one path adds an item": `const at = t.length;
    if (input()) t.push(make(2));
    t.push(make(4)); t[at].collisionFilter.mask = 8;`,
  "a borrowed pop":
    "t.push({ m: 2 }); t.push({ m: 4 }); Array.prototype.pop.call(t); make(t[t.length - 1].m);",
  "Object.assign": "t.push({ m: 2 }); Object.assign(t, [{ m: 4 }]); make(t[t.length - 1].m);",
}))
  check(
    `the end of a list after ${name}`,
    `${PRELUDE}const t = []; if (input()) t.push(0); ${code}`,
    ["?"],
    [],
  );

check(
  "a field of an unknown object that only one path clears",
  `${PRELUDE}const foe = Object(input); if (input()) foe.name = null; make(foe.name ? 2 : 4);`,
  ["?"],
  [],
);

check(
  "a member of an unknown object that is first used on one path",
  `${PRELUDE}const foe = Object(Matter); if (input()) foe.Body.mask = 4; make(foe.Body.mask ?? 2);`,
  ["?"],
  [],
);

check(
  "a function that only the first pass of a loop is known to call",
  `${PRELUDE}function main() {
     const steps = { first() { make(2); }, next() {} };
     for (let i = input(), step = "first"; i < 2; i++) { steps[step](); step = "next"; }
   }`,
  [2],
  [],
);

for (const [title, [before, parameters, write, calls]] of Object.entries({
  "a parameter": [
    "",
    "int& mask, ",
    "mask = next;",
    "int mask = 1; choose(mask, 2); choose(mask, 4);",
  ],
  "a helper": ["int mask = 1; void put(int& to, int v) { to = v; }", "", "put(mask, next);"],
  "a local reference": ["int mask = 1;", "", "int& same = mask; same = next;"],
  "a macro": ["int mask = 1;\n#define SET(v) mask = v", "", "SET(next);"],
}))
  test(`a deferred call makes unknown what it writes through ${title}`, async () => {
    const text = `int load; ${before}
void choose(${parameters}int next) { load = ${Array(600).fill("load").join("; load = ")}; ${write} }
void spend() { for (int a : {${Array(100).fill(0)}}) for (int b : {${Array(100).fill(0)}}) { ${"a;".repeat(24)} } PhysicsBody::createBox(s); }
void f() { spend(); ${calls ?? "choose(2); choose(4);"}
  auto hero = PhysicsBody::createBox(s); hero->setCollisionBitmask(mask); }`;
    const { scene } = await importSources([{ path: "a.cpp", text }]);
    assert.deepEqual(scene.bodies.find(({ name }) => name === "hero").unknown, ["collision"]);
  });

test("a long list keeps the bodies of set-up code, and a change to the others gets a hint", async () => {
  const text = `${PRELUDE}const things = []; if (input()) things.push(0);
    function create() { const wall = make(2); things.push(wall); }
    function onFire() { ${"things.push(make(4));".repeat(70)} }
    function onPause() { for (const each of things) each.collisionFilter.mask = 0; }`;
  const { scene, changes, hints } = await importSources([BALLAST, { path: "game.js", text }]);
  assert.deepEqual(masksOf(scene), new Set([2, 4]));
  assert.deepEqual(
    changes.map(({ body }) => body),
    ["wall"],
  );
  assert.deepEqual(
    hints.map(({ code, line }) => [code, line]),
    [["unattributed", 6]],
  );
});

test("a game in which everything calls everything is read to its end", async () => {
  const { scene, complete } = await importSources(tangledGame(60));
  assert.ok(complete);
  for (let n = 0; n < 60; n++) {
    const mask = (1 << (n % 8)) | (1 << (n % 5));
    assert.ok(
      scene.bodies.some(({ collision }) => collision === mask),
      `action${n}`,
    );
  }
});

test("queries that take no mask share an entry when there are too many, and keep their names", async () => {
  const casts = Array.from(
    { length: 205 },
    (_, n) => `const ray${n}x = Matter.Query.ray([${n === 204 ? "" : "wall"}], a, b);`,
  );
  const files = [
    { path: "game.js", text: `const wall = Matter.Bodies.circle(0, 0, 1);\n${casts.join("\n")}` },
  ];
  const result = await importSources(files);
  assert.ok(result.complete);
  assert.equal(result.scene.queries.length, 200);
  assert.deepEqual(
    result.hints.map(({ code, line }) => [code, line]),
    [["queries-joined", 201]],
  );
  assert.equal(resolveName(result, "ray204x"), "otherQueries");
  assert.equal(result.sources.ray204x.line, 206);
  // One of them is not given the wall, so the answer for their entry cannot be told.
  const met = async (query) => (await diagnose(files, { query, body: "wall", hits: true })).met;
  assert.equal(await met("ray0x"), true);
  assert.equal(typeof (await met("ray204x")) === "boolean", false);
});

const LEVELS = `let map = [];
  function wall() { map[map.length] = Matter.Bodies.circle(0, 0, 1); }
  function addToWorld() {
    for (let i = 0; i < map.length; i++) { map[i].collisionFilter.category = 2; map[i].collisionFilter.mask = 4; }
  }
  const ball = Matter.Bodies.circle(0, 0, 1);`;

for (const [title, text] of Object.entries({
  "a level that is picked by name": `const levels = { a() { wall(); }, b() { wall(); wall(); } };
    function start(name) { map = []; levels[name](); addToWorld(); }
    button.addEventListener("click", (event) => start(event.target.value));`,
  "a list that is filled elsewhere": `function onLoad() { ${"wall();".repeat(70)} }
    function onPlay() { addToWorld(); }`,
})) {
  test(`bodies that get their filter in a loop do not show the default: ${title}`, async () => {
    const { scene } = await importSources([BALLAST, { path: "game.js", text: LEVELS + text }]);
    const [ball, ...walls] = scene.bodies;
    assert.deepEqual(ball, { name: "ball" });
    assert.notEqual(walls.length, 0);
    for (const wall of walls) assert.deepEqual(wall.unknown, ["category", "collision"]);
  });
}
