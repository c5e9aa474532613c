// Builds everything and runs the tests. Arguments pick suites; `sanitized` runs only when named.
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { chromiumPath, firefoxPath, screenForFirefox } from "./lib/browsers.js";
import { buildNative } from "./lib/cmake.js";
import { root } from "./lib/paths.js";
import { main, run, ScriptError } from "./lib/run.js";
import { buildSteps } from "./lib/steps.js";

const WORKERS = Math.min(availableParallelism(), 4);
const SANITIZERS = "-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -O1";

/** @param {Parameters<typeof buildNative>[0]} [options] */
async function googleTest(options) {
  const program = join(await buildNative(options), "masklab_tests");
  const shards = Array.from({ length: WORKERS }, (_, index) => {
    const env = { ...process.env, GTEST_TOTAL_SHARDS: `${WORKERS}`, GTEST_SHARD_INDEX: `${index}` };
    return run(program, ["--gtest_brief=1"], { stdio: "inherit", env });
  });
  await Promise.all(shards);
}

/** @param {string} folder */
async function nodeTest(folder) {
  const files = readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".test.js"))
    .map((name) => join(folder, name));
  const options = ["--test-reporter=spec", `--test-concurrency=${WORKERS}`];
  await run(process.execPath, ["--test", ...options, ...files], { stdio: "inherit" });
}

/** @type {Record<string, () => Promise<void>>} */
const SUITES = {
  native: () => googleTest(),
  node: () => nodeTest("tests/node"),
  browser: () => nodeTest("tests/browser"),
  package: () => nodeTest("tests/package"),
  sanitized: () => googleTest({ name: "sanitized", settings: [`-DCMAKE_CXX_FLAGS=${SANITIZERS}`] }),
};
const USUAL = ["native", "node", "browser", "package"];

await main(async () => {
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : USUAL;
  const unknown = chosen.find((name) => !Object.hasOwn(SUITES, name));
  if (unknown)
    throw new ScriptError(
      `There is no suite ${unknown}. The suites are ${Object.keys(SUITES).join(", ")}.`,
    );

  if (chosen.some((name) => name !== "native" && name !== "sanitized")) {
    await buildSteps();
    await buildNative();
    process.env.CHROMIUM = await chromiumPath();
  }
  if (chosen.includes("browser")) {
    process.env.FIREFOX = await firefoxPath();
    await screenForFirefox();
  }

  /** @type {string[]} */
  const failed = [];
  for (const name of chosen) {
    console.log(`\n== ${name}`);
    await SUITES[name]?.().catch((error) => failed.push(`${name}: ${error.message}`));
  }
  if (failed.length > 0) throw new ScriptError(failed.join("\n"));
});
