// Random programs that work out one body's filter. They are trees, which printers.js spells out.
//
// A program has four variables, an object with two fields, a list of three, and the body's filter.
// `input` is a number that is known only at run time, and `tweak` a function that is not imported.
import fc from "fast-check";

export const VARIABLES = ["a", "b", "c", "d"];
export const FILTER = ["category", "collision", "group"];

const node = (kind, parts = {}) =>
  fc.record({ kind: fc.constant(kind), ...parts }, { noNullPrototype: true });
const weighted = (options, ...choices) =>
  fc.oneof(options, ...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));

const variable = node("variable", { name: fc.constantFrom(...VARIABLES) });
const literal = node("number", {
  value: fc.oneof(fc.nat(8), fc.constantFrom(16, 255, 256, 0x7fff, 0xffff, 0x7fffffff)),
});

const { place, value } = fc.letrec((tie) => ({
  place: weighted(
    { maxDepth: 2, depthIdentifier: "value" },
    [5, variable],
    [2, node("field", { name: fc.constantFrom("x", "y") })],
    [2, node("item", { index: tie("value") })],
    [2, node("filter", { name: fc.constantFrom("category", "collision") })],
  ),
  value: weighted(
    { maxDepth: 3, depthIdentifier: "value" },
    [6, literal],
    [8, tie("place")],
    [1, node("input")],
    [
      6,
      node("binary", {
        op: fc.constantFrom("|", "&", "^", "+", "-", "<", "==", "&&", "||"),
        left: tie("value"),
        right: tie("value"),
      }),
    ],
    [
      2,
      node("shift", { op: fc.constantFrom("<<", ">>"), left: tie("value"), right: tie("value") }),
    ],
    [
      1,
      node("divide", {
        op: fc.constantFrom("/", "%"),
        left: tie("value"),
        by: fc.integer({ min: 1, max: 5 }),
      }),
    ],
    [1, node("unary", { op: fc.constantFrom("~", "!", "-"), operand: tie("value") })],
    [1, node("choice", { test: tie("value"), yes: tie("value"), no: tie("value") })],
  ),
}));

const test = fc.oneof(value, node("input"));

const { block } = fc.letrec((tie) => ({
  block: fc.array(tie("statement"), { maxLength: 3, depthIdentifier: "statement" }),
  statement: weighted(
    { maxDepth: 3, depthIdentifier: "statement" },
    [
      16,
      node("assign", {
        target: place,
        op: fc.constantFrom("=", "=", "|=", "^=", "+=", "&="),
        value,
      }),
    ],
    [4, node("if", { test, yes: tie("block"), no: tie("block") })],
    [
      3,
      node("repeat", {
        count: fc.oneof(fc.nat(3), fc.constant("input")),
        counter: variable,
        body: tie("block"),
      }),
    ],
    [1, node("each", { into: variable, body: tie("block") })],
    [
      2,
      node("switch", {
        subject: test,
        cases: fc.array(tie("block"), { minLength: 1, maxLength: 3 }),
      }),
    ],
    [
      3,
      node("jump", { how: fc.constantFrom("break", "continue", "outer", "return", "throw"), test }),
    ],
    [2, node("try", { body: tie("block"), handler: tie("block"), cleanup: tie("block") })],
    [2, node("closure", { copies: fc.boolean(), body: tie("block"), between: tie("block") })],
    [1, node("shadow", { name: fc.constantFrom(...VARIABLES), value, body: tie("block") })],
    [2, node("alias", { target: place, between: tie("block"), value })],
    [1, node("swap", { left: variable, right: place })],
    [1, node("copy", { value })],
    [1, node("reverse")],
    [1, node("tweak", { what: fc.constantFrom("object", "list", "throws") })],
  ),
}));

export const programs = fc.record({
  types: fc.array(fc.constantFrom("int", "unsigned", "uint8_t", "int16_t", "uint16_t"), {
    minLength: 4,
    maxLength: 4,
  }),
  starts: fc.array(fc.nat(9), { minLength: 4, maxLength: 4 }),
  blocks: fc.array(block, { minLength: 2, maxLength: 5 }),
  results: fc.tuple(place, place, place),
});
