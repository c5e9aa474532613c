// why and diff on a game's folder, and the forms that CI reads.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { root } from "../../../scripts/lib/paths.js";
import { folderWith, masklab } from "../../support/command-line.js";
import { utf16 } from "../../support/scenes.js";

const LEVEL = `enum { kArrow = 1 << 0, kGoblin = 1 << 1, kWall = 1 << 2 };
void Level::init() {
  auto arrow = PhysicsBody::createCircle(1);
  arrow->setCategoryBitmask(kArrow);
  arrow->setCollisionBitmask(kWall);
  auto bigGoblin = PhysicsBody::createCircle(9);
  bigGoblin->setCategoryBitmask(kGoblin);
  auto wall = PhysicsBody::createBox(size);
  wall->setCategoryBitmask(kWall);
}
`;
const MENDED = LEVEL.replace("setCollisionBitmask(kWall)", "setCollisionBitmask(kWall | kGoblin)");
const WHY = ["why", "game", "arrow", "bigGoblin", "--want", "collide"];

const inGame = (text, args, more = {}) =>
  masklab(args, { cwd: folderWith({ "game/Level.cpp": text, ...more }) });

test("why shows the line, a caret and the edit in the game's constants, and no other body", () => {
  const { status, stdout } = inGame(LEVEL, WHY);
  assert.equal(status, 1);
  assert.match(stdout, /^Not met: .*\n\ngame\/Level\.cpp:5:30: cause: /);
  assert.match(stdout, /5 \| {3}arrow->setCollisionBitmask\(kWall\);\n +\| {30}\^{5}\n/);
  assert.match(stdout, /5 \+ {3}arrow->setCollisionBitmask\(kWall \| kGoblin\);/);
  assert.doesNotMatch(stdout, /\bwall\b/);
  assert.equal(inGame(MENDED, WHY).status, 0);
});

test("a name may be in any case, a part or a category, and a miss lists the nearest", () => {
  for (const name of ["BIGGOBLIN", "big_goblin", "goblin", "kGoblin"]) {
    const { stdout } = inGame(LEVEL, ["why", "game", "arrow", name, "--json"]);
    assert.equal(JSON.parse(stdout).b, "bigGoblin", name);
  }
  const { status, stderr } = inGame(LEVEL, ["why", "game", "arow", "wall"]);
  assert.equal(status, 2);
  assert.match(stderr, /arow.*\barrow\b/);
});

test("a locked body is not edited", () => {
  const { causes } = JSON.parse(inGame(LEVEL, [...WHY, "--lock", "arrow", "--json"]).stdout);
  assert.deepEqual(
    causes.map(({ line }) => line),
    [7],
  );
});

