// Turns the files that were given into sources to parse, and a list of what was left out.
import { MaskLabError } from "../../api/error.js";
import { findLanguage, type Language, say } from "../../text/language.js";
import { sceneInPaste } from "../../text/pasted-scene.js";
import { READERS } from "../engines/registry.js";
import type { FileFormat } from "../languages/definition.js";
import { limits } from "../limits.js";
import type { Notice } from "../physics/notices.js";
import type { Source } from "../physics/reader.js";
import type { SkipCode, Skipped, SourceFile } from "../types.js";
import { textOf } from "./decoding.js";
import { formatByPath, formatNamed, formatOf, languages } from "./formats.js";
import { readPaste } from "./paste/index.js";
import { gitignoreFolder, PathFilter } from "./paths.js";
import { describeSkip } from "./skips.js";

interface Given {
  path: string;
  content: string | Uint8Array;
  force: boolean;
  /** The language that the caller chose. */
  chosen: FileFormat | undefined;
}

function chosenFormat(name: unknown, index: number, lang: Language): FileFormat | undefined {
  const format = name ? formatNamed(String(name)) : undefined;
  if (format || !name) return format;
  const ids = languages.map(({ id }) => id);
  const cause = say(lang, [
    `The importer does not read the language "${name}". It reads ${ids.join(", ")}.`,
    `导入器不支持语言“${name}”。支持的有：${ids.join("、")}。`,
  ]);
  throw new MaskLabError(cause, { path: `files[${index}].language` });
}

function checked(file: SourceFile, index: number, lang: Language): Given {
  const { path = "snippet", text, bytes, force = false, language } = file ?? {};
  const view = ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : undefined;
  const content =
    text ?? view ?? (bytes instanceof ArrayBuffer ? new Uint8Array(bytes) : undefined);
  if (typeof path === "string" && (typeof content === "string" || (text == null && content)))
    return { path: path || "snippet", content, force, chosen: chosenFormat(language, index, lang) };
  const cause = say(lang, [
    "A file is an object with a path, and its text or its bytes.",
    "文件应是一个对象，含 path，以及 text 或 bytes。",
  ]);
  throw new MaskLabError(cause, { path: `files[${index}]` });
}

/** The folders that hold every file say nothing about any: a game may well live in /srv/build. */
function commonFolder(paths: string[]): string {
  let common = paths[0]?.replace(/[^/\\]*$/, "") ?? "";
  for (const path of paths)
    while (!path.startsWith(common)) common = common.replace(/[^/\\]*[/\\]$/, "");
  return common;
}

const isTooBig = (content: string | Uint8Array) =>
  content.length > limits.fileBytes ||
  (typeof content === "string" &&
    content.length > limits.fileBytes / 3 &&
    new TextEncoder().encode(content).length > limits.fileBytes);

const PASTE_NAME = /^<?(snippet|paste|stdin)[^./\\]*$/i;

const ENGINE_SOURCES = new Set(READERS.flatMap(({ ownCode }) => ownCode?.text ?? []));

function skipByText(text: string, format: FileFormat | undefined): SkipCode | undefined {
  if (text.includes("\0")) return "binary";
  if ([...ENGINE_SOURCES].some((pattern) => pattern.test(text))) return "vendored";
  if (format?.isLibrary?.(text)) return "vendored";
  const isDense =
    format?.mayBeMinified && text.length > 20_000 && text.length / text.split("\n").length > 500;
  return isDense ? "minified" : undefined;
}

export function listOf(files: Iterable<SourceFile>, lang = "en"): SourceFile[] {
  if (typeof files === "object" && files?.[Symbol.iterator]) return [...files];
  const reason = say(findLanguage(lang) ?? "en", ["Expected an array of files.", "应为文件数组。"]);
  throw new MaskLabError(reason, { path: "files" });
}

export function* readSources(
  files: Iterable<SourceFile>,
  lang: Language,
): Generator<void, { sources: Source[]; skipped: Skipped[]; notices: Notice[] }> {
  const given = listOf(files, lang).map((file, i) => checked(file, i, lang));
  const root = commonFolder(given.map(({ path }) => path));
  const filter = new PathFilter();
  const all = given.filter(({ path, content }) => {
    const folder = gitignoreFolder(path.slice(root.length));
    if (folder !== undefined && !isTooBig(content)) filter.addGitignore(folder, content);
    return folder === undefined;
  });
  const isPasted = all.every(({ path }) => !formatByPath(path));
  const left = new Map<string, Skipped>();
  const wanted = all.filter(({ path, force, chosen }) => {
    const skip = force ? undefined : filter.skip(path.slice(root.length));
    if (skip?.code === "other") return isPasted || chosen || PASTE_NAME.test(path);
    if (skip) left.set(root + skip.path, describeSkip(root + skip.path, skip.code, lang));
    return !skip;
  });
  if (wanted.length > limits.files) throw tooManyFiles(lang);

  const sources = new Map<string, Source>();
  const notices: Notice[] = [];
  for (const { path, content, chosen } of wanted) {
    if (isTooBig(content)) {
      if (all.length === 1)
        throw new MaskLabError(describeSkip(path, "size", lang).reason, { path });
      left.set(path, describeSkip(path, "size", lang));
      continue;
    }
    let unique = path;
    for (let n = 2; sources.has(unique); n++) unique = `${path} (${n})`;
    const whole = textOf(unique, content);
    const isPaste = !formatByPath(path) || PASTE_NAME.test(path.replace(/\.\w+$/, ""));
    if (isPaste && all.length === 1 && sceneInPaste(whole.text)) throw alreadyAScene(lang);
    const paste = isPaste ? readPaste(unique, whole) : undefined;
    for (const each of paste?.notices ?? []) notices.push(each);
    const file = paste?.code ?? whole;
    const format = chosen ?? formatOf(path, file.text, paste?.tags);
    const problem = skipByText(file.text, format);
    if (problem) left.set(path, describeSkip(path, problem, lang));
    else if (format)
      sources.set(unique, { path: unique, format, code: format.extract?.(file) ?? file });
    yield;
  }
  // The result must not depend on the order in which a folder happened to be listed.
  const sorted = [...sources.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
  return { sources: sorted, skipped: [...left.values()], notices };
}

const alreadyAScene = (lang: Language): MaskLabError =>
  new MaskLabError(
    say(lang, [
      "This is a scene already, and needs no import. Open it as it is, as with `masklab matrix`.",
      "这已经是一个场景，无需导入。请直接打开它，例如用 `masklab matrix`。",
    ]),
  );

const tooManyFiles = (lang: Language): MaskLabError =>
  new MaskLabError(
    say(lang, [
      "There are more than 20,000 source files, the limit of an import. Choose a smaller folder.",
      "源文件超过 20,000 个（导入的上限）。请选择更小的文件夹。",
    ]),
  );
