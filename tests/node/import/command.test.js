import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { importSources } from "masklab/import";
import { folderWith, masklab } from "../../support/command-line.js";
import { NINE_LINES, THREE_BOXES, utf16 } from "../../support/scenes.js";

const HERO = `void Hero::init() {
  auto hero = PhysicsBody::createBox(size);
  hero->setCategoryBitmask(1);
  hero->setContactTestBitmask(2);
}`;
const coinWith = (contact) => `void Coin::init() {
  auto coin = PhysicsBody::createCircle(4);
  coin->setCategoryBitmask(2);
  coin->setContactTestBitmask(${contact});
}`;
const WISHES = { expect: [{ a: "hero", b: "coin", notify: true }] };

function checkWith(contact) {
  const cwd = folderWith({
    "wishes.json": WISHES,
    "src/Hero.cpp": HERO,
    "src/Coin.cpp": coinWith(contact),
  });
  return masklab(["check", "wishes.json", "--source", "src"], { cwd });
}

test("the nine bare lines of the three boxes import from standard input", () => {
  const { bodies } = JSON.parse(
    masklab(["import", "-", "--json"], { input: NINE_LINES }).stdout,
  ).scene;
  assert.deepEqual(bodies, THREE_BOXES.bodies);
});

test("check --source passes on masks that meet the wishes", () => {
  assert.equal(checkWith("1").status, 0);
});

test("check --source names the line to change", () => {
  const { status, stdout } = checkWith("4");
  assert.equal(status, 1);
  assert.match(stdout, /src\/Coin\.cpp:4: fix: .*coin's contact mask/);
});

test("check --source does not pass on a value that is known only at run time", () => {
  const { status, stdout } = checkWith("rand()");
  assert.equal(status, 1);
  assert.match(stdout, /src\/Coin\.cpp:4: unknown: coin\.contact: .*`rand`/);
});

const BAD_WISHES = [
  ["a misspelt body", '{ "expect": [\n  { "b": "con",\n    "a": "hero" }] }', "2:10: .*coin"],
  [
    "a misspelt key",
    '// Wishes\n{ "expect": [{ "a": "hero", "b": "coin", "notfy": 1 }] }',
    "2:42: ",
  ],
  ["a bad mask", '{ "bodies": [{ "name": "coin",\n "contact": "1 || 2" }] }', "2:13: "],
];

for (const [fault, wishes, place] of BAD_WISHES) {
  test(`check --source reports ${fault} in the wishes at its line and column`, () => {
    const cwd = folderWith({ "wishes.json": wishes, "src/Game.cpp": HERO + coinWith(1) });
    const { status, stderr } = masklab(["check", "wishes.json", "--source", "src"], { cwd });
    assert.equal(status, 2);
    assert.match(stderr, new RegExp(`wishes\\.json:${place}`));
  });
}

test("|| in a mask is pointed out", () => {
  assert.match(checkWith("4 || 1").stdout, /src\/Coin\.cpp:4: hint: .*`\|\|`/);
});

test("a mixed folder gets a question, which --engine answers", () => {
  const cwd = folderWith({
    "Hero.cpp": HERO,
    "web.js": "const ball = Matter.Bodies.circle(0, 0, 1, { collisionFilter: { mask: 2 } });",
  });
  const { status, stderr } = masklab(["import", "."], { cwd });
  assert.equal(status, 2);
  assert.match(stderr, /--engine.*several engines/);
  assert.equal(
    JSON.parse(masklab(["import", ".", "--engine", "matter"], { cwd }).stdout).bodies[0].name,
    "ball",
  );
});

test("odd encodings are read, and what is skipped is named", () => {
  const gbkComment = Buffer.from([0x2f, 0x2f, 0xbd, 0xf0, 0xb1, 0xd2, 0x0a]);
  const cwd = folderWith({
    "Hero.cpp": utf16(HERO),
    "Coin.cpp": Buffer.concat([gbkComment, Buffer.from(coinWith("1"))]),
    "Broken.cpp": "void f( {{{ class",
    "Binary.cpp": Buffer.from([1, 2, 0, 0, 0, 0, 3, 4]),
    "build/Hero.cpp": HERO,
    "cocos2d/Body.cpp": HERO,
    "Huge.cpp": " ".repeat(4 * 2 ** 20 + 1),
  });
  symlinkSync(".", join(cwd, "loop"));
  const { scene, skipped } = JSON.parse(masklab(["import", ".", "--json"], { cwd }).stdout);
  assert.deepEqual(
    scene.bodies.map(({ name }) => name),
    ["coin", "hero"],
  );
  assert.deepEqual(Object.fromEntries(skipped.map(({ path, code }) => [path, code])), {
    "Binary.cpp": "binary",
    "Huge.cpp": "size",
    "build/": "build",
    "cocos2d/": "vendored",
    loop: "link",
  });
});

test("more files than an import may have are refused, with the limit named", async () => {
  const files = Array.from({ length: 20_001 }, (_, index) => ({
    path: `${index}.cpp`,
    text: HERO,
  }));
  await assert.rejects(importSources(files), /20,000/);
});
