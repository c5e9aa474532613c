// Each document has an entry in the tab's history, so that a reload loses nothing and Back returns
// to the one before. The entry's state holds all of the document, and its URL the share link.
import type { MaskLabElement } from "../element/index.js";
import type { Phrase } from "../text/language.js";
import {
  documentOf,
  newOrigin,
  type Origin,
  type SceneDocument,
  showDocument,
} from "./document.js";
import { language, showProblem, tr } from "./page.js";
import { decodeFragment, encodeFragment } from "./share/link.js";

const FIRST_PRESET = { preset: "three-boxes" };
/** Browsers limit how often a page may write its history, and a held key gets there. */
const RETRY_MS = 3000;
const MOST_RETRIES = 12;
const NOT_KEPT: Phrase = [
  "The browser has not stored this scene, so a reload may lose it. Save it before you leave.",
  "浏览器尚未保存这个场景，刷新后可能丢失。离开前请先保存。",
];

export class TabHistory {
  readonly #lab: MaskLabElement;
  readonly #onShown: (origin: Origin) => void;
  /** Earlier entries may name another language. */
  readonly #page = location.pathname + location.search;
  /** The document that the current entry belongs to. */
  #id: number | undefined;
  /** Rises with each read and write, so that a slow read cannot overtake a later one. */
  #turn = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(lab: MaskLabElement, onShown: (origin: Origin) => void) {
    this.#lab = lab;
    this.#onShown = onShown;
    lab.addEventListener("change", () => this.#keep(documentOf(lab)));
    lab.addEventListener("pairchange", () => this.#keep(documentOf(lab)));
    // A link whose scene is refused must not leave the page without a widget.
    lab.addEventListener("error", ({ detail }) => {
      if (lab.text !== undefined || lab.preset === FIRST_PRESET.preset) return;
      showProblem(detail.message);
      const origin = newOrigin();
      showDocument(lab, { ...FIRST_PRESET, origin });
      onShown(origin);
    });
    addEventListener("popstate", () => this.restore());
    // Turning down the offer to port sends no event.
    addEventListener("beforeunload", () => {
      if (history.state?.portFrom && lab.text && !lab.portFrom) this.#keep(documentOf(lab));
    });
  }

  /** Shows a document, as one step that undo takes back. */
  async open(opened: SceneDocument): Promise<void> {
    if (!showDocument(this.#lab, opened)) return;
    if ("scene" in opened || (await presetLoads(this.#lab))) this.#keep(opened);
  }

  /** Shows the current entry. A damaged link is left in the URL, to be looked at. */
  async restore(): Promise<void> {
    const turn = ++this.#turn;
    const kept: SceneDocument | null = history.state;
    clearTimeout(this.#retry);
    showProblem("");
    try {
      const found = kept ?? (await decodeFragment(location.hash, language)) ?? FIRST_PRESET;
      const whole = { origin: newOrigin(), ...found };
      if (turn !== this.#turn || !showDocument(this.#lab, whole)) return;
      this.#id = whole.origin.id;
      this.#onShown(whole.origin);
      // The entry may have been written in the other language.
      history.replaceState(kept, "", this.#page + location.hash);
    } catch (error) {
      showProblem((error as Error).message);
    }
  }

  #keep(kept: SceneDocument, retries = MOST_RETRIES): void {
    this.#turn++;
    clearTimeout(this.#retry);
    const written = this.#write(kept);
    if (!written && retries > 0)
      this.#retry = setTimeout(() => this.#keep(kept, retries - 1), RETRY_MS);
    showProblem(written ? "" : tr(NOT_KEPT));
    this.#onShown(kept.origin);
  }

  #write(kept: SceneDocument): boolean {
    const method = kept.origin.id === this.#id ? "replaceState" : "pushState";
    const fragment = fragmentOf(kept);
    try {
      history[method](kept, "", this.#page + fragment);
    } catch {
      return false;
    }
    // Over its limit, Chrome ignores the call instead of throwing.
    if (location.hash !== fragment) return false;
    this.#id = kept.origin.id;
    return true;
  }
}

/** A scene that is too large for a link has none, and is in the entry's state alone. */
function fragmentOf(kept: SceneDocument): string {
  try {
    return encodeFragment(kept, language);
  } catch {
    return "";
  }
}

/** Unlike a scene, a preset is shown or refused a moment after it is set. */
function presetLoads(lab: MaskLabElement): Promise<boolean> {
  return new Promise((resolve) => {
    lab.addEventListener("ready", () => resolve(true), { once: true });
    lab.addEventListener("error", () => resolve(false), { once: true });
  });
}
