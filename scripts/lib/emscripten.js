import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { condaPrefix } from "./conda.js";
import { root } from "./paths.js";
import { findProgram } from "./run.js";

const PINNED = "4.0.9";
const OLDEST = "3.1.58";

/** @typedef {{ emcc: string, emcmake: string, env: NodeJS.ProcessEnv }} Emscripten */

/** @type {Promise<Emscripten> | undefined} */
let found;

/** The Emscripten on PATH if it is new enough, or else the pinned one, installed on first use. */
export function emscripten() {
  found ??= locate();
  return found;
}

/** @returns {Promise<Emscripten>} */
async function locate() {
  const onPath = findProgram("emcc");
  const version = onPath && versionOf(onPath);
  if (onPath && version && version.localeCompare(OLDEST, "en", { numeric: true }) >= 0) {
    return toolsIn(dirname(onPath), version);
  }
  return toolsIn(join(await installPinned(), "bin"), PINNED);
}

/** @param {string} emcc */
function versionOf(emcc) {
  return spawnSync(emcc, ["--version"], { encoding: "utf8" }).stdout?.match(/\d+\.\d+\.\d+/)?.[0];
}

/**
 * @param {string} bin
 * @param {string} version
 * @returns {Emscripten}
 */
function toolsIn(bin, version) {
  /** @type {NodeJS.ProcessEnv} */
  const env = { ...process.env, PATH: bin + delimiter + process.env.PATH };
  // conda-forge pairs Emscripten 4 with a Binaryen that is too old for it, and fails at -O2.
  if (version.startsWith("4.") && existsSync(join(bin, "../conda-meta"))) {
    env.EM_BINARYEN_ROOT = realpathSync(join(root, "node_modules/binaryen"));
  }
  return { emcc: join(bin, "emcc"), emcmake: join(bin, "emcmake"), env };
}

function installPinned() {
  const advice = `Install Emscripten ${OLDEST} or newer (emcc), or micromamba, mamba or conda to get it for you.`;
  return condaPrefix(`emscripten-${PINNED}`, [`emscripten=${PINNED}`], advice);
}
