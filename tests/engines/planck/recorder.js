import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { npmPackage } from "../../../scripts/lib/npm.js";
import { enabled, group, masks, pairs, queries, record, sensor, type } from "../support/draw.js";
import { playInNode } from "../support/play.js";
import { driverFor } from "./driver.js";

// Bit 16 is the first that the default mask lacks.
const body = record({ type, ...masks(32, [0, 1, 16, 31]), group, sensor, enabled });

export const tables = { pairs: pairs(body), queries: queries(body) };
export const targets = [
  ["planck", "javascript"],
  ["box2d", "javascript"],
];

export async function setUp() {
  const planck = pathToFileURL(join(await npmPackage("planck", "1.5.0"), "dist/planck.mjs")).href;
  return playInNode(driverFor(await import(planck)), { planck });
}
