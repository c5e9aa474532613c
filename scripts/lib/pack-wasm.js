import { readFile } from "node:fs/promises";
import { zlibAsync } from "@gfx/zopfli";

/**
 * A wasm file as the string literal that shell/wasm/unpack.ts reads. Zopfli writes the same format
 * as zlib, a few percent smaller.
 * @param {string} path
 */
export async function packWasm(path) {
  const deflated = await zlibAsync(await readFile(path), { numiterations: 10 });
  return JSON.stringify(Buffer.from(deflated).toString("base64"));
}
