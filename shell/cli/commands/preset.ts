import { type Command, Exit } from "../command.js";
import { UsageError } from "../errors.js";

export const preset: Command = {
  name: "preset",
  operands: ["[ID]"],
  options: [],
  summary: ["List the example scenes, or print one", "列出示例场景，或输出其中一个"],
  examples: ["preset three-boxes > scene.json", "preset"],

  async run({ lab, out }, id?: string) {
    const { presets } = lab;
    if (id === undefined) {
      out.table(presets.map((each) => [each.id, each.title]));
      return Exit.fine;
    }
    const found = presets.find((each) => each.id === id);
    if (!found) {
      const ids = presets.map((each) => each.id);
      throw new UsageError([
        `"${id}" is not a preset. The presets are ${ids.join(", ")}.`,
        `没有“${id}”这个示例。可用的示例：${ids.join("、")}。`,
      ]);
    }
    out.document(lab.stringify(found.scene));
    return Exit.fine;
  },
};
