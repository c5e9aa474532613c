import assert from "node:assert/strict";
import { test } from "node:test";
import { constants, deflateRawSync } from "node:zlib";
import markdownIt from "markdown-it";
import { marked } from "marked";
import { fuzzLinks } from "../fuzz/link.js";
import { importSource } from "../support/import-source.js";
import { SILENT_COIN } from "../support/scenes.js";

const { decodeFragment, encodeFragment } = await importSource("shell/site/share/link.ts");
const { elementSnippet, iframeSnippet, isLoopback, markdownMatrix } = await importSource(
  "shell/site/share/snippets.ts",
);

test("a link carries any text, right up to its limit", async () => {
  for (const scene of [SILENT_COIN, "盒子 🧱 </script>", "x".repeat(2 ** 20)]) {
    assert.deepEqual(await decodeFragment(encodeFragment({ scene }, "en"), "en"), { scene });
  }
  assert.throws(() => encodeFragment({ scene: "x".repeat(2 ** 20 + 1) }, "en"), /1 MB/);
});

test("a link that was cut short anywhere says that it is damaged", async () => {
  const link = encodeFragment({ scene: SILENT_COIN }, "en");
  for (let length = 2; length < link.length; length++) {
    await assert.rejects(decodeFragment(link.slice(0, length), "en"), /damaged/);
  }
});

const ODD_NAMES = [
  "a, b",
  "wall (left).",
  "敌人（大）",
  "*x_",
  "&pair=",
  '"</script>\n\n# {{% a %}} {% b %}',
];

test("a link carries the explained pair, whatever the names", async () => {
  for (const name of ODD_NAMES) {
    for (const linked of [
      { preset: "coin", pair: [name, "b"] },
      { scene: "{}", pair: ["a", name] },
    ]) {
      assert.deepEqual(await decodeFragment(encodeFragment(linked, "en"), "en"), linked);
    }
  }
});

test("a link opens with the punctuation that follows it in a sentence", async () => {
  const pair = ["hero", "coin (big)"];
  for (const linked of [{ preset: "coin" }, { scene: "{}" }, { scene: "{}", pair }]) {
    const link = `https://example.com/${encodeFragment(linked, "en")}`;
    for (const tail of [".", ").", "),", "?!", "...", "]", "':", '">', "）。"]) {
      const opened = await decodeFragment(new URL(link + tail).hash, "en");
      assert.equal(opened.scene ?? opened.preset, linked.scene ?? linked.preset, tail);
      if (/^[.,)?!\]']/.test(tail)) assert.deepEqual(opened.pair, linked.pair, tail);
    }
  }
});

test("a link whose pair is damaged still opens its scene", async () => {
  for (const pair of ["", "hero", "hero,%E6%9", "%,%"]) {
    assert.equal((await decodeFragment(`#preset=coin&pair=${pair}`, "en")).preset, "coin");
  }
});

test("a link of a later version says so", async () => {
  await assert.rejects(decodeFragment("#v2.AAAA", "en"), /newer masklab/);
});

test("a link that unpacks to a gigabyte is refused without being unpacked", async () => {
  const megabyte = deflateRawSync(Buffer.alloc(2 ** 20, " "), {
    finishFlush: constants.Z_FULL_FLUSH,
  });
  const bomb = Buffer.concat([Buffer.from([0x78, 0x9c]), ...Array(1024).fill(megabyte)]);
  const before = process.resourceUsage().maxRSS;
  await assert.rejects(decodeFragment(`#v1.${bomb.toString("base64url")}`, "en"), /1 MB/);
  assert.ok(process.resourceUsage().maxRSS - before < 200_000, "kilobytes");
});

test("mutated links open as what they hold, or are refused with a reason", async () => {
  const { outcomes } = await fuzzLinks(1, (runs) => runs < 1500);
  for (const kind of [/opened/, /bad scene/, /damaged/]) assert.match([...outcomes].join(), kind);
});

test("names stay text in a Markdown matrix", () => {
  const names = [
    "</script>",
    "a|b",
    "%s",
    "## x",
    "*b* `c` [d](e)",
    "\\",
    "www.example.com",
    "&amp;",
  ];
  const rows = names.map((name) => ({ name, cells: [{ brief: name }] }));
  const [table] = marked.lexer(markdownMatrix({ engine: "Matter", rows }));
  const textOf = ({ tokens }) =>
    tokens.map(({ type, text }) => (/text|escape/.test(type) ? text : type)).join("");
  assert.deepEqual(table.header.map(textOf), ["Matter", ...names]);
  assert.deepEqual(
    table.rows.map((row) => textOf(row[1])),
    names,
  );
});

const SITE = "https://example.com/masklab/";
const LOOK = { language: "zh-CN", panels: "world bits", height: 480 };
const ODD_SCENE = { bodies: ODD_NAMES.map((name) => ({ name })) };
const SHARED = {
  "a preset": { preset: "coin", pair: ["hero", "coin"] },
  "a scene": {
    scene: JSON.stringify(ODD_SCENE, null, 4).replace("\n", "\n\n"),
    pair: ODD_NAMES.slice(-2),
  },
};
const inPost = (snippet) =>
  markdownIt({ html: true, linkify: true, typographer: true }).render(
    `Before\n\n${snippet}\n\nAfter`,
  );

for (const [what, linked] of Object.entries(SHARED)) {
  test(`the element and the iframe of ${what} pass through CommonMark unchanged`, async () => {
    const fragment = encodeFragment(linked, "en");
    for (const snippet of [
      elementSnippet(SITE, linked, LOOK),
      iframeSnippet(SITE, fragment, LOOK),
    ]) {
      const blocks = snippet.replaceAll("\n\n", "\n");
      assert.equal(inPost(snippet), `<p>Before</p>\n${blocks}\n<p>After</p>\n`);
      assert.doesNotMatch(snippet, /\{[{%]/, "a site generator would run this as a template");
    }
  });

  test(`the link of ${what} is found whole in a Markdown sentence`, async () => {
    const link = SITE + encodeFragment(linked, "en");
    const [, href] = /href="(.*?)"/.exec(inPost(`(See ${link}).`));
    assert.deepEqual(
      await decodeFragment(new URL(href.replaceAll("&amp;", "&")).hash, "en"),
      linked,
    );
  });
}

test("the element's script holds the scene, with every name as it was", () => {
  const page = inPost(elementSnippet(SITE, SHARED["a scene"], LOOK));
  assert.deepEqual(JSON.parse(/application\/json">(.*?)<\/script>/s.exec(page)[1]), ODD_SCENE);
});

test("a Markdown matrix keeps its names through markdown-it", () => {
  const rows = ODD_NAMES.map((name) => ({ name, cells: [] }));
  const table = markdownMatrix({ engine: "Matter", rows });
  const heads = [...inPost(table).matchAll(/<th>(.*?)<\/th>/gs)].map(([, head]) => head);
  assert.deepEqual(heads, ["Matter", ...ODD_NAMES.map(markdownIt().utils.escapeHtml)]);
  assert.doesNotMatch(table, /\{[{%]/);
});

test("only an address of the reader's own machine counts as loopback", () => {
  const local = [
    "http://localhost:1/",
    "http://127.0.0.2/",
    "http://[::1]/",
    "http://a.localhost/",
  ];
  const remote = [
    "https://example.com/",
    "https://localhost.example.com/",
    "http://127.example.com/",
  ];
  assert.deepEqual([...local, ...remote].filter(isLoopback), local);
});
