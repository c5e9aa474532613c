// Wishes go in, code comes out, and the real engine runs that code and does what was wished.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "masklab";
import { buildDir } from "../../../scripts/lib/paths.js";
import { folderWith } from "../../support/command-line.js";
import { Random, SEED, wishesOf } from "../../support/random.js";
import { REAL_ENGINES } from "../../support/real-engines.js";

const lab = await load();

/** Solved and unsolved scenes in turn: only the second kind has top bits and odd masks. */
function scenesFor(id, count) {
  const random = new Random(SEED);
  const engine = lab.engines.find((each) => each.id === id);
  return Array.from({ length: count }, (_, index) => {
    const scene = random.scene(engine, 4);
    const expect = wishesOf(lab.matrix(scene));
    const bodies = scene.bodies.map(({ name, type }) => ({ name, type }));
    return index % 2 ? { ...scene, expect } : lab.solve({ engine: id, bodies, expect }).scene;
  });
}

const makerOf = (name) => `create${name[0].toUpperCase()}${name.slice(1)}`;

for (const id of ["matter", "box2d", "rapier"]) {
  test(`the JavaScript for ${id} does what was wished`, async () => {
    for (const scene of scenesFor(id, 30)) {
      const code = lab.emit(scene, "javascript");
      const resolved = code.replace(
        /from "(.+)"/,
        (_, name) => `from "${import.meta.resolve(name)}"`,
      );
      const game = await import(`data:text/javascript,${encodeURIComponent(resolved)}`);
      const observed = scene.expect.map(({ a, b }) => ({
        a,
        b,
        ...REAL_ENGINES[id].run(game[makerOf(a)], game[makerOf(b)]),
      }));
      assert.deepEqual(wishesOf(observed), scene.expect, code);
    }
  });
}

test("the C++ for Box2D 2 compiles without a warning, and does what was wished", () => {
  const scenes = scenesFor("box2d", 20);
  const games = scenes.map(
    (scene, index) => `namespace game${index} {\n${lab.emit(scene, "cpp")}}`,
  );
  const calls = scenes.flatMap(({ expect }, index) =>
    expect.map(({ a, b }) => `observe(game${index}::${makerOf(a)}, game${index}::${makerOf(b)});`),
  );
  const observer = readFileSync(new URL("../../programs/observe_box2d.h", import.meta.url), "utf8");
  const source = `${observer.replace("#pragma once", "")}\n${games.join("\n")}\nint main() {\n${calls.join("\n")}\n}`;

  const native = join(buildDir, "native");
  const box2d = readdirSync(join(native, "sources")).find((name) => /^box2d-[\da-f]+$/.test(name));
  const flags = [
    "-Wall",
    "-Wconversion",
    "-Werror",
    "-isystem",
    join(native, "sources", box2d, "include"),
  ];
  const cwd = folderWith({ "game.cpp": source });
  const inputs = ["game.cpp", join(native, "libunpatched_box2d.a")];
  execFileSync(process.env.CXX ?? "c++", ["-std=c++11", ...flags, ...inputs, "-o", "game"], {
    cwd,
  });

  const wished = scenes.flatMap(({ expect }) =>
    expect.map(({ collide, notify }) => `${+collide} ${+notify}\n`),
  );
  assert.equal(execFileSync(join(cwd, "game"), { encoding: "utf8" }), wished.join(""));
});
