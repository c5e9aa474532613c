import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "masklab";
import { SILENT_COIN, THREE_BOXES } from "../../support/scenes.js";

const lab = await load();

test("judge agrees with every observed run of the real engines", () => {
  const engines = lab.engines.filter(({ evidence }) => evidence === "observed");
  assert.ok(engines.length >= 6);
  for (const { id } of engines) {
    const table = new URL(`../../engines/${id}/pairs.jsonl`, import.meta.url);
    for (const line of readFileSync(table, "utf8").trim().split("\n")) {
      const { a, b, calls, ...observed } = JSON.parse(line);
      const { aAffected, bAffected, notifies } = lab.judge(id, a, b);
      assert.deepEqual({ aAffected, bAffected, notifies }, observed, `${id}: ${line}`);
    }
  }
});

test("a reason carries the operands of its AND, as unsigned numbers", () => {
  const { reasons } = lab.judge("spritekit", { collision: -1 }, { category: 1 << 31 });
  const operands = reasons.flatMap((reason) => reason.operands);
  assert.deepEqual(
    operands.find(({ maskOf, maskField }) => maskOf === "a" && maskField === "collision"),
    {
      maskOf: "a",
      maskField: "collision",
      mask: 0xffffffff,
      categoryOf: "b",
      categoryField: "category",
      category: 0x80000000,
      result: 0x80000000,
    },
  );
});

test("the matrix has each pair once, and says what explain says", () => {
  const VERDICT = ["aAffected", "bAffected", "notifies", "aHears", "bHears"];
  const bodies = [...THREE_BOXES.bodies, { name: "area", sensor: true, collision: 2 }];
  for (const { id: engine } of lab.engines) {
    const expected = bodies.flatMap(({ name: a }, i) =>
      bodies.slice(i).map(({ name: b }) => {
        const explanation = lab.explain({ engine, bodies }, a, b);
        return { a, b, ...Object.fromEntries(VERDICT.map((key) => [key, explanation[key]])) };
      }),
    );
    assert.deepEqual(lab.matrix({ engine, bodies }), expected);
  }
});

test("a verdict that hangs on an unknown field is marked, and its wish is undecided", () => {
  const scene = {
    bodies: [{ name: "a", unknown: ["collision"] }, { name: "b" }],
    expect: [{ a: "a", b: "b", collide: true }],
  };
  assert.deepEqual(
    lab.matrix(scene).map((row) => row.unknown),
    [true, true, undefined],
  );
  const { ok, failures } = lab.check(scene);
  assert.deepEqual([ok, failures[0].undecided], [false, true]);
});

test("the edits of a lint finding mend the scene", () => {
  const scene = lab.parse(SILENT_COIN);
  assert.equal(lab.check(scene).ok, false);
  for (const { body, field, to } of lab.lint(scene)[0].edits) {
    scene.bodies.find(({ name }) => name === body)[field] = to;
  }
  assert.deepEqual(lab.check(scene), { ok: true, failures: [] });
});

test("engines give their width, their fields and the defaults of those", () => {
  const { bits, fields, defaults } = lab.engines.find(({ id }) => id === "box2d");
  assert.equal(bits, 16);
  assert.deepEqual(fields, ["category", "collision", "group", "sensor", "type", "enabled"]);
  assert.deepEqual(defaults, {
    category: 1,
    collision: 0xffff,
    group: 0,
    sensor: false,
    type: "dynamic",
    enabled: true,
  });
});

test("two instances keep their own languages", async () => {
  const chinese = await load({ lang: "zh-Hans" });
  assert.match(chinese.check(SILENT_COIN).failures[0].message, /\p{Script=Han}/u);
  assert.doesNotMatch(lab.check(SILENT_COIN).failures[0].message, /\p{Script=Han}/u);
  assert.throws(
    () => chinese.parse({ bodies: [{ name: "a", angle: Number.NaN }] }),
    /\p{Script=Han}/u,
  );
});

test("editing a preset does not change the next one read", () => {
  const before = JSON.stringify(lab.presets);
  lab.presets[0].scene.bodies.pop();
  assert.equal(JSON.stringify(lab.presets), before);
});
