// The time of a step, beside five other engines.
import { PEERS, start } from "./peers/all.js";
import { printTable } from "./support/measure.js";
import { race } from "./support/race.js";
import { pile, sensors, swarm } from "./support/scenes.js";

const RACES = [
  ["The pile, sleeping off", pile(), 400],
  ["The pile, at each engine's defaults", pile({ sleep: true }), 400],
  ["16 kinds that mostly pass through each other", swarm(), 300],
  ["The same, with 100 mask changes a step", swarm({ changes: 100 }), 300],
  ["Drifting sensors", sensors(), 300],
];

const engines = await Promise.all(PEERS.map(start));

for (const [title, scene, steps] of RACES) {
  const entries = engines.map((create) => [create, scene]);
  const results = race(entries, steps);
  const details = scene.stackError ? ["Sinking, cm", "Drift, cm"] : ["Events a step"];
  const rows = results.map(({ milliseconds, events, sinking, drift }, index) => [
    PEERS[index].name,
    milliseconds.toFixed(2),
    (milliseconds / results[0].milliseconds).toFixed(2),
    ...(scene.stackError ? [sinking.toFixed(1), drift.toFixed(1)] : [events.toFixed(0)]),
  ]);
  printTable(title, ["Engine", "ms a step", "× masklab", ...details], rows);
}
