// The page's side of the import worker.
import { language, tr } from "../page.js";
import type { Answer, Reply, Request } from "./protocol.js";

/** Moves `bar` while it works. Terminating the worker cancels the request. */
export function startWorker(
  request: Omit<Request, "lang">,
  bar: HTMLProgressElement,
  onAnswer: (answer: Answer) => void,
): Worker {
  const worker = new Worker(new URL("import-worker.js", import.meta.url), { type: "module" });
  worker.addEventListener("error", () => {
    const failure = tr(["Could not load the importer.", "无法加载导入器。"]);
    onAnswer({ failure, candidates: [], skipped: [] });
  });
  worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
    if (!("progress" in data)) return onAnswer(data);
    const { phase, done, total } = data.progress;
    bar.value = ((phase === "reading" ? 0 : 1) + done / Math.max(total, 1)) / 2;
  });
  worker.postMessage({ ...request, lang: language } satisfies Request);
  return worker;
}
