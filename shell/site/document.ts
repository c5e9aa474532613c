// A document is a scene together with what belongs to it, and follows it through undo and reloads.
import type { MaskLabElement } from "../element/index.js";
import type { Imported } from "./import/sources.js";
import type { Linked } from "./share/link.js";

/** Where a scene came from. The element carries it through undo and redo, as its `tag`. */
export interface Origin {
  /** Tells documents apart, even two of the same file. */
  id: number;
  fileName?: string | undefined;
  /** As it was opened or typed, with the comments and layout that a save keeps. */
  text?: string;
  imported?: Imported;
}

/** Plain data, so that the browser's history can hold it. */
export type SceneDocument = Linked & { origin: Origin; portFrom?: string };

export function newOrigin(facts: Omit<Origin, "id"> = {}): Origin {
  return { ...facts, id: Math.random() };
}

/** A scene that the visitor started inside the element gets its origin here. */
export function originOf(lab: MaskLabElement): Origin {
  lab.tag ??= newOrigin();
  return lab.tag as Origin;
}

export function linkedOf({ lesson, text = "", explained: pair }: MaskLabElement): Linked {
  return lesson ? { preset: lesson, pair } : { scene: text, pair };
}

export function documentOf(lab: MaskLabElement): SceneDocument {
  return { ...linkedOf(lab), origin: originOf(lab), portFrom: lab.portFrom };
}

/** False if the element refused the scene at once. It then shows why, and keeps the one it had. */
export function showDocument(lab: MaskLabElement, shown: SceneDocument): boolean {
  const before = originOf(lab);
  if ("scene" in shown) {
    lab.scene = shown.scene;
  } else {
    // The same preset again has to count as a change, since it may have been edited.
    lab.preset = "";
    lab.preset = shown.preset;
  }
  if (lab.tag === before) return false;
  Object.assign(lab, { tag: shown.origin, explained: shown.pair, portFrom: shown.portFrom ?? "" });
  // On somebody's game, a ringed bit would read as a diagnosis.
  lab.hintless = !!shown.origin.imported;
  return true;
}
