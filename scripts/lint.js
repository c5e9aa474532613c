// The type checker on the source, and the linters on source and tests. Arguments pick some of them.
import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { configureForLinting } from "./lib/cmake.js";
import { condaPrefix } from "./lib/conda.js";
import { installDependencies } from "./lib/dependencies.js";
import { root } from "./lib/paths.js";
import { findProgram, main, run, ScriptError } from "./lib/run.js";
import { buildSteps } from "./lib/steps.js";

/** Each release formats a little differently, and checks a little more. */
const LLVM = "14";

/** @param {string} name */
async function llvmTool(name) {
  const isPinned = (/** @type {string} */ path) =>
    execFileSync(path, ["--version"], { encoding: "utf8" }).includes(`version ${LLVM}.`);
  const found = findProgram(`${name}-${LLVM}`, name);
  if (found && isPinned(found)) return found;
  const advice = `Install ${name} ${LLVM}, or micromamba, mamba or conda to get it for you.`;
  return join(
    await condaPrefix(`llvm-${LLVM}`, [`clang-tools=${LLVM}`, `clang=${LLVM}`], advice),
    "bin",
    name,
  );
}

/** @param {string[]} patterns */
function sources(...patterns) {
  const args = [
    "ls-files",
    "--cached",
    "--others",
    "--exclude-standard",
    ...patterns,
    ":!tests/data",
  ];
  return execFileSync("git", args, { cwd: root, encoding: "utf8" }).trim().split("\n");
}

async function tidy() {
  const [program, folder] = [await llvmTool("clang-tidy"), await configureForLinting()];
  const files = sources("*.cpp");
  /** @type {string[]} */
  const failed = [];
  const work = async () => {
    for (let file = files.pop(); file; file = files.pop()) {
      await run(program, ["--quiet", "-p", folder, file]).catch(() => failed.push(file));
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed.length > 0) throw new ScriptError(`clang-tidy objects to ${failed.join(", ")}`);
}

const local = (/** @type {string} */ name) => join(root, "node_modules/.bin", name);

/** @type {Record<string, () => Promise<void>>} */
const CHECKS = {
  async types() {
    await buildSteps(["api", "engines"]); // The engines' ids come from the core.
    await run(local("tsc"), []);
  },
  biome: () => run(local("biome"), ["ci", "--error-on-warnings"]),
  format: async () =>
    run(await llvmTool("clang-format"), ["--dry-run", "--Werror", ...sources("*.cpp", "*.h")]),
  tidy,
};

await main(async () => {
  await installDependencies();
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS)) {
    const check = CHECKS[name];
    if (!check)
      throw new ScriptError(
        `There is no check ${name}. The checks are ${Object.keys(CHECKS).join(", ")}.`,
      );
    console.log(`== ${name}`);
    await check();
  }
});
