// Fuzzes with coverage guidance: npm run fuzz -- [TARGET] [SECONDS]. Needs Clang and its runtime.
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { buildNative } from "./lib/cmake.js";
import { root } from "./lib/paths.js";
import { findProgram, main, run, ScriptError } from "./lib/run.js";
import { buildSteps } from "./lib/steps.js";

const TARGETS = ["scene", "mask", "link"];
const FLAGS = "-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all";

/**
 * @param {string[]} targets
 * @param {string} seconds
 */
async function fuzzNatively(targets, seconds) {
  const versions = Array.from({ length: 10 }, (_, i) => `clang++-${23 - i}`);
  const clang = findProgram("clang++", ...versions);
  if (!clang) throw new ScriptError("Install Clang 14 or newer, with its compiler-rt, to fuzz.");

  const folder = await buildNative({
    name: "fuzz",
    settings: [
      `-DCMAKE_CXX_COMPILER=${clang}`,
      `-DCMAKE_CXX_FLAGS=${FLAGS}`,
      "-DMASKLAB_FUZZ=ON",
      "-DMASKLAB_WORLD=OFF",
    ],
    targets: targets.map((target) => `fuzz_${target}`),
  });
  for (const target of targets) {
    const corpus = join(folder, "corpus", target);
    await mkdir(corpus, { recursive: true });
    await run(join(folder, `fuzz_${target}`), [
      `-max_total_time=${seconds}`,
      "-timeout=10",
      `-dict=${join(root, "tests/fuzz/words.dict")}`,
      `-artifact_prefix=${folder}/`,
      corpus,
      join(root, "tests/data/fuzz", target),
    ]);
  }
}

await main(async () => {
  const [chosen = "all", seconds = "120"] = process.argv.slice(2);
  const targets = TARGETS.filter((target) => chosen === "all" || chosen === target);
  if (targets.length === 0 || !/^\d+$/.test(seconds)) {
    throw new ScriptError(`Usage: npm run fuzz -- [all|${TARGETS.join("|")}] [SECONDS]`);
  }
  const native = targets.filter((target) => target !== "link");
  if (native.length > 0) await fuzzNatively(native, seconds);
  if (!targets.includes("link")) return;
  await buildSteps(["api"]);
  await run(process.execPath, [join(root, "tests/fuzz/link.js"), seconds]);
});
