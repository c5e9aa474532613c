// How masklab's time and memory grow with the number of bodies.
import { spyOnMemories } from "../support/wasm-memory.js";
import { load } from "./peers/masklab.js";
import { printTable } from "./support/measure.js";
import { race } from "./support/race.js";
import { pile, swarm } from "./support/scenes.js";

// The largest, with its three walls, is within the limit of 20,000 bodies.
const COUNTS = [2000, 5000, 10000, 19980];
const STEPS = 200;

const memories = spyOnMemories();

for (const [title, sceneOf] of [
  ["Scaling: the pile, sleeping off", pile],
  ["Scaling: 16 kinds", swarm],
]) {
  const entries = [];
  for (const count of COUNTS) entries.push([await load(), sceneOf({ count })]);
  const own = memories.slice(-COUNTS.length);
  const results = race(entries, STEPS);
  const perBody = results.map(({ milliseconds }, index) => (1000 * milliseconds) / COUNTS[index]);
  const rows = results.map(({ milliseconds }, index) => [
    COUNTS[index],
    milliseconds.toFixed(2),
    perBody[index].toFixed(2),
    (own[index].buffer.byteLength / 2 ** 20).toFixed(1),
  ]);
  printTable(title, ["Bodies", "ms a step", "µs a body", "Wasm memory, MB"], rows);
  const ratio = (perBody.at(-1) / perBody[0]).toFixed(2);
  console.log(
    `A body costs ${ratio} times as much in the largest as in the smallest (target: 1.5).\n`,
  );
}
