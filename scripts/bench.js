// Runs tests/bench/*.js, which print Markdown tables. Arguments pick single ones: `step`, `start`…
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { root } from "./lib/paths.js";
import { main, run, ScriptError } from "./lib/run.js";
import { buildSteps } from "./lib/steps.js";

const folder = join(root, "tests/bench");
const all = readdirSync(folder)
  .filter((file) => file.endsWith(".js"))
  .map((file) => file.slice(0, -".js".length));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;

await main(async () => {
  const unknown = chosen.find((name) => !all.includes(name));
  if (unknown)
    throw new ScriptError(`No benchmark is named ${unknown}. Pick from: ${all.join(", ")}`);
  await buildSteps();
  console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}\n`);
  for (const name of chosen) {
    await run(process.execPath, [join(folder, `${name}.js`)], { stdio: "inherit" });
  }
});
