import { timed } from "./measure.js";

const WARM_UP_STEPS = 20;
const STEPS_A_TURN = 20;

function entrant(create, scene) {
  const world = create(scene);
  const result = { world, milliseconds: 0, events: 0 };
  const hear = (a, b) => {
    if (a !== b) result.events++;
  };
  result.run = (from, steps) => {
    const changes = Array.from({ length: steps }, (_, i) => scene.changesAt?.(from + i) ?? []);
    result.milliseconds += timed(() => {
      for (const ofThisStep of changes) {
        for (const { index, mask } of ofThisStep) world.setMask(index, mask);
        world.step(hear);
      }
    });
  };
  return result;
}

/**
 * Steps each [create, scene] in turns, so that all meet the same noise. Gives for each the
 * milliseconds and the events of a step, and the scene's stack error if it has one.
 */
export function race(entries, steps) {
  for (const [create, scene] of entries) {
    const warmUp = entrant(create, scene);
    warmUp.run(0, WARM_UP_STEPS);
    warmUp.world.dispose();
  }
  const entrants = entries.map(([create, scene]) => entrant(create, scene));
  for (let step = 0; step < steps; step += STEPS_A_TURN) {
    for (const { run } of entrants) run(step, STEPS_A_TURN);
  }
  return entrants.map(({ world, milliseconds, events }, index) => {
    const error = entries[index][1].stackError?.(world.positionOf);
    world.dispose();
    return { milliseconds: milliseconds / steps, events: events / steps, ...error };
  });
}
