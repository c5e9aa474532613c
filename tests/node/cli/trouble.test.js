// What the command line does when its surroundings fail it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { openSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { CLI, folderWith, masklab } from "../../support/command-line.js";
import { SILENT_COIN } from "../../support/scenes.js";

test("a closed standard error leaves the exit status as it is", async () => {
  const cwd = folderWith({ "s.json": SILENT_COIN });
  const child = spawn(process.execPath, [CLI, "fix", "s.json"], { cwd });
  child.stdout.destroy();
  child.stderr.destroy();
  assert.deepEqual(await once(child, "exit"), [0, null]);
});

test("output that cannot be written gets one line, and no stack", () => {
  const cwd = folderWith({ "read-only": "" });
  const stdio = ["ignore", openSync(`${cwd}/read-only`, "r"), "pipe"];
  const { status, stderr } = masklab(["preset", "coin"], { stdio });
  assert.equal(status, 2);
  assert.match(stderr, /^masklab: Could not write the output: .*\n$/);
});

test("Ctrl+C in the middle of --write leaves a whole file, and no other", () => {
  const interrupt = `import { open } from "node:fs/promises";
    import { setTimeout } from "node:timers/promises";
    const file = await open("s.json");
    Object.getPrototypeOf(file).sync = () => (process.kill(process.pid, "SIGINT"), setTimeout(50));
    await file.close();`;
  const cwd = folderWith({ "s.json": SILENT_COIN, "interrupt.mjs": interrupt });
  const env = { NODE_OPTIONS: "--import ./interrupt.mjs" };
  assert.equal(masklab(["fix", "s.json", "--write"], { cwd, env }).status, null);
  assert.deepEqual(readdirSync(cwd), ["interrupt.mjs", "s.json"]);
  assert.equal(masklab(["check", "s.json"], { cwd }).status, 0);
});
