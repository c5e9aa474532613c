// Animation clips switch colliders and objects on and off, as for a sword's hitbox.
import type { Source } from "../../physics/reader.js";
import type { Place } from "../../types.js";
import type { GameNode } from "../components/objects.js";
import { objectsIn } from "./yaml.js";

/** A curve that drives `m_Enabled` of a collider, or `m_IsActive` of an object. */
export interface AnimatedSwitch {
  /** From the Animator's object. Empty for that object itself. */
  path: string;
  isOfObject: boolean;
  at: Place;
}

const CURVE = /^ +attribute: (m_Enabled|m_IsActive)\n +path: ?(.*)\n +classID: (\d+)/gm;
/** GameObject, and the kinds of Collider2D. */
const CLASS_IDS = /^(1|58|60|61|66|68|70|19719996)$/;

export const switchesIn = (source: Source): AnimatedSwitch[] =>
  objectsIn(source).flatMap(({ text, at }) =>
    [...text.matchAll(CURVE)]
      .filter(([, , , classId = ""]) => CLASS_IDS.test(classId))
      .map(({ 1: attribute, 2: path = "", index }) => ({
        path: path.trim(),
        isOfObject: attribute === "m_IsActive",
        at: { ...at, line: at.line + text.slice(0, index).split("\n").length - 1 },
      })),
  );

/** Which clip an Animator plays is not read, so any clip with a fitting path counts. */
export function drives({ path }: AnimatedSwitch, { ancestors, components }: GameNode): boolean {
  if (!path) return components.some(({ type }) => /^Animat(or|ion)$/.test(type));
  const names = ancestors.map(({ name }) => name).reverse();
  return names.join("/").endsWith(`/${path}`);
}
