// Takes the place of wasm-file.ts in the single-file build.
import { unpack } from "../wasm/unpack.js";

declare const PACKED_WASM: string;

export async function compileWidget(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await unpack(PACKED_WASM));
}
