import * as draw from "../support/draw.js";
import { playInNode } from "../support/play.js";
import { driver } from "./driver.js";

const { masks, record, usually } = draw;

const wideMask = usually((random) => {
  const bits = draw.someOf([0n, 32n, 53n, 63n])(random);
  return `0x${bits.reduce((sum, bit) => sum | (1n << bit), 0n).toString(16)}`;
});
const events = usually(draw.oneOf(true, true, false));

const bodyWith = (filter) => (random) => {
  const { type, group, sensor, enabled } = draw;
  const body = record({ type, ...filter, group, sensor, events, sensorEvents: events, enabled })(
    random,
  );
  // What a body without a category does in a positive group depends on which was made first.
  return Number(body.category) === 0 && body.group > 0 ? { ...body, group: 0 } : body;
};
const body = bodyWith(masks(32));

export const tables = {
  pairs: draw.pairs(body),
  "pairs-wide": draw.pairs(bodyWith({ category: wideMask, collision: wideMask })),
  queries: draw.queries(body, record(masks(32))),
};
export const targets = [];
export const setUp = async () => playInNode(driver);
