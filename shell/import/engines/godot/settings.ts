// Properties that are no field of a scene, and yet decide whether a node takes part.

import type { Machine } from "../../evaluator/machine.js";
import { callStack } from "../../evaluator/scope.js";
import type { Obj, Value } from "../../evaluator/values.js";
import { perGame } from "../../physics/per-game.js";
import type { Physics, Site } from "../../physics/physics.js";
import type { Place } from "../../types.js";

export const SETTING_WORDS = "(?:set_)?(?:process_mode|disable_mode|exclude_parent(?:_body)?)";
export const SETTING = new RegExp(`^${SETTING_WORDS}$`);

export interface Setting {
  object: Obj;
  name: string;
  value: Value;
  at: Place;
  isCertain(): boolean;
}

export const settingsOf = perGame((): Setting[] => []);

/** Gives a test, for after the evaluation, of whether the present code is sure to run while a scene is built. */
export function certainty({ entryPoint, journal, frame, loops }: Machine): () => boolean {
  const isPlain =
    entryPoint.kind === "setup" &&
    !entryPoint.name &&
    loops === 0 &&
    journal.conditions.length === 0 &&
    callStack(frame).every(({ pausedAt }) => pausedAt === undefined);
  return isPlain ? journal.witness() : () => false;
}

/** `name` is that of a property, or of its setter. */
export function noteSetting(
  object: Obj,
  name: string,
  value: Value,
  site: Site,
  physics: Physics,
): void {
  if (!SETTING.test(name)) return;
  settingsOf(physics).push({
    object,
    name: name.replace(/^set_|_body$/g, ""),
    value,
    at: site.scope.place(site),
    isCertain: certainty(physics.machine),
  });
}
