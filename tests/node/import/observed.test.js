// The calls that were made on the real engines, written out as a game would make them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { bodiesOf, importGame } from "./games.js";

const rowsOf = (table) =>
  readFileSync(new URL(`../../engines/${table}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("LÖVE's setters give the filters that LÖVE reported", async () => {
  const filterOf = ({ category = 1, collision = 0xffff, group = 0 }) => [
    category,
    collision,
    group,
  ];
  const fixture = (name, calls) => [
    `local ${name} = love.physics.newFixture(love.physics.newBody(world, 0, 0), shape)`,
    ...Object.entries(calls).map(([setter, args]) => `${name}:${setter}(${args})`),
  ];
  for (const { a, b, calls } of rowsOf("love/pairs")) {
    const text = [...fixture("left", calls.a), ...fixture("right", calls.b)].join("\n");
    const { left, right } = bodiesOf(await importGame({ "main.lua": text }));
    assert.deepEqual([left, right].map(filterOf), [a, b].map(filterOf), text);
  }
});
