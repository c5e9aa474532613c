// Holds the importer to a real engine, on random programs. It must agree, or say that it does not know.
import fc from "fast-check";
import { programs } from "../../node/import/oracle/programs.js";
import { PLAYS, settings, Tally } from "../../node/import/oracle/tally.js";

/** `play` runs each text `PLAYS` times, and gives the filter that each run left. */
export async function compareImports({ path, print, play }, defaults) {
  const texts = fc.sample(programs, settings).map(print);
  const plays = await play(texts, PLAYS);
  const [tally, differences] = [new Tally(), []];
  for (const [i, text] of texts.entries())
    await tally
      .compare(path, text, plays.slice(i * PLAYS, (i + 1) * PLAYS), defaults)
      .catch(({ actual, expected, message }) =>
        differences.push({ actual, expected, code: message }),
      );
  return { count: texts.length, differences, note: differences.length === 0 && tally.summary() };
}
