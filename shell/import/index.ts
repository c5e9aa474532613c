// masklab/import: reads a game's source and gives its scene. None of the game's code is run.
import { MaskLabError } from "../api/error.js";
import { findLanguage, type Language, say } from "../text/language.js";
import { adoptDefinitions } from "./engines/box2d.js";
import { type Detection, detectEngines, TABLES, tableNamed } from "./engines/detect.js";
import { GodotScenes } from "./engines/godot-scenes.js";
import { Physics } from "./engines/physics.js";
import type { EngineTable } from "./engines/table.js";
import { evaluateProject } from "./evaluator/entries.js";
import { Machine } from "./evaluator/machine.js";
import { readSources, type Source } from "./files/sources.js";
import { lower } from "./languages/lower.js";
import { resultOf } from "./report/result.js";
import { describeSkip } from "./report/skips.js";
import { GrammarMissing, parserFor } from "./syntax/grammars.js";
import type {
  EngineChoice,
  ImportOptions,
  ImportProgress,
  ImportResult,
  Skipped,
  SourceFile,
} from "./types.js";

export { MaskLabError } from "../api/error.js";
export { limits } from "./files/limits.js";
export { type Skip, shouldSkip } from "./files/paths.js";
export { describeSkip } from "./report/skips.js";
export type * from "./types.js";

/** How long to work before letting a page repaint, and an abort be noticed. */
const SLICE_MS = 30;

function pacer({ onProgress, signal }: ImportOptions) {
  let resumed = performance.now();
  return async (progress?: ImportProgress) => {
    signal?.throwIfAborted();
    const isDue = performance.now() - resumed > SLICE_MS;
    if (progress && (isDue || progress.done === 0 || progress.done === progress.total))
      onProgress?.(progress);
    if (!isDue) return;
    await new Promise((resolve) => setTimeout(resolve));
    resumed = performance.now();
    signal?.throwIfAborted();
  };
}

function chooseEngine(
  name: unknown,
  found: Detection[],
  skipped: Skipped[],
  lang: Language,
): EngineTable {
  const refusal = (
    cause: string,
    candidates: EngineChoice["candidates"],
  ): MaskLabError & EngineChoice =>
    Object.assign(new MaskLabError(cause, { path: candidates.length > 0 ? "engine" : "" }), {
      candidates,
      skipped,
    });
  const ids = TABLES.map(({ id }) => id);
  if (name !== undefined) {
    const isGodot = typeof name === "string" && name.toLowerCase() === "godot";
    const table = tableNamed(
      (isGodot && found.find(({ engine }) => engine.startsWith("godot"))?.engine) || String(name),
    );
    if (table) return table;
    throw refusal(
      say(lang, [
        `The importer does not read "${name}". It reads ${ids.join(", ")}.`,
        `导入器不支持“${name}”。支持的有：${ids.join("、")}。`,
      ]),
      ids,
    );
  }
  const [only, second] = found;
  if (only && !second) return tableNamed(only.engine) as EngineTable;
  if (!only) {
    throw refusal(
      say(lang, [
        `Found no code that makes a physics body. The importer reads ${ids.join(", ")}.`,
        `没有找到创建物理刚体的代码。导入器支持：${ids.join("、")}。`,
      ]),
      [],
    );
  }
  const list = found.map(({ engine, path }) => `${engine} (${path})`).join(", ");
  throw refusal(
    say(lang, [
      `These files use several engines: ${list}. Choose one.`,
      `这些文件用到了多个引擎：${list}。请选择一个。`,
    ]),
    found.map(({ engine }) => engine),
  );
}

async function parseInto(
  physics: Physics,
  { path, text, language }: Source,
  options: ImportOptions,
  lang: Language,
) {
  if (language === "godot") return;
  const parser = await parserFor(language, options.grammars).catch((error) => {
    if (!(error instanceof GrammarMissing)) throw error;
    throw new MaskLabError(
      say(lang, [
        `Cannot load ${error.message}. Serve the package's dist/grammars there, or name its address in the option "grammars".`,
        `无法加载 ${error.message}。请在该处提供包里的 dist/grammars，或用选项“grammars”指明它的地址。`,
      ]),
    );
  });
  try {
    const [unit, errors] = lower(path, text, language, parser);
    physics.machine.program.add(unit);
    const grave = errors.find((error) =>
      error.text.match(/\w+/g)?.some((word) => physics.knows(word)),
    );
    if (grave) physics.notices.push({ code: "not-parsed", at: { path, line: grave.line } });
  } catch (error) {
    // The stack ran out, on code that is nested absurdly deep.
    if (!(error instanceof RangeError)) throw error;
    physics.notices.push({ code: "not-parsed", at: { path, line: 1 } });
  }
}

/**
 * Finds the bodies that the files make, with their masks. Throws a `MaskLabError` if the files show
 * no engine, or several; in that case the error's `candidates` are the choices for `engine`.
 */
export async function importSources(
  files: Iterable<SourceFile>,
  options: ImportOptions = {},
): Promise<ImportResult> {
  const lang = findLanguage(String(options.lang ?? "en")) ?? "en";
  const pace = pacer(options);
  const reader = readSources(files, lang);
  let read = reader.next();
  for (; !read.done; read = reader.next()) await pace();
  const { sources, skipped: left } = read.value;

  const found = detectEngines(sources);
  const table = chooseEngine(options.engine, found, left, lang);
  const machine = new Machine((owner) => new Physics(table, owner));
  const physics = machine.host as Physics;
  const scenes = table.languages.includes("gdscript") ? new GodotScenes(physics) : undefined;
  if (found[0]?.isGuess && !options.engine)
    physics.notices.push({ code: "version-guessed", at: { path: found[0].path, line: 1 } });

  const total = sources.length;
  for (const [done, source] of sources.entries()) {
    await pace({ phase: "reading", done, total });
    const { path, language, text } = source;
    if (language === "godot" && scenes) scenes.add(path, text);
    else if (language !== "godot" && table.languages.includes(language))
      await parseInto(physics, source, options, lang);
    else left.push(describeSkip(path, "language", lang));
  }
  await pace({ phase: "reading", done: total, total });

  let done = 0;
  for (const remaining of evaluateProject(machine, scenes?.run() ?? [])) {
    await pace({ phase: "evaluating", done, total: done + remaining + 1 });
    done++;
  }
  if (physics.colliders.length === 0 && table.structs) adoptDefinitions(physics);
  const is3d =
    sources.some(({ text }) => /Body3D|Area3D|"(Kinematic|Static|Rigid)Body"/.test(text)) &&
    !sources.some(({ text }) => /(Body|Area)2D/.test(text));
  const result = resultOf(physics, scenes?.layers[is3d ? "3d" : "2d"] ?? new Map(), left, lang);
  await pace({ phase: "evaluating", done, total: done });
  return result;
}
