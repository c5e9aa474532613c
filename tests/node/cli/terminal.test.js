import assert from "node:assert/strict";
import { test } from "node:test";
import { masklab } from "../../support/command-line.js";
import { THREE_BOXES } from "../../support/scenes.js";

const ESC = "\x1b";
const AS_TERMINAL = {
  NODE_OPTIONS: "--import=data:text/javascript,process.stdout.isTTY=true",
  TERM: "xterm",
  NO_COLOR: "",
};

const run = (args, scene, env) => masklab(args, { input: JSON.stringify(scene), env });

test("colour appears only on a terminal, and not under NO_COLOR", () => {
  const coloured = (env) => run(["matrix", "-"], THREE_BOXES, env).stdout.includes(ESC);
  assert.deepEqual([AS_TERMINAL, {}, { ...AS_TERMINAL, NO_COLOR: "1" }].map(coloured), [
    true,
    false,
    false,
  ]);
});

test("columns line up with wide, combining and emoji names", () => {
  const bodies = [{ name: "勇敢的小英雄" }, { name: "e\u0301" }, { name: "👩‍🚀" }];
  assert.equal(
    run(["matrix", "-"], { bodies }).stdout,
    `\
cocos2d-x     勇敢的小英雄  e\u0301        👩‍🚀
勇敢的小英雄  collide       collide  collide
e\u0301             collide       collide  collide
👩‍🚀            collide       collide  collide
`,
  );
});

const NAME = `a${ESC}[2J\u009b31m\u202e\r\nb`;
const SCENE = {
  bodies: [{ name: NAME, contact: 1, category: 0 }],
  expect: [{ a: NAME, b: NAME, notify: true }],
};

for (const args of [
  ["matrix"],
  ["lint"],
  ["check"],
  ["explain", NAME, NAME],
  ["explain", NAME, `${NAME}!`],
]) {
  test(`${args[0]} shows the control characters in a name, and does not send them`, () => {
    const { stdout, stderr } = run([args[0], "-", ...args.slice(1)], SCENE);
    assert.match(stdout + stderr, /a\\u001b\[2J\\u009b31m\\u202e/);
    assert.doesNotMatch((stdout + stderr).replaceAll("\n", ""), /[\p{Cc}\u202e]/u);
  });
}

test("--json escapes them too, and loses nothing", () => {
  const { stdout } = run(["matrix", "-", "--json"], SCENE);
  assert.doesNotMatch(stdout.replaceAll("\n", ""), /[\p{Cc}\u202e]/u);
  assert.equal(JSON.parse(stdout)[0].a, NAME);
});
