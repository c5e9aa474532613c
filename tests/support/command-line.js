// Runs the built command line as a user would, in folders that last as long as the test file.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { dist } from "../../scripts/lib/paths.js";

export const CLI = join(dist, "cli.js");

/** Messages follow the locale, and tests read English. */
export const ENVIRONMENT = { ...process.env, LC_ALL: "C" };

let scratch;

/** A new folder with these files: text, bytes, or a value to save as JSON. */
export function folderWith(files = {}) {
  if (!scratch) {
    scratch = mkdtempSync(join(tmpdir(), "masklab-test-"));
    process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
  }
  const folder = mkdtempSync(join(scratch, "case-"));
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === "string" || ArrayBuffer.isView(content);
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

/** Returns `{ status, stdout, stderr }`. `options` are those of `spawnSync`, such as `input`. */
export function masklab(args, { env, ...options } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    encoding: "utf8",
    timeout: 60_000,
    maxBuffer: Number.POSITIVE_INFINITY,
    env: { ...ENVIRONMENT, ...env },
    ...options,
  });
  return { status, stdout, stderr };
}

/** Starts a command line's server until the end of `test`, and returns the address it prints. */
export async function startServer(test, args = [], cli = CLI) {
  const server = spawn(process.execPath, [cli, ...args], {
    env: ENVIRONMENT,
    stdio: ["ignore", "pipe", "inherit"],
  });
  test.after(() => server.kill());
  const [printed] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  return new URL(String(printed).match(/http:\S+/)?.[0]);
}
