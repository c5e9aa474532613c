import type { Command } from "../command.js";
import { check } from "./check.js";
import { engines } from "./engines.js";
import { explain } from "./explain.js";
import { lint } from "./lint.js";
import { matrix } from "./matrix.js";
import { preset } from "./preset.js";
import { serve } from "./serve.js";

/** In the order in which the help lists them. */
export const COMMANDS: Command[] = [
  serve,
  preset,
  // Ask about a scene.
  matrix,
  explain,
  lint,
  check,
  // Make a scene, or code.

  // Look something up.
  engines,
];

export const DEFAULT_COMMAND = serve;
