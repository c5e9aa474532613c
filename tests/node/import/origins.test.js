import assert from "node:assert/strict";
import { test } from "node:test";
import { internals } from "./internals.js";

const { evaluateProject, lower, Machine, parserFor, Physics, READERS, readSources, trailOf } =
  internals;

/** The category of the one body that a file makes. */
async function categoryIn(path, text) {
  const reading = readSources([{ path, text }], "en");
  let step = reading.next();
  while (!step.done) step = reading.next();
  const [source] = step.value.sources;
  const reader = READERS.find(({ id }) => id === "cocos2d-x");
  const machine = new Machine(reader.framework, (owner) => new Physics(reader, owner));
  machine.program.add(lower(source, source.format, await parserFor(source.format.grammar))[0]);
  Array.from(evaluateProject(machine, []));
  return machine.host.initial(machine.host.colliders[0], "category");
}

test("a value leads from the argument that set a field back to its constants' definitions", async () => {
  const text = `#define WALL 0x8
const int HERO = 1 << 1;
void init() { int bits; bits = HERO | WALL; PhysicsBody::createBox(s)->setCategoryBitmask(bits); }`;
  const spelled = (value) =>
    trailOf(value).flatMap(({ span }) => (span ? text.slice(span.start, span.end) : []));
  const category = await categoryIn("a.cpp", text);
  assert.deepEqual(spelled(category), ["bits", "bits = HERO | WALL", "HERO | WALL"]);
  const { op, operands } = trailOf(category).at(-1);
  assert.equal(op, "|");
  assert.deepEqual(operands.map(spelled), [
    ["HERO", "1 << 1"],
    ["WALL", "0x8"],
  ]);
});
