// What has been released. Add to these lists freely; a change that needs anything taken out of
// them, or an edit of scene-v1.json or link-v1.txt, would break someone's files or code.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "masklab";
import { MaskLabElement } from "masklab/element";
import { masklab } from "../support/command-line.js";
import { importSource } from "../support/import-source.js";
import { SILENT_COIN } from "../support/scenes.js";

const lab = await load();
const read = (name) =>
  readFileSync(new URL(`../data/compatibility/${name}`, import.meta.url), "utf8");
const released = JSON.parse(read("public-api.json"));

function assertHasAll(actual, names, where) {
  assert.deepEqual(
    names.split(" ").filter((name) => !(name in actual)),
    [],
    `missing from ${where}`,
  );
}

test("a scene of version 1 keeps its meaning", () => {
  assert.deepEqual(lab.parse(read("scene-v1.json")), JSON.parse(read("scene-v1.parsed.json")));
});

test("a share link of version 1 opens as the same scene", async () => {
  const { decodeFragment } = await importSource("shell/site/share/link.ts");
  const { scene } = await decodeFragment(read("link-v1.txt").trim(), "en");
  assert.deepEqual(lab.parse(scene), JSON.parse(read("scene-v1.parsed.json")));
});

test("the package keeps its entry points, their exports, and its files", async () => {
  for (const [entry, names] of Object.entries(released.exports)) {
    assertHasAll(await import(entry), names, entry);
  }
  for (const file of released.files)
    assert.ok(existsSync(new URL(import.meta.resolve(file))), file);
});

test("the API's objects keep their members", () => {
  const world = lab.createWorld({
    bodies: ["a", "b"].map((name) => ({ name, contact: 1, position: [0, 1] })),
  });
  const verdict = lab.judge("cocos2d-x", {}, {});
  const reason = verdict.reasons.find(({ operands }) => operands.length > 0);
  const [finding] = lab.lint(SILENT_COIN);
  const impossible = {
    engine: "matter",
    bodies: [{ name: "a" }, { name: "b" }],
    expect: [{ a: "a", b: "b", collide: "a" }],
  };
  const samples = {
    lab,
    engine: lab.engines[0],
    preset: lab.presets[0],
    limits: lab.limits,
    verdict,
    reason,
    operands: reason.operands[0],
    matrixRow: lab.matrix(SILENT_COIN)[0],
    finding,
    edit: finding.edits[0],
    check: lab.check(SILENT_COIN),
    failure: lab.check(SILENT_COIN).failures[0],
    solve: lab.solve(SILENT_COIN),
    refusal: lab.solve(impossible),
    fix: lab.fix(SILENT_COIN),
    port: lab.port(SILENT_COIN, "box2d"),
    world,
    body: world.body("a"),
    event: world.step(1)[0],
    element: MaskLabElement.prototype,
    attributes: Object.fromEntries(MaskLabElement.observedAttributes.map((name) => [name])),
  };
  assert.deepEqual(Object.keys(samples), Object.keys(released.members));
  for (const [what, names] of Object.entries(released.members))
    assertHasAll(samples[what], names, what);
  world.dispose();
});

test("engines and presets keep their ids", () => {
  const byId = (list) => Object.fromEntries(list.map((item) => [item.id, item]));
  assertHasAll(byId(lab.engines), released.engines, "engines");
  assertHasAll(byId(lab.presets), released.presets, "presets");
});

test("the command line keeps its commands and their options", () => {
  for (const [command, options] of Object.entries(released.commands)) {
    const { status, stdout } = masklab([command, "--help"]);
    assert.equal(status, 0, command);
    const offered = stdout.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)()/gm);
    assertHasAll(Object.fromEntries([...offered].map((match) => match.slice(1))), options, command);
  }
});
