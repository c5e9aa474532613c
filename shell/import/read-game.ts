// Reads a game's source from end to end: files, engine, code, and then its kinds.
import { MaskLabError } from "../api/error.js";
import { findLanguage, type Language, say } from "../text/language.js";
import { chooseEngine } from "./engines/detect.js";
import { evaluateProject } from "./evaluator/entry-points.js";
import { Machine } from "./evaluator/machine.js";
import { describeSkip, unreadCompanions } from "./files/skips.js";
import { readSources } from "./files/sources.js";
import type { LanguageDefinition } from "./languages/definition.js";
import { lower } from "./languages/lower.js";
import { settleDeferredCalls } from "./physics/deferred-writes.js";
import { GameText } from "./physics/game-text.js";
import { settleListWrites } from "./physics/list-writes.js";
import { type Notice, notice } from "./physics/notices.js";
import { Physics } from "./physics/physics.js";
import type { EngineReader, Source } from "./physics/reader.js";
import type { Game } from "./physics/wiring.js";
import { isGap, isUnopened } from "./report/completeness.js";
import { conflictsIn, reconcile, withSide } from "./report/conflicts.js";
import { findKinds, type Kind } from "./report/kinds.js";
import { resultOf } from "./report/result.js";
import { GrammarMissing, parserFor } from "./syntax/grammars.js";
import type {
  ImportOptions,
  ImportProgress,
  ImportResult,
  Place,
  Skipped,
  SourceFile,
} from "./types.js";

export interface ReadGame extends Game {
  result: ImportResult;
  kinds: Kind[];
}

/** Lowered files by path, which a later reading takes for those that have not changed. */
export type Lowered = Map<string, { text: string; lowered: ReturnType<typeof lower> }>;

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
    await new Promise<void>((resolve) => (globalThis.setImmediate ?? setTimeout)(resolve));
    resumed = performance.now();
    signal?.throwIfAborted();
  };
}

async function parseInto(
  physics: Physics,
  source: Source,
  language: LanguageDefinition,
  { options, lang, cache }: Job,
) {
  const { path, code } = source;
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
    const known = cache.get(path);
    const lowered =
      known?.text === code.text
        ? known.lowered
        : lower(source, language, parser, physics.reader.macros);
    if (!known && !path.includes("::")) cache.set(path, { text: code.text, lowered });
    const [unit, errors] = lowered;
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

interface Job {
  reader: EngineReader;
  options: ImportOptions;
  lang: Language;
  pace: ReturnType<typeof pacer>;
  /** The share of the time limit that has been used. */
  timeUsed(): number;
  notices: Notice[];
  skipped: Skipped[];
  cache: Lowered;
}

/** Reading stops early, so that there is time to evaluate what has been read. */
const TIME_FOR_READING = 0.8;

async function importWith(job: Job, sources: Source[]): Promise<ReadGame> {
  const { reader, options, lang, pace, timeUsed } = job;
  const machine = new Machine(reader.framework, (owner) => new Physics(reader, owner));
  const physics = machine.host as Physics;
  const { project, notices } = physics;
  const skipped = [...(options.skipped ?? []), ...job.skipped];
  for (const each of job.notices) notices.push(each);
  const stopAt = (at: Place, left: number) =>
    notices.push(notice("time-limit", { at, subject: String(left) }));

  const total = sources.length;
  for (const [done, source] of sources.entries()) {
    await pace({ phase: "reading", done, total });
    const at = { path: source.path, line: 1 };
    if (timeUsed() > TIME_FOR_READING) {
      stopAt(at, total - done);
      break;
    }
    const language = reader.languages.find((each) => each === source.format);
    if (language) await parseInto(physics, source, language, job);
    else if (reader.project?.formats.includes(source.format)) {
      for (const script of project?.add(source) ?? [])
        await parseInto(physics, script, script.format as LanguageDefinition, job);
    } else if (!source.format.isCommon) {
      skipped.push(describeSkip(source.path, "language", lang));
      if (reader.detect([source])) notices.push(notice("not-read", { at }));
    }
  }
  await pace({ phase: "reading", done: total, total });

  let done = 0;
  for (const remaining of evaluateProject(machine, project?.run() ?? [])) {
    await pace({ phase: "evaluating", done, total: done + remaining + 1 });
    done++;
    if (timeUsed() <= 1) continue;
    stopAt(machine.enteredFrom, remaining);
    break;
  }
  settleDeferredCalls(physics);
  settleListWrites(physics);
  reader.finish?.(physics);
  for (const { code, at } of machine.gaps.values())
    notices.push(notice(code === "tooLong" ? "too-long" : "not-followed", { at }));
  const found = findKinds(physics, project?.layerNames(sources) ?? new Map());
  const result = resultOf(physics, found, skipped, lang);
  result.complete = !result.hints.some(isGap) && !skipped.some(isUnopened);
  await pace({ phase: "evaluating", done, total: done });
  return { result, physics, kinds: found.kinds, text: new GameText(sources) };
}

function clockFor({ timeLimit = Infinity }: ImportOptions, lang: Language): () => number {
  if (typeof timeLimit !== "number" || !(timeLimit > 0)) {
    const cause = say(lang, ["Expected a number of seconds above 0.", "应为大于 0 的秒数。"]);
    throw new MaskLabError(cause, { path: "timeLimit" });
  }
  const start = performance.now();
  return () => (performance.now() - start) / (timeLimit * 1000);
}

export async function readGame(
  files: Iterable<SourceFile>,
  options: ImportOptions,
  cache: Lowered = new Map(),
): Promise<ReadGame> {
  const lang = findLanguage(String(options.lang ?? "en")) ?? "en";
  const [pace, timeUsed] = [pacer(options), clockFor(options, lang)];
  const reading = readSources(files, lang);
  let read = reading.next();
  for (; !read.done; read = reading.next()) await pace();
  const { sources, skipped, notices: found } = read.value;

  const { reader, notice: guess } = chooseEngine(options.engine, sources, skipped, lang);
  const conflicts = sources.flatMap(conflictsIn);
  const notices = [
    ...(guess ? [guess] : []),
    ...found,
    ...conflicts.map((at) => notice("conflict", { at })),
    ...unreadCompanions(sources, [...skipped, ...(options.skipped ?? [])]).map(({ path }) =>
      notice("not-read", { at: { path, line: 1 } }),
    ),
  ];
  const job = { reader, options, lang, pace, timeUsed, notices, skipped, cache };
  const side = (which: 1 | 2) =>
    importWith(
      job,
      sources.map((source) => withSide(source, which)),
    );
  const game = await side(1);
  if (conflicts[0]) reconcile(game.result, (await side(2)).result, conflicts[0], lang);
  return game;
}
