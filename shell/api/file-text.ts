import { encodingOf } from "../text/encoding.js";
import { type Language, say } from "../text/language.js";
import { MaskLabError } from "./error.js";

/**
 * A scene file's text. Throws a `MaskLabError` that names
 * the place, if the bytes are neither UTF-8 nor UTF-16.
 */
export function decodeText(bytes: Uint8Array, language: Language = "en"): string {
  const encoding = encodingOf(bytes);
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    if (!text.includes("\0")) return text;
  } catch {
    // The decoder does not say where it failed. A lenient one marks the place.
  }
  const [before = ""] = new TextDecoder(encoding).decode(bytes).split(/[\0\uFFFD]/, 1);
  const lines = before.split(/\r\n?|\n/);
  const cause = say(language, [
    "This is not UTF-8 or UTF-16 text. Save the file as UTF-8.",
    "这不是 UTF-8 或 UTF-16 文本。请将文件另存为 UTF-8。",
  ]);
  throw new MaskLabError(cause, {
    line: lines.length,
    column: [...(lines.at(-1) ?? "")].length + 1,
  });
}
