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
import { linkTo } from "../formats.js";
import { ENGINE, JSON_OUTPUT, LOCK, WRITE } from "../options.js";
import { SceneFile } from "../scene-file.js";
import { styled, type Terminal } from "../terminal.js";

const KEEP_OTHER_PAIRS: Option = {
  name: "keep-other-pairs",
  help: ["Spend more edits to avoid side effects", "多做几处修改，以避免副作用"],
};

const FEWEST_EDITS: Option = {
  name: "fewest-edits",
  help: ["Make the fewest edits, whatever their side effects", "用最少的修改，不论有无副作用"],
};

export const fix: Command = {
  name: "fix",
  operands: ["FILE"],
  options: [KEEP_OTHER_PAIRS, FEWEST_EDITS, LOCK, ENGINE, WRITE, JSON_OUTPUT],
  summary: [
    "Edit the masks so that they meet the scene's wishes",
    "修改掩码，使其满足场景中的期望",
  ],
  examples: ["fix scene.json", "fix scene.json --keep-other-pairs --write"],

  async run(context, path) {
    const { lab, flags, say } = context;
    const file = await SceneFile.read(context, path);
    const result = lab.fix(file.text, {
      keepOtherPairs: flags.has(KEEP_OTHER_PAIRS),
      fewestEdits: flags.has(FEWEST_EDITS),
      lock: flags.values(LOCK),
    });
    if (!result.ok) return refuse(context, file, result);
    await present(context, file, result, (terminal) => {
      listEdits(context, terminal, file, result);
      listChanges(terminal, say(BODY_CHANGES), result.changes);
      listChanges(terminal, say(SIDE_EFFECTS), result.sideEffects);
      if (result.caution)
        terminal.line(styled("yellow", say(["Caution: ", "注意："])), result.caution);
      if (!flags.has(WRITE)) offerAlternatives(context, terminal, result);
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
    terminal.line(
      `${linkTo(file.placeOfBody(body))}: `,
      styled("bold", message),
      styled("yellow", mark),
    );
  }
}

function offerAlternatives({ say }: Context, terminal: Terminal, { alternatives }: Repair): void {
  for (const {
    steps,
    sideEffects: { length },
  } of alternatives.slice(0, 2)) {
    const edits = steps.map(({ message }) => message).join("; ");
    terminal.line(
      styled(
        "dim",
        say([
          `Or: ${edits} (${count(length, "side effect")}).`,
          `或者：${edits}（${length} 个副作用）。`,
        ]),
      ),
    );
  }
}
