import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { cacheDir } from "./paths.js";
import { findProgram, run, ScriptError } from "./run.js";

/**
 * A folder of the user's cache with these conda-forge packages, installed on first use.
 * @param {string} name
 * @param {string[]} packages
 * @param {string} withoutConda What to say if there is nothing to install them with.
 */
export async function condaPrefix(name, packages, withoutConda) {
  const prefix = join(cacheDir, name);
  const stamp = join(prefix, ".installed");
  if (existsSync(stamp)) return prefix;

  const conda = findProgram("micromamba", "mamba", "conda");
  if (!conda) throw new ScriptError(withoutConda);
  console.error(`Installing ${packages.join(" and ")} into ${prefix} (once)`);
  await rm(prefix, { recursive: true, force: true });
  const channel = ["--override-channels", "-c", "conda-forge"];
  await run(conda, ["create", "-y", "-q", "-p", prefix, ...channel, ...packages]);
  await writeFile(stamp, "");
  return prefix;
}
