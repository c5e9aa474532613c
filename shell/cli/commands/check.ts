import type { WishFailure } from "../../api/index.js";
import type { Phrase } from "../../text/language.js";
import { type Checked, checkSource } from "../check-source.js";
import { type Command, type Context, Exit, type Option } from "../command.js";
import { checkFormat, linkTo, printAs } from "../formats.js";
import { ENGINE, FORMAT, JSON_OUTPUT, TIME_LIMIT } from "../options.js";
import { SceneFile } from "../scene-file.js";
import { styled } from "../terminal.js";

const SOURCE: Option = {
  name: "source",
  value: "PATH",
  repeatable: true,
  help: ["Take the bodies from this source file or folder", "从这个源文件或文件夹读取刚体"],
};

export const check: Command = {
  name: "check",
  operands: ["FILE"],
  options: [SOURCE, ENGINE, FORMAT, TIME_LIMIT, JSON_OUTPUT],
  summary: ["Fail unless the masks meet the scene's wishes", "检查掩码是否满足场景中的期望"],
  examples: ["check scene.json", "check wishes.json --source src/", "check - --json < scene.json"],

  async run(context, path) {
    const { flags, out, say } = context;
    checkFormat(context);
    const sources = flags.values(SOURCE);
    const checked = await (sources.length > 0
      ? checkSource(context, path, sources)
      : checkScene(context, path));
    const { result } = checked;
    printAs(context, {
      json: result,
      annotations: () => [
        ...result.failures.map(({ wish, undecided, message }) => ({
          ...checked.placeOfWish(wish),
          level: "error" as const,
          code: undecided ? "undecided" : "not-met",
          message,
        })),
        ...(checked.annotations ?? []),
      ],
      text() {
        for (const failure of result.failures) show(context, checked, failure);
        checked.showAtEnd?.();
        const total = totalOf(checked.wishes, result.failures.length);
        out.line(styled(result.ok ? "green" : "red", say(total)));
      },
    });
    return result.ok ? Exit.fine : Exit.failed;
  },
};

async function checkScene(context: Context, path: string): Promise<Checked> {
  const file = await SceneFile.read(context, path);
  return {
    wishes: file.scene.expect?.length ?? 0,
    result: context.lab.check(file.text),
    placeOfWish: (index) => file.placeOfWish(index),
  };
}

function show({ out, say }: Context, checked: Checked, failure: WishFailure): void {
  const { wish, undecided, message } = failure;
  const label = undecided
    ? styled("yellow", say(["undecided", "无法判定"]))
    : styled("red", say(["failed", "未满足"]));
  out.line(`${linkTo(checked.placeOfWish(wish))}: `, label, `: ${message}`);
  checked.showAfterFailure?.(failure);
  out.line();
}

function totalOf(wishes: number, failures: number): Phrase {
  if (wishes === 0) {
    return [
      'Nothing to check: the scene has no wishes in "expect".',
      "没有可检查的内容：场景的 expect 中没有期望。",
    ];
  }
  const met = wishes - failures;
  return [
    `${met} of ${wishes} ${wishes === 1 ? "wish" : "wishes"} met.`,
    `共 ${wishes} 条期望，满足 ${met} 条。`,
  ];
}
