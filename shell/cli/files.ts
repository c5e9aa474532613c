import { randomUUID } from "node:crypto";
import { constants, createReadStream } from "node:fs";
import { access, open, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { encodingOf } from "../text/encoding.js";

export const STANDARD_INPUT = "-";

/** Stops soon after `limit` bytes, so that a huge file or an endless pipe costs little. */
export async function readUpTo(path: string, limit: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === STANDARD_INPUT ? process.stdin : createReadStream(path)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > limit) break;
  }
  return Buffer.concat(chunks);
}

/** `text` in the encoding of the file `original`, with a byte order mark if that has one. */
export function encodeLike(original: Uint8Array, text: string): Uint8Array {
  const encoding = encodingOf(original);
  const marked = getBOMEncoding(original) ? `\uFEFF${text}` : text;
  const bytes = Buffer.from(marked, encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}

/** Ctrl+C and its like take effect once `task` is over. */
async function uninterrupted(task: () => Promise<void>): Promise<void> {
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
  let received: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals) => {
    received = signal;
  };
  for (const signal of signals) process.on(signal, hold);
  try {
    await task();
  } finally {
    for (const signal of signals) process.off(signal, hold);
    if (received) process.kill(process.pid, received);
  }
}

/**
 * Whatever happens, the file holds either its old bytes or the new ones. Its permissions stay, and
 * so do symbolic links to it.
 */
export const replaceAtomically = (path: string, bytes: Uint8Array): Promise<void> =>
  uninterrupted(() => writeAndRename(path, bytes));

async function writeAndRename(path: string, bytes: Uint8Array): Promise<void> {
  const target = await realpath(path);
  // Renaming asks only the folder, and would walk over a read-only file.
  await access(target, constants.W_OK);
  const { mode, uid, gid } = await stat(target);
  const scratch = join(dirname(target), `.masklab-${randomUUID()}.tmp`);
  const file = await open(scratch, "wx", mode);
  try {
    try {
      await file.writeFile(bytes);
      // Only root may give a file away. For others it becomes theirs, as with most editors.
      await file.chown(uid, gid).catch(() => {});
      await file.chmod(mode);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(scratch, target);
  } catch (error) {
    await rm(scratch, { force: true });
    throw error;
  }
}
