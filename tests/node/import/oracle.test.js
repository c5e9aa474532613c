// Random programs are run on the real engines. The importer must agree, or say that it does not know.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { snapshot } from "masklab/inspect";
import Matter from "matter-js";
import * as planck from "planck";
import { buildDir } from "../../../scripts/lib/paths.js";
import { folderWith } from "../../support/command-line.js";
import { CPP_PRELUDE, forBox2D, forMatter, forPlanck } from "./oracle/printers.js";
import { programs } from "./oracle/programs.js";
import { PLAYS, settings, Tally } from "./oracle/tally.js";

/** What the program does not define. */
function surroundings(seed) {
  let state = seed;
  const input = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state >>> 30;
  };
  return {
    input,
    tweak(data) {
      for (const key in data) data[key] ^= input();
    },
    risky() {
      if (input() > 1) throw new Error("risky");
    },
  };
}

for (const [name, print, makeWorld] of [
  ["Matter", forMatter, () => Matter.Engine.create().world],
  ["planck", forPlanck, () => new planck.World()],
]) {
  test(`the importer agrees with ${name} on random programs, or says unknown`, async (t) => {
    const tally = new Tally();
    const property = fc.asyncProperty(programs, async (program) => {
      const text = print(program);
      const plays = Array.from({ length: PLAYS }, (_, seed) => {
        const globals = { Matter, planck, world: makeWorld(), ...surroundings(seed) };
        new Function(...Object.keys(globals), text)(...Object.values(globals));
        return snapshot(globals.world).bodies[0];
      });
      await tally.compare("game.js", text, plays, {
        category: 1,
        collision: 2 ** 32 - 1,
        group: 0,
      });
    });
    await fc.assert(property, {
      ...settings,
      reporter: (run) => {
        if (run.failed) throw run.errorInstance;
      },
    });
    t.diagnostic(tally.summary());
  });
}

const HARNESS = `#include <box2d/box2d.h>
#include <cstdint>
#include <cstdio>
#include <utility>
${CPP_PRELUDE}
uint32_t state;
int input() { return (state = state * 1664525 + 1013904223) >> 30; }
void tweak(Pair& o) { o.x ^= input(); o.y ^= input(); }
void tweak(int* l) { for (int i = 0; i < 3; i++) l[i] ^= input(); }
void risky() { if (input() > 1) throw 1; }
void play(void (*make)(b2World*)) {
  for (int seed = 0; seed < ${PLAYS}; seed++) {
    state = seed;
    b2World world({0, 0});
    make(&world);
    const b2Filter& f = world.GetBodyList()->GetFixtureList()->GetFilterData();
    std::printf("{\\"category\\":%d,\\"collision\\":%d,\\"group\\":%d}\\n", f.categoryBits, f.maskBits, f.groupIndex);
  }
}
`;

test("the importer agrees with the C++ compiler and Box2D on random programs, or says unknown", async (t) => {
  const drawn = fc.sample(programs, settings);
  const functions = drawn.map((program, i) => forBox2D(program, `make${i}`));
  const calls = drawn.map((_, i) => `play(make${i});`);
  const cwd = folderWith({
    "main.cpp": `${HARNESS}${functions.join("\n")}\nint main() { ${calls.join("\n")} }`,
  });
  const native = join(buildDir, "native");
  const box2d = readdirSync(join(native, "sources")).find((name) => /^box2d-[\da-f]+$/.test(name));
  const library = [
    "-isystem",
    join(native, "sources", box2d, "include"),
    join(native, "libunpatched_box2d.a"),
  ];
  execFileSync(
    process.env.CXX ?? "c++",
    ["-std=c++20", "-fwrapv", "-w", "main.cpp", ...library, "-o", "main"],
    { cwd },
  );
  const plays = execFileSync(join(cwd, "main"), { encoding: "utf8", maxBuffer: 2 ** 28 })
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

  const tally = new Tally();
  for (const [i, text] of functions.entries()) {
    const own = plays.slice(i * PLAYS, (i + 1) * PLAYS);
    await tally.compare("game.cpp", CPP_PRELUDE + text, own, {
      category: 1,
      collision: 0xffff,
      group: 0,
    });
  }
  t.diagnostic(tally.summary());
});
