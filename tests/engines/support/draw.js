// Random rows for the tables. They depend on the seed and the recorder alone, not on masklab.
import { defined } from "./method.js";

export const TYPES = ["static", "kinematic", "dynamic"];

// A field is a function from a Random to a value, or to undefined for the engine's default.
export const oneOf =
  (...values) =>
  (random) =>
    random.pick(values);
export const oneIn = (count) => (random) => random.below(count) === 0;
export const rarely = (field) => (random) => (random.below(4) === 0 ? field(random) : undefined);
export const usually = (field) => (random) => (random.below(8) > 0 ? field(random) : undefined);
export const someOf = (values) => (random) => values.filter(() => random.below(2) === 0);

/** Mixes a few bits, so that matches and misses are both common, or has all `width` of them. */
export function mask(width, bits = [0, 1, 2, width - 1]) {
  return (random) =>
    random.below(10) === 0
      ? 2 ** width - 1
      : someOf(bits)(random).reduce((sum, bit) => sum + 2 ** bit, 0);
}

export const masks = (...shape) => ({
  category: usually(mask(...shape)),
  collision: usually(mask(...shape)),
});

export const type = oneOf("dynamic", "dynamic", ...TYPES);
export const group = oneOf(0, 0, 0, 0, 0, 1, 1, -1, -1, 2);
export const sensor = oneIn(5);
export const enabled = (random) => (random.below(16) === 0 ? false : undefined);

/** An object with a value for each field. It is itself a field. */
export const record = (fields) => (random) =>
  defined(Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, field(random)])));

export const pairs = (body) => record({ a: body, b: body });
export const queries = (body, query = record({})) => record({ query, body });
