// solve and fix, on 32 kinds with a wish on every pair.
import { load } from "masklab";
import { Random, wishesOf } from "../support/random.js";
import { median, printTable, timed } from "./support/measure.js";

const KINDS = 32;
const SCENES = 9;
const lab = await load();

function wishedScene(engine, random) {
  const anyMask = () => (random.below(2 ** 32) | random.below(2 ** 32)) >>> 0;
  const bodies = Array.from({ length: KINDS }, (_, index) => ({
    name: `kind${index}`,
    category: 2 ** index,
    collision: anyMask(),
    ...(engine.fields.includes("contact") && { contact: anyMask() }),
    ...(engine.fields.includes("events") && { events: random.below(2) === 0 }),
  }));
  // `true` wishes that both respond, so a one-way pair has to name its body.
  const matrix = lab.matrix({ engine: engine.id, bodies });
  const expect = wishesOf(matrix).map((wish, index) => {
    const { a, b, aAffected, bAffected } = matrix[index];
    return aAffected === bAffected ? wish : { ...wish, collide: aAffected ? a : b };
  });
  return { engine: engine.id, bodies, expect };
}

function timeSolve(scene) {
  const blank = { ...scene, bodies: scene.bodies.map(({ name }) => ({ name })) };
  return timed(() => succeed(lab.solve(blank)));
}

function timeFix(scene, random) {
  const broken = structuredClone(scene);
  for (let edit = 0; edit < 3; edit++) {
    random.pick(broken.bodies)[random.pick(["category", "collision"])] = random.below(2 ** 32);
  }
  return timed(() => succeed(lab.fix(broken)));
}

/** Three edits would do, and `fix` may take twice that and two more to mend odd values. */
function succeed({ ok, message, edits = [] }) {
  if (!ok || edits.length > 8) throw new Error(message ?? `It took ${edits.length} edits.`);
}

const rows = lab.engines
  .filter(({ bits, layered }) => bits >= KINDS && !layered)
  .map((engine) => {
    const random = new Random(1);
    const scenes = Array.from({ length: SCENES }, () => wishedScene(engine, random));
    const columns = [timeSolve, timeFix].map((time) => scenes.map((scene) => time(scene, random)));
    return [
      engine.id,
      ...columns.map((times) => `${median(times).toFixed(0)} (${Math.max(...times).toFixed(0)})`),
    ];
  });
printTable(
  `${KINDS} kinds: the median (and the worst) of ${SCENES} scenes`,
  ["Rules", "solve, ms", "fix, ms"],
  rows,
);
