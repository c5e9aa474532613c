// Opening and saving scene files.

import { decodeText } from "../api/file-text.js";
import type { MaskLab } from "../api/index.js";
import type { MaskLabElement } from "../element/index.js";
import { mostBytesFor } from "../text/encoding.js";
import { download, language, showProblem } from "./page.js";

export class SceneFiles {
  readonly #lab: MaskLabElement;
  readonly #onOpened: () => void;
  /** The file that was opened last, whose comments and layout a save keeps. */
  #original: { name: string; text: string } | undefined;

  constructor(lab: MaskLabElement, onOpened: () => void) {
    this.#lab = lab;
    this.#onOpened = onOpened;
  }

  /** A bad file is reported, and changes nothing. */
  async open(file: Blob, name?: string): Promise<void> {
    try {
      const api = await loadApi();
      const bytes = new Uint8Array(
        await file.slice(0, mostBytesFor(api.limits.sceneBytes) + 1).arrayBuffer(),
      );
      api.parse(bytes);
      const text = decodeText(bytes);
      this.#lab.scene = text;
      this.#original = { name: name ?? "scene.json", text };
      this.#onOpened();
    } catch (error) {
      showProblem([name, (error as Error).message].filter(Boolean).join(": "));
    }
  }

  async save(): Promise<void> {
    const { text, scene, lesson } = this.#lab;
    if (!text || !scene) return;
    const original = lesson ? undefined : this.#original;
    const saved = original ? (await loadApi()).rewrite(original.text, scene) : text;
    download(original?.name ?? "scene.json", new Blob([saved], { type: "application/json" }));
  }

  forget(): void {
    this.#original = undefined;
  }
}

let api: Promise<MaskLab> | undefined;

/** On first use, since most visits open no file. */
function loadApi(): Promise<MaskLab> {
  api ??= import("../api/index.js").then(({ load }) => load({ lang: language }));
  return api;
}
