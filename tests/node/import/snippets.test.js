// Awkward code, with the categories that its bodies really get. The expected values are model-labelled.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { importSources } from "masklab/import";

const snippets = readFileSync(new URL("../../data/snippets.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test("no awkward snippet comes out wrong, and three in four come out exact", async () => {
  const [wrong, inexact] = [[], []];
  for (const { id, files, categories } of snippets) {
    const { scene } = await importSources(
      Object.entries(files).map(([path, text]) => ({ path, text })),
    );
    const found = scene.bodies.map(({ category = "default", unknown }) =>
      unknown?.includes("category") ? "unknown" : category,
    );
    if (found.toSorted().join() === categories.toSorted().join()) continue;
    const isSafe =
      found.includes("unknown") &&
      found.every((value) => value === "unknown" || categories.includes(value));
    (isSafe ? inexact : wrong).push(`${id}: ${found}`);
  }
  assert.deepEqual(wrong, []);
  assert.ok(inexact.length <= snippets.length / 4, inexact.join("\n"));
});
