import type { Solution } from "../../api/index.js";
import type { Phrase } from "../../text/language.js";
import { type Command, Exit, type Option } from "../command.js";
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
import { styled } from "../terminal.js";

const MINIMAL: Option = {
  name: "minimal",
  help: ["Let kinds share bits, to use few", "让不同种类共用位，以尽量少用位"],
};

export const solve: Command = {
  name: "solve",
  operands: ["FILE"],
  options: [MINIMAL, ENGINE, WRITE, JSON_OUTPUT],
  summary: ["Write fresh masks that meet the scene's wishes", "写出满足场景期望的全新掩码"],
  examples: ["solve scene.json > solved.json", "solve scene.json --minimal --write"],

  async run(context, path) {
    const { lab, flags, say } = context;
    const file = await SceneFile.read(context, path);
    const result = lab.solve(file.text, { minimal: flags.has(MINIMAL) });
    if (!result.ok) return refuse(context, file, result);
    await present(context, file, result, (terminal) => {
      terminal.line(styled("green", say(totalOf(result))));
      listChanges(terminal, say(BODY_CHANGES), result.changes);
      listChanges(terminal, say(SIDE_EFFECTS), result.sideEffects);
    });
    return Exit.fine;
  },
};

function totalOf({ bits, fewest }: Solution): Phrase {
  return [
    `Solved with ${count(bits, "bit")}${fewest ? ", the fewest possible" : ""}.`,
    `已求解，用了 ${bits} 个位${fewest ? "，不可能更少" : ""}。`,
  ];
}
