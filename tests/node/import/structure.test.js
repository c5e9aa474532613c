import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { importerFolder, internals } from "./internals.js";

const { LANGUAGES, READERS } = internals;

/** Each may import only from itself and those before it. */
const LAYERS = [
  "types.ts",
  "limits.ts",
  "syntax",
  "evaluator",
  "languages",
  "physics",
  "report",
  "engines",
  "files",
  "read-game.ts",
  "index.ts",
];

const files = readdirSync(importerFolder, { recursive: true })
  .filter((path) => path.endsWith(".ts"))
  .map((path) => path.replaceAll("\\", "/"));
const sourceOf = (file) => readFileSync(join(importerFolder, file), "utf8");
/** Without types and comments. */
const codeOf = (file) =>
  transformSync(sourceOf(file), { loader: "ts", minifyWhitespace: true }).code;
const layerOf = (file) => file.split("/")[0];

const importsOf = (file, text) =>
  [...text.matchAll(/\bfrom\s*"(\.[^"]+)\.js"/g)]
    .map(([, path]) => posix.join(posix.dirname(file), `${path}.ts`))
    .filter((path) => !path.startsWith("../"));

test("a layer imports nothing from those above it, not even a type", () => {
  const rank = (file) => LAYERS.indexOf(layerOf(file));
  assert.deepEqual(
    files.filter((file) => rank(file) < 0),
    [],
  );
  const upward = files.flatMap((file) =>
    importsOf(file, sourceOf(file))
      .filter((other) => rank(other) > rank(file))
      .map((other) => `${file} -> ${other}`),
  );
  assert.deepEqual(upward, []);
});

// The evaluator's files call each other, as expressions, calls and statements nest in any language.
test("outside the evaluator, no file's imports lead back to it", () => {
  const graph = new Map(files.map((file) => [file, importsOf(file, codeOf(file))]));
  const inCycle = files.filter((file) => {
    const reached = new Set(graph.get(file));
    for (const next of reached) for (const other of graph.get(next)) reached.add(other);
    return reached.has(file);
  });
  assert.ok(inCycle.includes("evaluator/calls.ts"), "the search finds a cycle that is known");
  assert.deepEqual(
    inCycle.filter((file) => layerOf(file) !== "evaluator"),
    [],
  );
});

test("the evaluator, the physics and the report name no language and no engine", () => {
  const ids = [...LANGUAGES, ...READERS].map(({ id }) => id.replace(/[^a-z].*/, ""));
  const names = new Set([
    ...ids,
    "box2d",
    "phaser",
    "planck",
    "libgdx",
    "unity",
    "python",
    "csharp",
  ]);
  // These are plain words too.
  names.delete("box");
  names.delete("creator");
  const found = files
    .filter((file) => ["evaluator", "physics", "report"].includes(layerOf(file)))
    .flatMap((file) => {
      const words =
        codeOf(file)
          .replace(/([a-z])([A-Z])/g, "$1 $2")
          .toLowerCase()
          .match(/box2d|[a-z]+/g) ?? [];
      return words.filter((word) => names.has(word)).map((word) => `${file}: ${word}`);
    });
  assert.deepEqual(found, []);
});

test("each language's folder has a test", () => {
  const folders = files.flatMap((file) => /^languages\/(\w+)\/index\.ts$/.exec(file)?.[1] ?? []);
  assert.ok(folders.length > 0);
  assert.deepEqual(
    folders.filter((name) => !existsSync(new URL(`languages/${name}.test.js`, import.meta.url))),
    [],
  );
});
