// Code as people copy it from posts and chats.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { importSources, languages } from "masklab/import";
import { root } from "../../../scripts/lib/paths.js";
import { masklab } from "../../support/command-line.js";
import { importSource } from "../../support/import-source.js";
import { NINE_LINES, THREE_BOXES } from "../../support/scenes.js";

const { sceneInPaste } = await importSource("shell/text/pasted-scene.ts");

const SNIPPETS = {
  cpp: NINE_LINES,
  swift: `enum Kind: UInt32 {
    case hero = 1
    case coin = 4
}
let coin = SKSpriteNode(imageNamed: "coin")
coin.physicsBody = SKPhysicsBody(circleOfRadius: 4)
coin.physicsBody?.categoryBitMask = Kind.coin.rawValue`,
  lua: `local coin = cc.PhysicsBody:createCircle(4)
local bits
if false then
  bits = 0x01
else
  bits = 0x04
end
coin:setCategoryBitmask(bits)`,
  gdscript: `extends Area2D
class_name Coin
func _ready():
    var kind = 2
    match kind:
        1:
            collision_layer = 8
        2:
            collision_layer = 4
    set_collision_mask_value(3, true)`,
  js: `const bits = {
  1: 0x02,
  2: 0x04,
};
const coin = Matter.Bodies.circle(0, 0, 8, {
  label: 'coin',
  collisionFilter: { category: bits[2], mask: 1 << 3 | 1, group: -1 }
});`,
};

const eachLine = (code, change) => code.split("\n").map(change).join("\n");

const WAYS = {
  "after a sentence": (code) => `Here is my code:\n${code}`,
  "after a heading": (code) => `## Boxes fall through\n${code}`,
  "after an underlined heading": (code) => `Collision masks\n===============\n${code}`,
  "between bold words": (code) => `**Code:**\n${code}\n**Thanks**`,
  "in a fence": (code, tag) => `\`\`\`${tag}\n${code}\n\`\`\``,
  "in a bare fence": (code) => `\`\`\`\n${code}\n\`\`\``,
  "in a fence of tildes": (code, tag) => `~~~ ${tag}\n${code}\n~~~\nAny ideas?`,
  "in a fence with the wrong tag": (code, tag) =>
    `\`\`\`${tag === "js" ? "" : "js"}\n${code}\n\`\`\``,
  "in a chat's fence": (code) => `[10:32] ann: so I did \`\`\`${code}\`\`\` and nothing happens`,
  "with only the closing fence": (code) => `${code}\n\`\`\`\nThis prints nothing`,
  "in a whole question": (code) =>
    `Hi all,\n\nI'm new to physics (version 3.17), and if I run this it doesn't work.\nMy code (simplified):\n\n${eachLine(code, (line) => `    ${line}`)}\n\n...\nfor some reason the boxes don't meet; see https://example.com/a?b\nThanks!\n\nShare\nEdit\nanswered Jan 5, 2019 at 10:32`,
  "in a Chinese question": (code) => `大家好，我的代码如下：\n${code}\n为什么没有碰撞？谢谢！`,
  "from a chat bot": (code, tag) => `Sure! Here’s how:\n\n${tag}\nCopy code\n${code}\nExplanation:`,
  quoted: (code) => `On Monday, Ann wrote:\n${eachLine(code, (line) => `> ${line}`)}`,
  "quoted twice, in a fence": (code) =>
    eachLine(`\`\`\`\n${code}\n\`\`\``, (line) => `> > ${line}`),
  "numbered by cat": (code) => eachLine(code, (line, i) => `${`${i + 7}`.padStart(6)}\t${line}`),
  "numbered as a list": (code) => eachLine(code, (line, i) => `${i + 1}. ${line}`),
  "numbered in a column": (code) => eachLine(code, (line, i) => `${`${i + 5}`.padEnd(3)}${line}`),
  "numbered by a compiler": (code) => eachLine(code, (line, i) => ` ${i + 41} | ${line}`),
  "numbered by grep": (code) => eachLine(code, (line, i) => `src/a.txt:${9 * i + 1}:${line}`),
  "with its numbers glued on": (code) => eachLine(code, (line, i) => `${i + 1}${line}`),
  "under its gutter": (code) => `${eachLine(code, (_, i) => i + 1)}\n${code}`,
  "with its gutter between the lines": (code) => eachLine(code, (line, i) => `${i + 1}\n${line}`),
  "as a diff": (code) => `@@ -0,0 +1,9 @@\n${eachLine(code, (line) => `+${line}`)}`,
  "with no-break spaces": (code) => `\u200b${code.replaceAll(" ", "\u00a0")}\u200b`,
  "through a blog's typography": (code) =>
    code
      .replace(/"(.*?)"/g, "“$1”")
      .replace(/'(.*?)'/g, "‘$1’")
      .replaceAll("0x", "0×")
      .replaceAll("-", "–"),
  "with full-width punctuation": (code) =>
    code.replace(/[();,]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0)),
  "as HTML": (code) =>
    `<p>Look:</p>\n<pre><code>${code.replaceAll("<", "&lt;").replaceAll(">", "&gt;")}</code></pre>`,
  "in a forum's tags": (code) => `[code]${code}[/code]`,
};

