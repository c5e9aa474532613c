// Tells what an import found.
import type { Body, Query, Scene } from "../api/index.js";
import type { ImportResult, Place, Skipped } from "../import/types.js";
import type { Phrase } from "../text/language.js";
import { namesOfBits, spell } from "../text/values.js";
import type { Context } from "./command.js";
import { linkTo } from "./formats.js";
import { styled, type Terminal } from "./terminal.js";

/** How many skipped paths are named for each reason. `--json` has them all. */
const EXAMPLES = 3;

export const INCOMPLETE: Phrase = [
  "Some of the source could not be read, so the result may be wrong. The hints and skipped files say where.",
  "有部分源码未能读取，结果可能有误。位置见提示和已跳过的文件。",
];

export function showIncomplete(
  { err, say }: Context,
  { complete }: Pick<ImportResult, "complete">,
): void {
  if (!complete)
    err.line(
      styled(
        "red",
        say([
          "Some of the source could not be read, so the result may be wrong. masklab import says where.",
          "有部分源码未能读取，结果可能有误。运行 masklab import 可查看位置。",
        ]),
      ),
    );
}

/** A mask in the game's own words, if each of its bits has a name. */
export const wordsFor = (categories: Scene["categories"], field: string, value: unknown): string =>
  namesOfBits(categories, field, value)?.join("|") ?? "";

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
