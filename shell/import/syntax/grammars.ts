// Loads tree-sitter, and each grammar at its first use.
import { Language, Parser } from "web-tree-sitter";
import { runtime } from "./cursor.js";

/** A tree-sitter grammar. */
export interface Grammar {
  /** As in `tree-sitter-NAME.wasm`. */
  name: string;
  /** Its address beside the built script, spelled out so that a bundler finds the file and copies it. */
  url(): URL;
  /** The npm package that the build takes it from, with its version, and that archive's hash. */
  package: string;
  sha512: string;
}

const RUNTIME = { name: "runtime", url: () => new URL("./grammars/runtime.wasm", import.meta.url) };

export class GrammarMissing extends Error {}

async function download(
  file: Pick<Grammar, "name" | "url">,
  folder: string | URL | undefined,
): Promise<Uint8Array> {
  const base = globalThis.location?.href ?? import.meta.url;
  const url = folder
    ? new URL(`${String(folder).replace(/\/$/, "")}/${file.name}.wasm`, base)
    : file.url();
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

export function parserFor(grammar: Grammar, folder?: string | URL): Promise<Parser> {
  return once(grammar.name, async () => {
    const [bytes] = await Promise.all([
      download(grammar, folder),
      once("runtime", async () =>
        Parser.init(
          Object.assign(runtime, {
            wasmBinary: await download(RUNTIME, folder),
            locateFile: (name: string) => name,
          }),
        ),
      ),
    ]);
    return new Parser().setLanguage(await Language.load(bytes));
  });
}
