// Each refusal runs in a process with little memory and little time, so that one which first reads
// or builds the whole input fails here.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "masklab";
import { root } from "../../scripts/lib/paths.js";
import { CLI, ENVIRONMENT, folderWith } from "../support/command-line.js";

const lab = await load();
const MB = 2 ** 20;
const CAPS = ["--max-old-space-size=128", `--wasm-max-mem-pages=${(192 * MB) / 65536}`];

function capped(args, cwd) {
  const options = { cwd, env: ENVIRONMENT, encoding: "utf8", timeout: 30_000 };
  return spawnSync(process.execPath, [...CAPS, ...args], options);
}

const bodies = (count) => Array.from({ length: count }, (_, i) => ({ name: `b${i}` }));
const almostFull = (piece) => piece.repeat((8 * MB - 100) / piece.length);
const withMask = (mask) => `{"bodies":[{"name":"a","category":${mask}}]}`;

const FILES = [
  ["a byte too long", '{"bodies":[]}'.padEnd(8 * MB + 1), /8 MB/],
  ["nested too deeply", almostFull("["), /64/],
  ["with a mask nested too deeply", withMask(`"${almostFull("(")}"`), /64/],
  ["with one body too many", { bodies: bodies(1001) }, /1,?000/],
  ["full of bodies", `{"bodies":[${almostFull('{"name":"bat"},')}]}`, /limit is 1000/],
  ["full of lists", `{"bodies":[${almostFull("[[[[0]]]],")}]}`, /limit of 1500000/],
  ["full of keys", `{${Array.from({ length: 600_000 }, (_, i) => `"${i}":0`)}}`, /limit of 256/],
  ["with too many copies", { bodies: [{ name: "a", count: 2e9 }] }, /20,?000/],
];

for (const [what, content, message] of FILES) {
  test(`a scene ${what} is refused, with the limit named`, () => {
    const { status, stderr } = capped([CLI, "check", "s.json"], folderWith({ "s.json": content }));
    assert.match(stderr, /^s\.json(:\d+:\d+)?: [^\n]{1,300}\n$/);
    assert.match(stderr, message);
    assert.equal(status, 2);
  });
}

test("a file of gigabytes, or an endless one, is not read to its end", () => {
  const cwd = folderWith({ "huge.json": "{" });
  truncateSync(join(cwd, "huge.json"), 5 * 1024 * MB);
  for (const file of ["huge.json", "/dev/zero"]) {
    const { status, stderr } = capped([CLI, "lint", file], cwd);
    assert.match(stderr, /8 MB/);
    assert.equal(status, 2);
  }
});

const CALLS = [
  ["a huge text", 'lab.parse("x".repeat(50e6))', /8 MB/],
  [
    "a deep object",
    "let o = []; for (let i = 0; i < 1e5; i++) o = [o]; lab.parse({ bodies: o })",
    /64/,
  ],
  [
    "an object that shares its parts a billion times",
    "let o = 'x'.repeat(50); for (let i = 0; i < 30; i++) o = [o, o]; lab.parse({ bodies: o })",
    /8 MB/,
  ],
  [
    "a world of too many copies",
    'lab.createWorld({ bodies: [{ name: "a", count: 15000 }, { name: "b", count: 15000 }] })',
    /20,?000/,
  ],
  [
    "adding too many copies",
    'lab.createWorld({ bodies: [{ name: "a" }] }).add({ name: "b", count: 20000 })',
    /20,?000/,
  ],
];

for (const [what, call, message] of CALLS) {
  test(`the API refuses ${what}, with the limit named`, () => {
    const script = `import { load } from "masklab"; const lab = await load();
      try { ${call} } catch (error) { console.log(String(error)); }`;
    const { stdout } = capped(["--input-type=module", "-e", script], root);
    assert.match(stdout, /^MaskLabError: /);
    assert.match(stdout, message);
  });
}

test("a scene with as many wishes as fit is read", () => {
  const text = `{"bodies":[{"name":"a"}],"expect":[${almostFull('{"a":"a","b":"a"},')}]}`;
  assert.equal(lab.matrix(text).length, 1);
});

test("a scene right at the limits is read", () => {
  const text = JSON.stringify({ bodies: bodies(1000) }).padEnd(8 * MB);
  assert.equal(lab.parse(text).bodies.length, 1000);
});
