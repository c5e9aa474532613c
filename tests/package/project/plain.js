import { ask } from "./ask.js";
import { load } from "./node_modules/masklab/dist/masklab.js";

console.log(await ask(load));
