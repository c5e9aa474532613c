// A widget on the page: its frames, its controls, and the clock that asks for no idle frame.
import type { WorldEvent } from "../api/world-types.js";
import { Announcer } from "./announcer.js";
import { copyText } from "./clipboard.js";
import { ControlLayer } from "./controls.js";
import { html } from "./dom.js";
import { fallbackFor } from "./fallback.js";
import { historyCommandOf } from "./history-keys.js";
import { followPointer } from "./pointer.js";
import { copyOf, Screen } from "./screen.js";
import type { Widget } from "./widget.js";

export interface FigureListener {
  changed(): void;
  notified(event: WorldEvent): void;
}

/** Whether the figure is on the screen, about to be, or neither. */
export type Presence = "visible" | "near" | "far";

export class Figure {
  readonly element = html("div", { class: "figure" });
  readonly widget: Widget;
  readonly #listener: FigureListener;
  readonly #screen = new Screen(this.element, () => this.redraw());
  readonly #announcer = new Announcer();
  readonly #controls: ControlLayer;
  #presence: Presence = "far";
  #revision: number;
  #request = 0;
  #lastFrameAt: number | undefined;
  #canDraw = true;
  #disposed = false;

  constructor(widget: Widget, listener: FigureListener) {
    this.widget = widget;
    this.#listener = listener;
    this.#revision = widget.revision;
    this.#controls = new ControlLayer({
      activate: (id, value) => this.act(() => widget.activate(id, value)),
      focus: (id) => this.#soon(() => widget.focus(id)),
    });
    followPointer(this.element, {
      point: (x, y, down, now) => {
        const move = () => widget.point(x, y, down);
        now ? this.act(move) : this.#soon(move);
      },
      hasGripAt: (x, y) => !this.#disposed && widget.hasGripAt(x, y),
    });
    this.element.addEventListener("keydown", (event) => this.#undoOn(event));
    this.element.append(this.#controls.element, this.#announcer.element);
  }

  set presence(presence: Presence) {
    if (presence === this.#presence) return;
    this.#presence = presence;
    if (presence === "far" && this.#canDraw) this.#screen.freeze(this.widget.frame(0));
    this.redraw();
  }

  /** Something that the visitor did, or that counts as such: it is reported as a change. */
  act(action: (widget: Widget) => void): void {
    if (this.#disposed) return;
    action(this.widget);
    this.redraw();
  }

  /** A change by the page's own script, which needs no telling. */
  set(action: (widget: Widget) => void): void {
    this.act((widget) => {
      action(widget);
      this.#revision = widget.revision;
    });
  }

  redraw(seconds = 0): void {
    if (this.#disposed) return;
    const frame = this.widget.frame(seconds);
    if (this.#presence !== "far") this.#canDraw &&= this.#screen.show(frame);
    if (this.#canDraw) {
      this.element.style.height = `${frame.height}px`;
      this.element.classList.toggle("grabbing", frame.pointsAtABody);
      if (frame.hasReport) this.#report();
    } else if (frame.hasReport || this.element.style.height) {
      this.element.style.height = "";
      this.element.replaceChildren(fallbackFor(this.widget));
    }

    if (frame.wantsFrames && this.#canDraw && this.#presence === "visible") this.#requestFrame();
    else this.#lastFrameAt = undefined;
    this.#dispatch();
  }

  /** The figure as it is now, on its background. Nothing without WebGL2. */
  snapshot(): HTMLCanvasElement | undefined {
    this.act((widget) => widget.focus(0));
    const frame = this.widget.frame(0);
    const canvas = copyOf(frame, frame.pixelRatio);
    const pen = canvas?.getContext("2d");
    if (!canvas || !pen) return undefined;
    pen.globalCompositeOperation = "destination-over";
    pen.fillStyle = getComputedStyle(this.element).backgroundColor;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    return canvas;
  }

  dispose(): void {
    this.#disposed = true;
    cancelAnimationFrame(this.#request);
    this.#screen.release();
    this.widget.dispose();
    this.element.remove();
  }

  #soon(action: () => void): void {
    if (this.#disposed || !this.#canDraw) return;
    action();
    this.#requestFrame();
  }

  #requestFrame(): void {
    this.#request ||= requestAnimationFrame((now) => {
      const elapsed = now - (this.#lastFrameAt ?? now);
      this.#request = 0;
      this.#lastFrameAt = now;
      this.redraw(elapsed / 1000);
    });
  }

  #report(): void {
    const { controls, announcement, clipboard } = this.widget.report();
    this.#controls.update(controls);
    this.#announcer.say(announcement);
    if (clipboard) void copyText(clipboard);
  }

  // Last of all, since a listener may do anything to the element.
  #dispatch(): void {
    const events = this.widget.takeEvents();
    const { revision } = this.widget;
    const changed = revision !== this.#revision;
    this.#revision = revision;
    if (changed) this.#listener.changed();
    for (const event of events) this.#listener.notified(event);
  }

  #undoOn(event: KeyboardEvent): void {
    const command = historyCommandOf(event);
    if (!command) return;
    event.preventDefault();
    this.act((widget) => widget.do(command));
  }
}
