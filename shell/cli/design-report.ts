// What solve, fix and port say about their result.
import type { PairChange, Refusal, Scene } from "../api/index.js";
import type { Phrase } from "../text/language.js";
import { type Context, Exit } from "./command.js";
import { linkTo } from "./formats.js";
import { JSON_OUTPUT, WRITE } from "./options.js";
import type { SceneFile } from "./scene-file.js";
import { styled, type Terminal } from "./terminal.js";

/** Hands over the new scene, and then tells of it wherever that keeps a printed scene clean. */
export async function present(
  context: Context,
  file: SceneFile,
  result: { scene: Scene },
  tell: (terminal: Terminal) => void,
): Promise<void> {
  const { flags, out, err } = context;
  await file.deliver(result.scene);
  if (flags.has(JSON_OUTPUT)) out.json(result);
  else tell(flags.has(WRITE) ? out : err);
}

export function refuse({ flags, out, err, say }: Context, file: SceneFile, refusal: Refusal): Exit {
  if (flags.has(JSON_OUTPUT)) {
    out.json(refusal);
    return Exit.failed;
  }
  const [first] = refusal.conflictIndices;
  const place = first === undefined ? file.name : linkTo(file.placeOfWish(first));
  const label: Phrase =
    refusal.reason === "impossible" ? ["impossible", "无法实现"] : ["gave up", "已放弃"];
  err.line(`${place}: `, styled("red", say(label)), `: ${refusal.message}`);
  err.line(`  ${refusal.workaround}`);
  return Exit.failed;
}

export function listChanges(
  terminal: Terminal,
  heading: string,
  changes: Pick<PairChange, "message" | "reason">[],
): void {
  if (changes.length === 0) return;
  terminal.line(styled("yellow", heading));
  for (const [index, { message, reason }] of changes.entries()) {
    terminal.line(`  ${message}`);
    if (reason && reason !== changes[index + 1]?.reason)
      terminal.line("    ", styled("dim", reason));
  }
}

export const BODY_CHANGES: Phrase = ["Bodies that change:", "性质有变的刚体："];
export const SIDE_EFFECTS: Phrase = ["Side effects:", "副作用："];

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
