import type { Phrase } from "../../text/language.js";
import { type Command, Exit } from "../command.js";
import { JSON_OUTPUT } from "../options.js";
import { styled } from "../terminal.js";

const HEADINGS: Phrase[] = [
  ["Id", "标识"],
  ["Engine", "引擎"],
  ["Bits", "位数"],
  ["Rules", "规则来源"],
  ["Note", "说明"],
];

const EVIDENCE = {
  observed: ["observed", "实测"],
  partly: ["partly observed", "部分实测"],
  documented: ["documented", "文档"],
} as const;

export const engines: Command = {
  name: "engines",
  operands: [],
  options: [JSON_OUTPUT],
  summary: ["List the engines", "列出支持的引擎"],
  examples: ["engines", "engines --json"],

  async run({ lab, flags, out, say }) {
    if (flags.has(JSON_OUTPUT)) {
      out.json(lab.engines);
    } else {
      out.table([
        HEADINGS.map((heading) => styled("bold", say(heading))),
        ...lab.engines.map(({ id, label, bits, evidence, partlyObserved, alsoKnownAs }) => [
          id,
          label,
          String(bits),
          say(EVIDENCE[partlyObserved ? "partly" : evidence]),
          alsoKnownAs,
        ]),
      ]);
    }
    return Exit.fine;
  },
};
