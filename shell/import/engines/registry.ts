// The only list of the engines whose games can be imported.
import type { EngineReader } from "../physics/reader.js";
import { box2d, planck } from "./box2d/version2.js";
import { box2d3 } from "./box2d/version3.js";
import { cocos } from "./cocos.js";
import { godot3, godot4 } from "./godot/index.js";
import { matter } from "./matter/index.js";
import { spritekit } from "./spritekit.js";

export const READERS: readonly EngineReader[] = [
  cocos,
  spritekit,
  box2d,
  box2d3,
  planck,
  matter,
  godot3,
  godot4,
];
