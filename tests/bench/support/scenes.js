// The benchmarks' scenes, in a form that every engine of ../peers builds alike: unit boxes at a
// density of 1, inside static walls, filtered by Box2D's rule, and stepped by 1/60 s.
import { Random } from "../../support/random.js";

export const FRICTION = 0.4;
export const STEP = 1 / 60;
const ROWS = 20;
const KINDS = 16;
const ALL = 0xffff;

function walls(width) {
  const wall = { fixed: true, sensor: false, vx: 0, vy: 0, category: ALL, mask: ALL };
  return [
    { ...wall, x: width / 2, y: -1, width: width + 4, height: 2 },
    { ...wall, x: -3, y: 41, width: 2, height: 80 },
    { ...wall, x: width + 3, y: 41, width: 2, height: 80 },
  ];
}

function grid(count, describe) {
  const columns = count / ROWS;
  const box = { width: 1, height: 1, vx: 0, vy: 0, category: 1, mask: ALL };
  return Array.from({ length: count }, (_, index) => ({
    ...box,
    fixed: false,
    sensor: false,
    ...describe(index % columns, Math.floor(index / columns)),
  }));
}

/** Boxes in 20 rows, laid like bricks, so that each rests on two others. */
export function pile({ count = 2000, sleep = false } = {}) {
  const boxes = grid(count, (column, row) => ({
    x: 0.5 + 1.05 * column + 0.25 * (row % 2),
    y: 0.5 + 1.02 * row,
  }));
  const topRow = [...boxes.keys()].slice(-count / ROWS);
  return {
    bodies: [...boxes, ...walls((1.05 * count) / ROWS)],
    gravity: -10,
    sleep,
    /** How far the top row ends from where perfect physics would leave it, in centimetres. */
    stackError(positionOf) {
      const mean = (measure) =>
        (100 * topRow.reduce((sum, index) => sum + measure(index), 0)) / topRow.length;
      return {
        sinking: mean((index) => ROWS - 0.5 - positionOf(index)[1]),
        drift: mean((index) => Math.abs(positionOf(index)[0] - boxes[index].x)),
      };
    },
  };
}

/** Boxes of 16 kinds, thrown about. Each collides with its own kind alone, and notifies of that. */
export function swarm({ count = 2000, changes = 0 } = {}) {
  const random = new Random(1);
  const anyKind = () => 1 << Math.floor(random.next() * KINDS);
  const boxes = grid(count, (column, row) => {
    const kind = anyKind();
    const [vx, vy] = [12 * random.next() - 6, 12 * random.next()];
    return { x: 1 + 1.5 * column, y: 1 + 1.5 * row, vx, vy, category: kind, mask: kind };
  });
  const change = () => {
    const index = Math.floor(random.next() * count);
    return { index, mask: boxes[index].category | anyKind() };
  };
  const script = [];
  return {
    bodies: [...boxes, ...walls((1.5 * count) / ROWS)],
    gravity: -10,
    sleep: false,
    events: true,
    /** The same for every engine: each makes a body see one other kind, in place of the last. */
    changesAt: (step) => (script[step] ??= Array.from({ length: changes }, change)),
  };
}

/** Sensors of 16 kinds that drift through each other, and notify of every overlap. */
export function sensors({ count = 2000 } = {}) {
  const random = new Random(2);
  const bodies = grid(count, (column, row) => ({
    x: 1.5 * column,
    y: 1.5 * row,
    vx: 4 * random.next() - 2,
    vy: 4 * random.next() - 2,
    category: 1 << Math.floor(random.next() * KINDS),
    sensor: true,
  }));
  return { bodies, gravity: 0, sleep: false, events: true };
}
