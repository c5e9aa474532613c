// The code that `emit` writes, on the real engines that are at hand. `npm run record` runs the rest.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "masklab";
import { Language, Parser } from "web-tree-sitter";
import { dist } from "../../../scripts/lib/paths.js";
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

await Parser.init();

/** The importer's grammars, where the name is not the language's. */
const GRAMMARS = { c: "cpp", csharp: "c_sharp" };

// For the engines that no package provides, this is as far as a test can go.
for (const { id } of lab.engines) {
  for (const { id: language } of lab.languages(id)) {
    test(`the ${language} for ${id} has no syntax error`, async () => {
      const grammar = join(dist, "grammars", `${GRAMMARS[language] ?? language}.wasm`);
      const parser = new Parser().setLanguage(await Language.load(grammar));
      for (const scene of scenesFor(lab, id, SEED, 8)) {
        const code = lab.emit(scene, language);
        assert.equal(parser.parse(code).rootNode.hasError, false, code);
      }
    });
  }
}
