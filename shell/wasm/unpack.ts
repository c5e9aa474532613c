import { readAtMost } from "../text/streams.js";

/**
 * The bytes that scripts/lib/pack-wasm.js inlined. Base64 of bare wasm would cost 30% more even
 * after a server's gzip, and base64 of deflated wasm costs almost nothing.
 */
export async function unpack(packed: string): Promise<Uint8Array<ArrayBuffer>> {
  const binary = atob(packed);
  const deflated = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) deflated[i] = binary.charCodeAt(i);
  return readAtMost(new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate")));
}
