import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "masklab";
import { folderWith, masklab } from "../../support/command-line.js";
import { SILENT_COIN } from "../../support/scenes.js";

const lab = await load();

const ONE_WAY_IN_MATTER = {
  engine: "matter",
  bodies: [{ name: "truck" }, { name: "debris" }],
  expect: [
    { a: "truck", b: "truck", collide: true },
    { a: "truck", b: "debris", collide: "debris" },
  ],
};

test("fix lists its edits, and its scene meets the wishes", () => {
  const { ok, scene, edits, sideEffects } = lab.fix(SILENT_COIN);
  assert.deepEqual([ok, lab.check(scene).ok, sideEffects], [true, true, []]);
  assert.deepEqual(
    edits.map(({ body, field, to }) => [body, field, to]),
    [["coin", "contact", 1]],
  );
});

test("solve names the wish that the engine cannot meet", () => {
  const { ok, reason, conflict } = lab.solve(ONE_WAY_IN_MATTER);
  assert.deepEqual([ok, reason, conflict], [false, "impossible", [ONE_WAY_IN_MATTER.expect[1]]]);
});

test("fix, which could make the truck static, also names the wish that forbids that", () => {
  assert.deepEqual(lab.fix(ONE_WAY_IN_MATTER).conflict, ONE_WAY_IN_MATTER.expect);
});

test("port lists the pairs that it cannot keep", () => {
  const { losses } = lab.port(
    lab.presets.find(({ id }) => id === "one-way-debris").scene,
    "matter",
  );
  assert.ok(losses.some(({ a, b }) => a === "truck" && b === "debris"));
});

test("the commands exit with 1 on an impossible wish, and leave the file alone", () => {
  const cwd = folderWith({ "scene.json": ONE_WAY_IN_MATTER });
  const before = readFileSync(`${cwd}/scene.json`, "utf8");
  for (const command of ["solve", "fix"]) {
    assert.equal(masklab([command, "scene.json", "--write"], { cwd }).status, 1);
  }
  assert.equal(readFileSync(`${cwd}/scene.json`, "utf8"), before);
});

test("what solve and port print can be piped into check", () => {
  for (const args of [
    ["solve", "-"],
    ["port", "-", "--to", "spritekit"],
  ]) {
    const input = lab.stringify(lab.fix(SILENT_COIN).scene);
    assert.equal(masklab(["check", "-"], { input: masklab(args, { input }).stdout }).status, 0);
  }
});
