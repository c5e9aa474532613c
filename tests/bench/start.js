// What it costs to begin: the download, and the time from a new process's import to its first step.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../../scripts/lib/paths.js";
import { folderWith } from "../support/command-line.js";
import { PEERS, urlOf } from "./peers/all.js";
import { median, printTable } from "./support/measure.js";
import { pile } from "./support/scenes.js";

const ROUNDS = 9;

function coldStart(peer) {
  const program = `
    const start = performance.now();
    const create = await (await import(${JSON.stringify(urlOf(peer))})).load();
    create(${JSON.stringify(pile({ count: 20 }))}).step(() => {});
    console.log(String(performance.now() - start));
    process.exit();`;
  return Number(
    execFileSync(process.execPath, [join(folderWith({ "start.mjs": program }), "start.mjs")]),
  );
}

const gzipped = (file) => gzipSync(readFileSync(join(root, file)), { level: 9 }).length;

const rounds = Array.from({ length: ROUNDS }, () => PEERS.map(coldStart));
printTable(
  "Cold start and download",
  ["Engine", "ms to the first step", "KB gzipped"],
  PEERS.map((peer, index) => [
    peer.name,
    median(rounds.map((round) => round[index])).toFixed(0),
    (peer.download.reduce((sum, file) => sum + gzipped(file), 0) / 1000).toFixed(0),
  ]),
);
