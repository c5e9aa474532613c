import { testSpans } from "../spans.js";
import { testCategories } from "./cases.js";

testCategories(
  "level.lua",
  (before, value) => `${before}
local hero = cc.PhysicsBody:createBox(size)
hero:setCategoryBitmask(${value})`,
  [
    [
      "an index is worked out before a multiple assignment",
      "local i, t = 1, { 2, 4 }\ni, t[i] = 2, 8",
      "t[1]",
      8,
    ],
    ["0 is true", "", "0 and 2 or 4", 2],
    ["lists count from 1", "local bits = {2, 4}", "bits[1]", 2],
    ["the bit library works in 32 bits", "", "bit.bor(bit.lshift(1, 3), 1)", 9],
    [
      "a colon passes the object first",
      "local kind = {bits = 2}\nfunction kind:get() return self.bits end",
      "kind:get()",
      2,
    ],
  ],
);

testSpans(
  "level.lua",
  `-- 金币😀
log("金币😀") hero:setCategoryBitmask(Kind.hero + 0x10)`,
  ["binary Kind.hero + 0x10", "member Kind.hero", "number 0x10"],
);
