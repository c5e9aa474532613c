// Where a widget's frames appear. A page gets few WebGL contexts, so only a widget near the screen
// holds one. Any other shows a copy, drawn with a spare context that all share.
import { Renderer } from "./renderer.js";
import type { Frame } from "./widget.js";

/** With the spare, well below the 8 that phones allow: the page may have canvases of its own. */
const MOST_OWN_CONTEXTS = 4;
const SPARE_IDLE_MS = 1000;

let ownContexts = 0;
let spare: Renderer | undefined;
let spareTimer: ReturnType<typeof setTimeout> | undefined;

/** A 2D canvas with the frame on it, or nothing without WebGL2. */
export function copyOf(frame: Frame, scale: number, canvas = document.createElement("canvas")) {
  if (!spare || spare.isLost) spare = Renderer.create();
  clearTimeout(spareTimer);
  spareTimer = setTimeout(() => {
    spare?.dispose();
    spare = undefined;
  }, SPARE_IDLE_MS);
  return spare && paint(spare, frame, scale, canvas);
}

function paint(renderer: Renderer, frame: Frame, scale: number, canvas: HTMLCanvasElement) {
  renderer.draw(frame);
  canvas.width = Math.round(frame.width * scale);
  canvas.height = Math.round(frame.height * scale);
  canvas.getContext("2d")?.drawImage(renderer.canvas, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export class CanvasSlot {
  readonly #parent: HTMLElement;
  readonly #onLoss: () => void;
  readonly #copy = document.createElement("canvas");
  #shown: HTMLCanvasElement | undefined;
  #own: Renderer | undefined;

  constructor(parent: HTMLElement, onLoss: () => void) {
    this.#parent = parent;
    this.#onLoss = onLoss;
  }

  /** False if the browser has no WebGL2. */
  show(frame: Frame): boolean {
    if (this.#own?.isLost) this.release();
    this.#own ??= this.#claim();
    this.#own?.draw(frame);
    const canvas = this.#own?.canvas ?? copyOf(frame, frame.pixelRatio, this.#copy);
    if (canvas) this.#place(canvas, frame);
    return canvas !== undefined;
  }

  /** Gives up the context, and leaves a light copy for a fast scroll or a printer to find. */
  freeze(frame: Frame): void {
    const own = this.#own;
    const copy =
      own && !own.isLost ? paint(own, frame, 1, this.#copy) : copyOf(frame, 1, this.#copy);
    if (copy) this.#place(copy, frame);
    this.release();
  }

  release(): void {
    const own = this.#own;
    if (!own) return;
    this.#own = undefined;
    own.dispose();
    ownContexts--;
  }

  #claim(): Renderer | undefined {
    const renderer = ownContexts < MOST_OWN_CONTEXTS ? Renderer.create() : undefined;
    if (renderer) ownContexts++;
    renderer?.canvas.addEventListener("webglcontextlost", () => {
      if (this.#own === renderer) this.#onLoss();
    });
    return renderer;
  }

  #place(canvas: HTMLCanvasElement, { width, height, pixelRatio }: Frame): void {
    const snapped = (length: number) => `${Math.round(length * pixelRatio) / pixelRatio}px`;
    canvas.style.width = snapped(width);
    canvas.style.height = snapped(height);
    if (canvas === this.#shown) return;
    canvas.setAttribute("aria-hidden", "true");
    this.#shown?.remove();
    this.#parent.prepend(canvas);
    this.#shown = canvas;
  }
}
