import { load, type MaskLab } from "../api/index.js";
import { decode } from "../import/files/decoding.js";
import { type Lowered, readGame } from "../import/read-game.js";
import type { SourceFile } from "../import/types.js";
import { findLanguage, type Language } from "../text/language.js";
import { sceneInPaste } from "../text/pasted-scene.js";
import { gameSubject } from "./game.js";
import { sceneSubject } from "./scene-file.js";
import { supply } from "./states.js";
import type { Subject } from "./subject.js";
import type { DiagnoseOptions } from "./types.js";

const labs = new Map<Language, Promise<MaskLab>>();

function labFor(lang: Language): Promise<MaskLab> {
  const lab = labs.get(lang) ?? load({ lang });
  labs.set(lang, lab);
  return lab;
}

export function contentOf({ text, bytes }: SourceFile): string | Uint8Array {
  return text ?? (bytes instanceof ArrayBuffer ? new Uint8Array(bytes) : (bytes ?? ""));
}

function isScene(file: SourceFile): boolean {
  const content = contentOf(file ?? {});
  if (/\.json[c5]?$/i.test(file?.path ?? "")) return true;
  const text = typeof content === "string" ? content : decode(content);
  return !!sceneInPaste(text) && /^\s*[{/]/.test(text);
}

const languageOf = ({ lang }: DiagnoseOptions) => findLanguage(String(lang ?? "en")) ?? "en";

export async function openGame(
  files: readonly SourceFile[],
  options: DiagnoseOptions,
  cache?: Lowered,
): Promise<Subject> {
  const language = languageOf(options);
  return gameSubject(await labFor(language), language, await readGame(files, options, cache));
}

/** The files are a game's source, or one scene. */
export async function openSubject(
  files: readonly SourceFile[],
  options: DiagnoseOptions,
  cache?: Lowered,
): Promise<Subject> {
  const language = languageOf(options);
  const [first] = files;
  const subject =
    first && files.length === 1 && isScene(first)
      ? sceneSubject(
          await labFor(language),
          language,
          first.path || "scene",
          contentOf(first),
          options.engine,
        )
      : await openGame(files, options, cache);
  return supply(subject, options);
}
