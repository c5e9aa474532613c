// Builds everything, and serves the playground. Arguments go to `masklab serve`.
import { join } from "node:path";
import { dist } from "./lib/paths.js";
import { main, run } from "./lib/run.js";
import { buildSteps } from "./lib/steps.js";

await main(async () => {
  await buildSteps();
  const serve = [join(dist, "cli.js"), "serve", ...process.argv.slice(2)];
  await run(process.execPath, serve, { stdio: "inherit" });
});
