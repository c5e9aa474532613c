// The judge against the real engines, on cases that are in no table.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "masklab";
import { drawQuery } from "../engines/support/emitted.js";
import { observe } from "../engines/support/method.js";
import { Random, SEED } from "../support/random.js";
import { REAL_ENGINES } from "../support/real-engines.js";

const lab = await load();
const CASES = 2000;
const QUERIES = 500;

for (const [id, real] of Object.entries(REAL_ENGINES)) {
  test(`the judge agrees with the real ${id} on ${CASES} random pairs`, () => {
    const engine = lab.engines.find((each) => each.id === id);
    const random = new Random(SEED);
    const outcomes = new Set();
    for (let done = 0; done < CASES; ) {
      const scene = random.scene(engine, 2);
      // There the real result depends on which body is made first, and lint says so.
      if (lab.lint(scene).some(({ code }) => code === "creation-order")) continue;
      const { aAffected, bAffected, notifies } = lab.judge(id, ...scene.bodies);
      const [a, b] = scene.bodies;
      const observed = observe(real, { a, b });
      assert.deepEqual(
        { aAffected, bAffected, notifies },
        observed,
        JSON.stringify({ scene, observed }),
      );
      outcomes.add(JSON.stringify(observed));
      done++;
    }
    assert.ok(outcomes.size >= 5, "the cases are varied");
  });

  test(`hits agrees with the real ${id} on ${QUERIES} random queries`, () => {
    const engine = lab.engines.find((each) => each.id === id);
    const random = new Random(SEED);
    for (let done = 0; done < QUERIES; done++) {
      const trial = { query: drawQuery(engine.bits)(random), body: random.body(engine, "thing") };
      const { hits } = lab.hits(id, trial.query, trial.body);
      assert.deepEqual({ hits }, observe(real, trial), JSON.stringify(trial));
    }
  });
}
