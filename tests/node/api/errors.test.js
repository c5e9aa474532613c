import assert from "node:assert/strict";
import { test } from "node:test";
import { load, MaskLabError } from "masklab";
import { THREE_BOXES } from "../../support/scenes.js";

const lab = await load();
const withBody = (fields) => ({ bodies: [{ name: "a" }, { name: "b", ...fields }] });
const circular = withBody({});
circular.bodies[1].shape = circular;

const WRONG_CALLS = [
  ["NaN", () => lab.parse(withBody({ collision: Number.NaN })), "bodies[1].collision", /NaN/],
  [
    "Infinity",
    () => lab.parse(withBody({ position: [0, 1 / 0] })),
    "bodies[1].position[1]",
    /Infinity/,
  ],
  [
    "a misspelt constant",
    () => lab.judge("box2d", { category: undefined }, {}),
    "a.category",
    /undefined/,
  ],
  ["a function", () => lab.lint(withBody({ contact: () => 1 })), "bodies[1].contact", /function/],
  ["a Set", () => lab.matrix({ bodies: new Set() }), "bodies", /Set/],
  ["a scene that was not awaited", () => lab.check(Promise.resolve()), "", /Promise/],
  ["a cycle", () => lab.parse(circular), "bodies[1].shape", /itself/],
  ["a 33rd bit", () => lab.judge("box2d3", {}, { category: 2 ** 32 }), "b.category", /32/],
  [
    "a 33rd bit as a BigInt",
    () => lab.judge("box2d3", {}, { category: 1n << 32n }),
    "b.category",
    /32/,
  ],
  ["no scene", () => lab.matrix(), "", /undefined/],
  ["a body that is null", () => lab.judge("matter", null, {}), "a", /object/],
  ["an engine that is no string", () => lab.judge(3, {}, {}), "engine", /string/],
  ["a misspelt engine", () => lab.judge("spritkit", {}, {}), "engine", /spritekit/],
  ["a misspelt field", () => lab.judge("matter", { colision: 1 }, {}), "a.colision", /"collision"/],
  ["a misspelt body", () => lab.explain(THREE_BOXES, "box1", "bx2"), "b", /"box2"/],
];

for (const [what, call, path, reason] of WRONG_CALLS) {
  test(`${what} is refused with its path, and the instance goes on working`, () => {
    assert.throws(call, MaskLabError);
    assert.throws(call, { name: "MaskLabError", path, reason });
    assert.throws(call, (error) => !("line" in error));
    assert.equal(lab.matrix(THREE_BOXES).length, 6);
  });
}

test("an error in text has a line, and a column in code points", () => {
  const text = '{ "bodies": [\r\n  { "name": "😀勇者", "collision": "1 || 2" }\r\n] }';
  assert.throws(() => lab.parse(text), {
    path: "bodies[0].collision",
    line: 2,
    column: 33,
    message: /^2:33: bodies\[0\]\.collision: /,
  });
});

test("load refuses a language that is no string", async () => {
  await assert.rejects(load({ lang: 7 }), { name: "MaskLabError", path: "lang" });
});

test("other errors are no MaskLabError", () => {
  for (const value of [new Error("x"), null, "MaskLabError"]) {
    assert.equal(value instanceof MaskLabError, false);
  }
});
