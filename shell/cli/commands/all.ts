import type { Command } from "../command.js";
import { check } from "./check.js";
import { diff } from "./diff.js";
import { emit } from "./emit.js";
import { engines } from "./engines.js";
import { explain } from "./explain.js";
import { fix } from "./fix.js";
import { importCommand } from "./import.js";
import { lint } from "./lint.js";
import { matrix } from "./matrix.js";
import { port } from "./port.js";
import { preset } from "./preset.js";
import { serve } from "./serve.js";
import { solve } from "./solve.js";
import { why } from "./why.js";

/** In the order in which the help lists them. */
export const COMMANDS: Command[] = [
  serve,
  preset,
  // Ask about a game or a scene.
  why,
  matrix,
  explain,
  lint,
  check,
  diff,
  // Make a scene, or code.
  importCommand,
  solve,
  fix,
  port,
  emit,

  // Look something up.
  engines,
];

export const DEFAULT_COMMAND = serve;
