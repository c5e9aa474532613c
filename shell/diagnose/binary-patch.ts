// Git's form of a patch that replaces a whole file: deflated, in base 85, between the two blobs' ids.
import { toHex } from "@exodus/bytes/hex.js";
import { zlibSync } from "fflate";

const DIGITS =
  "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~";
const BYTES_PER_LINE = 52;

async function blobId(bytes: Uint8Array): Promise<string> {
  const blob = await new Blob([`blob ${bytes.length}\0`, bytes as BlobPart]).arrayBuffer();
  return toHex(new Uint8Array(await crypto.subtle.digest("SHA-1", blob)));
}

/** A letter gives the number of bytes, from A for 1 to z for 52. */
function lineOf(bytes: Uint8Array): string {
  let line = DIGITS.charAt(9 + bytes.length);
  for (let at = 0; at < bytes.length; at += 4) {
    const word = [0, 1, 2, 3].reduce((sum, i) => sum * 256 + (bytes[at + i] ?? 0), 0);
    for (let power = 4; power >= 0; power--) line += DIGITS[Math.floor(word / 85 ** power) % 85];
  }
  return `${line}\n`;
}

export async function binaryPatch(before: Uint8Array, after: Uint8Array): Promise<string> {
  const packed = zlibSync(after);
  const lines = Array.from({ length: Math.ceil(packed.length / BYTES_PER_LINE) }, (_, i) =>
    lineOf(packed.subarray(i * BYTES_PER_LINE, (i + 1) * BYTES_PER_LINE)),
  );
  return `index ${await blobId(before)}..${await blobId(after)}\nGIT binary patch\nliteral ${after.length}\n${lines.join("")}\n`;
}
