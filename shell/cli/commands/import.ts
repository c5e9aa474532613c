import { MaskLabError } from "../../api/error.js";
import type { PlacedFinding } from "../../diagnose/types.js";
import type { ImportResult } from "../../import/types.js";
import { spell } from "../../text/values.js";
import { type Command, type Context, Exit, type Option } from "../command.js";
import { GameFiles } from "../game-files.js";
import {
  rowsOf,
  showHints,
  showRemark,
  showSkipped,
  showUnknown,
  wordsFor,
} from "../import-report.js";
import { CODE_LANGUAGE, ENGINE, JSON_OUTPUT, TIME_LIMIT } from "../options.js";
import { showFindings } from "./lint.js";
import { fittingGrid } from "./matrix.js";

const SOURCE_ENGINE: Option = {
  ...ENGINE,
  help: ["The engine to read, if the files use several", "文件用到多个引擎时，指定读取哪一个"],
};

export const importCommand: Command = {
  name: "import",
  operands: ["PATH…"],
  options: [SOURCE_ENGINE, CODE_LANGUAGE, TIME_LIMIT, JSON_OUTPUT],
  summary: ["Read a game's source, and print its scene", "读取游戏源码，输出它的场景"],
  examples: [
    "import src/ > scene.json",
    "import Classes/ --engine cocos2d-x",
    "import - < snippet.txt",
  ],

  async run(context, ...paths) {
    const { lab, flags, out, err, say } = context;
    const game = await GameFiles.read(context, ...paths);
    const { result, findings } = await game.run(async (files, options) => {
      const subject = await game.importer.internals.openGame(files, options);
      return {
        result: subject.result,
        findings: () => game.importer.internals.findingsOf(subject),
      };
    });
    const { scene } = result;
    if (scene.bodies.length === 0) {
      showHints(context, err, result);
      showSkipped(context, err, result.skipped);
      throw new MaskLabError(
        say([`Found no ${scene.engine} bodies.`, `没有找到 ${scene.engine} 的刚体。`]),
      );
    }
    if (flags.has(JSON_OUTPUT)) {
      out.json(result);
    } else {
      out.document(lab.stringify(scene));
      report(context, result, findings());
    }
    return Exit.fine;
  },
};

/** On standard error, so that the scene can be piped or saved. */
function report(context: Context, result: ImportResult, findings: PlacedFinding[]): void {
  const { err, say } = context;
  const { scene } = result;
  err.table([...scene.bodies, ...(scene.queries ?? [])].flatMap((entry) => rowsOf(entry, result)));
  err.line();
  const grid = fittingGrid(context, err, scene);
  if (grid) err.table(grid);
  else
    err.line(
      say([
        "The matrix is too wide to show here: pipe the scene to masklab matrix -.",
        "矩阵太宽，这里无法显示：请把场景通过管道交给 masklab matrix -。",
      ]),
    );
  err.line();

  // The slips in the source are among the hints below.
  showFindings(
    { ...context, out: err },
    findings.filter(({ code }) => !result.hints.some((hint) => hint.code === code)),
  );
  showUnknown(context, err, result.unknown);
  for (const { body, field, value, ...place } of result.changes) {
    const text = `${body}.${field} = ${value === undefined ? "?" : wordsFor(scene.categories, field, value) || spell(field, value)}`;
    showRemark(context, err, place, ["changed later", "之后会修改"], text);
  }
  showHints(context, err, result);
  showSkipped(context, err, result.skipped);
}
