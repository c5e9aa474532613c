import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { load } from "masklab";
import { CLI, folderWith, masklab } from "../../support/command-line.js";
import { SILENT_COIN, THREE_BOXES } from "../../support/scenes.js";

const lab = await load();
const cwd = folderWith({
  "boxes.json": THREE_BOXES,
  "coin.json": SILENT_COIN,
  "broken.json": SILENT_COIN.replace('"player", "contact"', '"playr", "contact"'),
  "notes/a.txt": "",
});
const run = (line, options) => masklab(line.split(" "), { cwd, ...options });

test("matrix draws a grid, under the engine that --engine names", () => {
  assert.deepEqual(run("matrix boxes.json --engine SpriteKit"), {
    status: 0,
    stderr: "",
    stdout: `\
spritekit  box1           box2                box3
box1       collide        collide             pass + notify
box2       collide        pass                only box3 responds
box3       pass + notify  only box3 responds  collide
`,
  });
});

test("matrix lists the pairs when a grid would be too wide", () => {
  const bodies = Array.from({ length: 20 }, (_, i) => ({ name: `body${i}` }));
  const lines = run("matrix -", { input: JSON.stringify({ bodies }) })
    .stdout.trimEnd()
    .split("\n");
  assert.deepEqual([lines.length, lines[2]], [1 + 210, "body0   body1   collide"]);
});

test("explain lays each AND out in binary", () => {
  assert.match(
    run("explain boxes.json box2 box3").stdout,
    / {2}box3 collision {2}00000110 {2}0x06\n +& box2 category {3}00000010 {2}0x02\n += +00000010 {2}0x02\n/,
  );
});

test("matrix says that a hero and a static wall collide", () => {
  const input = JSON.stringify({ bodies: [{ name: "hero" }, { name: "wall", type: "static" }] });
  assert.match(run("matrix -", { input }).stdout, /^wall +collide +pass$/m);
});

test("check and lint exit with 1 and name the place in the file", () => {
  const [check, lint] = [run("check coin.json"), run("lint coin.json")];
  assert.deepEqual([check.status, lint.status], [1, 1]);
  assert.match(check.stdout, /^coin\.json:10:14: failed: .*\n\n0 of 1 wish met\.\n$/);
  assert.match(lint.stdout, /^coin\.json:[78]:5: warning: /);
});

test("check exits with 0 where the same masks do what is wished", () => {
  const input = SILENT_COIN;
  assert.deepEqual(run("check - --engine=spritekit", { input }), {
    status: 0,
    stdout: "1 of 1 wish met.\n",
    stderr: "",
  });
});

for (const [line, expected] of [
  ["matrix coin.json", lab.matrix(SILENT_COIN)],
  ["explain coin.json hero coin", lab.explain(SILENT_COIN, "hero", "coin")],
  ["lint coin.json", lab.lint(SILENT_COIN)],
  ["check coin.json", lab.check(SILENT_COIN)],
  ["engines", lab.engines],
]) {
  test(`${line} --json prints what the API returns`, () => {
    assert.deepEqual(JSON.parse(run(`${line} --json`).stdout), expected);
  });
}

test("preset prints a scene that reads back the same", () => {
  const [{ id, scene }] = lab.presets;
  assert.deepEqual(lab.parse(run(`preset ${id}`).stdout), scene);
});

for (const [line, message] of [
  ["check broken.json", /^broken\.json:7:56: .*"player".*\(bodies\[0\]\.collision\)\n$/],
  ["check absent.json", /^absent\.json: There is no such file\.\n$/],
  ["check notes", /^notes: This is a folder/],
  ["check -", /^<stdin>:1:1: /],
  ["explain coin.json hero con", /^coin\.json: .*"coin"\?\n$/],
  ["explain coin.json hero", /Missing B\.\nUsage: masklab explain PATH A B\n/],
  ["lint coin.json boxes.json", /"boxes\.json" is one argument too many/],
  ["lint coin.json --engine havok", /^masklab: --engine: /],
  ["lint coin.json --engine --json", /--engine needs a value/],
  ["lint coin.json --json=no", /--json takes no value/],
  ["lint coin.json --write", /lint has no option --write/],
  ["lint coin.json --lang fr", /--lang takes en or zh-CN/],
  ["coin.json", /"coin\.json" is not a command\. The commands are .*matrix/],
  ["preset none", /"none" is not a preset/],
  ["--port 99999", /--port takes a number/],
]) {
  test(`masklab ${line} exits with 2 and says why`, () => {
    const { status, stdout, stderr } = run(line);
    assert.match(stderr, message);
    assert.deepEqual([status, stdout], [2, ""]);
  });
}

test("a command's help has its usage and examples, and needs no operands", () => {
  const { status, stdout } = run("explain --help");
  assert.equal(status, 0);
  assert.match(stdout, /masklab explain PATH A B\n[\s\S]*Examples\n {2}masklab explain /);
});

test("messages follow the locale, unless --lang is given", () => {
  const env = { LC_ALL: "zh_CN.UTF-8" };
  assert.match(run("check coin.json", { env }).stdout, /未满足/);
  assert.match(run("check coin.json --lang en", { env }).stdout, /failed/);
});

test("a reader that stops early draws no complaint", () => {
  const bodies = Array.from({ length: 200 }, (_, i) => ({ name: `body${i}` }));
  const script = '{ "$0" "$1" matrix -; echo "exit $?" >&2; } | head -n 1';
  const options = { input: JSON.stringify({ bodies }), encoding: "utf8" };
  assert.equal(spawnSync("sh", ["-c", script, process.execPath, CLI], options).stderr, "exit 0\n");
});
