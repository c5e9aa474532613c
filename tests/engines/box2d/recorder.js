import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildNative } from "../../../scripts/lib/cmake.js";
import { buildDir } from "../../../scripts/lib/paths.js";
import { folderWith } from "../../support/command-line.js";
import { enabled, group, masks, pairs, queries, record, sensor, type } from "../support/draw.js";
import { outcomesOf } from "../support/play.js";

const FIELDS = ["category", "collision", "group", "sensor", "enabled"];

function callOf({ a, b, query, body }, game) {
  const create = (body) => {
    if (typeof body === "string") return `${game}::${body}`;
    const given = FIELDS.filter((key) => key in body).map((key) => `, .${key} = ${body[key]}`);
    return `Body{.type = b2_${body.type}Body${given.join("")}}`;
  };
  if (!query) return `observePair(${create(a)}, ${create(b)});`;
  const cast = typeof query === "string" ? `${game}::${query}` : "castPlainRay";
  return `observeQuery(${cast}, ${create(body)});`;
}

/** Needs the unpatched Box2D that the native build makes for the tests. */
export async function play(games) {
  // Each game gets a namespace, which its #include lines must stay out of.
  const isInclude = /^#include .*$/gm;
  const includes = new Set(games.flatMap(({ code = "" }) => code.match(isInclude) ?? []));
  const emitted = games.map(
    ({ code = "" }, index) => `namespace game${index} {\n${code.replace(isInclude, "")}}`,
  );
  const calls = games.flatMap(({ trials }, index) =>
    trials.map((trial) => callOf(trial, `game${index}`)),
  );
  const cwd = folderWith({
    "games.cpp": [...includes, ...emitted].join("\n"),
    "main.cpp": `#include "observe.h"\n#include "games.cpp"\nint main() {\n${calls.join("\n")}\n}`,
  });

  const native = join(buildDir, "native");
  const box2d = readdirSync(join(native, "sources")).find((name) => /^box2d-[\da-f]+$/.test(name));
  const headers = ["-isystem", join(native, "sources", box2d, "include")];
  const compile = (...args) =>
    execFileSync(process.env.CXX ?? "c++", [...headers, ...args], { cwd });
  // What `emit` writes must also stand alone, in the oldest C++ that Box2D supports.
  compile("-std=c++11", "-Wall", "-Wconversion", "-Werror", "-fsyntax-only", "games.cpp");
  const here = fileURLToPath(new URL(".", import.meta.url));
  compile("-std=c++20", "-I", here, "main.cpp", join(native, "libunpatched_box2d.a"), "-o", "main");
  return outcomesOf(join(cwd, "main"));
}

const body = record({ type, ...masks(16), group, sensor, enabled });

export const tables = { pairs: pairs(body), queries: queries(body) };
export const targets = [["box2d", "cpp"]];

export async function setUp() {
  await buildNative({ targets: ["unpatched_box2d"] });
  return play;
}
