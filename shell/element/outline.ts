// The little that decides a figure's height, guessed before the wasm is there to read the scene.
import type { SceneInput } from "../api/types.js";

export interface Outline {
  bodies: number;
  masks: number;
  bits: number;
  wishes: boolean;
  /** In characters. */
  caption: number;
}

// scripts/lib/element-constants.js fills these in.
declare const MASKS_OF_ENGINES: Record<string, number>;
declare const OUTLINES_OF_PRESETS: Record<string, Omit<Outline, "masks"> & { engine: string }>;

const USUAL = { engine: "cocos2d-x", bodies: 3, bits: 4, wishes: false, caption: 0 };

/** With neither a scene nor a preset, the scene is still to be downloaded. */
export function outlineOf(
  scene: SceneInput | undefined,
  preset: string | undefined,
  engine: string,
): Outline {
  const presets = new Map(Object.entries(OUTLINES_OF_PRESETS));
  const lesson = preset === "" ? [...presets.values()][0] : presets.get(preset ?? "");
  const guess = lesson ?? (scene ? skim(scene) : USUAL);
  const id = (engine || guess.engine).toLowerCase();
  const [, masks = 2] =
    Object.entries(MASKS_OF_ENGINES).find(([each]) => each.startsWith(id)) ?? [];
  return { ...guess, masks, caption: id === guess.engine ? guess.caption : 0 };
}

function skim(scene: SceneInput): typeof USUAL {
  const text = textOf(scene);
  const named = /"categories"\s*:\s*\[([^\]]*)/.exec(text)?.[1]?.split(",").length ?? 0;
  const bodies = text.match(/"name"\s*:/g)?.length ?? USUAL.bodies;
  return {
    engine: /"engine"\s*:\s*"([^"]*)/.exec(text)?.[1] ?? USUAL.engine,
    bodies,
    bits: Math.max(named, bodies) > 4 ? 8 : 4,
    wishes: text.includes('"expect"'),
    caption: 0,
  };
}

function textOf(scene: SceneInput): string {
  try {
    return typeof scene === "string"
      ? scene
      : ArrayBuffer.isView(scene)
        ? ""
        : (JSON.stringify(scene) ?? "");
  } catch {
    return ""; // The core will say what is wrong with it.
  }
}
