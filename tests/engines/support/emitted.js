// Random scenes go in, code comes out, and the real engine must do what masklab says of the scenes.
import { isDeepStrictEqual } from "node:util";
import { Random, wishesOf } from "../../support/random.js";
import { masks, oneIn, oneOf, rarely, record, someOf, TYPES } from "./draw.js";

/** With every field, since the code must also ignore those that the engine lacks. */
export const drawQuery = (bits) =>
  record({
    ...masks(bits),
    group: rarely(oneOf(1, 2)),
    types: rarely(someOf(TYPES)),
    sensors: rarely(oneIn(2)),
    solids: rarely(oneIn(2)),
  });

/**
 * Every second scene has masks that `solve` wrote. The others have top bits and odd masks, and now
 * and then names for their bits.
 */
export function scenesFor(lab, id, seed, count) {
  const random = new Random(seed);
  const engine = lab.engines.find((each) => each.id === id);
  return Array.from({ length: count }, (_, index) => {
    const scene = random.scene(engine, 4);
    for (const body of scene.bodies) if (random.below(3) === 0) body.shape = { circle: 0.5 };
    if (index % 4 === 1) scene.categories = ["hero", "玩家", "class"];
    const queries = ["rayA", "rayB"].map((name) => ({ name, ...drawQuery(engine.bits)(random) }));
    if (index % 2) return { ...scene, queries };
    const bodies = scene.bodies.map(({ name, type }) => ({ name, type }));
    const expect = wishesOf(lab.matrix(scene));
    return { ...lab.solve({ engine: id, bodies, expect }).scene, queries };
  });
}

function functionFor(verb, name, language) {
  if (language === "python") return `${verb}_${name.replace(/[A-Z]/g, "_$&").toLowerCase()}`;
  return verb + name[0].toUpperCase() + name.slice(1);
}

/** Resolves to the number of trials, and those in which the engine differs from masklab. */
export async function runEmitted(lab, play, scenes, language) {
  const create = (name) => functionFor("create", name, language);
  const games = scenes.map((scene) => ({
    code: lab.emit(scene, language),
    cases: [
      ...lab.matrix(scene).map(({ a, b, aAffected, bAffected, notifies }) => ({
        trial: { a: create(a), b: create(b) },
        expected: { aAffected, bAffected, notifies },
      })),
      ...lab.queryMatrix(scene).map(({ query, body, hits }) => ({
        trial: { query: functionFor("cast", query, language), body: create(body) },
        expected: { hits },
      })),
    ],
  }));
  const outcomes = await play(
    games.map(({ code, cases }) => ({ code, trials: cases.map(({ trial }) => trial) })),
  );
  const cases = games.flatMap(({ code, cases }) => cases.map((each) => ({ ...each, code })));
  const differences = cases
    .map((each, index) => ({ ...each, observed: outcomes[index] }))
    .filter(({ expected, observed }) => !isDeepStrictEqual(expected, observed));
  return { count: cases.length, differences };
}
