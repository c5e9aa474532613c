// Writes a change as Godot's editor would in a scene, or as a statement in a script.
import { isPrimitive } from "../../evaluator/values.js";
import { besideCreation } from "../../physics/checks.js";
import type { TextEdit } from "../../physics/game-text.js";
import type { FieldChange, Game, Spelling } from "../../physics/wiring.js";
import type { Place } from "../../types.js";

const PROPERTIES: Record<string, string | undefined> = {
  category: "collision_layer",
  collision: "collision_mask",
  monitorable: "monitorable",
  sensors: "collide_with_areas",
  solids: "collide_with_bodies",
};

/** The reader's state that each setting is kept as, its name in Godot, and its new value. */
function settingsOf(
  { party, field, to, written }: FieldChange,
  { physics }: Game,
  isScene: boolean,
): [string, string, string][] {
  const name = PROPERTIES[field];
  if (name) return [[field, name, isScene ? String(to) : written]];
  if (field !== "events") return [];
  if (party.isSensor) return [["monitoring", "monitoring", written]];
  const limit = physics.reader.id === "godot3" ? "contacts_reported" : "max_contacts_reported";
  const wanted: [string, string, string][] = [
    ["contactMonitor", "contact_monitor", written],
    ...(to ? [["contacts", limit, "1"] as [string, string, string]] : []),
  ];
  return wanted.filter(([state]) => {
    const value = physics.initial(party.collider, state);
    return !isPrimitive(value) || !!value.value !== to;
  });
}

export function spell(change: FieldChange, game: Game): Spelling[] {
  const { text } = game;
  const { collider, at: declared } = change.party;
  // An instance that already has values of its own gets this one too.
  const home: Place = [...collider.places.values()].some(({ path }) => path === declared.path)
    ? declared
    : collider.at;
  const isScene = text.line(home).startsWith("[node");
  const settings = settingsOf(change, game, isScene);
  const advice =
    settings.length > 0 && change.field === "events"
      ? `${change.party.name}: ${settings.map(([, name, value]) => `${name} = ${value}`).join(", ")}`
      : undefined;
  // A mask that is written somewhere is edited there, as in any engine.
  if (settings.length === 0 || (change.field !== "events" && collider.places.has(change.field)))
    return [];

  const parts = settings.map(([state, name, value]): { at: Place; edits: TextEdit[] } => {
    const at = collider.places.get(state);
    if (at)
      return { at, edits: text.replace(at, new RegExp(`(?<=\\b${name}\\s*[=(]\\s*)\\w+`), value) };
    if (isScene) return { at: home, edits: text.insertAfter(home, `${name} = ${value}`) };
    const [made] = besideCreation(
      { ...change, field: state as FieldChange["field"] },
      game,
      "after",
      [
        [
          /^(?:var\s+)?([\w.]+)[\w\s:]*=.*\.(?:new|create)\(/,
          ([node]) => `${node}.${name} = ${value}`,
        ],
      ],
    );
    return made ?? { at: home, edits: [] };
  });
  const blamed =
    parts.find(({ at }) => at !== home)?.at ?? collider.places.get("contactMonitor") ?? home;
  return [{ at: blamed, edits: parts.flatMap(({ edits }) => edits), advice }];
}
