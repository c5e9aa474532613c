import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "masklab";
import { buildDir } from "../../scripts/lib/paths.js";
import { play, scripts } from "../support/replay.js";

const lab = await load();

function playNatively({ scene, lines }) {
  const input = [JSON.stringify(scene), ...lines.map((line) => line.join(" "))].join("\n");
  const output = execFileSync(join(buildDir, "native/masklab_replay"), {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  return JSON.stringify(
    output
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  );
}

for (const script of scripts(lab)) {
  test(`${script.id} gives the same events and hashes natively and in Node`, () => {
    assert.equal(play(lab, script), playNatively(script));
  });
}

test("the hash changes when one bit of one mask does", () => {
  for (const { scene } of lab.presets) {
    const { name } = scene.bodies[0];
    const hashWith = (mask) =>
      play(lab, {
        scene,
        lines: [
          ["collision", name, mask],
          ["step", 1],
        ],
      });
    assert.notEqual(hashWith(1), hashWith(3));
  }
});
