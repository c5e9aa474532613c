// Text files as editors and shells save them. Safe in a browser, a worker and Node.
import { MaskLabError } from "../api/error.js";
import { type Language, say } from "./language.js";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be";

/** A file's text, and what it takes to save it the same way again. */
export interface TextFile {
  text: string;
  encoding: Encoding;
  byteOrderMark: boolean;
}

const MARK = "\uFEFF";

/** Throws a `MaskLabError` that names the place, if the bytes are neither UTF-8 nor UTF-16. */
export function decodeText(bytes: Uint8Array, language: Language = "en"): TextFile {
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
  const byteOrderMark = text.startsWith(MARK);
  const file = { text: byteOrderMark ? text.slice(1) : text, encoding, byteOrderMark };
  if (/[\0\uFFFD]/.test(text)) refuseDamage(bytes, file, language);
  return file;
}

/** No file larger than this holds a text of `utf8Bytes`: UTF-16 takes twice that, and a mark. */
export function mostBytesFor(utf8Bytes: number): number {
  return 2 * utf8Bytes + 2;
}

export function encodeText({ text, encoding, byteOrderMark }: TextFile): Uint8Array {
  const marked = byteOrderMark ? MARK + text : text;
  if (encoding === "utf-8") return new TextEncoder().encode(marked);
  const units = new DataView(new ArrayBuffer(2 * marked.length));
  for (let i = 0; i < marked.length; i++) {
    units.setUint16(2 * i, marked.charCodeAt(i), encoding === "utf-16le");
  }
  return new Uint8Array(units.buffer);
}

/** Without a mark, the zero half of the first character, which is ASCII, gives UTF-16 away. */
function encodingOf([first, second]: Uint8Array): Encoding {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}

/** A replacement character may be the file's own, so only a failed round trip proves damage. */
function refuseDamage(bytes: Uint8Array, file: TextFile, language: Language): void {
  const again = encodeText(file);
  let sound = 0;
  while (sound < bytes.length && bytes[sound] === again[sound]) sound++;
  const intact = sound === bytes.length && sound === again.length;
  if (intact && !file.text.includes("\0")) return;

  const before = new TextDecoder(file.encoding).decode(bytes.subarray(0, sound), { stream: true });
  const lines = (before.split("\0", 1)[0] ?? "").split(/\r\n?|\n/);
  const cause = say(language, [
    "This is not UTF-8 or UTF-16 text. Save the file as UTF-8.",
    "这不是 UTF-8 或 UTF-16 文本。请将文件另存为 UTF-8。",
  ]);
  throw new MaskLabError(cause, {
    line: lines.length,
    column: [...(lines.at(-1) ?? "")].length + 1,
  });
}
