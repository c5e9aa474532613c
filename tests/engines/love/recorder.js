import { fileURLToPath } from "node:url";
import { debianPackage } from "../../../scripts/lib/debian.js";
import { forLove } from "../../node/import/oracle/script-printers.js";
import * as draw from "../support/draw.js";
import { outcomesOf } from "../support/play.js";

const { enabled, group, mask, record, sensor, type } = draw;

function luaOf(value) {
  if (typeof value !== "object") return JSON.stringify(value);
  const entries = Array.isArray(value)
    ? value.map(luaOf)
    : Object.entries(value).map(([key, item]) => `${key} = ${luaOf(item)}`);
  return `{${entries.join(", ")}}`;
}

const listOf =
  (...fields) =>
  (random) =>
    fields.map((field) => field(random));
const categories = draw.usually(draw.someOf([1, 2, 3, 16]));
const raw = record({ setFilterData: listOf(mask(16), mask(16), group) });
const numbered = record({
  setGroupIndex: listOf(group),
  setCategory: categories,
  setMask: categories,
});
const calls = (random) => random.pick([raw, numbered, numbered])(random);

// The filters of a pair are read back from LÖVE, after its `calls`.
const unfiltered = record({ type, sensor, enabled });

export const tables = {
  pairs: record({ a: unfiltered, b: unfiltered, calls: draw.pairs(calls) }),
  queries: draw.queries(record({ type, ...draw.masks(16), group, sensor, enabled })),
};
export const targets = [["love", "lua"]];

export async function setUp() {
  await debianPackage("love", "11.4");
  const folder = fileURLToPath(new URL(".", import.meta.url));
  return async (games) => outcomesOf("love", [folder], { input: luaOf(games) });
}

export const programs = {
  path: "main.lua",
  print: forLove,
  play(texts, plays) {
    const folder = fileURLToPath(new URL("programs", import.meta.url));
    return outcomesOf("love", [folder, plays], { input: texts.join("\0") });
  },
};
