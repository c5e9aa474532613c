import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { root } from "./paths.js";

/** A failure that one line explains, with no need for a stack trace. */
export class ScriptError extends Error {}

/**
 * Runs a program in the checkout. What it prints goes to standard error unless `stdio` says
 * otherwise, since `npm pack` keeps standard output for the tarball's name.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export function run(program, args, options = {}) {
  return new Promise((resolve, reject) => {
    spawn(program, args, { cwd: root, stdio: ["ignore", 2, 2], ...options })
      .on("error", (error) => reject(new ScriptError(`Cannot run ${program}: ${error.message}`)))
      .on("close", (status, signal) => {
        if (status === 0) resolve();
        else reject(new ScriptError(`${program} ${args[0] ?? ""} failed (${signal ?? status})`));
      });
  });
}

/**
 * The path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** @param {() => Promise<void>} script */
export async function main(script) {
  try {
    await script();
  } catch (error) {
    console.error(error instanceof ScriptError ? error.message : error);
    process.exit(1);
  }
}
