import type { Repair, RepairEdit } from "../../api/index.js";
import { type Command, type Context, Exit, type Option } from "../command.js";
import {
  BODY_CHANGES,
  count,
  listChanges,
  present,
  refuse,
  SIDE_EFFECTS,
} from "../design-report.js";
import { ENGINE, JSON_OUTPUT, WRITE } from "../options.js";
import { SceneFile } from "../scene-file.js";
import { styled, type Terminal } from "../terminal.js";

const KEEP_OTHER_PAIRS: Option = {
  name: "keep-other-pairs",
  help: ["Spend more edits to avoid side effects", "多做几处修改，以避免副作用"],
};

export const fix: Command = {
  name: "fix",
  operands: ["FILE"],
  options: [KEEP_OTHER_PAIRS, ENGINE, WRITE, JSON_OUTPUT],
  summary: ["Make the fewest edits that meet the scene's wishes", "用最少的修改满足场景中的期望"],
  examples: ["fix scene.json", "fix scene.json --keep-other-pairs --write"],

  async run(context, path) {
    const { lab, flags, say } = context;
    const file = await SceneFile.read(context, path);
    const keepOtherPairs = flags.has(KEEP_OTHER_PAIRS);
    const result = lab.fix(file.text, { keepOtherPairs });
    if (!result.ok) return refuse(context, file, result);
    await present(context, file, result, (terminal) => {
      listEdits(context, terminal, file, result);
      listChanges(terminal, say(BODY_CHANGES), result.changes);
      listChanges(terminal, say(SIDE_EFFECTS), result.sideEffects);
      if (result.caution)
        terminal.line(styled("yellow", say(["Caution: ", "注意："])), result.caution);
      if (!keepOtherPairs && !flags.has(WRITE)) offerGentlerFix(context, terminal, file, result);
    });
    return Exit.fine;
  },
};

function listEdits(
  { say }: Context,
  terminal: Terminal,
  file: SceneFile,
  { edits, steps }: Repair,
): void {
  if (edits.length === 0) {
    terminal.line(
      styled("green", say(["Nothing to fix: no wish fails.", "无需修改：没有未满足的期望。"])),
    );
  }
  for (const {
    message,
    edits: [first = 0],
  } of steps) {
    const { body, lastResort } = edits[first] as RepairEdit;
    const mark = lastResort ? say([" (last resort)", "（最后的办法）"]) : "";
    terminal.line(`${file.placeOfBody(body)}: `, styled("bold", message), styled("yellow", mark));
  }
}

function offerGentlerFix(
  { lab, say }: Context,
  terminal: Terminal,
  file: SceneFile,
  made: Repair,
): void {
  if (made.sideEffects.length === 0) return;
  const other = lab.fix(file.text, { keepOtherPairs: true });
  if (!other.ok || other.sideEffects.length >= made.sideEffects.length) return;
  const [edits, effects] = [other.steps.length, other.sideEffects.length];
  terminal.line(
    say([
      `With --keep-other-pairs: ${count(edits, "edit")} and ${count(effects, "side effect")}.`,
      `加上 --keep-other-pairs：${edits} 处修改，${effects} 个副作用。`,
    ]),
  );
}