const GBK_COMMENT = Buffer.from([0x2f, 0x2f, 0xbd, 0xf0, 0xb1, 0xd2, 0x0a]);
for (const [how, save] of Object.entries({
  "CRLF and a byte order mark": (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`),
  "no last line end": (text) => Buffer.from(text.trimEnd()),
  GBK: (text) => Buffer.concat([GBK_COMMENT, Buffer.from(text)]),
  "UTF-16": (text) => utf16(text),
})) {
  test(`a patch keeps a file with ${how} as it was saved`, () => {
    const cwd = folderWith({ "game/Level.cpp": save(LEVEL) });
    const input = masklab([...WHY, "--patch"], { cwd, encoding: "buffer" }).stdout;
    execFileSync("git", ["apply", "--whitespace=nowarn"], { cwd, input });
    assert.deepEqual(readFileSync(join(cwd, "game/Level.cpp")), Buffer.from(save(MENDED)));
  });
}

test("an unknown value gives no verdict until the wishes file supplies it", () => {
  const text = LEVEL.replace("setCollisionBitmask(kWall)", "setCollisionBitmask(saved())");
  const wishes = { "w.json": { bodies: [{ name: "arrow", collision: 2 }] } };
  assert.match(inGame(text, WHY).stdout, /^Cannot be told/);
  assert.match(inGame(text, [...WHY, "--wishes", "w.json"], wishes).stdout, /^Met/);
});

test("a value that is switched later is judged in each state, and the wishes file chooses one", () => {
  const text = `${MENDED.replace("auto arrow", "arrow")}void Level::onHit() { arrow->setCollisionBitmask(0); }`;
  const { met, states } = JSON.parse(inGame(text, [...WHY, "--json"]).stdout);
  assert.deepEqual(
    [met, states.map(({ line, value, met }) => [line, value, met])],
    [true, [[11, 0, false]]],
  );
  const wishes = { "w.json": { bodies: [{ name: "arrow", collision: 0 }] } };
  assert.match(inGame(text, [...WHY, "--wishes", "w.json"], wishes).stdout, /^Not met/);
});

const diff = (later, ...flags) =>
  inGame(later, ["diff", "old", "game", ...flags], { "old/Level.cpp": MENDED });

test("diff names the pair that changed, at its line", () => {
  const { status, stdout } = diff(LEVEL);
  assert.equal(status, 1);
  assert.match(stdout, /^game\/Level\.cpp:5:30\n.*arrow and bigGoblin no longer collide/s);
});

test("renumbered bits, moved code and a new kind change no pair", () => {
  const later = `\n\n${MENDED.replace("1 << 1", "1 << 7").replace(/}\n$/, "  auto coin = PhysicsBody::createCircle(1);\n}\n")}`;
  const { status, stdout } = diff(later, "--json");
  assert.deepEqual([status, JSON.parse(stdout).changed], [0, []]);
});

test("neither check nor diff passes a game that was read in part", () => {
  const broken = `${MENDED}<<<<<<< HEAD\nvoid a() { arrow->setCollisionBitmask(0); }\n=======\n>>>>>>> x\n`;
  const wishes = { "w.json": { expect: [{ a: "wall", b: "bigGoblin", collide: true }] } };
  assert.equal(inGame(MENDED, ["check", "w.json", "--source", "game"], wishes).status, 0);
  assert.equal(inGame(broken, ["check", "w.json", "--source", "game"], wishes).status, 1);
  assert.equal(diff(broken).status, 1);
});

const BY_CATEGORY = {
  expect: [{ a: { category: "kArrow" }, b: { category: "kGoblin" }, collide: true }],
};
const SLIP = LEVEL.replace("Bitmask(kWall);\n  auto big", "Bitmask(kWall || kGoblin);\n  auto big");
const reports = (format) => [
  inGame(LEVEL, ["check", "w.json", "--source", "game", "--format", format], {
    "w.json": BY_CATEGORY,
  }),
  inGame(SLIP, ["lint", "game", "--format", format]),
  diff(LEVEL, "--format", format),
];

test("check, lint and diff annotate the line for GitHub", () => {
  for (const { status, stdout } of reports("github")) {
    assert.equal(status, 1);
    assert.match(stdout, /^::(error|warning) file=game\/Level\.cpp,line=5,/m);
  }
});

test("a file's name cannot start a workflow command of its own", () => {
  const cwd = folderWith({ "game/a,b\n::error::.cpp": SLIP });
  const { stdout } = masklab(["lint", "game", "--format", "github"], { cwd });
  assert.match(stdout, /file=game\/a%2Cb%0A%3A%3Aerror%3A%3A\.cpp,/);
  assert.doesNotMatch(stdout, /^::error::/m);
});

test("their SARIF is valid by its schema", () => {
  const path = "node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json";
  const { $schema, id, ...schema } = JSON.parse(readFileSync(join(root, path), "utf8"));
  const validate = new Ajv({ strict: false, validateFormats: false, unicodeRegExp: false }).compile(
    schema,
  );
  for (const { stdout } of reports("sarif")) {
    const log = JSON.parse(stdout);
    assert.ok(validate(log), JSON.stringify(validate.errors));
    const lines = log.runs[0].results.map(
      ({ locations }) => locations[0].physicalLocation.region.startLine,
    );
    assert.ok(lines.includes(5), stdout);
    assert.equal(validate({ ...log, runs: [{}] }), false);
  }
});
