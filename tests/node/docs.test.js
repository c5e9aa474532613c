// Runs the examples of README.md and docs/*.md. Each page gets a folder of its own, in which the
// package is installed, and its blocks run there from top to bottom. A block's fence says how:
//
//   ```json file=scene.json   Any block with file= is saved under that name, for later blocks.
//   ```json or jsonc          One that has "bodies" and "engine" or "version" must be a valid scene.
//   ```js or ts               Runs as a module. One with no import continues the one before it.
//                             A line `expression; // => value` asserts that the two are deep-equal.
//   ```console                Each `$ ` line runs in sh. It must print the lines below it, among
//                             which … stands for any text. With none, it must not exit with 2.
//   ```sh                     Lines that call masklab on something run, and must not exit with 2.
//   ```cpp                    One with a main() is built and run by tests/package/cmake.test.js.
//   ```js no-run              Left alone, as are other languages. For what needs a page or a game.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { load } from "masklab";
import { root } from "../../scripts/lib/paths.js";
import { CLI, ENVIRONMENT, folderWith } from "../support/command-line.js";
import { examplesOf, pages } from "../support/examples.js";

const lab = await load();

function installedProject() {
  const folder = folderWith();
  mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  symlinkSync(root, join(folder, "node_modules/masklab"));
  symlinkSync(join(root, "node_modules/matter-js"), join(folder, "node_modules/matter-js"));
  symlinkSync(CLI, join(folder, "node_modules/.bin/masklab"));
  return folder;
}

function shell(folder, command) {
  const PATH = join(folder, "node_modules/.bin") + delimiter + process.env.PATH;
  const script = `exec 2>&1; ${command.replaceAll("npx masklab", "masklab")}`;
  const options = { cwd: folder, env: { ...ENVIRONMENT, PATH }, encoding: "utf8", timeout: 60_000 };
  return spawnSync("sh", ["-c", script], options);
}

function runCommand(folder, command, expected = "") {
  const { status, stdout } = shell(folder, command);
  if (expected === "") {
    assert.ok(status === 0 || status === 1, `${command}\n${stdout}`);
    return;
  }
  const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const pattern = new RegExp(`^${expected.split("…").map(literal).join("[^]*")}$`);
  if (!pattern.test(stdout.trimEnd()))
    assert.equal(stdout.trimEnd(), expected, `${command}\n${stdout}`);
}

function runSession(folder, text) {
  for (const step of text.split(/^\$ /m).slice(1)) {
    const [command, ...output] = step.split("\n");
    runCommand(folder, command, output.join("\n").trimEnd());
  }
}

function runScript(folder, text) {
  const calls = text
    .split("\n")
    .filter((line) => /^(npx )?masklab +(?!serve|--port)[^ #]/.test(line));
  for (const call of calls) runCommand(folder, call);
}

function runProgram(folder, source) {
  const asserting = source.replace(/^( *)(.+); *\/\/ => (.+)$/gm, "$1assertEqual($2, $3);");
  const { code } = transformSync(asserting, { loader: "ts", target: "node20" });
  const prelude = 'import { deepStrictEqual as assertEqual } from "node:assert";';
  writeFileSync(join(folder, "example.mjs"), `${prelude}\n${code}`);
  const { status, stdout } = shell(folder, `"${process.execPath}" example.mjs`);
  assert.equal(status, 0, `${source}\n${stdout}`);
}

const isProgram = ({ language }) => language === "js" || language === "ts";

function joinContinuations(examples) {
  const joined = [];
  for (const example of examples) {
    const continues = isProgram(example) && !/^import /m.test(example.text);
    const start = continues && joined.findLast(isProgram);
    if (start) {
      // It runs in the place of its last part, when every file that it may read has been saved.
      joined.splice(joined.indexOf(start), 1);
    }
    joined.push(start ? { ...example, text: start.text + example.text } : example);
  }
  return joined;
}

function isScene({ language, text }) {
  return /^jsonc?$/.test(language) && /"bodies"/.test(text) && /"(engine|version)"/.test(text);
}

for (const page of pages()) {
  test(`the examples of ${page} work as shown`, () => {
    const folder = installedProject();
    for (const example of joinContinuations(examplesOf(page))) {
      const { language, file, text } = example;
      if (file) {
        mkdirSync(dirname(join(folder, file)), { recursive: true });
        writeFileSync(join(folder, file), text);
      } else if (isProgram(example)) {
        runProgram(folder, text);
      }
      if (isScene(example)) lab.parse(text);
      if (language === "console") runSession(folder, text);
      if (language === "sh") runScript(folder, text);
    }
  });
}
