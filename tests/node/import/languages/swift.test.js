import { testSpans } from "../spans.js";
import { testCategories } from "./cases.js";

testCategories(
  "Scene.swift",
  (before, value) => `${before}
func setUp() {
  let hero = SKPhysicsBody(circleOfRadius: 4)
  hero.categoryBitMask = ${value}
}`,
  [
    ["<< binds tighter than +", "", "1 << 2 + 1", 5],
    [
      "a list of options is their union",
      "struct Kind: OptionSet {\n let rawValue: UInt32\n static let a = Kind(rawValue: 1)\n static let b = Kind(rawValue: 4)\n static let both: Kind = [.a, .b]\n}",
      "Kind.both.subtracting(.a).rawValue",
      4,
    ],
    ["reduce takes its seed first", "", "[1, 2].reduce(8, |)", 11],
    [
      "labels choose the overload",
      "func bits(of n: Int) -> Int { 1 << n }\nfunc bits(below n: Int) -> Int { (1 << n) - 1 }",
      "bits(below: 3)",
      7,
    ],
  ],
);

testSpans(
  "Scene.swift",
  `// 金币😀
func f() {
  log("金币😀"); hero.categoryBitMask = 1 << 2 | ~Kind.wall.rawValue | bits(.coin) & 0x10
}`,
  [
    "binary 1 << 2",
    "unary ~Kind.wall.rawValue",
    "member Kind.wall",
    "implicit .coin",
    "binary bits(.coin) & 0x10",
    "binary 1 << 2 | ~Kind.wall.rawValue | bits(.coin) & 0x10",
  ],
);
