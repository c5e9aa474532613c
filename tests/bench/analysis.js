// The matrix and the lint of as many bodies as a scene may have.
import { load } from "masklab";
import { median, printTable, timed } from "./support/measure.js";

const lab = await load();

// Multiplying by a large odd number scatters the bits, so that no two bodies are alike.
const scattered = (value) => Math.imul(value + 1, 0x9e3779b1) >>> 0;
const bodies = Array.from({ length: lab.limits.sceneBodies }, (_, index) => ({
  name: `body${index}`,
  category: 2 ** (index % 32),
  collision: scattered(index),
  contact: scattered(scattered(index)),
}));

const rows = ["cocos2d-x", "spritekit", "box2d", "godot4"].map((engine) => [
  engine,
  ...[lab.matrix, lab.lint].map((call) =>
    median([0, 1, 2].map(() => timed(() => call({ engine, bodies })))).toFixed(0),
  ),
]);
printTable(
  `A scene of ${bodies.length} different bodies`,
  ["Rules", "matrix, ms", "lint, ms"],
  rows,
);
