// A widget on the page: its frames, its controls, and the clock that asks for no idle frame.
import type { WorldEvent } from "../api/world-types.js";
import { Announcer } from "./announcer.js";
import { CanvasSlot, copyOf } from "./canvas-pool.js";
import { copyText } from "./clipboard.js";
import { ControlLayer } from "./controls.js";
import { html } from "./dom.js";
import { fallbackFor } from "./fallback.js";
import { historyCommandOf } from "./history-keys.js";
import { followPointer } from "./pointer.js";
import type { Visibility } from "./visibility.js";
import type { Widget } from "./widget.js";

export interface FrameListener {
  changed(): void;
  pairChanged(): void;
  notified(event: WorldEvent): void;
}

export class FrameLoop {
  readonly element = html("div", { class: "widget" });
  readonly widget: Widget;
  readonly #listener: FrameListener;
  readonly #canvas = new CanvasSlot(this.element, () => this.redraw());
  readonly #announcer = new Announcer();
  readonly #controls: ControlLayer;
  /** Unseen, and where the notice is drawn. */
  readonly #notice = html("div", { class: "notice" });
  #noticeIsNew = false;
  #visibility: Visibility = "far";
  #revision: number;
  #pair: string;
  #request = 0;
  #lastFrameAt: number | undefined;
  #canDraw = true;
  #disposed = false;

  constructor(widget: Widget, listener: FrameListener) {
    this.widget = widget;
    this.#listener = listener;
    this.#revision = widget.revision;
    this.#pair = JSON.stringify(widget.pair);
    this.#controls = new ControlLayer({
      activate: (id, value) => {
        this.act(() => widget.activate(id, value));
        this.#bringNoticeIntoView();
      },
      scroll: (id, x, y, settled) => {
        const scroll = () => widget.scroll(id, x, y, settled);
        settled ? this.act(scroll) : this.#soon(scroll);
      },
      focus: (id) => this.#soon(() => widget.focus(id)),
    });
    followPointer(this.element, {
      point: (x, y, down, now) => {
        const move = () => widget.point(x, y, down);
        now ? this.act(move) : this.#soon(move);
      },
      hasDragHandleAt: (x, y) => !this.#disposed && widget.hasDragHandleAt(x, y),
    });
    this.element.addEventListener("keydown", (event) => this.#undoOn(event));
    this.element.append(this.#controls.element, this.#announcer.element, this.#notice);
  }

  set visibility(visibility: Visibility) {
    if (visibility === this.#visibility) return;
    this.#visibility = visibility;
    if (visibility === "far" && this.#canDraw) this.#canvas.freeze(this.widget.frame(0));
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
      this.#pair = JSON.stringify(widget.pair);
    });
  }

  redraw(seconds = 0): void {
    if (this.#disposed) return;
    const frame = this.widget.frame(seconds);
    if (this.#visibility !== "far") this.#canDraw &&= this.#canvas.show(frame);
    if (this.#canDraw) {
      this.element.classList.toggle("grabbing", frame.pointsAtABody);
      if (frame.hasReport) this.#report();
    } else if (frame.hasReport || this.#notice.isConnected) {
      this.element.replaceChildren(fallbackFor(this.widget));
    }

    if (frame.wantsFrames && this.#canDraw && this.#visibility === "visible") this.#requestFrame();
    else this.#lastFrameAt = undefined;
    this.#dispatch();
  }

  /** The widget as it is now, on its background. Nothing without WebGL2. */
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
    this.#canvas.release();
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
    const { controls, notice, announcement, clipboard } = this.widget.report();
    this.#controls.update(controls);
    this.#announcer.say(announcement);
    const [top, height] = notice.map((side) => `${side}px`);
    this.#noticeIsNew = notice[1] > 0 && height !== this.#notice.style.height;
    Object.assign(this.#notice.style, { top, height });
    if (clipboard) void copyText(clipboard).then((ok) => this.act((widget) => widget.copied(ok)));
  }

  /** The page may be scrolled so that only a part of the widget shows. */
  #bringNoticeIntoView(): void {
    if (this.#noticeIsNew) this.#notice.scrollIntoView({ block: "nearest" });
  }

  // Last of all, since a listener may do anything to the element.
  #dispatch(): void {
    const events = this.widget.takeEvents();
    const { revision } = this.widget;
    const changed = revision !== this.#revision;
    const pair = JSON.stringify(this.widget.pair);
    const pairChanged = pair !== this.#pair;
    [this.#revision, this.#pair] = [revision, pair];
    if (changed) this.#listener.changed();
    if (pairChanged) this.#listener.pairChanged();
    for (const event of events) this.#listener.notified(event);
  }

  #undoOn(event: KeyboardEvent): void {
    const command = historyCommandOf(event);
    if (!command) return;
    event.preventDefault();
    this.act((widget) => widget.do(command));
  }
}
