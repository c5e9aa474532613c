// Applies edits to files, and writes the difference as a patch that `git apply` takes.
import { utf16fromString } from "@exodus/bytes/utf16.js";
import { structuredPatch } from "diff";
import { decode, sourceEncodingOf } from "../import/files/decoding.js";
import type { TextEdit } from "../import/physics/game-text.js";
import type { SourceFile } from "../import/types.js";
import { binaryPatch } from "./binary-patch.js";
import { contentOf } from "./open.js";
import type { Hunk } from "./types.js";

const pathOf = ({ path }: SourceFile) => path || "snippet";

function bytesOf(file: SourceFile): Uint8Array {
  const content = contentOf(file);
  return typeof content === "string" ? new TextEncoder().encode(content) : content;
}

/** In the file's encoding, with its line ends. Nothing, if only GBK's tables could write it. */
function encoded(text: string, original: Uint8Array): Uint8Array | undefined {
  const encoding = sourceEncodingOf(original);
  const lines = text.replaceAll("\n", /\r\n?|\n/.exec(decode(original))?.[0] ?? "\n");
  if (encoding.startsWith("utf-16"))
    return utf16fromString(lines, encoding === "utf-16le" ? "uint8-le" : "uint8-be") as Uint8Array;
  const bytes = new TextEncoder().encode(lines);
  return encoding === "utf-8" || bytes.length === lines.length ? bytes : undefined;
}

function edited(file: SourceFile, edits: TextEdit[]): SourceFile | undefined {
  const original = bytesOf(file);
  const parts: Uint8Array[] = [];
  let done = 0;
  for (const { span, text } of edits.toSorted(
    (a, b) => a.span.start - b.span.start || a.span.end - b.span.end,
  )) {
    const inserted = encoded(text, original);
    if (!inserted || span.start < done) return undefined;
    parts.push(original.subarray(done, span.start), inserted);
    done = span.end;
  }
  parts.push(original.subarray(done));
  const bytes = new Uint8Array(parts.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return { ...file, text: undefined, bytes };
}

/** Files that were not edited are the same objects. Nothing, if the edits overlap. */
export function withEdits(
  files: readonly SourceFile[],
  edits: TextEdit[],
): SourceFile[] | undefined {
  const results = files.map((file) => {
    const own = edits.filter(({ span }) => span.path === pathOf(file));
    return own.length > 0 ? edited(file, own) : file;
  });
  return results.every(Boolean) ? (results as SourceFile[]) : undefined;
}

/** As git quotes a path that holds anything unusual. */
const quoted = (path: string) =>
  /["\\\p{Cc}]/u.test(path)
    ? JSON.stringify(path).replace(
        /\\u00(..)/g,
        (_, hex) => `\\${Number.parseInt(hex, 16).toString(8).padStart(3, "0")}`,
      )
    : path;

async function patchOf(path: string, before: Uint8Array, after: Uint8Array): Promise<string> {
  const [old, now] = [quoted(`a/${path}`), quoted(`b/${path}`)];
  // A string cannot hold the bytes of other encodings, and git's binary form is plain ASCII.
  if (sourceEncodingOf(before) !== "utf-8")
    return `diff --git ${old} ${now}\n${await binaryPatch(before, after)}`;
  const read = (bytes: Uint8Array) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  const hunks = structuredPatch("", "", read(before), read(after), "", "", {
    context: 3,
  }).hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...lines,
  ]);
  const tab = path.includes(" ") ? "\t" : "";
  return `${[`--- ${old}${tab}`, `+++ ${now}${tab}`, ...hunks].join("\n")}\n`;
}

function hunksOf(path: string, before: Uint8Array, after: Uint8Array): Hunk[] {
  const [old = "", now = ""] = [before, after].map((bytes) =>
    decode(bytes).replace(/\r\n?/g, "\n"),
  );
  return structuredPatch("", "", old, now, "", "", { context: 0 }).hunks.map(
    ({ oldStart, lines }) => {
      const marked = (mark: string) =>
        lines.flatMap((line) => (line.startsWith(mark) ? line.slice(1) : []));
      return { path, line: oldStart, removed: marked("-"), added: marked("+") };
    },
  );
}

export async function differenceOf(
  before: readonly SourceFile[],
  after: readonly SourceFile[],
  patchPath: (path: string) => string,
): Promise<{ patch: string; hunks: Hunk[] }> {
  const changed = before.flatMap((file, i) =>
    after[i] && after[i] !== file
      ? [[pathOf(file), bytesOf(file), bytesOf(after[i])] as const]
      : [],
  );
  const patches = changed.map(([path, old, now]) =>
    patchOf(
      patchPath(path)
        .replaceAll("\\", "/")
        .replace(/^(\.?\/)+/, ""),
      old,
      now,
    ),
  );
  return {
    patch: (await Promise.all(patches)).join(""),
    hunks: changed.flatMap((each) => hunksOf(...each)),
  };
}