for (const [way, paste] of Object.entries(WAYS)) {
  test(`code reads the same ${way}`, async () => {
    for (const [tag, code] of Object.entries(SNIPPETS)) {
      const clean = await importSources([{ text: code }]);
      assert.ok(clean.scene.bodies[0].category > 0, tag);
      const text = paste(code, tag);
      const { scene, hints } = await importSources([{ text }]);
      assert.deepEqual({ scene, hints }, { scene: clean.scene, hints: clean.hints }, text);
    }
  });
}

const LINE = "hero->getPhysicsBody()->setCategoryBitmask(2);";

for (const text of [
  `Here is my code: ${LINE}`,
  `代码如下：${LINE}`,
  `- \`${LINE}\``,
  `Hero: \`${LINE}\``,
  `\`\`\`${LINE}\`\`\``,
  `* ${LINE}`,
  `${LINE} // but why doesn't the hero fall?`,
]) {
  test(`code that shares its line is read: ${text}`, async () => {
    const { scene, hints } = await importSources([{ text }]);
    assert.deepEqual([scene.bodies[0].name, scene.bodies[0].category, hints], ["hero", 2, []]);
  });
}

test("lines keep their numbers, and code that is left out gets a hint", async () => {
  const text = `# Help
I also tried \`hero->getPhysicsBody()->setCollisionBitmask(0)\` but it fails.
\`\`\`diff
-hero->getPhysicsBody()->setGroup(1);
+${LINE}
\`\`\`
\`\`\`console
mask = 7
\`\`\``;
  const { scene, sources, hints } = await importSources([{ text }]);
  assert.deepEqual(scene.bodies, (await importSources([{ text: LINE }])).scene.bodies);
  assert.equal(sources.hero.fields.category.line, 5);
  assert.deepEqual(
    hints.map(({ code, line }) => `${line} ${code}`),
    ["2 not-code", "4 removed-line", "8 not-code"],
  );
});

test("no line of the sample games is taken for prose", async () => {
  const { readPaste } = await importSource("shell/import/files/paste/index.ts");
  const { textOf } = await importSource("shell/import/files/decoding.ts");
  const folder = join(root, "tests/data/import");
  const paths = readdirSync(folder, { recursive: true }).filter((path) =>
    /\.(cpp|h|m|swift|java|lua|gd|js|ts|py|tscn)$/.test(path),
  );
  assert.ok(paths.length > 20);
  const tokens = ({ text }) => text.replace(/^\s*#+( .*)?$/gm, "").match(/\w+/g);
  for (const path of paths) {
    const file = textOf(path, readFileSync(join(folder, path)));
    assert.deepEqual(tokens(readPaste(path, file).code), tokens(file), path);
  }
});

test("the language can be chosen, by any of its names", async () => {
  // `^` is a power in Lua, and this looks like C++.
  const text = "hero:getPhysicsBody():setCategoryBitmask(2 ^ 3);".replace(":set", " :set");
  const categoryIn = async (file) =>
    (await importSources([{ text, ...file }], { engine: "cocos" })).scene.bodies[0]?.category;
  assert.notEqual(await categoryIn({}), 8);
  for (const file of [{ language: "lua" }, { language: "Lua" }, { path: "snippet.lua" }])
    assert.equal(await categoryIn(file), 8);
  for (const language of ["C++", "cpp", "cc"])
    assert.equal((await importSources([{ text: LINE, language }])).scene.bodies.length, 1);
  assert.ok(languages.some(({ id, label }) => id === "objc" && label === "Objective-C"));
  await assert.rejects(categoryIn({ language: "cobol" }), /files\[0\]\.language: .*"cobol".*lua/);

  const run = (name) => masklab(["import", "-", "--code-language", name], { input: text });
  assert.equal(JSON.parse(run("lua").stdout).bodies[0].name, "hero");
  assert.match(run("cobol").stderr, /--code-language: /);
});

test("a post reads from standard input", () => {
  const { stdout } = masklab(["import", "-"], { input: WAYS["in a whole question"](NINE_LINES) });
  assert.equal(stdout, masklab(["import", "-"], { input: NINE_LINES }).stdout);
  assert.equal(JSON.parse(stdout).bodies.length, 3);
});

test("a scene is found in a post, on the lines where it stands, and is not imported", async () => {
  const scene = JSON.stringify(THREE_BOXES, undefined, 2);
  const ways = [
    "after a sentence",
    "between bold words",
    "in a fence",
    "in a chat's fence",
    "quoted",
  ];
  const posts = [...ways, "with no-break spaces"].map((way) => WAYS[way](scene, "json"));
  for (const text of [scene, `${scene}\nThanks!`, scene.replace(/"(.*?)"/g, "“$1”"), ...posts]) {
    assert.deepEqual(JSON.parse(sceneInPaste(text)), THREE_BOXES, text);
    await assert.rejects(importSources([{ text }]), /a scene already/);
  }
  assert.match(sceneInPaste(`One\nTwo\n${scene}`), /^\n\n\{/);
  assert.equal(sceneInPaste('{"bodies": ['), '{"bodies": [');
  for (const code of [...Object.values(SNIPPETS), `const level =\n${scene};`])
    assert.equal(sceneInPaste(code), undefined);
});
