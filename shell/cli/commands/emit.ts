import { MaskLabError } from "../../api/error.js";
import { type Command, Exit, type Option } from "../command.js";
import { ENGINE, JSON_OUTPUT } from "../options.js";
import { SceneFile } from "../scene-file.js";

const LANGUAGE: Option = {
  name: "language",
  value: "L",
  help: [
    "Such as cpp, lua or java (default: the engine's usual one)",
    "例如 cpp、lua 或 java（默认为引擎常用的语言）",
  ],
};

export const emit: Command = {
  name: "emit",
  operands: ["FILE"],
  options: [LANGUAGE, ENGINE, JSON_OUTPUT],
  summary: ["Write the scene's bodies as code to paste", "把场景中的刚体写成可以粘贴的代码"],
  examples: ["emit scene.json", "emit scene.json --engine cocos2d-x --language lua"],

  async run(context, path) {
    const { lab, flags, out } = context;
    const file = await SceneFile.read(context, path);
    try {
      const code = lab.emit(file.text, flags.value(LANGUAGE));
      if (flags.has(JSON_OUTPUT)) out.json(code);
      else out.document(code);
      return Exit.fine;
    } catch (error) {
      if (!(error instanceof MaskLabError) || error.path !== "language") throw error;
      throw new MaskLabError(error.reason, { path: "--language" });
    }
  },
};
