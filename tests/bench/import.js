// How an import's time and memory grow with a game. Each case runs in a process of its own.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { importSources } from "masklab/import";
import { printTable } from "./support/measure.js";
import { cppGame, luaData, nestedScenes, tangledGame, unityGame } from "./support/projects.js";

/** Each has its files, and perhaps the seconds and megabytes that it should stay within. */
const CASES = {
  "400 C++ files of 100 lines": [() => cppGame(400)],
  "4,000 C++ files of 100 lines": [() => cppGame(4000)],
  "12 Lua data files of 915 KB": [() => luaData(12, 915_000), 2, 300],
  "7 scenes, each with 10 of the last": [() => nestedScenes(7, 10), 2, 300],
  "Unity, 2,000 prefabs": [() => unityGame(2000), 10],
  "900 functions that all call each other": [() => tangledGame(900), 10],
};

const [, , chosen] = process.argv;
if (chosen) {
  const files = CASES[chosen][0]();
  const [start, usage] = [performance.now(), process.cpuUsage()];
  const { scene, complete } = await importSources(files);
  const { user, system } = process.cpuUsage(usage);
  const seconds = Math.min((performance.now() - start) / 1e3, (user + system) / 1e6);
  const megabytes = process.resourceUsage().maxRSS / 1024;
  console.log(JSON.stringify({ kinds: scene.bodies.length, complete, seconds, megabytes }));
} else {
  const results = Object.entries(CASES).map(([name, [, mostSeconds, mostMegabytes]]) => {
    const run = JSON.parse(execFileSync(process.execPath, [fileURLToPath(import.meta.url), name]));
    const isMet = run.complete && run.seconds <= mostSeconds && !(run.megabytes > mostMegabytes);
    const limits = mostMegabytes ? `${mostSeconds} s, ${mostMegabytes} MB` : `${mostSeconds} s`;
    const target = mostSeconds ? `${limits}: ${isMet ? "met" : "MISSED"}` : "";
    return { name, target, ...run };
  });
  printTable(
    "Importing generated games",
    ["Game", "Kinds", "Complete", "Seconds", "MB", "Target"],
    results.map(({ name, kinds, complete, seconds, megabytes, target }) => [
      name,
      kinds,
      complete,
      seconds.toFixed(1),
      Math.round(megabytes),
      target,
    ]),
  );
  const [small, large] = results;
  const ratio = (key) => (large[key] / small[key]).toFixed(1);
  console.log(
    `Ten times the files: ${ratio("seconds")} times the time, ${ratio("megabytes")} times the memory (target: 12).\n`,
  );
}
