import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CLI, ENVIRONMENT, folderWith, masklab } from "../../support/command-line.js";
import { SILENT_COIN, utf16 } from "../../support/scenes.js";

const MENDED = SILENT_COIN.replace('"none"', '"none", "contact": "player"');

const WAYS_TO_SAVE = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark and CRLF": (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`),
  "UTF-16": (text) => utf16(text),
  "big-endian UTF-16 without a mark": (text) => utf16(text, { bigEndian: true, mark: false }),
};

for (const [way, save] of Object.entries(WAYS_TO_SAVE)) {
  test(`--write changes nothing but the edit in a file saved as ${way}`, () => {
    const cwd = folderWith({ "scene.json": save(SILENT_COIN) });
    assert.equal(masklab(["fix", "scene.json", "--write"], { cwd }).status, 0);
    assert.deepEqual(readFileSync(join(cwd, "scene.json")), save(MENDED));
    assert.deepEqual(readdirSync(cwd), ["scene.json"]);
  });
}

test("without --write no file changes", () => {
  const cwd = folderWith({ "scene.json": SILENT_COIN });
  assert.equal(masklab(["fix", "scene.json"], { cwd }).status, 0);
  assert.equal(readFileSync(join(cwd, "scene.json"), "utf8"), SILENT_COIN);
});

test("--write goes through a symbolic link, and keeps the permissions", () => {
  const cwd = folderWith({ "real/scene.json": SILENT_COIN });
  const real = join(cwd, "real/scene.json");
  chmodSync(real, 0o660);
  symlinkSync(real, join(cwd, "link.json"));
  masklab(["fix", "link.json", "--write"], { cwd });
  assert.equal(readFileSync(real, "utf8"), MENDED);
  assert.equal(statSync(real).mode & 0o777, 0o660);
  assert.ok(lstatSync(join(cwd, "link.json")).isSymbolicLink());
});

test("--write leaves a file that needs no change untouched", () => {
  const cwd = folderWith({ "scene.json": MENDED });
  const { ino } = statSync(join(cwd, "scene.json"));
  assert.equal(masklab(["fix", "scene.json", "--write"], { cwd }).status, 0);
  assert.equal(statSync(join(cwd, "scene.json")).ino, ino);
});

test("a write that fails half way leaves the old file whole, and no other", () => {
  const long = `${SILENT_COIN}// ${"x".repeat(10_000)}\n`;
  const cwd = folderWith({ "scene.json": long });
  const script = 'ulimit -f 2; exec "$0" "$1" fix scene.json --write';
  const options = { cwd, env: ENVIRONMENT, encoding: "utf8" };
  const { status, stderr } = spawnSync("sh", ["-c", script, process.execPath, CLI], options);
  assert.equal(status, 2);
  assert.match(stderr, /^scene\.json: /m);
  assert.equal(readFileSync(join(cwd, "scene.json"), "utf8"), long);
  assert.deepEqual(readdirSync(cwd), ["scene.json"]);
});

test("--write refuses standard input", () => {
  const { status, stderr } = masklab(["fix", "-", "--write"], { input: SILENT_COIN });
  assert.equal(status, 2);
  assert.match(stderr, /--write needs a regular file/);
});
