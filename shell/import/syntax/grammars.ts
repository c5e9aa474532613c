// Loads tree-sitter, and each grammar at its first use.
import { Language, Parser } from "web-tree-sitter";
import type { SourceLanguage } from "../types.js";

// Each address is spelled out, so that a bundler finds the file and copies it.
const BUNDLED: Record<SourceLanguage | "runtime", () => URL> = {
  runtime: () => new URL("./grammars/runtime.wasm", import.meta.url),
  cpp: () => new URL("./grammars/cpp.wasm", import.meta.url),
  gdscript: () => new URL("./grammars/gdscript.wasm", import.meta.url),
  java: () => new URL("./grammars/java.wasm", import.meta.url),
  javascript: () => new URL("./grammars/javascript.wasm", import.meta.url),
  lua: () => new URL("./grammars/lua.wasm", import.meta.url),
  objc: () => new URL("./grammars/objc.wasm", import.meta.url),
  swift: () => new URL("./grammars/swift.wasm", import.meta.url),
  tsx: () => new URL("./grammars/tsx.wasm", import.meta.url),
  typescript: () => new URL("./grammars/typescript.wasm", import.meta.url),
};

export class GrammarMissing extends Error {}

async function download(
  name: keyof typeof BUNDLED,
  folder: string | URL | undefined,
): Promise<Uint8Array> {
  const base = globalThis.location?.href ?? import.meta.url;
  const url = folder
    ? new URL(`${String(folder).replace(/\/$/, "")}/${name}.wasm`, base)
    : BUNDLED[name]();
  try {
    if (url.protocol === "file:" && globalThis.process?.versions?.node) {
      // Named indirectly, so that a bundler for the browser does not look for it.
      const module = "node:fs/promises";
      const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ module);
      return await readFile(url);
    }
    const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
    if (String.fromCharCode(...bytes.subarray(1, 4)) === "asm") return bytes;
  } catch {}
  throw new GrammarMissing(url.href);
}

const loading = new Map<string, Promise<unknown>>();

/** A load that failed is tried again the next time. */
function once<T>(name: string, load: () => Promise<T>): Promise<T> {
  if (!loading.has(name)) {
    loading.set(
      name,
      load().catch((error) => {
        loading.delete(name);
        throw error;
      }),
    );
  }
  return loading.get(name) as Promise<T>;
}

export function parserFor(language: SourceLanguage, folder?: string | URL): Promise<Parser> {
  return once(language, async () => {
    const [grammar] = await Promise.all([
      download(language, folder),
      once("runtime", async () =>
        Parser.init({
          wasmBinary: await download("runtime", folder),
          locateFile: (name: string) => name,
        }),
      ),
    ]);
    return new Parser().setLanguage(await Language.load(grammar));
  });
}
