import type { WishFailure } from "../../api/index.js";
import type { Phrase } from "../../text/language.js";
import { type Command, type Context, Exit } from "../command.js";
import { ENGINE, JSON_OUTPUT } from "../options.js";
import { SceneFile } from "../scene-file.js";
import { styled } from "../terminal.js";

export const check: Command = {
  name: "check",
  operands: ["FILE"],
  options: [ENGINE, JSON_OUTPUT],
  summary: ["Fail unless the masks meet the scene's wishes", "检查掩码是否满足场景中的期望"],
  examples: ["check scene.json", "check - --json < scene.json"],

  async run(context, path) {
    const { lab, flags, out, say } = context;
    const file = await SceneFile.read(context, path);
    const result = lab.check(file.text);
    if (flags.has(JSON_OUTPUT)) {
      out.json(result);
    } else {
      for (const failure of result.failures) show(context, file.placeOfWish(failure.wish), failure);
      const total = totalOf(file.scene.expect?.length ?? 0, result.failures.length);
      out.line(styled(result.ok ? "green" : "red", say(total)));
    }
    return result.ok ? Exit.fine : Exit.failed;
  },
};

function show({ out, say }: Context, place: string, { undecided, message }: WishFailure): void {
  const label = undecided
    ? styled("yellow", say(["undecided", "无法判定"]))
    : styled("red", say(["failed", "未满足"]));
  out.line(`${place}: `, label, `: ${message}`);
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
