// Reads and imports off the page's thread, so that a large folder cannot freeze it.
import {
  describeSkip,
  diagnose,
  type EngineChoice,
  type ImportProgress,
  internals,
  limits,
  type MaskLabError,
  type SourceFile,
} from "../../import/index.js";
import { findLanguage } from "../../text/language.js";
import { excusesFor } from "./lint.js";
import type { Answer, Offered, Reply, Request } from "./protocol.js";

const send = (reply: Reply) => postMessage(reply);

/** A patch is applied inside the folder that was dropped, so its paths leave that folder out. */
function patchPathFor(files: Offered[]): (path: string) => string {
  const folder = /^[^/]*\//.exec(files[0]?.path ?? "")?.[0] ?? "";
  const isShared = files.every(({ path }) => path?.startsWith(folder));
  return (path) => (isShared ? path.slice(folder.length) : path);
}

async function answer({ files, skipped, engine, lang, question }: Request): Promise<Answer> {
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
    const options = { engine, lang, onProgress };
    if (question) {
      const asked = { ...options, ...question.supplied, patchPath: patchPathFor(files) };
      return { diagnosis: await diagnose(sources, question.wish, asked) };
    }
    const game = await internals.openGame(sources, options);
    const { result } = game;
    const findings = internals.findingsOf(game);
    const ignore = excusesFor(game.lab.lint(result.scene), findings);
    const scene = { ...result.scene, ...(ignore.length > 0 && { ignore }) };
    return { result: { ...result, scene, skipped: [...skipped, ...result.skipped] }, findings };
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
