import * as draw from "../support/draw.js";
import { playInNode } from "../support/play.js";
import { driver } from "./driver.js";

const { mask, masks, oneIn, rarely, record, usually } = draw;

const body = record({
  type: draw.type,
  ...masks(16),
  sensor: draw.sensor,
  events: usually(draw.oneOf(true, true, false)),
  solverCategory: rarely(mask(16)),
  solverMask: rarely(mask(16)),
  allTypes: oneIn(4),
  enabled: draw.enabled,
});
const query = record({
  ...masks(16),
  types: rarely(draw.someOf(draw.TYPES)),
  sensors: rarely(oneIn(2)),
  solids: rarely(oneIn(2)),
});

export const tables = { pairs: draw.pairs(body), queries: draw.queries(body, query) };
export const targets = [["rapier", "javascript"]];
export const setUp = async () => playInNode(driver);
