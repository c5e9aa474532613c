// Properties that are no field of a scene, and yet decide whether a node takes part.
import type { Machine } from "../../evaluator/machine.js";
import { boolean, type Obj, Slot, type Value } from "../../evaluator/values.js";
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

/** A list for each game that is read. */
export function listPerGame<T>(): (physics: Physics) => T[] {
  const lists = new WeakMap<Physics, T[]>();
  return (physics) => {
    const list = lists.get(physics) ?? [];
    lists.set(physics, list);
    return list;
  };
}

export const settingsOf = listPerGame<Setting>();

/**
 * Gives a test, to be asked after the evaluation, of whether the present code is sure to run while a
 * scene is being built. The journal blurs a mark that only some paths set, as after an early `return`.
 */
export function certainty({ entryPoint, journal, frame, loops }: Machine): () => boolean {
  for (let at = frame; at; at = at.caller) if (at.pausedAt !== undefined) return () => false;
  if (entryPoint.kind !== "setup" || entryPoint.name) return () => false;
  // A new mark in every pass would keep a loop from settling.
  if (loops > 0 || journal.conditions.length > 0) return () => false;
  const mark = new Slot(boolean(false), 0);
  journal.write(mark, boolean(true));
  return () => mark.value?.kind === "boolean" && mark.value.value;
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
