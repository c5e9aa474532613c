// pymunk 7 runs on its own fork of Chipmunk, so it has its own tables.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { condaPrefix } from "../../../scripts/lib/conda.js";
import { forPymunk } from "../../node/import/oracle/script-printers.js";
import { body, filter } from "../chipmunk/recorder.js";
import { oneOf, pairs, record } from "../support/draw.js";
import { outcomesOf } from "../support/play.js";

const call = oneOf("segment_query", "segment_query_first");

export const tables = {
  pairs: pairs(body),
  queries: record({ query: record(filter), body, call }),
};
export const targets = [["chipmunk", "python"]];

async function python(script, input, ...args) {
  const missing = "Install micromamba, mamba or conda, to get pymunk.";
  const prefix = await condaPrefix("pymunk-7.1.0", ["pymunk=7.1.0", "python=3.12"], missing);
  const path = fileURLToPath(new URL(script, import.meta.url));
  return outcomesOf(join(prefix, "bin/python"), [path, ...args], { input: JSON.stringify(input) });
}

export const setUp = () => (games) => python("observe.py", games);

export const programs = {
  path: "game.py",
  print: forPymunk,
  play: (texts, plays) => python("play_programs.py", texts, plays),
};
