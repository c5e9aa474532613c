// The only list of the engines whose games can be imported.
import type { EngineReader } from "../physics/reader.js";
import { arcade } from "./arcade/index.js";
import { box2d, planck } from "./box2d/version2.js";
import { box2d3 } from "./box2d/version3.js";
import { cocos } from "./cocos/index.js";
import { creator } from "./creator/index.js";
import { godot3, godot4 } from "./godot/index.js";
import { love } from "./love/index.js";
import { matter } from "./matter/index.js";
import { pymunk } from "./pymunk/index.js";
import { spritekit } from "./spritekit/index.js";
import { unity } from "./unity/index.js";

export const READERS: readonly EngineReader[] = [
  cocos,
  spritekit,
  box2d,
  box2d3,
  planck,
  pymunk,
  love,
  matter,
  arcade,
  godot3,
  godot4,
  unity,
  creator,
];
