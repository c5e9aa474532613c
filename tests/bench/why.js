// `masklab why` on a game of 300 files, from the shell: with start-up, and the proof of its patch.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { median, printTable } from "./support/measure.js";
import { cppGame } from "./support/projects.js";

const MOST_SECONDS = 2;
const cli = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "masklab-bench-"));
for (const { path, text } of cppGame(300)) writeFileSync(join(folder, path), text);

function secondsOf(want, status) {
  const start = performance.now();
  const run = spawnSync(process.execPath, [
    cli,
    "why",
    folder,
    "Thing4",
    "Thing32",
    "--want",
    want,
  ]);
  if (run.status !== status) throw new Error(`${run.stdout}${run.stderr}`);
  return (performance.now() - start) / 1000;
}

try {
  const questions = [
    ["A wish that is met", "collide", 0],
    ["A wish that needs a patch", "pass", 1],
  ];
  const rows = questions.map(([name, want, status]) => {
    const seconds = median([0, 1, 2].map(() => secondsOf(want, status)));
    return [
      name,
      seconds.toFixed(1),
      `${MOST_SECONDS} s: ${seconds <= MOST_SECONDS ? "met" : "MISSED"}`,
    ];
  });
  printTable("why, on 300 C++ files of 100 lines", ["Question", "Seconds", "Target"], rows);
} finally {
  rmSync(folder, { recursive: true });
}
