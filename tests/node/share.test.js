import assert from "node:assert/strict";
import { test } from "node:test";
import { constants, deflateRawSync } from "node:zlib";
import { marked } from "marked";
import { fuzzLinks } from "../fuzz/link.js";
import { importSource } from "../support/import-source.js";
import { SILENT_COIN } from "../support/scenes.js";

const { decodeFragment, encodeFragment } = await importSource("shell/site/share/link.ts");
const { isLoopback, markdownMatrix } = await importSource("shell/site/share/snippets.ts");

test("a link carries any text, right up to its limit", async () => {
  for (const scene of [SILENT_COIN, "盒子 🧱 </script>", "x".repeat(2 ** 20)]) {
    assert.deepEqual(await decodeFragment(await encodeFragment({ scene }, "en"), "en"), { scene });
  }
  await assert.rejects(encodeFragment({ scene: "x".repeat(2 ** 20 + 1) }, "en"), /1 MB/);
});

test("a link that was cut short anywhere says that it is damaged", async () => {
  const link = await encodeFragment({ scene: SILENT_COIN }, "en");
  for (let length = 2; length < link.length; length++) {
    await assert.rejects(decodeFragment(link.slice(0, length), "en"), /damaged/);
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
