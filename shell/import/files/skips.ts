// Why a file was left out.
import { findLanguage, type Phrase, say } from "../../text/language.js";
import type { SkipCode, Skipped } from "../types.js";

const SKIPS: Record<SkipCode, Phrase> = {
  binary: ["It is a binary file.", "这是二进制文件。"],
  build: ["It is a build folder.", "这是构建文件夹。"],
  hidden: ["It is hidden.", "这是隐藏项。"],
  ignored: ["A .gitignore file lists it.", ".gitignore 文件列出了它。"],
  language: [
    "The importer does not read this language for this engine.",
    "导入器不读取这个引擎的这种语言。",
  ],
  link: ["It links to something that is already being read.", "它链接到已在读取的位置。"],
  minified: ["It is minified or bundled code.", "这是压缩或打包过的代码。"],
  size: [
    "It is larger than 4 MB, the limit of an imported file.",
    "它超过了 4 MB（导入文件的上限）。",
  ],
  unreadable: ["It could not be read.", "无法读取。"],
  vendored: ["It is an engine's or a library's own code.", "这是引擎或第三方库自己的代码。"],
};

/** An entry of `skipped`, for a folder walker that leaves something out itself. */
export const describeSkip = (path: string, code: SkipCode, lang = "en"): Skipped => ({
  path,
  code,
  reason: say(findLanguage(lang) ?? "en", SKIPS[code]),
});

/** Files that we read, and those that we do not but that share a program with them. */
const COMPANIONS: [read: RegExp, unread: RegExp][] = [
  [/\.java$/i, /\.(kt|scala)$/i],
  [/\.[jt]s$/i, /\.coffee$/i],
  [/\.(tscn|gd|godot)$/i, /\.scn$/i],
  [/\.(cs|unity|prefab|meta)$/i, /\.(unity|prefab)$/i],
];

export function unreadCompanions(sources: { path: string }[], skipped: Skipped[]): Skipped[] {
  const present = COMPANIONS.filter(([read]) => sources.some(({ path }) => read.test(path)));
  return skipped.filter(
    ({ path, code }) =>
      (code === "language" || code === "binary") && present.some(([, unread]) => unread.test(path)),
  );
}
