// Builds consumer/ by each route. The folders under build/package stay, so later runs are quick.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { buildDir, root } from "../../scripts/lib/paths.js";
import { examplesOf, pages } from "../support/examples.js";

const home = join(buildDir, "package");
const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());

const run = (program, ...args) =>
  execFileSync(program, args, { encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });

function configure(route, settings) {
  const folder = join(home, route);
  const definitions = Object.entries({ ROUTE: route, ...settings }).map(([k, v]) => `-D${k}=${v}`);
  run("cmake", "-S", join(root, "tests/package/consumer"), "-B", folder, ...definitions);
  return folder;
}

function buildAndRunBoth(folder) {
  run("cmake", "--build", folder, "--parallel", jobs);
  assert.equal(run(join(folder, "uses_rules")), "pusher 0, crate 1\n");
  assert.equal(run(join(folder, "uses_core")), "masklab 0.5\n");
}

/** Saves each C++ program of the docs, leaving an unchanged one untouched. Returns their names. */
function saveExamples(folder) {
  mkdirSync(folder, { recursive: true });
  const programs = pages()
    .flatMap(examplesOf)
    .filter(({ language, text }) => language === "cpp" && text.includes("int main("));
  const names = programs.map(({ text }, index) => {
    const path = join(folder, `example${index}.cpp`);
    if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
    return `example${index}`;
  });
  for (const file of readdirSync(folder)) {
    if (!names.includes(file.replace(".cpp", ""))) rmSync(join(folder, file));
  }
  return names;
}

test("add_subdirectory gives masklab::rules and masklab::core", () => {
  buildAndRunBoth(configure("add_subdirectory", { MASKLAB_CHECKOUT: root, MASKLAB_INSTALL: "ON" }));
});

test("FetchContent gives them too, and adds nothing to the game's own install", () => {
  const folder = configure("FetchContent", { MASKLAB_CHECKOUT: root });
  buildAndRunBoth(folder);
  assert.doesNotMatch(
    run("cmake", "--install", folder, "--prefix", join(folder, "prefix")),
    /masklab_/,
  );
});

test("find_package gives them from an install", async (t) => {
  const built = join(home, "add_subdirectory/masklab");
  const prefix = join(home, "prefix");
  rmSync(prefix, { recursive: true, force: true });
  run("cmake", "--install", built, "--prefix", prefix);

  const sources = join(built, "sources");
  const examples = saveExamples(join(home, "examples"));
  const folder = configure("find_package", {
    CMAKE_PREFIX_PATH: prefix,
    OWN_BOX2D: join(
      sources,
      readdirSync(sources).find((name) => /^box2d-[\da-f]+$/.test(name)),
    ),
    EXAMPLES: join(home, "examples"),
  });
  buildAndRunBoth(folder);

  await t.test("beside the game's own Box2D", () => {
    assert.equal(run(join(folder, "uses_both")), "Box2D 2.0, masklab 0.5\n");
  });

  await t.test("with no symbol that another Box2D could have", () => {
    const symbolsOf = (name) => {
      const file = readdirSync(prefix, { recursive: true }).find((path) => path.endsWith(name));
      return run("nm", "--extern-only", "--demangle", join(prefix, file));
    };
    assert.doesNotMatch(symbolsOf("masklab_rules.a"), /\bb2[A-Z_]/);
    assert.match(symbolsOf("masklab_core.a"), /::b2World/);
    assert.doesNotMatch(symbolsOf("masklab_core.a"), / [A-Za-z] (vtable for )?b2[A-Z_]/);
  });

  await t.test("which is all that the C++ examples of the docs need", () => {
    assert.ok(examples.length > 0);
    for (const example of examples) run(join(folder, example));
  });
});
