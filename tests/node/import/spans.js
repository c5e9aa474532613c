// Checks that spans point at the right bytes, however a file was saved.
import assert from "node:assert/strict";
import { test } from "node:test";
import { utf16 } from "../../support/scenes.js";
import { internals } from "./internals.js";

const { lower, parserFor, READERS, readSources, walk } = internals;

const GB18030 = { 金: [0xbd, 0xf0], 币: [0xb1, 0xd2], "😀": [0x94, 0x39, 0xfc, 0x36] };

const SAVES = [
  ["utf-8", (text) => text],
  ["utf-8", (text) => Buffer.from(`\uFEFF${text}`)],
  ["utf-16le", (text) => utf16(text)],
  ["utf-16be", (text) => utf16(text, { bigEndian: true, mark: false })],
  [
    "gb18030",
    (text) => Buffer.from([...text].flatMap((letter) => GB18030[letter] ?? letter.charCodeAt(0))),
  ],
];

/** The file in each encoding and with each line end: its source, and what a span of it holds. */
export function* savedCopies(path, text) {
  for (const [encoding, save] of SAVES) {
    for (const lineEnd of ["\n", "\r\n"]) {
      const saved = save(text.replaceAll("\n", lineEnd));
      const reading = readSources(
        [{ path, [typeof saved === "string" ? "text" : "bytes"]: saved }],
        "en",
      );
      let step = reading.next();
      while (!step.done) step = reading.next();
      const textAt = (span) => {
        assert.equal(span.path, path);
        const bytes = Buffer.from(saved).subarray(span.start, span.end);
        return new TextDecoder(encoding, { fatal: true, ignoreBOM: true })
          .decode(bytes)
          .replaceAll(lineEnd, "\n");
      };
      yield {
        source: step.value.sources[0],
        textAt,
        how: `${encoding} ${JSON.stringify(lineEnd)}`,
      };
    }
  }
}

/** `text` may hold 金, 币 and 😀. Each of `expected` is a node's kind and its text: "number 4". */
export function testSpans(path, text, expected) {
  test(`spans in ${path} point at their text, in every encoding and with either line end`, async () => {
    const macros = READERS.find(({ id }) => id === "cocos2d-x").macros;
    for (const { source, textAt, how } of savedCopies(path, text)) {
      const [unit, errors] = lower(
        source,
        source.format,
        await parserFor(source.format.grammar),
        macros,
      );
      assert.deepEqual(
        errors.map((error) => error.text),
        [],
        how,
      );
      const found = [];
      const visit = (node) => {
        if (node.span) found.push(`${node.kind} ${textAt(node.span)}`);
        if (node.kind === "macro") walk(node.parse(), visit);
      };
      walk(unit.body, visit);
      assert.deepEqual(
        expected.filter((entry) => !found.includes(entry)),
        [],
        `${how}: ${found.join(" ; ")}`,
      );
    }
  });
}
