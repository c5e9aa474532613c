import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { cacheDir } from "./paths.js";
import { run } from "./run.js";

/**
 * The folder of an npm package that is too big or too rarely needed to be a dependency. It is
 * installed into the user's cache on first use.
 * @param {string} name
 * @param {string} version
 */
export async function npmPackage(name, version) {
  const spec = `${name}@${version}`;
  const prefix = join(cacheDir, "npm", spec);
  const stamp = join(prefix, ".installed");
  if (!existsSync(stamp)) {
    console.error(`Installing ${spec} into ${prefix} (once)`);
    await mkdir(prefix, { recursive: true });
    const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
    await run("npm", ["install", spec, "--prefix", prefix, ...flags]);
    await writeFile(stamp, "");
  }
  return join(prefix, "node_modules", name);
}
