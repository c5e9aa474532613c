// What the importer takes from the core's registry of engines.
import type { EngineId } from "../../api/types.js";
import type { EngineReader } from "../physics/reader.js";

const ALL = 0xffffffff;
const GODOT = { category: 1, collision: 1, sensor: false, events: false };

const FACTS = {
  "cocos2d-x": [32, { category: ALL, collision: ALL, contact: 0, group: 0, sensor: false }],
  spritekit: [32, { category: ALL, collision: ALL, contact: 0 }],
  box2d: [16, { category: 1, collision: 0xffff, group: 0, sensor: false }],
  box2d3: [64, { category: 1, collision: ALL, group: 0, sensor: false, events: false }],
  matter: [32, { category: 1, collision: ALL, group: 0, sensor: false }],
  godot3: [32, GODOT],
  godot4: [32, GODOT],
} as const;

const ALIASES = new Map<string, EngineId>([
  ["cocos", "cocos2d-x"],
  ["axmol", "cocos2d-x"],
  ["planck", "box2d"],
  ["planckjs", "box2d"],
  ["libgdx", "box2d"],
  ["phaser", "matter"],
  ["matterjs", "matter"],
  ["godot", "godot4"],
]);

/** An engine's id, width and defaults. `state` adds the defaults of what only the importer tracks. */
export function factsOf(
  id: keyof typeof FACTS,
  state: EngineReader["defaults"] = {},
): Pick<EngineReader, "id" | "bits" | "defaults"> {
  const [bits, defaults] = FACTS[id];
  return { id, bits, defaults: { ...defaults, type: "dynamic", ...state } };
}

/** By its id or an alias, in any case and with any punctuation. */
export function engineIdOf(name: string): string | undefined {
  const plain = (text: string) => text.toLowerCase().replace(/[^a-z\d]/g, "");
  return ALIASES.get(plain(name)) ?? Object.keys(FACTS).find((id) => plain(id) === plain(name));
}
