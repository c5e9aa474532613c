import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { importSources } from "../../../dist/import.js";
import { load } from "../../../dist/masklab.js";
import { asExpected, filesIn, samples } from "./projects.js";

const lab = await load();
const byName = (bodies) => Object.fromEntries(bodies.map((body) => [body.name, body]));

for (const name of readdirSync(samples).filter((entry) => !entry.includes("."))) {
  test(`the ${name} project comes out as its expected.json says`, async () => {
    const expected = JSON.parse(readFileSync(join(samples, name, "expected.json"), "utf8"));
    const { scene, changes } = await importSources(filesIn(join(samples, name)));
    assert.equal(scene.engine, expected.engine);
    assert.deepEqual(byName(asExpected(scene)), byName(expected.bodies));
    if (expected.changes)
      assert.deepEqual(
        changes.map(({ body, field, value }) => ({ body, field, value })),
        expected.changes,
      );
    assert.deepEqual(lab.parse(scene), scene);
  });
}
