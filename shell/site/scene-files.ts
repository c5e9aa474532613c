// A document to and from the text of a scene file.
import { decodeText } from "../api/file-text.js";
import type { MaskLabElement } from "../element/index.js";
import { mostBytesFor } from "../text/encoding.js";
import { newOrigin, originOf, type SceneDocument } from "./document.js";
import { loadApi } from "./on-demand.js";
import { download } from "./page.js";

/** Throws if the file is no valid scene. */
export async function readSceneFile(file: Blob, fileName?: string): Promise<SceneDocument> {
  const api = await loadApi();
  const bytes = new Uint8Array(
    await file.slice(0, mostBytesFor(api.limits.sceneBytes) + 1).arrayBuffer(),
  );
  api.parse(bytes);
  const text = decodeText(bytes);
  return { scene: text, origin: newOrigin({ fileName, text }) };
}

/** The scene as it is now, with the comments and layout of the text that it came from. */
export async function fileTextOf(lab: MaskLabElement): Promise<string> {
  const { text = "", scene } = lab;
  const original = originOf(lab).text;
  return original && scene ? (await loadApi()).rewrite(original, scene) : text;
}

export function fileNameOf(lab: MaskLabElement): string {
  return originOf(lab).fileName ?? "scene.json";
}

export async function saveSceneFile(lab: MaskLabElement): Promise<void> {
  if (lab.text === undefined) return;
  const name = fileNameOf(lab);
  download(name, new Blob([await fileTextOf(lab)], { type: "application/json" }));
}
