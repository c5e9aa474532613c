import { group, masks, oneOf, pairs, queries, record, sensor } from "../support/draw.js";
import { playInNode } from "../support/play.js";
import { driver } from "./driver.js";

const type = oneOf("dynamic", "dynamic", "dynamic", "static");
const body = record({ type, ...masks(32), group, sensor });

export const tables = { pairs: pairs(body), queries: queries(body) };
export const targets = [["matter", "javascript"]];
export const setUp = async () => playInNode(driver);
