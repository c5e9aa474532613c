// Keeps the scene in the address, so that a reload loses nothing and nothing is uploaded.
import type { MaskLabElement } from "../element/index.js";
import { language, showProblem } from "./page.js";
import { decodeFragment, encodeFragment, type Linked } from "./share/link.js";

export const FIRST_LESSON = { preset: "three-boxes" };

let writes = 0;

export function linkedOf({ lesson, text = "" }: MaskLabElement): Linked {
  return lesson ? { preset: lesson } : { scene: text };
}

export async function writeAddress(lab: MaskLabElement): Promise<void> {
  const write = ++writes;
  if (lab.text === undefined)
    await new Promise((resolve) => lab.addEventListener("ready", resolve, { once: true }));
  const linked = linkedOf(lab);
  const fragment = await encodeFragment(linked, language).catch(() => undefined);
  if (write !== writes) return;
  // A scene too large for a link stays in the tab's history, where a reload still finds it.
  history.replaceState(
    fragment ? null : linked,
    "",
    location.pathname + location.search + (fragment ?? ""),
  );
}

/** A damaged link is left in the address, to be looked at, until the next edit. */
export async function readAddress(lab: MaskLabElement): Promise<void> {
  try {
    showProblem("");
    const linked = (await decodeFragment(location.hash, language)) ?? history.state ?? FIRST_LESSON;
    // The same lesson again has to count as a change, since it may have been edited.
    lab.preset = "";
    Object.assign(lab, linked);
  } catch (error) {
    showProblem((error as Error).message);
  }
}
