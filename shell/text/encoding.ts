// The encodings in which editors and shells save text. Safe in a browser, a worker and Node.
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be";

/** The label to give `TextDecoder`. */
export function encodingOf(bytes: Uint8Array): Encoding {
  // No library tells UTF-16 without a byte order mark, so this one check is ours: such a file
  // starts with an ASCII character, one half of which is zero.
  const zero = bytes.subarray(0, 2).indexOf(0);
  return getBOMEncoding(bytes) ?? (["utf-16be", "utf-16le"] as const)[zero] ?? "utf-8";
}

/** No file larger than this holds a text of `utf8Bytes`: UTF-16 takes twice that, and a mark. */
export function mostBytesFor(utf8Bytes: number): number {
  return 2 * utf8Bytes + 2;
}
