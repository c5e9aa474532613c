import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { emscripten } from "./emscripten.js";
import { buildDir, root } from "./paths.js";
import { findProgram, run } from "./run.js";

/**
 * @param {string} folder
 * @param {string[]} launcher
 * @param {string[]} settings
 * @param {NodeJS.ProcessEnv} env
 */
async function configure(folder, launcher, settings, env) {
  if (["build.ninja", "Makefile"].some((file) => existsSync(join(folder, file)))) return;
  const generator = findProgram("ninja") ? ["-G", "Ninja"] : [];
  const [program = "cmake", ...args] = [...launcher, "cmake"];
  await run(program, [...args, "-S", root, "-B", folder, ...generator, ...settings], { env });
}

/**
 * @param {string} folder
 * @param {string[]} targets
 * @param {NodeJS.ProcessEnv} env
 */
async function compile(folder, targets, env) {
  const jobs = env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());
  const chosen = targets.length > 0 ? ["--target", ...targets] : [];
  await run("cmake", ["--build", folder, "--parallel", jobs, ...chosen], { env });
}

/**
 * Builds with the machine's own compiler in build/NAME, and returns that folder.
 * @param {{ name?: string, settings?: string[], targets?: string[] }} [options]
 */
export async function buildNative({ name = "native", settings = [], targets = [] } = {}) {
  const folder = join(buildDir, name);
  await configure(folder, [], settings, process.env);
  await compile(folder, targets, process.env);
  return folder;
}

/**
 * Builds one wasm target, and returns the path of its file.
 * @param {string} target
 */
export async function buildWasm(target) {
  const { emcmake, env } = await emscripten();
  const folder = join(buildDir, "wasm");
  await configure(folder, [emcmake], [], env);
  await compile(folder, [target], env);
  return join(folder, `${target}.wasm`);
}

/** A folder whose compile_commands.json covers every C++ file, those for the browser too. */
export async function configureForLinting() {
  const folder = join(buildDir, "lint");
  await run("cmake", ["-S", root, "-B", folder, "-DMASKLAB_LINT=ON", "--log-level=WARNING"]);
  return folder;
}
