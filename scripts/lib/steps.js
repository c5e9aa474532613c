import { mkdir } from "node:fs/promises";
import { installDependencies } from "./dependencies.js";
import { dist } from "./paths.js";

/** The files of scripts/build, in the order in which they need each other. */
const STEPS = ["api", "engines", "import", "inspect", "cli", "element", "types", "site"];

/** @param {string[]} steps */
export async function buildSteps(steps = STEPS) {
  await installDependencies();
  await mkdir(dist, { recursive: true });
  for (const step of steps) {
    // Imported late, since a step needs the dependencies that were just installed.
    const { build } = await import(`../build/${step}.js`);
    await build();
  }
}
