import { type Command, Exit, type Option } from "../command.js";
import { BODY_CHANGES, listChanges, present } from "../design-report.js";
import { ENGINE, JSON_OUTPUT, WRITE } from "../options.js";
import { findEngine, SceneFile } from "../scene-file.js";
import { styled } from "../terminal.js";

const TO: Option = {
  name: "to",
  value: "ENGINE",
  required: true,
  help: ["The engine to move to", "要迁移到的引擎"],
};

export const port: Command = {
  name: "port",
  operands: ["FILE"],
  options: [TO, ENGINE, WRITE, JSON_OUTPUT],
  summary: [
    "Move a scene to another engine, keeping its behaviour",
    "把场景迁移到另一个引擎，并保持其行为",
  ],
  examples: ["port scene.json --to godot4 > ported.json"],

  async run(context, path) {
    const { lab, flags, say } = context;
    const engine = findEngine(lab, flags.value(TO) ?? "", "--to");
    const file = await SceneFile.read(context, path);
    const result = lab.port(file.text, engine);
    await present(context, file, result, (terminal) => {
      listChanges(terminal, say(BODY_CHANGES), result.changes);
      listChanges(terminal, say(["Not kept:", "未能保持："]), result.losses);
      if (result.losses.length > 0) return;
      terminal.line(
        styled("green", say(["Every pair behaves as before.", "每一对刚体的行为都和原来一样。"])),
      );
    });
    return Exit.fine;
  },
};
