import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { importSources, shouldSkip } from "masklab/import";
import { folderWith, masklab } from "../../support/command-line.js";
import { utf16 } from "../../support/scenes.js";
import { internals } from "./internals.js";
import { filesIn } from "./projects.js";
import { savedCopies } from "./spans.js";

const body = (name) => `const ${name} = Matter.Bodies.circle(0, 0, 4);`;

const summary = ({ scene, skipped }) => ({
  bodies: scene.bodies.map(({ name }) => name).sort(),
  skipped: Object.fromEntries(skipped.map(({ path, code }) => [path, code])),
});
const importIn = (cwd) => summary(JSON.parse(masklab(["import", ".", "--json"], { cwd }).stdout));

const GAME = {
  "hero.js": body("hero"),
  "out/door.js": body("door"),
  "external/gate.js": body("gate"),
  "build/copy.js": body("copy"),
  "node_modules/a/demo.js": body("demo"),
};

const PROJECTS = [
  [
    "without a .gitignore, folders are judged by their names",
    GAME,
    {
      bodies: ["hero"],
      skipped: {
        "build/": "build",
        "external/": "vendored",
        "node_modules/": "vendored",
        "out/": "build",
      },
    },
  ],
  [
    "with a .gitignore, a game's own out/ and external/ are read",
    {
      ...GAME,
      ".gitignore": "\uFEFF/build\r\n# notes\r\ngenerated/\r\n*.old.js\r\n*.log\r\n",
      "generated/ghost.js": body("ghost"),
      "hero.old.js": body("old"),
      "run.log": "",
    },
    {
      bodies: ["door", "gate", "hero"],
      skipped: {
        "build/": "build",
        "generated/": "ignored",
        "hero.old.js": "ignored",
        "node_modules/": "vendored",
      },
    },
  ],
  [
    "a deeper .gitignore has the last word, in its own folder only",
    {
      ".gitignore": utf16("gen/\n"),
      "a/.gitignore": "!gen/\n/wall.js\n",
      "a/gen/coin.js": body("coin"),
      "a/wall.js": body("ghost"),
      "b/gen/copy.js": body("copy"),
      "b/wall.js": body("wall"),
    },
    {
      bodies: ["coin", "wall"],
      skipped: { "a/wall.js": "ignored", "b/gen/": "ignored" },
    },
  ],
];

for (const [name, files, expected] of PROJECTS) {
  test(name, async () => {
    const folder = folderWith(files);
    assert.deepEqual(importIn(folder), expected, "the command line");
    assert.deepEqual(summary(await importSources(filesIn(folder))), expected, "importSources");
  });
}

test("the repository's .gitignore counts in a folder of it, but a folder that is named is read", () => {
  const repository = folderWith({
    ".git/HEAD": "",
    ".gitignore": "/src/old.js\ngen/\n",
    "src/old.js": body("old"),
    "src/out/door.js": body("door"),
    "gen/deep/coin.js": body("coin"),
  });
  assert.deepEqual(importIn(join(repository, "src")), {
    bodies: ["door"],
    skipped: { "old.js": "ignored" },
  });
  assert.deepEqual(importIn(join(repository, "gen")), { bodies: ["coin"], skipped: {} });
});

test("shouldSkip judges a path alone", () => {
  assert.deepEqual(shouldSkip("a\\out\\b.js"), { path: "a/out/", code: "build" });
  assert.deepEqual(shouldSkip("lib/Box2D/Common/a.h"), {
    path: "lib/Box2D/Common/",
    code: "vendored",
  });
  assert.equal(shouldSkip("src/hero.js"), undefined);
});

test("a name reads the same in UTF-8, UTF-16 and GBK", async () => {
  const [before, after] = ['Matter.Bodies.circle(0, 0, 4, { label: "', '" });'];
  const text = `${before}金币${after}`;
  const gbk = Buffer.concat([
    Buffer.from(before),
    Buffer.from([0xbd, 0xf0, 0xb1, 0xd2]),
    Buffer.from(after),
  ]);
  for (const bytes of [Buffer.from(text), utf16(text), utf16(text, { mark: false }), gbk])
    assert.deepEqual(summary(await importSources([{ path: "a.js", bytes }])).bodies, ["金币"]);
});

test("a comment in some other encoding leaves the code after it intact", async () => {
  for (const comment of [
    "// caf\xe9\n",
    "/* caf\xe9*/",
    "/* \xe92*/",
    "// \xa92\n",
    "/* \xff\xe9 */",
  ]) {
    const bytes = Buffer.from(comment + body("hero"), "latin1");
    assert.deepEqual(
      summary(await importSources([{ path: "a.js", bytes }])).bodies,
      ["hero"],
      comment,
    );
  }
});

test("a scene's values have spans", () => {
  const scene =
    '[node name="金币😀" type="Area2D"]\ncollision_layer = 33 \nscript = ExtResource("2")\n';
  for (const { source, textAt, how } of savedCopies("coin.tscn", scene)) {
    const { properties } = internals.readSections(source.code).at(-1);
    assert.deepEqual(
      properties.map(({ span }) => textAt(span)),
      ["33", 'ExtResource("2")'],
      how,
    );
  }
});

test("a library in one large header is skipped, and a game's own large header is read", async () => {
  const filler = "// More of the same.\n".repeat(12_000);
  const made = (name) => `void ${name}Setup() { auto ${name} = PhysicsBody::createCircle(1); }`;
  const { scene, skipped } = await importSources([
    { path: "json.h", text: `// Licensed under the MIT License.\n${filler}${made("stray")}` },
    { path: "level.h", text: `// MIT License\n#include "cocos2d.h"\n${filler}${made("hero")}` },
  ]);
  assert.deepEqual(
    scene.bodies.map(({ name }) => name),
    ["hero"],
  );
  assert.deepEqual(
    skipped.map(({ path, code }) => [path, code]),
    [["json.h", "vendored"]],
  );
});
