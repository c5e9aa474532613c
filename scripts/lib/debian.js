import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { run, ScriptError } from "./run.js";

export const isRoot = process.getuid?.() === 0;

export const canUseApt = () => isRoot && existsSync("/etc/debian_version");

/** @param {string[]} packages */
export async function installFromDebian(...packages) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  await run("apt-get", ["update", "-qq"], { env });
  await run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], { env });
}

/**
 * Makes sure of a package whose version starts with `version`. A release of Debian has only one
 * version of each, so another is refused.
 * @param {string} name
 * @param {string} version
 */
export async function debianPackage(name, version) {
  const installed = () =>
    spawnSync("dpkg-query", ["--status", name], { encoding: "utf8" }).stdout?.match(
      /^Status: .* installed$.*^Version: (\S+)/ms,
    )?.[1];
  if (!installed() && canUseApt()) await installFromDebian(name);
  const found = installed();
  if (!found) throw new ScriptError(`Install Debian's package ${name}, version ${version}.`);
  if (!found.startsWith(version)) throw new ScriptError(`${name} is ${found}, not ${version}.`);
}
