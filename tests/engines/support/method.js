// How a JavaScript engine is observed; docs/evidence.md describes the method. The engines in other
// languages repeat it in their `observe` files. This file also runs in a browser.
//
// A driver adapts one engine:
//   side                                 the length of a metre in the engine's units (1)
//   create(world, body, x)               makes a body of a scene
//   cast(world, query, x1, y1, x2, y2)   lists what a query of a scene hits
//   open()                               a new world: { world, launch, speedOf, step, connect?, close? }
// `step` tells whether the engine has notified.

export const STEP = 1 / 60;

/** Without the undefined values, so that the engine's own defaults hold for those. */
export const defined = (object) =>
  Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined));

function observePair(session, side, bodies) {
  bodies.forEach((body, index) => void session.launch(body, index ? -side : side));
  const before = bodies.map(session.speedOf);
  let notifies = false;
  for (let count = 0; count < 10; count++) notifies = session.step() || notifies;
  const [aAffected, bAffected] = bodies.map(
    (body, index) => Math.abs(session.speedOf(body) - before[index]) > 0.05 * side,
  );
  return { aAffected, bAffected, notifies };
}

/**
 * Runs `{ a, b }` or `{ query, body }`. Each is written as in a scene, or is the name of a function
 * in `game`, a module that `emit` wrote.
 */
export function observe(driver, trial, game) {
  const { side = 1 } = driver;
  const session = driver.open();
  const { world } = session;
  const create = (body, x) =>
    typeof body === "string" ? game[body](world, x, 0) : driver.create(world, body, x);
  try {
    if (!trial.query) {
      const bodies = [create(trial.a, -0.45 * side), create(trial.b, 0.45 * side)];
      session.connect?.(bodies, trial, game);
      return observePair(session, side, bodies);
    }
    const { query, body } = trial;
    create(body, 0);
    session.step(); // Some engines find a body only after a step.
    const ray = [-2 * side, 0, 2 * side, 0];
    const found =
      typeof query === "string" ? game[query](world, ...ray) : driver.cast(world, query, ...ray);
    return { hits: found.length > 0 };
  } finally {
    session.close?.();
  }
}
