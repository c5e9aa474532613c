// A table is a file of JSON lines. Each row is a trial, with what the engine did in it.
import { readFileSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { Random } from "../../support/random.js";
import { parseLines } from "./play.js";

const ROWS = 400;

const fileOf = (id, name) => new URL(`../${id}/${name}.jsonl`, import.meta.url);

export const readTable = (id, name) => parseLines(readFileSync(fileOf(id, name), "utf8"));

export function writeTable(id, name, rows) {
  writeFileSync(fileOf(id, name), rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
}

const trialOf = ({ aAffected, bAffected, notifies, hits, ...trial }) => trial;

async function rowsOf(play, trials) {
  const outcomes = await play([{ trials }]);
  return trials.map((trial, index) => {
    // An engine may tell what a body's fields came to.
    const { a, b, ...outcome } = outcomes[index];
    return { ...trial, ...(a && { a: { ...trial.a, ...a }, b: { ...trial.b, ...b } }), ...outcome };
  });
}

export function drawTable(play, drawTrial, seed) {
  const random = new Random(seed);
  return rowsOf(
    play,
    Array.from({ length: ROWS }, () => drawTrial(random)),
  );
}

function compare(expected, observed) {
  const differences = expected
    .map((row, index) => ({ line: index + 1, expected: row, observed: observed[index] }))
    .filter((each) => !isDeepStrictEqual(each.expected, each.observed));
  return { count: expected.length, differences };
}

/** Runs the trial of each row again. Resolves to their number, and those that came out differently. */
export const replay = async (play, rows) => compare(rows, await rowsOf(play, rows.map(trialOf)));

/** Likewise, but holds the rows to masklab's rules. */
export function judge(lab, engine, rows) {
  const judged = rows.map((row) => {
    if (row.query) return { ...row, hits: lab.hits(engine, row.query, row.body).hits };
    const { aAffected, bAffected, notifies } = lab.judge(engine, row.a, row.b);
    return { ...row, aAffected, bAffected, notifies };
  });
  return compare(judged, rows);
}
