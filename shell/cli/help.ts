import type { Phrase } from "../text/language.js";
import type { Command, Context, Option } from "./command.js";
import { ENGINE, GLOBAL_OPTIONS, JSON_OUTPUT, WRITE } from "./options.js";
import { type Cell, styled } from "./terminal.js";

type Reader = Pick<Context, "out" | "say">;

const OPTIONS: Phrase = ["Options", "选项"];
const EXAMPLES: Phrase = ["Examples", "示例"];

export function showOverview(reader: Reader, commands: Command[]): void {
  const { out, say } = reader;
  out.line(
    say([
      "masklab explains, checks and writes the collision masks of 2D physics engines.",
      "masklab 解释、检查并生成 2D 物理引擎的碰撞掩码。",
    ]),
  );
  const usages = commands.map((command) => [usageOf(command), say(command.summary)]);
  section(reader, ["Commands", "命令"], usages);
  section(reader, OPTIONS, optionRows(reader, [JSON_OUTPUT, ENGINE, WRITE, ...GLOBAL_OPTIONS]));
  section(reader, EXAMPLES, exampleRows(commands.flatMap(({ examples }) => examples.slice(0, 1))));
  section(
    reader,
    ["Exit status", "退出码"],
    [
      ["0", say(["All is well", "一切正常"])],
      [
        "1",
        say([
          "A wish fails or cannot be told, lint warns, or diff finds a change",
          "期望未满足或无法判定，lint 有警告，或 diff 发现变化",
        ]),
      ],
      ["2", say(["Bad input or usage", "输入或用法有误"])],
    ],
  );
  out.line();
  out.line(
    say([
      "FILE is a scene, or - for standard input. masklab COMMAND --help tells more.",
      "FILE 是场景文件，- 表示标准输入。运行 masklab 命令 --help 查看详情。",
    ]),
  );
}

export function showHelp(reader: Reader, command: Command): void {
  reader.out.line(reader.say(command.summary));
  section(reader, ["Usage", "用法"], [[usageOf(command)]]);
  section(reader, OPTIONS, optionRows(reader, [...command.options, ...GLOBAL_OPTIONS]));
  section(reader, EXAMPLES, exampleRows(command.examples));
}

export function usageOf({ name, operands, options }: Command): string {
  const required = options.filter((option) => option.required).map(spell);
  return ["masklab", name, ...operands, ...required].join(" ");
}

function spell({ name, short, value }: Option): string {
  return `${short ? `-${short}, ` : ""}--${name}${value ? ` ${value}` : ""}`;
}

function optionRows({ say }: Reader, options: Option[]): Cell[][] {
  return options.map((option) => [spell(option), say(option.help)]);
}

function exampleRows(examples: string[]): Cell[][] {
  return examples.map((example) => [`masklab ${example}`]);
}

function section({ out, say }: Reader, title: Phrase, rows: Cell[][]): void {
  out.line();
  out.line(styled("bold", say(title)));
  out.table(rows, "  ");
}
