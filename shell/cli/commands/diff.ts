import type { SourceDiff } from "../../diagnose/types.js";
import { type Command, type Context, Exit } from "../command.js";
import { count } from "../design-report.js";
import { showExcerpt } from "../excerpts.js";
import { type Annotation, checkFormat, linkTo, printAs } from "../formats.js";
import { GameFiles } from "../game-files.js";
import { INCOMPLETE, showIncomplete } from "../import-report.js";
import { ENGINE, FORMAT, JSON_OUTPUT, TIME_LIMIT } from "../options.js";
import { styled } from "../terminal.js";

export const diff: Command = {
  name: "diff",
  operands: ["OLD", "NEW"],
  options: [ENGINE, FORMAT, TIME_LIMIT, JSON_OUTPUT],
  summary: [
    "Show which pairs behave differently in two versions",
    "显示两个版本中行为不同的刚体对",
  ],
  examples: ["diff ../main/game game/", "diff old.json new.json --format github"],

  async run(context, oldPath, newPath) {
    checkFormat(context);
    const before = await GameFiles.readEither(context, oldPath);
    const after = await GameFiles.readEither(context, newPath);
    const result = await after.run((files, options) =>
      after.importer.diffSources(before.files, files, { ...options, oldSkipped: before.skipped }),
    );
    printAs(context, {
      json: result,
      annotations: () => [
        ...byLine(result).map(
          ([first, ...others]): Annotation => ({
            ...first,
            level: "warning",
            code: "changed",
            message: [first, ...others].map(({ message }) => message).join("\n"),
          }),
        ),
        ...(result.complete
          ? []
          : [
              {
                path: newPath,
                level: "error",
                code: "incomplete",
                message: context.say(INCOMPLETE),
              } as const,
            ]),
      ],
      text: () => show(context, result),
    });
    return result.same ? Exit.fine : Exit.failed;
  },
};

function byLine({ changed }: SourceDiff) {
  const groups = new Map<string, [SourceDiff["changed"][number], ...SourceDiff["changed"]]>();
  for (const change of changed) {
    const key = `${change.path}:${change.line}`;
    if (!groups.get(key)?.push(change)) groups.set(key, [change]);
  }
  return [...groups.values()];
}

function show(context: Context, result: SourceDiff): void {
  const { out, say } = context;
  const { added, removed, changed, same } = result;
  for (const group of byLine(result)) {
    out.line(styled("bold", linkTo(group[0])));
    showExcerpt(out, group[0]);
    for (const { message } of group) out.line(`  ${message}`);
    out.line();
  }
  if (added.length > 0) out.line(say(["New: ", "新增："]), added.join(", "));
  if (removed.length > 0) out.line(say(["Gone: ", "移除："]), removed.join(", "));
  showIncomplete(context, result);
  out.line(
    styled(
      same ? "green" : "red",
      say([`${count(changed.length, "pair")} changed.`, `${changed.length} 对的行为有变。`]),
    ),
  );
}
