// solve, fix, emit and port on as many kinds as a scene may have.
import { load } from "masklab";
import { Random } from "../support/random.js";
import { printTable, timed } from "./support/measure.js";

const LAYERS = 8;
const WISHES = 5;
const lab = await load();

/** Kinds on a few layers, with wishes against what five pairs do now. */
function layered(count, nameOf = (index) => `kind${index}`) {
  const random = new Random(1);
  const bodies = Array.from({ length: count }, (_, index) => ({
    name: nameOf(index),
    category: 1 << (index % LAYERS),
    collision: random.below(1 << LAYERS),
  }));
  const expect = Array.from({ length: WISHES }, (_, wish) => {
    const [a, b] = [bodies[2 * wish], bodies[2 * wish + 1]];
    return { a: a.name, b: b.name, collide: !lab.judge("box2d", a, b).collides };
  });
  return { engine: "box2d", bodies, expect };
}

function row(name, work, describe) {
  let result;
  const seconds = timed(() => (result = work())) / 1000;
  return [name, seconds.toFixed(2), describe(result)];
}

const repair = ({ ok, edits, sideEffects }) =>
  ok ? `${edits.length} edits, ${sideEffects.length} other pairs changed` : "GAVE UP";

const rows = [400, 1000].flatMap((count) => {
  const scene = layered(count);
  return [
    row(
      `solve, ${count} kinds`,
      () => lab.solve(scene),
      ({ ok }) => (ok ? "solved" : "GAVE UP"),
    ),
    row(`fix, ${count} kinds`, () => lab.fix(scene), repair),
    row(`keepOtherPairs, ${count} kinds`, () => lab.fix(scene, { keepOtherPairs: true }), repair),
  ];
});

const named = layered(1000, (index) => `${"prefix".repeat(10)}${index}`);
const oneWay = { engine: "spritekit", bodies: named.bodies };
const losses = (port) => `${port.losses.length} losses`;
rows.push(
  row(
    "emit, 1,000 long names",
    () => lab.emit(named),
    (code) => `${code.length} characters`,
  ),
  row("port, 1,000 long names", () => lab.port(named, "godot4"), losses),
  row("port of one-way pairs, 1,000 long names", () => lab.port(oneWay, "box2d"), losses),
);
printTable(
  `Many kinds on ${LAYERS} layers, with ${WISHES} wishes`,
  ["Call", "Seconds", "Result"],
  rows,
);
console.log(`Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB\n`);
