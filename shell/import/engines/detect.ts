// Tells which engine a project uses.
import { MaskLabError } from "../../api/error.js";
import { type Language, say } from "../../text/language.js";
import type { EngineReader, Evidence, Source } from "../physics/reader.js";
import type { EngineChoice, Skipped } from "../types.js";
import { engineIdOf } from "./facts.js";
import { READERS } from "./registry.js";

type Detection = Evidence & { reader: EngineReader };
type Choice = Pick<Detection, "reader" | "notice">;

function detectEngines(sources: Source[]): Detection[] {
  const found = READERS.flatMap((reader): Detection[] => {
    const formats = [...reader.languages, ...(reader.project?.formats ?? [])];
    const evidence = reader.detect(sources.filter(({ format }) => formats.includes(format)));
    return evidence ? [{ ...evidence, reader }] : [];
  });
  const sure = found.filter(({ isWeak }) => !isWeak);
  return sure.length > 0 ? sure : found;
}

function readerNamed(name: string, found: Detection[]): EngineReader | undefined {
  const versions = READERS.filter(({ family }) => family === name.trim().toLowerCase());
  if (versions.length > 0)
    return found.find(({ reader }) => versions.includes(reader))?.reader ?? versions.at(-1);
  return READERS.find(({ id }) => id === engineIdOf(name));
}

/** The engine that `name` asks for, or else the one that the files show. Throws if there is none. */
export function chooseEngine(
  name: unknown,
  sources: Source[],
  skipped: Skipped[],
  lang: Language,
): Choice {
  const found = detectEngines(sources);
  const refusal = (
    cause: string,
    candidates: EngineChoice["candidates"],
  ): MaskLabError & EngineChoice =>
    Object.assign(new MaskLabError(cause, { path: candidates.length > 0 ? "engine" : "" }), {
      candidates,
      skipped,
    });
  const ids = READERS.map(({ id }) => id);
  const suspects = found.length > 0 ? found.map(({ reader }) => reader) : READERS;
  const [unreadable] = suspects.flatMap((reader) =>
    [reader.refusal?.(sources, skipped)].filter(Boolean),
  );
  if (unreadable && found.length <= 1) throw refusal(say(lang, unreadable), []);
  if (name !== undefined) {
    const reader = readerNamed(String(name), found);
    if (reader) return { reader };
    throw refusal(
      say(lang, [
        `The importer does not read "${name}". It reads ${ids.join(", ")}.`,
        `导入器不支持“${name}”。支持的有：${ids.join("、")}。`,
      ]),
      ids,
    );
  }
  const [only, second] = found;
  if (only && !second) return only;
  if (!only) {
    throw refusal(
      say(lang, [
        `Found no code that makes a physics body. The importer reads ${ids.join(", ")}.`,
        `没有找到创建物理刚体的代码。导入器支持：${ids.join("、")}。`,
      ]),
      [],
    );
  }
  const list = found.map(({ reader, path }) => `${reader.id} (${path})`).join(", ");
  throw refusal(
    say(lang, [
      `These files use several engines: ${list}. Choose one.`,
      `这些文件用到了多个引擎：${list}。请选择一个。`,
    ]),
    found.map(({ reader }) => reader.id),
  );
}
