import { readFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";

/**
 * A wasm file as the string literal that shell/wasm/unpack.ts reads.
 * @param {string} path
 */
export async function packWasm(path) {
  // memLevel sets the size of a block. Of all its values, 7 packs our wasm smallest.
  const deflated = deflateSync(await readFile(path), { level: 9, memLevel: 7 });
  return JSON.stringify(deflated.toString("base64"));
}
