import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./paths.js";
import { run } from "./run.js";

/** @param {string} folder */
function manifestIn(folder) {
  const path = join(folder, "package.json");
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
}

/** Installs the development dependencies, unless each is already there in its pinned version. */
export async function installDependencies() {
  const installed = Object.entries(manifestIn(root).devDependencies).every(
    ([name, version]) => manifestIn(join(root, "node_modules", name)).version === version,
  );
  if (installed) return;
  // When we run inside `npm pack --dry-run` or a global install, npm hands those flags down.
  const here = ["--include=dev", "--no-dry-run", "--no-global", "--prefix", root];
  await run("npm", ["ci", "--ignore-scripts", ...here]);
}
