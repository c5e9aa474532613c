import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "masklab";
import { SILENT_COIN, utf16 } from "../../support/scenes.js";

const lab = await load();
const CLEAN = SILENT_COIN.replaceAll("hero", "勇者😀");

const SAME_SCENE = {
  "UTF-8 bytes": Buffer.from(CLEAN),
  "an ArrayBuffer": new TextEncoder().encode(CLEAN).buffer,
  "a byte order mark": Buffer.from(`\uFEFF${CLEAN}`),
  "a byte order mark in a string": `\uFEFF${CLEAN}`,
  "UTF-16": utf16(CLEAN),
  "big-endian UTF-16": utf16(CLEAN, { bigEndian: true }),
  "UTF-16 without a mark": utf16(CLEAN, { mark: false }),
  "big-endian UTF-16 without a mark": utf16(CLEAN, { bigEndian: true, mark: false }),
  CRLF: CLEAN.replaceAll("\n", "\r\n"),
  "CR alone": CLEAN.replaceAll("\n", "\r"),
  "block comments": CLEAN.replaceAll(",", " /* , */,"),
  "trailing commas": CLEAN.replaceAll(" }", ", }").replace('"coin"]', '"coin",]'),
  "an engine's alias in another case": CLEAN.replace("cocos2d-x", "Cocos"),
};

for (const [form, file] of Object.entries(SAME_SCENE)) {
  test(`a file with ${form} reads as the clean one does`, () => {
    assert.deepEqual(lab.parse(file), lab.parse(CLEAN));
  });
}

const GBK_NAME = [0xd3, 0xc2, 0xd5, 0xdf];
const NOT_TEXT = [
  ["GBK", Buffer.from([...Buffer.from('{\n "bodies": [{ "name": "'), ...GBK_NAME, 0x22]), 2, 24],
  ["Latin-1", Buffer.from('{ "bodies": [{ "name": "café" }] }', "latin1"), 1, 28],
  ["UTF-32", Buffer.from([0xff, 0xfe, 0, 0, 0x7b, 0, 0, 0, 0x7d, 0, 0, 0]), 1, 1],
  ["UTF-16 cut in half a character", utf16("{\n}").subarray(0, -1), 2, 1],
];

for (const [encoding, bytes, line, column] of NOT_TEXT) {
  test(`a file in ${encoding} is refused at the first wrong byte`, () => {
    assert.throws(() => lab.parse(bytes), { reason: /UTF-8/, line, column });
  });
}

test("a replacement character of the file's own is no damage", () => {
  const file = Buffer.from('{ "bodies": [{ "name": "\uFFFD" }] }');
  assert.equal(lab.parse(file).bodies[0].name, "\uFFFD");
});

test("a missing mask stays missing, and stringify keeps the spelling of the others", () => {
  assert.deepEqual(lab.parse(SILENT_COIN).bodies[1], { name: "coin", category: 2, collision: 0 });
  assert.match(
    lab.stringify(SILENT_COIN),
    /"name": "coin", "category": "1 << 1", "collision": "none" }/,
  );
});

test("rewrite carries an edit of the parsed scene into its text", () => {
  const scene = lab.parse(SILENT_COIN);
  scene.bodies[1].contact = 1;
  assert.equal(
    lab.rewrite(SILENT_COIN, scene),
    SILENT_COIN.replace('"none"', '"none", "contact": "player"'),
  );
});

test("locate finds each body and wish", () => {
  const at = (line, column) => ({ line, column });
  assert.deepEqual(lab.locate(SILENT_COIN), { bodies: [at(7, 5), at(8, 5)], expect: [at(10, 14)] });
  assert.deepEqual(lab.locate('\uFEFF{"bodies":[{"name":"勇"},{"name":"b"}]}').bodies, [
    at(1, 12),
    at(1, 25),
  ]);
});
