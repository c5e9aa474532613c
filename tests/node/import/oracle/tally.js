import assert from "node:assert/strict";
import { importSources } from "masklab/import";
import { FILTER } from "./programs.js";

/** ORACLE_RUNS and ORACLE_SEED make a longer or another run. */
export const settings = {
  numRuns: Number(process.env.ORACLE_RUNS ?? 100),
  seed: Number(process.env.ORACLE_SEED ?? 1),
};

/** Each program is run this often, with other run-time inputs. */
export const PLAYS = 6;

/** Counts the fields that the importer knew, of those that came out the same in every play. */
export class Tally {
  steady = 0;
  known = 0;

  async compare(path, text, plays, defaults) {
    const { scene, complete } = await importSources([{ path, text }]);
    assert.equal(scene.bodies.length, 1, text);
    const [body] = scene.bodies;
    assert.ok(complete, text);
    for (const field of FILTER) {
      const seen = [...new Set(plays.map((play) => play[field] ?? 0))];
      if (seen.length === 1) this.steady++;
      if (body.unknown?.includes(field)) continue;
      assert.deepEqual([body[field] ?? defaults[field]], seen, `${field} of\n${text}`);
      this.known++;
    }
  }

  /** Throws if too little was known. */
  summary() {
    assert.ok(this.known > this.steady / 2, "to say unknown throughout would pass too easily");
    return `${settings.numRuns} programs: ${this.known} of ${this.steady} steady fields known`;
  }
}
