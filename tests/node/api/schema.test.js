// The schema cannot see names or read expressions. In all else it must agree with the reader.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv";
import { load, MaskLabError } from "masklab";

const read = (url) => readFileSync(new URL(url, import.meta.url), "utf8");
const schema = JSON.parse(read("../../../dist/scene.schema.json"));
const fitsSchema = new Ajv({ allowUnionTypes: true }).compile(schema);
const lab = await load();
const released = lab.parse(read("../../data/compatibility/scene-v1.json"));
const laterFields = {
  include: 1,
  exclude: 2,
  priority: 1,
  sensorEvents: true,
  monitorable: false,
  enabled: false,
};
const filter = {
  category: 1,
  collision: 2,
  group: 1,
  types: ["static"],
  sensors: true,
  solids: false,
};
const everyField = lab.parse({
  ...released,
  bodies: [...released.bodies, { name: "later", ...laterFields }],
  queries: [{ name: "ray", ...filter, from: [0, 0], to: [1, 1], unknown: ["types"] }],
  expect: [...released.expect, { query: "ray", body: { category: "0x01" }, hits: true }],
  ignore: [{ code: "unused-bit", bodies: ["later"] }],
});

function isRead(scene) {
  try {
    return Boolean(lab.parse(scene));
  } catch (error) {
    if (error instanceof MaskLabError) return false;
    throw error;
  }
}

const keysOf = (objects) => [...new Set(objects.flatMap(Object.keys))].sort();

test("the schema has the fields of a scene that uses them all, and the engines", () => {
  const { body, query, wish, queryWish } = schema.definitions;
  assert.deepEqual(keysOf([schema.properties]), keysOf([everyField]));
  assert.deepEqual(keysOf([body.properties]), keysOf(everyField.bodies));
  assert.deepEqual(keysOf([query.properties]), keysOf(everyField.queries));
  assert.deepEqual(keysOf([wish.properties, queryWish.properties]), keysOf(everyField.expect));
  assert.deepEqual(
    schema.properties.engine.anyOf[0].enum,
    lab.engines.map(({ id }) => id),
  );
});

test("every preset fits the schema", () => {
  for (const scene of [everyField, ...lab.presets.map((preset) => preset.scene)]) {
    assert.ok(fitsSchema(scene), JSON.stringify(fitsSchema.errors));
  }
});

const EDGES = [0.01, 1, 10000, 20000, 100000, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1];
const NUMBERS = [0, 0.009, 1.5, ...EDGES.flatMap((edge) => [edge, edge + 1, -edge, -edge - 1])];
const VALUES = [
  ...[null, true, {}, [], [[1]], [1, 2, 3], ["type"], Array(32).fill(null), Array(33).fill(null)],
  ...["all", "0x03", "static", "Static", "godot4", { box: [1, 1], circle: 1 }, { ring: 1 }],
  ...NUMBERS.flatMap((n) => [n, [0, n], { circle: n }, { box: [1, n] }]),
];

const PLACES = [
  [schema.properties, (part) => ({ bodies: [], ...part })],
  [schema.definitions.body.properties, (part) => ({ bodies: [{ name: "x", ...part }] })],
  [
    schema.definitions.query.properties,
    (part) => ({ bodies: [], queries: [{ name: "x", from: [0, 0], to: [1, 1], ...part }] }),
  ],
  [
    schema.definitions.wish.properties,
    (part) => ({ bodies: [{ name: "x" }], expect: [{ a: "x", b: "x", ...part }] }),
  ],
];

test("the schema and the reader agree on each field with each kind of value", () => {
  for (const [properties, sceneWith] of PLACES) {
    for (const key of [...Object.keys(properties), "colour"]) {
      for (const value of VALUES) {
        const scene = sceneWith({ [key]: value });
        const hasWords = [value].flat().some((item) => typeof item === "string");
        if (hasWords && !isRead(scene)) continue;
        assert.equal(fitsSchema(scene), isRead(scene), JSON.stringify(scene));
      }
    }
  }
});
