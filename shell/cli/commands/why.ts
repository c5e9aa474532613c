import type { AnyWish } from "../../api/index.js";
import { shownCauses } from "../../diagnose/shown.js";
import type { Cause, Diagnosis } from "../../diagnose/types.js";
import { verdictOf, WANTS, type Want } from "../../diagnose/wants.js";
import { type Command, type Context, Exit, type Option } from "../command.js";
import { count } from "../design-report.js";
import { UsageError } from "../errors.js";
import { showExcerpt, showHunks } from "../excerpts.js";
import { linkTo } from "../formats.js";
import { GameFiles } from "../game-files.js";
import { CODE_LANGUAGE, ENGINE, JSON_OUTPUT, LOCK, TIME_LIMIT, WISHES } from "../options.js";
import { styled } from "../terminal.js";
import { WishesFile } from "../wishes-file.js";

const WANT: Option = {
  name: "want",
  value: "WHAT",
  repeatable: true,
  help: [
    "collide, pass, notify, silent, hit or miss",
    "collide、pass、notify、silent、hit 或 miss",
  ],
};

const PATCH: Option = {
  name: "patch",
  help: [
    "Print only the first cause's patch, for git apply",
    "只输出第一个原因的补丁，供 git apply 使用",
  ],
};

function wishedBy({ flags }: Context): object {
  const wished: Record<string, boolean> = {};
  for (const want of flags.values(WANT).flatMap((value) => value.toLowerCase().split(","))) {
    if (!Object.hasOwn(WANTS, want))
      throw new UsageError([
        `--want takes ${WANT.help[0]}, not "${want}".`,
        `--want 只能是 ${WANT.help[1]}，不能是“${want}”。`,
      ]);
    for (const [key, value] of Object.entries(WANTS[want as Want].part)) {
      if (wished[key] === !value)
        throw new UsageError([
          `--want ${want} contradicts an earlier --want.`,
          `--want ${want} 与前面的 --want 矛盾。`,
        ]);
      wished[key] = value;
    }
  }
  if (flags.has(PATCH) && !flags.has(WANT))
    throw new UsageError(["--patch needs --want.", "--patch 需要配合 --want。"]);
  return wished;
}

export const why: Command = {
  name: "why",
  operands: ["PATH", "A", "B"],
  options: [WANT, PATCH, LOCK, WISHES, ENGINE, CODE_LANGUAGE, TIME_LIMIT, JSON_OUTPUT],
  summary: [
    "Find the line that keeps two things from doing what you want",
    "找出让两个物体达不到预期的那一行代码",
  ],
  examples: [
    "why game/ arrow goblin --want notify",
    "why game/ sight wall --want hit --patch | git apply",
    "why scene.json hero coin",
  ],

  async run(context, path, a, b) {
    const { flags, out, err, say } = context;
    const wish = { a, b, ...wishedBy(context) } as AnyWish;
    const wishes = await WishesFile.ofOption(context);
    const game = await GameFiles.readEither(context, path);
    const diagnosis = await game.run(
      (files, options) =>
        game.importer.diagnose(files, wish, {
          ...options,
          ...wishes?.supplied,
          lock: flags.values(LOCK),
        }),
      wishes?.engine,
    );
    const patch = diagnosis.causes[0]?.patch;
    if (flags.has(JSON_OUTPUT)) out.json(diagnosis);
    else if (!flags.has(PATCH)) show(context, diagnosis);
    else if (patch) out.document(patch);
    else {
      show({ ...context, out: err }, diagnosis);
      err.line(say(["There is no patch to print.", "没有可输出的补丁。"]));
    }
    return diagnosis.met || !flags.has(WANT) ? Exit.fine : Exit.failed;
  },
};

function show(context: Context, { met, summary, causes, states, values }: Diagnosis): void {
  const { out, say, flags } = context;
  const verdict = styled(met ? "green" : met === null ? "yellow" : "red", say(verdictOf(met)));
  out.line(...(flags.has(WANT) ? [verdict, say([": ", "："])] : []), styled("bold", summary));
  for (const { cause, isAlternative } of shownCauses(causes))
    showCause(context, cause, isAlternative);
  if (!flags.has(WANT) || causes.length === 0) {
    out.line();
    out.table(
      values.map(({ body, field, written, isDefault, ...place }) => [
        styled("bold", body),
        field,
        written,
        styled("dim", linkTo(place) + (isDefault ? say([" (never set)", "（从未设置）"]) : "")),
      ]),
      "  ",
    );
  }
  if (states.length > 0) out.line();
  for (const { path, line, message } of states)
    out.line(`${linkTo({ path, line })}: `, styled("cyan", say(["note", "提示"])), `: ${message}`);
}

function showCause({ out, say }: Context, cause: Cause, isAlternative: boolean): void {
  const { message, code, advice, hunks = [], alsoAffects = [], sideEffects = [] } = cause;
  out.line();
  if (isAlternative) {
    out.line(`${linkTo(cause)}: `, styled("cyan", say(["or", "或者"])), `: ${advice ?? message}`);
  } else {
    out.line(
      `${linkTo(cause)}: `,
      styled("red", say(["cause", "原因"])),
      `: ${message} `,
      styled("dim", `[${code}]`),
    );
    showExcerpt(out, cause);
    if (advice || hunks.length > 0)
      out.line("  ", styled("green", say(["fix", "修改"])), `: ${advice ?? ""}`.trimEnd());
  }
  showHunks(out, hunks, cause.path);
  if (alsoAffects.length > 0) {
    const names = [...alsoAffects.slice(0, 8), ...(alsoAffects.length > 8 ? ["…"] : [])].join(", ");
    out.line(
      "  ",
      styled("yellow", say([`This line is shared with ${names}.`, `${names} 也使用这一行。`])),
    );
  }
  if (sideEffects.length > 0)
    out.line(
      "  ",
      styled(
        "dim",
        say([
          `This also changes ${count(sideEffects.length, "other pair")}; --json lists them.`,
          `这还会改变另外 ${sideEffects.length} 对的行为；--json 会列出它们。`,
        ]),
      ),
    );
}
