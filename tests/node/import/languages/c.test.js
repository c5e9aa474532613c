import { testSpans } from "../spans.js";
import { testCategories } from "./cases.js";

testCategories(
  "game.cpp",
  (before, value) => `${before}
void Level::init() { auto hero = PhysicsBody::createBox(size); hero->setCategoryBitmask(${value}); }`,
  [
    ["a macro is text", "#define BOTH 1 | 2", "~BOTH & 7", 0xfffffffe],
    ["a declared type cuts the value", "const unsigned char kBits = 0x1ff;", "kBits", 0xff],
    ["a comparison converts both sides", "", "-1 == 0xFFFFFFFF ? 2 : 4", 2],
    ["a shift by the whole width is undefined", "", "1 << 32", "unknown"],
    [
      "braces zero the fields that they leave out",
      "struct F { int a; int b; }; F f = {4};",
      "f.a + f.b",
      4,
    ],
    ["limits are known", "", "UINT16_MAX", 0xffff],
  ],
);

testSpans(
  "game.cpp",
  `// 金币😀
USING_NS_CC;
#define COIN (1 << 2) // 金币
#define BOTH(a) a | \\
  0x10
class Hero { CC_SYNTHESIZE(int, _kind, Kind); CREATE_FUNC(Hero); int bits = 0x20; };
void f() { log("金币😀"); CC_BREAK_IF(x == 7); hero->setCategoryBitmask(COIN | BOTH(8)); }`,
  [
    "binary 1 << 2",
    "number 0x10",
    "binary a | \\\n  0x10",
    "number 0x20",
    "binary x == 7",
    "binary COIN | BOTH(8)",
    "number 8",
    'string "金币😀"',
    "expr hero->setCategoryBitmask(COIN | BOTH(8));",
  ],
);
