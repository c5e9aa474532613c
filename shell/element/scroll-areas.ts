// Keeps each real scrolling element and its drawing at one offset, whichever side moves it.
import { setAttribute } from "./control-nodes.js";
import type { Control } from "./widget.js";

/** `settled` comes once more after the last move. */
export type ScrollListener = (id: number, x: number, y: number, settled: boolean) => void;

const SETTLE_MS = 100;

export class ScrollAreas {
  readonly #listener: ScrollListener;
  /** With the offset that the wasm is known to have. */
  #areas = new Map<HTMLElement, { id: number; x: number; y: number }>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(layer: HTMLElement, listener: ScrollListener) {
    this.#listener = listener;
    layer.addEventListener("scroll", () => this.tell(), { capture: true, passive: true });
  }

  /** Tells the wasm of every area that has moved. */
  tell(): void {
    for (const [{ scrollLeft: x, scrollTop: y }, area] of this.#areas) {
      if (x === area.x && y === area.y) continue;
      Object.assign(area, { x, y });
      this.#listener(area.id, x, y, false);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#listener(area.id, area.x, area.y, true), SETTLE_MS);
    }
  }

  update(controls: Control[], nodes: Map<number, HTMLElement>): void {
    const before = this.#areas;
    this.#areas = new Map();
    for (const { id, offset, content, box } of controls) {
      const node = nodes.get(id);
      if (!offset || !content || !node) continue;
      const [x, y] = offset;
      const area = before.get(node) ?? { id, x: 0, y: 0 };
      this.#areas.set(node, area);
      // Only a move of the wasm's own is passed on, since setting an offset would end a fling.
      if (Math.abs(x - area.x) > 1 || Math.abs(y - area.y) > 1) {
        node.scrollTo(x, y);
        Object.assign(area, { x, y });
      }
      // The keyboard scrolls an area by way of its controls, or else by focusing it.
      const needsFocus = content[1] > box[3] && !node.querySelector("button, input, select");
      setAttribute(node, "tabindex", needsFocus ? "0" : "-1");
    }
  }
}
