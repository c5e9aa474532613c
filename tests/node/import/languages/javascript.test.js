import { testSpans } from "../spans.js";
import { testCategories } from "./cases.js";

const program = (before, value) => `${before}
const hero = Matter.Bodies.circle(0, 0, 4, { collisionFilter: { category: ${value} } });`;

testCategories("level.js", program, [
  ["|| gives an operand", "const options = {};", "options.category || 8", 8],
  ["division is not whole", "", "(3 / 2) * 4", 6],
  ["undefined selects a default", "function bits(n = 4) { return n; }", "bits(undefined)", 4],
  [
    "a function's prototype holds its methods",
    "function Kind() {}\nKind.prototype.bits = function () { return 16; };",
    "new Kind().bits()",
    16,
  ],
]);
testCategories("level.ts", program, [
  [
    "a type converts nothing",
    "enum Kind { Hero = 1 << 9 }\nconst bits: u8 = Kind.Hero;",
    "bits",
    512,
  ],
]);
testCategories("level.tsx", program, [
  ["markup is passed over", "const view = <b>hi</b>;", "2", 2],
]);
testCategories(
  "index.html",
  (before, value) => `<p>${before}</p><script>${program("", value)}</script>`,
  [["only scripts are code", "const a = 2;", "a", "unknown"]],
);

const CODE = `// 金币😀
log("金币😀"); body.collisionFilter = { mask: Kind.hero | 0x10 }`;
const SPANS = ["binary Kind.hero | 0x10", "table { mask: Kind.hero | 0x10 }", "number 0x10"];
for (const path of ["level.js", "level.ts", "level.tsx"]) testSpans(path, CODE, SPANS);
testSpans("index.html", `<h1>金币\n😀</h1><script>a = 7</script>\n<script>${CODE}</script>`, [
  ...SPANS,
  "number 7",
]);
