// Writes the package to dist/ and the static site to site/. Arguments pick single steps.
import { main } from "./lib/run.js";
import { buildSteps } from "./lib/steps.js";

const chosen = process.argv.slice(2);
await main(() => buildSteps(chosen.length > 0 ? chosen : undefined));
