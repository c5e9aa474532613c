// The shadow root around a widget: the room kept for it, its theme, and any error in its place.
import { MaskLabError } from "../api/error.js";
import { type Language, say } from "../text/language.js";
import { html } from "./dom.js";
import { isDark, isTouchScreen, languageOf } from "./page-settings.js";
import { readPanels } from "./panels.js";
import { styleSheet } from "./styles.js";
import type { Settings } from "./widget.js";

const NARROWEST = 260;
const LOWEST = 60;
const SVG = "http://www.w3.org/2000/svg";

export class ShadowFrame {
  /** What the page and any error leave for the widget. Nothing in it changes its size. */
  readonly room = html("div", { class: "room" });
  readonly #frame = html("div", { class: "frame" }, this.room);
  /** A rule of the shadow root, so that any height that the page's CSS gives outranks it. */
  readonly #heightRule = new CSSStyleSheet();
  #height = 0;
  readonly #host: Element;
  readonly #onError: (error: MaskLabError) => void;
  #error: HTMLElement | undefined;
  #panelsError: HTMLElement | undefined;
  #panels: string | null = null;

  constructor(host: Element, onError: (error: MaskLabError) => void) {
    this.#host = host;
    this.#onError = onError;
    const root = host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [styleSheet(), this.#heightRule];
    const ruler = html("div", { "aria-hidden": "true" }, document.createElementNS(SVG, "svg"));
    root.append(ruler, this.#frame);
  }

  get language(): Language {
    return languageOf(this.#host);
  }

  keepHeight(height: number): void {
    if (height !== this.#height) this.#heightRule.replaceSync(`:host { height: ${height}px; }`);
    this.#height = height;
  }

  /** Takes in the page around it, and returns the settings for a widget. */
  measure(): Settings {
    const host = this.#host;
    const { language } = this;
    const dark = isDark(host);
    const touch = isTouchScreen();
    const width = Math.max(this.room.clientWidth, NARROWEST);
    const panels = this.#readPanels();
    const height = Math.max(this.room.clientHeight, LOWEST);
    this.#frame.lang = language;
    this.#frame.classList.toggle("dark", dark);
    const pixelRatio = devicePixelRatio;
    return { language, dark, touch, pixelRatio, panels, width, height };
  }

  /** Runs an action, and shows its error or takes the last one away. True if it worked. */
  attempt(action: () => void): boolean {
    try {
      this.clearError();
      action();
      return true;
    } catch (error) {
      if (!(error instanceof MaskLabError)) throw error;
      this.showError(error);
      return false;
    }
  }

  showError(error: unknown): void {
    this.clearError();
    const [english, chinese] = ["masklab could not start", "masklab 无法启动"];
    const cause = say(this.language, [`${english}: ${error}`, `${chinese}：${error}`]);
    this.#error = this.#alert(error instanceof MaskLabError ? error : new MaskLabError(cause));
  }

  clearError(): void {
    this.#error?.remove();
  }

  #readPanels(): number {
    const attribute = this.#host.getAttribute("panels");
    const { panels, error } = readPanels(attribute, this.language);
    if (attribute !== this.#panels) {
      this.#panels = attribute;
      this.#panelsError?.remove();
      if (error) this.#panelsError = this.#alert(error);
    }
    return panels;
  }

  #alert(error: MaskLabError): HTMLElement {
    const title = say(this.language, ["This widget has a problem", "这个组件有问题"]);
    const alert = html(
      "div",
      { class: "error", role: "alert" },
      html("strong", {}, title),
      error.message,
    );
    this.#frame.prepend(alert);
    // Later, so that a script that sets an attribute and then listens still hears of it.
    queueMicrotask(() => this.#onError(error));
    return alert;
  }
}
