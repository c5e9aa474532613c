import { testSpans } from "../spans.js";
import { testCategories } from "./cases.js";

testCategories(
  "Scene.m",
  (before, value) => `${before}
@implementation Level
- (void)didMoveToView:(SKView *)view {
  SKPhysicsBody *hero = [SKPhysicsBody bodyWithCircleOfRadius:4];
  hero.categoryBitMask = ${value};
}
@end`,
  [
    [
      "NS_OPTIONS is an enum",
      "typedef NS_OPTIONS(uint32_t, Kind) { KindNone = 0, KindHero = 1 << 3 };",
      "KindHero",
      8,
    ],
    ["kNilOptions is 0", "", "kNilOptions", 0],
    [
      "a selector's later words choose the method",
      "@implementation Bits\n+ (int)of:(int)a and:(int)b { return a | b; }\n+ (int)of:(int)a without:(int)b { return a & ~b; }\n@end",
      "[Bits of:7 without:2]",
      5,
    ],
  ],
);

testSpans(
  "Scene.m",
  `// 金币😀
typedef NS_OPTIONS(uint32_t,
  Kind) { KindHero = 1 << 3 };
- (void)setUp { [self log:@"金币😀"]; [hero setCategoryBitMask:KindHero | 0x10]; }`,
  ["binary 1 << 3", "binary KindHero | 0x10", "call [hero setCategoryBitMask:KindHero | 0x10]"],
);
