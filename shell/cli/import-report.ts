// Runs the importer for a command, and tells what it found.
import { MaskLabError } from "../api/error.js";
import type { Body, Query, Scene } from "../api/index.js";
import type { ImportProgress, ImportResult, Place, Skipped } from "../import/types.js";
import type { Phrase } from "../text/language.js";
import { spell } from "../text/values.js";
import type { Context } from "./command.js";
import { TIME_LIMIT } from "./options.js";
import { SourceTree } from "./source-tree.js";
import { styled, type Terminal } from "./terminal.js";

/** How many skipped paths are named for each reason. `--json` has them all. */
const EXAMPLES = 3;
/** A log gets a line of progress this often. */
const PIPED_PROGRESS_MS = 5000;

export const INCOMPLETE: Phrase = [
  "Some of the source could not be read, so the result may be wrong. The hints and skipped files say where.",
  "有部分源码未能读取，结果可能有误。位置见提示和已跳过的文件。",
];

export const linkTo = ({ path, line }: Place): string => `${path}:${line}`;

export async function importPaths(
  context: Context,
  paths: string[],
  engine: string | undefined,
): Promise<ImportResult> {
  const { err, say, language } = context;
  // Loaded late, so that the other commands start quickly.
  const importer = await import("../import/index.js");
  const tree = new SourceTree(context, importer);
  for (const path of paths) await tree.add(path);
  let reportedAt = performance.now();
  const onProgress = ({ phase, done, total }: ImportProgress) => {
    const verb = say(phase === "reading" ? ["Reading", "正在读取"] : ["Evaluating", "正在求值"]);
    const text = `${verb} ${done}/${total}`;
    if (err.isInteractive) err.progress(text);
    else if (performance.now() - reportedAt > PIPED_PROGRESS_MS) {
      reportedAt = performance.now();
      err.line(text);
    }
  };
  const timeLimit = Number(context.flags.value(TIME_LIMIT) ?? 60);
  try {
    return await importer
      .importSources(tree.files, {
        engine,
        lang: language,
        onProgress,
        timeLimit,
        skipped: tree.skipped,
      })
      .finally(() => err.progress(""));
  } catch (error) {
    if (!(error instanceof MaskLabError)) throw error;
    showSkipped(context, err, [
      ...tree.skipped,
      ...((error as { skipped?: Skipped[] }).skipped ?? []),
    ]);
    if (error.path === "timeLimit") throw new MaskLabError(error.reason, { path: "--time-limit" });
    if (error.path.endsWith(".language"))
      throw new MaskLabError(error.reason, { path: "--code-language" });
    throw error.path === "engine" ? new MaskLabError(error.reason, { path: "--engine" }) : error;
  }
}

/** A mask in the game's own words, if each of its bits has a name. */
export function wordsFor(categories: Scene["categories"], field: string, value: unknown): string {
  if (!spell(field, value).startsWith("0x")) return "";
  const names = Array.from({ length: 32 }, (_, bit) => bit)
    .filter((bit) => (Number(value) >>> bit) & 1)
    .map((bit) => categories?.[bit]);
  return names.every(Boolean) ? names.join("|") : "";
}

/** One row for the body or query, and one for each field that the source sets. */
export function rowsOf(entry: Body | Query, { scene, sources }: ImportResult) {
  const source = sources[entry.name];
  const values = new Map<string, unknown>(Object.entries(entry));
  return [
    [styled("bold", entry.name), "", styled("dim", source ? linkTo(source) : "")],
    ...Object.entries(source?.fields ?? {}).map(([field, place]) => [
      `  ${field}`,
      values.has(field) ? spell(field, values.get(field)) : styled("yellow", "?"),
      styled("dim", linkTo(place)),
      wordsFor(scene.categories, field, values.get(field)),
    ]),
  ];
}

export function showRemark(
  { say }: Context,
  terminal: Terminal,
  place: Place,
  label: Phrase,
  text: string,
): void {
  terminal.line(`${linkTo(place)}: `, styled("yellow", say(label)), `: ${text}`);
}

export function showUnknown(
  context: Context,
  terminal: Terminal,
  unknown: ImportResult["unknown"],
): void {
  for (const entry of unknown) {
    showRemark(
      context,
      terminal,
      entry,
      ["unknown", "未知"],
      `${entry.body}.${entry.field}: ${entry.reason}`,
    );
  }
}

export function showHints(context: Context, terminal: Terminal, { hints }: ImportResult): void {
  for (const hint of hints) {
    showRemark(
      context,
      terminal,
      hint,
      ["hint", "提示"],
      (hint.body ? `${hint.body}: ` : "") + hint.message,
    );
  }
}

export function showSkipped({ say }: Context, terminal: Terminal, skipped: Skipped[]): void {
  for (const reason of new Set(skipped.map((entry) => entry.reason))) {
    const paths = skipped.filter((entry) => entry.reason === reason).map(({ path }) => path);
    const more = paths.length - EXAMPLES;
    const rest = more > 0 ? say([` and ${more} more`, ` 及另外 ${more} 项`]) : "";
    const list = paths.slice(0, EXAMPLES).join(", ") + rest;
    terminal.line(styled("dim", say([`Skipped ${list}: ${reason}`, `已跳过 ${list}：${reason}`])));
  }
}
