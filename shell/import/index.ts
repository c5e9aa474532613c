// masklab/import: reads a game's source and gives its scene. None of the game's code is run.
import { MaskLabError } from "../api/error.js";
import { findLanguage, type Language, say } from "../text/language.js";
import { chooseEngine } from "./engines/detect.js";
import { evaluateProject } from "./evaluator/entry-points.js";
import { Machine } from "./evaluator/machine.js";
import { describeSkip } from "./files/skips.js";
import { readSources } from "./files/sources.js";
import type { LanguageDefinition } from "./languages/definition.js";
import { lower } from "./languages/lower.js";
import { notice } from "./physics/notices.js";
import { Physics } from "./physics/physics.js";
import type { Source } from "./physics/reader.js";
import { resultOf } from "./report/result.js";
import { GrammarMissing, parserFor } from "./syntax/grammars.js";
import type { ImportOptions, ImportProgress, ImportResult, SourceFile } from "./types.js";

export { MaskLabError } from "../api/error.js";
export { languages } from "./files/formats.js";
export { gitignoreFolder, PathFilter, type Skip, shouldSkip } from "./files/paths.js";
export { describeSkip } from "./files/skips.js";
export { limits } from "./limits.js";
export { resolveName } from "./report/resolve.js";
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

async function parseInto(
  physics: Physics,
  source: Source,
  language: LanguageDefinition,
  options: ImportOptions,
  lang: Language,
) {
  const { path } = source;
  const parser = await parserFor(language.grammar, options.grammars).catch((error) => {
    if (!(error instanceof GrammarMissing)) throw error;
    throw new MaskLabError(
      say(lang, [
        `Cannot load ${error.message}. Serve the package's dist/grammars there, or name its address in the option "grammars".`,
        `无法加载 ${error.message}。请在该处提供包里的 dist/grammars，或用选项“grammars”指明它的地址。`,
      ]),
    );
  });
  try {
    const [unit, errors] = lower(source, language, parser, physics.reader.macros);
    physics.machine.program.add(unit);
    const relevant = errors.find((error) =>
      error.text.match(/\w+/g)?.some((word) => physics.isEngineWord(word)),
    );
    if (relevant) physics.notices.push(notice("not-parsed", { at: { path, line: relevant.line } }));
  } catch (error) {
    // The stack ran out, on code that is nested absurdly deep.
    if (!(error instanceof RangeError)) throw error;
    physics.notices.push(notice("not-parsed", { at: { path, line: 1 } }));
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
  const reading = readSources(files, lang);
  let read = reading.next();
  for (; !read.done; read = reading.next()) await pace();
  const { sources, skipped: left, notices } = read.value;

  const { reader, notice: guess } = chooseEngine(options.engine, sources, left, lang);
  const machine = new Machine(reader.framework, (owner) => new Physics(reader, owner));
  const physics = machine.host as Physics;
  const { project } = physics;
  if (guess) physics.notices.push(guess);
  for (const each of notices) physics.notices.push(each);

  const total = sources.length;
  for (const [done, source] of sources.entries()) {
    await pace({ phase: "reading", done, total });
    const language = reader.languages.find((each) => each === source.format);
    if (language) await parseInto(physics, source, language, options, lang);
    else if (reader.project?.formats.includes(source.format)) {
      for (const script of project?.add(source) ?? [])
        await parseInto(physics, script, script.format as LanguageDefinition, options, lang);
    } else left.push(describeSkip(source.path, "language", lang));
  }
  await pace({ phase: "reading", done: total, total });

  let done = 0;
  for (const remaining of evaluateProject(machine, project?.run() ?? [])) {
    await pace({ phase: "evaluating", done, total: done + remaining + 1 });
    done++;
  }
  reader.finish?.(physics);
  const result = resultOf(physics, project?.layerNames(sources) ?? new Map(), left, lang);
  await pace({ phase: "evaluating", done, total: done });
  return result;
}
