// Reads and imports off the page's thread, so that a large folder cannot freeze it.
import {
  describeSkip,
  type EngineChoice,
  type ImportProgress,
  importSources,
  limits,
  type MaskLabError,
  type SourceFile,
} from "../../import/index.js";
import { findLanguage } from "../../text/language.js";
import type { Reply, Request } from "./protocol.js";

const send = (reply: Reply) => postMessage(reply);

async function answer({ files, skipped, engine, lang }: Request): Promise<Reply> {
  const language = findLanguage(lang) ?? "en";
  try {
    const sources: SourceFile[] = [];
    for (const { path, file, language: chosen } of files) {
      // One byte past the limit is enough to be refused.
      const bytes = await file
        .slice(0, limits.fileBytes + 1)
        .arrayBuffer()
        .catch(() => undefined);
      if (bytes) sources.push({ path, bytes, force: true, language: chosen });
      else skipped.push(describeSkip(path ?? "", "unreadable", language));
    }
    const onProgress = (progress: ImportProgress) => send({ progress });
    const result = await importSources(sources, { engine, lang, onProgress });
    return { result: { ...result, skipped: [...skipped, ...result.skipped] } };
  } catch (error) {
    const {
      reason,
      message,
      candidates = [],
      skipped: more = [],
    } = error as Partial<MaskLabError & EngineChoice>;
    return {
      failure: reason ?? message ?? String(error),
      candidates,
      skipped: [...skipped, ...more],
    };
  }
}

addEventListener("message", async ({ data }: MessageEvent<Request>) => send(await answer(data)));
