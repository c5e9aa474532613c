import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { diagnose, importSources } from "masklab/import";
import { root } from "../../../scripts/lib/paths.js";
import { filesIn, patched } from "../../support/patches.js";

const POND = filesIn(join(root, "tests/data/symptoms/creator3-collider-without-body"))
  .filter(({ path }) => path !== "case.json")
  .map(({ path, bytes }) => ({ path, text: String(bytes) }));

/** A frog that listens and a spike with no RigidBody2D, after each `[file, from, to]`. */
const pond = (...edits) =>
  POND.map(({ path, text }) => ({
    path,
    text: edits.reduce(
      (now, [file, from, to]) => (path.endsWith(file) ? now.replaceAll(from, to) : now),
      text,
    ),
  }));

const version = (number) => ["package.json", "3.8.3", number];
const TOUCH = { a: "Frog", b: "Spike", notify: true };

test("what a collider without a RigidBody2D does depends on the version", async () => {
  const answers = [];
  for (const number of ["3.7.0", "3.7.3", "3.8.3", "3.8.6"]) {
    const { met, causes } = await diagnose(pond(version(number)), TOUCH);
    answers.push([met, causes[0]?.code]);
  }
  assert.deepEqual(answers, [
    [false, "no-fixture"],
    [true, undefined],
    [false, "no-rigid-body"],
    [true, undefined],
  ]);
});

const GROUPS = [
  [
    "project.json",
    '"collisionGroups": []',
    '"collisionGroups": [{ "index": 1, "name": "HAZARD" }]',
  ],
  ["project.json", '"0": 1', '"0": 1, "1": 0'],
  ["Spike.prefab", '"_group": 1', '"_group": 2'],
];

test("groups have the project's names, and a patch ticks both cells of its matrix", async () => {
  const files = pond(version("3.8.6"), ...GROUPS);
  assert.deepEqual((await importSources(files)).scene.categories, ["DEFAULT", "HAZARD"]);
  const [{ hunks, patch }] = (await diagnose(files, TOUCH)).causes;
  assert.deepEqual(
    hunks.flatMap(({ added }) => added.map((line) => line.trim())),
    ['"0": 3, "1": 1'],
  );
  assert.equal((await diagnose(patched(files, patch), TOUCH)).met, true);
});

test("a listener that is switched off is blamed in the prefab", async () => {
  const off = ["Frog.prefab", '"enabledContactListener": true', '"enabledContactListener": false'];
  const [{ path, hunks }] = (await diagnose(pond(version("3.8.6"), off), TOUCH)).causes;
  assert.deepEqual(
    [path, hunks[0].added[0].trim()],
    ["assets/Frog.prefab", '"enabledContactListener": true,'],
  );
});

const frog = (members) => ["Frog.ts", / {2}start\(\) \{.*\n {2}\}/gs, members];
const FLAG_OFF = [
  "Frog.prefab",
  '"enabledContactListener": true',
  '"enabledContactListener": false',
];
const SCRIPT_OFF = ["Frog.prefab", /true(?=,\s*"__prefab": \{\s*"__id__": 7)/g, "false"];
const LISTEN = "this.getComponent(Collider2D).on(Contact2DType.BEGIN_CONTACT, this.hit, this);";
const FLAG = "this.getComponent(RigidBody2D).enabledContactListener = true;";
const STOP = "PhysicsSystem2D.instance.enable = false;";

for (const [name, members, edits, expected] of [
  ["a flag in start", `start() { ${FLAG} ${LISTEN} }`, [FLAG_OFF], [false, "listener-late"]],
  ["a flag in onEnable", `onEnable() { ${FLAG} ${LISTEN} }`, [FLAG_OFF], [false, "listener-late"]],
  ["a flag in onLoad", `onLoad() { ${FLAG} ${LISTEN} }`, [FLAG_OFF], true],
  ["a flag that was on already", `start() { ${FLAG} ${LISTEN} }`, [], true],
  [
    "a late flag and apply",
    `start() { ${FLAG} this.getComponent(Collider2D).apply(); ${LISTEN} }`,
    [FLAG_OFF],
    true,
  ],
  [
    "a late flag in 3.7.3",
    `start() { ${FLAG} ${LISTEN} }`,
    [FLAG_OFF, ["package.json", "3.8.6", "3.7.3"]],
    [null, "listener-late"],
  ],
  ["a flag that is off", `start() { ${LISTEN} }`, [FLAG_OFF], [false, "listener-off"]],
  ["physics off", `start() { ${STOP} ${LISTEN} }`, [], [false, "system-off"]],
  [
    "physics off for a while",
    `start() { ${STOP} ${LISTEN} } go() { ${STOP.replace("false", "true")} }`,
    [],
    true,
  ],
  ["physics off at the end", `start() { ${LISTEN} } hit() { ${STOP} }`, [], true],
  ["physics off on some path", `start() { ${LISTEN} if (isLive()) return; ${STOP} }`, [], true],
  ["a disabled script", `start() { ${LISTEN} }`, [SCRIPT_OFF], [false, "script-off"]],
  ["a disabled script's onLoad", `onLoad() { ${LISTEN} }`, [SCRIPT_OFF], true],
  [
    "a script that is enabled later",
    `start() { ${LISTEN} } wake() { this.enabled = true; }`,
    [SCRIPT_OFF],
    true,
  ],
  ["a method that nothing calls", `onStart() { ${LISTEN} }`, [], [false, "never-called"]],
  [
    "a method that is scheduled",
    `start() { this.scheduleOnce(this.arm, 1); } arm() { ${LISTEN} }`,
    [],
    true,
  ],
]) {
  test(`what a listener hears with ${name}`, async () => {
    const files = pond(version("3.8.6"), frog(members), ...edits);
    const { met, causes } = await diagnose(files, TOUCH);
    assert.deepEqual(met || [met, causes[0].code], expected);
    if (causes[0]?.patch)
      assert.equal((await diagnose(patched(files, causes[0].patch), TOUCH)).met, true);
  });
}

test("a handler that disables contacts leaves a collision open", async () => {
  const answers = [];
  for (const value of [true, false]) {
    const script = frog(
      `start() { ${LISTEN} } hit(a, b, contact) { contact.disabled = ${value}; }`,
    );
    const wish = { a: "Frog", b: "Spike", collide: true };
    answers.push((await diagnose(pond(version("3.8.6"), script), wish)).met);
  }
  assert.deepEqual(answers, [null, true]);
});

test("a project reads the same with a byte order mark and CRLF", async () => {
  const files = pond(...GROUPS);
  const saved = files.map(({ path, text }) => ({
    path,
    bytes: Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`),
  }));
  assert.deepEqual(await importSources(saved), await importSources(files));
});

test("a project of Creator 2 is named as such", async () => {
  const files = [
    { path: "project.json", text: '{ "engine": "cocos-creator-js", "version": "2.4.11" }' },
    { path: "assets/Main.fire", text: '[{ "__type__": "cc.PhysicsBoxCollider" }]' },
  ];
  await assert.rejects(importSources(files), /Creator 2/);
});
