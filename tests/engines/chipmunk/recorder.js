import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { debianPackage } from "../../../scripts/lib/debian.js";
import { folderWith } from "../../support/command-line.js";
import { masks, oneOf, pairs, queries, record, sensor, type } from "../support/draw.js";
import { outcomesOf } from "../support/play.js";

function structOf(name, part) {
  if (typeof part === "string") return `EMITTED_${name.toUpperCase()}(${part})`;
  const fields = Object.entries(part).map(([key, value]) =>
    key === "type"
      ? `.type = CP_BODY_TYPE_${value.toUpperCase()}`
      : `.${key} = {cpTrue, ${+value}}`,
  );
  return `(${name}){${fields.join(", ")}}`;
}

const callOf = ({ a, b, query, body }) =>
  query
    ? `observeQuery(${structOf("Query", query)}, ${structOf("Body", body)});`
    : `observePair(${structOf("Body", a)}, ${structOf("Body", b)});`;

// A program for each game, since C has no namespaces.
function playOne({ code = "", trials }) {
  const main = `${code}\n#include "observe.h"\nint main(void) {\n${trials.map(callOf).join("\n")}\n}`;
  const cwd = folderWith({ "main.c": main });
  const flags = [
    "-std=c11",
    "-Wall",
    "-Werror",
    "-I",
    fileURLToPath(new URL(".", import.meta.url)),
  ];
  execFileSync(process.env.CC ?? "cc", [...flags, "main.c", "-lchipmunk", "-lm", "-o", "main"], {
    cwd,
  });
  return outcomesOf(join(cwd, "main"));
}

export const filter = { ...masks(32), group: oneOf(0, 0, 0, 1, 1, 2) };
export const body = record({ type, ...filter, sensor });
const query = record({ ...filter, sensors: oneOf(undefined, false) });

export const tables = { pairs: pairs(body), queries: queries(body, query) };
export const targets = [["chipmunk", "c"]];

export async function setUp() {
  await debianPackage("libchipmunk-dev", "7.0.3");
  return async (games) => games.flatMap(playOne);
}
