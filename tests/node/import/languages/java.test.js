import { testSpans } from "../spans.js";
import { testCategories } from "./cases.js";

testCategories(
  "Level.java",
  (before, value) => `class Level { ${before}
  void create() { FixtureDef hero = new FixtureDef(); hero.filter.categoryBits = ${value}; world.createBody(new BodyDef()).createFixture(hero); } }`,
  [
    ["a shift's count wraps", "", "1 << 33", 2],
    ["a cast keeps the low bits", "", "(byte) 0x104", 4],
    ["an enum's cases are objects", "enum Kind { WALL, HERO }", "1 << Kind.HERO.ordinal()", 2],
    [
      "a switch names a case without its enum",
      "enum Kind { WALL, HERO } int of(Kind k) { switch (k) { case HERO: return 8; default: return 1; } }",
      "of(Kind.HERO)",
      8,
    ],
  ],
);

testSpans(
  "Level.java",
  `// 金币😀
class Level {
  void f() { log("金币😀"); def.filter.maskBits = (short) (HERO | 0x10); } }`,
  ["binary HERO | 0x10", "cast (short) (HERO | 0x10)", "member def.filter.maskBits"],
);
