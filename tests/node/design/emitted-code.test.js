// The code that `emit` writes, on the real engines that are at hand. `npm run record` runs the rest.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "masklab";
import { play as playBox2d } from "../../engines/box2d/recorder.js";
import { runEmitted, scenesFor } from "../../engines/support/emitted.js";
import { playInNode } from "../../engines/support/play.js";
import { SEED } from "../../support/random.js";
import { REAL_ENGINES } from "../../support/real-engines.js";

const lab = await load();

const TARGETS = [
  ["box2d", "cpp", playBox2d],
  ...["matter", "box2d", "rapier"].map((id) => [id, "javascript", playInNode(REAL_ENGINES[id])]),
];

for (const [id, language, play] of TARGETS) {
  test(`the ${language} for ${id} does on the real engine what masklab says`, async () => {
    const { count, differences } = await runEmitted(
      lab,
      play,
      scenesFor(lab, id, SEED, 24),
      language,
    );
    assert.deepEqual(differences, []);
    assert.ok(count >= 240);
  });
}
