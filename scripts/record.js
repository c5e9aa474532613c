// Runs the real engines, and compares them with their tables and with masklab. See docs/evidence.md.
import { join } from "node:path";
import { root } from "./lib/paths.js";
import { main, run } from "./lib/run.js";
import { buildSteps } from "./lib/steps.js";

await main(async () => {
  await buildSteps(["api", "engines"]);
  const args = [join(root, "tests/engines/record.js"), ...process.argv.slice(2)];
  await run(process.execPath, args, { stdio: "inherit" });
});
