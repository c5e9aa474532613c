// What a game calls its things.

import { hasAll } from "./reading.js";

const NAME_KEYS = ["name", "label", "kind", "type", "tag"];
const OWNER_KEYS = ["gameObject", "entity", "owner", "sprite"];

export function textOf(value: unknown): string | undefined {
  return (typeof value === "string" && value.trim()) || undefined;
}

/** Phaser's own types are not written with `class`, and a minifier leaves a letter or two. */
function classOf({ constructor: type }: object): string | undefined {
  return typeof type === "function" && type.name.length > 2 && /^class\b/.test(String(type))
    ? type.name
    : undefined;
}

function ownNameOf(data: unknown): string | undefined {
  if (!hasAll<Record<string, unknown>>(data)) return textOf(data);
  return NAME_KEYS.map((key) => textOf(data[key])).find(Boolean) ?? classOf(data);
}

/** From a string, an entity, or an object that points to one. */
export function nameInUserData(data: unknown): string | undefined {
  if (!hasAll<Record<string, unknown>>(data)) return textOf(data);
  const owners = OWNER_KEYS.map((key) => data[key]);
  return [data, ...owners, data.id].map(ownNameOf).find(Boolean);
}

export interface GameObject {
  name?: string;
  type?: string;
  texture?: { key: string };
  scene?: object;
}

/** Names the game objects of Phaser scenes. */
export function gameObjectNamer(): (object: GameObject) => string | undefined {
  const scenes = new Map<object, Map<unknown, string>>();

  /** `this.player = …` names an object, and `this.stars = group` its members. */
  function propertiesOf(scene: object): Map<unknown, string> {
    const known = scenes.get(scene);
    if (known) return known;
    const entries = Object.entries(Object.getOwnPropertyDescriptors(scene));
    const members = entries.flatMap(([key, { value }]) =>
      hasAll<{ isParent: true; children: unknown; getChildren(): unknown[] }>(value, "isParent") &&
      value.children
        ? value.getChildren().map((member) => [member, key] as const)
        : [],
    );
    const held = entries.map(([key, { value }]) => [value, key] as const);
    // Of two properties that hold an object, the later is more often a passing one, like `target`.
    const names = new Map([...members.reverse(), ...held.reverse()]);
    scenes.set(scene, names);
    return names;
  }

  return (object) => {
    const texture = object.texture?.key;
    return (
      textOf(object.name) ??
      classOf(object) ??
      (object.scene && propertiesOf(object.scene).get(object)) ??
      (texture?.startsWith("__") ? undefined : textOf(texture)) ??
      object.type
    );
  };
}
