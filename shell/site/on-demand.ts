// The API and the importer are downloaded on first use, since most visits need neither.
import type * as Api from "../api/index.js";
import type * as Importer from "../import/index.js";
import { language, tr } from "./page.js";

export const loadApi = onDemand("masklab.js", ({ load }: typeof Api) => load({ lang: language }));
export const loadImporter = onDemand("import.js", (importer: typeof Importer) => importer);

/** After a failure, the next call tries again. */
function onDemand<Module, Value>(
  file: string,
  start: (module: Module) => Value | Promise<Value>,
): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  let failures = 0;
  const fail = (): never => {
    failures++;
    loading = undefined;
    throw new Error(
      tr([
        `Could not download ${file}. Check your connection, and try again.`,
        `无法下载 ${file}。请检查网络后重试。`,
      ]),
    );
  };
  return () => {
    // A browser remembers that a module's URL failed, so each try needs a new one.
    const url = new URL(failures ? `${file}?try=${failures}` : file, import.meta.url);
    loading ??= import(url.href).then(start).catch(fail);
    return loading;
  };
}
