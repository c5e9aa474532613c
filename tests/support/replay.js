// Scripts of steps and edits, to play on each platform and compare.
import { Random, SEED } from "./random.js";

const STEPS = 10_000;
const TURNS = 50;

/** Large enough for the world to move its bodies about in memory. */
const LARGE = {
  id: "a world of 3,000 bodies",
  scene: {
    bodies: [
      { name: "crate", count: 2950, category: 1 },
      { name: "ball", count: 50, category: 2, contact: 1, shape: { circle: 0.4 } },
    ],
  },
  lines: [
    ["step", 40],
    ["remove", "crate"],
    ["step", 40],
  ],
};

/** Every preset and a random scene of every engine, each with its edits, and a large one. */
export function scripts(lab) {
  const random = new Random(SEED);
  const crowds = lab.engines.map((engine) => {
    const scene = random.scene(engine, 8);
    for (const body of scene.bodies) {
      const size = () => 0.3 + random.next();
      body.shape = random.below(3) ? { box: [size(), size()] } : { circle: size() / 2 };
      Object.assign(body, { angle: 6 * random.next(), count: 1 + random.below(3) });
    }
    return { id: `a crowd in ${engine.id}`, scene };
  });
  const small = [...lab.presets, ...crowds].map(({ id, scene }) => {
    const names = scene.bodies.map(({ name }) => name);
    const lines = Array.from({ length: TURNS }, () => [
      ["step", STEPS / TURNS],
      [random.pick(["category", "collision", "contact"]), random.pick(names), random.mask()],
      ["push", random.pick(names), 8 * random.next() - 4, 8 * random.next()],
    ]).flat();
    return { id, scene, lines: [...lines, ["remove", names[0]], ["step", 1]] };
  });
  return [...small, LARGE];
}

/** As tests/programs/replay.cpp does. It closes over nothing, so that a page can run it too. */
export function play(lab, { scene, lines }) {
  const world = lab.createWorld(scene);
  const record = [];
  for (const [command, operand, ...numbers] of lines) {
    if (command === "step") {
      for (const { type, a, b, step, point, normal } of world.step(operand)) {
        record.push([type, a, b, step, ...point, ...normal]);
      }
      record.push(world.hash());
    } else if (command === "remove") world.remove(operand);
    else if (command === "push") world.body(operand).applyImpulse(numbers);
    else world.body(operand).set(command, numbers[0]);
  }
  world.dispose();
  return JSON.stringify(record);
}
