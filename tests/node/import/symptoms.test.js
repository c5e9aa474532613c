// Small games, each with a bug from a public report. The blamed lines are model-labelled.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { diagnose } from "masklab/import";
import { root } from "../../../scripts/lib/paths.js";
import { filesIn, patched } from "../../support/patches.js";

const CASES = join(root, "tests/data/symptoms");

/** These take a change of design, or one that only an editor should make. */
const WITHOUT_PATCH = [
  "creator3-collider-without-body",
  "godot4-point-query-in-canvas-layer",
  "matter-filter-on-compound-part",
  "pymunk-nearest-query-skips-sensor",
  "unity-3d-collider-on-platform",
];

for (const name of readdirSync(CASES)) {
  const { wish, blame, fixed } = JSON.parse(readFileSync(join(CASES, name, "case.json"), "utf8"));
  const files = filesIn(join(CASES, name)).filter(({ path }) => path !== "case.json");

  test(`${name}: the first cause is on a blamed line, and its patch mends it`, async () => {
    const { met, causes } = await diagnose(files, wish);
    const [{ path, line, patch }] = causes;
    assert.notEqual(met, true);
    assert.ok(
      blame.some((place) => place.path === path && place.line === line),
      JSON.stringify(causes, null, 1),
    );
    assert.equal(!patch, WITHOUT_PATCH.includes(name), JSON.stringify(causes, null, 1));
    if (patch) assert.equal((await diagnose(patched(files, patch), wish)).met, true, patch);
  });

  test(`${name}: the wish is met once the game is fixed`, async () => {
    const mended = files.map((file) =>
      file.path in fixed ? { path: file.path, text: fixed[file.path] } : file,
    );
    const { met, causes } = await diagnose(mended, wish);
    assert.equal(met, true, JSON.stringify(causes, null, 1));
  });
}
