import { testSpans } from "../spans.js";
import { testCategories } from "./cases.js";

testCategories(
  "hero.gd",
  (before, value) => `extends Area2D
${before}
func _ready():
\tcollision_layer = ${value}
`,
  [
    ["an int starts at 0", "var bits: int", "bits | 2", 2],
    ["division is whole", "", "7 / 2", 3],
    [
      "a loop over a dictionary visits its keys",
      "func sum():\n\tvar all = 0\n\tfor key in {1: 8, 4: 16}:\n\t\tall |= key\n\treturn all",
      "sum()",
      5,
    ],
    ["the editor may set an exported variable", "@export var bits = 2", "bits", "unknown"],
  ],
);

testSpans(
  "hero.gd",
  `# 金币😀
func _ready():
\tlog("金币😀"); $Box.collision_mask = Kind.HERO | 0x10
`,
  ["binary Kind.HERO | 0x10", "member Kind.HERO", "member $Box.collision_mask", "number 0x10"],
);
