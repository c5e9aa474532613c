// In Godot 4, a body whose processing is disabled leaves the physics world.
import type { Collider } from "../../physics/collider.js";
import { causesFrom, type Game, type Party, type WiringCause } from "../../physics/wiring.js";
import type { GodotScenes } from "./scenes.js";
import { type Setting, settingsOf } from "./settings.js";

const cause = causesFrom({
  "process-disabled": [
    "prevents",
    "This process_mode is Disabled, which takes {0} out of physics, and no code changes it.",
    "这里的 process_mode 是 Disabled，{0} 会因此退出物理模拟，而且没有代码改变它。",
  ],
  "made-static": [
    "may-prevent",
    "This process_mode is Disabled, and {0}'s disable_mode may make it static.",
    "这里的 process_mode 是 Disabled，而 {0} 的 disable_mode 可能使它变为静态。",
  ],
});

export const PROCESS_MODE_DISABLED = 4;
const [REMOVE, KEEP_ACTIVE] = [0, 2];

const numberIn = ({ value }: Setting) =>
  value.kind === "number" ? Number(value.value) : undefined;

/** The setting that disables a body for good: its own, or one that it inherits. */
function disablerOf(collider: Collider, { physics }: Game): Setting | undefined {
  const project = physics.project as GodotScenes;
  const modes = settingsOf(physics).filter(({ name }) => name === "process_mode");
  for (let node = project.nodeOf(collider); node; node = node.parent) {
    const { object, template } = node;
    const start = modes.findLast((mode) => mode.object === object && mode.isCertain());
    // What is done to another instance, or to a node that cannot be told, may be done to this one.
    const mayRun = modes.some(
      (mode) =>
        numberIn(mode) !== PROCESS_MODE_DISABLED &&
        (mode.object === object
          ? mode === start || !mode.isCertain()
          : (project.nodeOf({ handle: mode.object })?.template ?? template) === template),
    );
    if (mayRun) return undefined;
    if (start) return start;
  }
  return undefined;
}

export function processCauses(party: Party, game: Game): WiringCause[] {
  const { physics, text } = game;
  const disablers = party.colliders.map((collider) => disablerOf(collider, game));
  const [first] = disablers;
  if (physics.reader.id !== "godot4" || !first || disablers.includes(undefined)) return [];
  if (text.has(/VisibleOnScreenEnabler|:process_mode"|tween_?property\(.*process_?mode/i))
    return [];
  const setting = settingsOf(physics).findLast(
    ({ name, object }) => name === "disable_mode" && object === party.collider.handle,
  );
  const [mode, words] = [setting ? numberIn(setting) : REMOVE, [party.name]];
  if (mode !== REMOVE)
    return mode === KEEP_ACTIVE || party.isSensor
      ? []
      : [cause("made-static", first.at, { words })];
  const isSaved = text.line(first.at).trim() === "process_mode = 4";
  return [
    cause("process-disabled", first.at, { words, edits: isSaved ? text.removeLine(first.at) : [] }),
  ];
}
