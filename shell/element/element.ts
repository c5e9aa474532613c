// <mask-lab>: attributes and properties in, events out, and the life cycle in between.
import { MaskLabError } from "../api/error.js";
import type { Scene, SceneInput } from "../api/types.js";
import type { WorldEvent } from "../api/world-types.js";
import { say } from "../text/language.js";
import { Figure, type Presence } from "./figure.js";
import { Housing } from "./housing.js";
import { watchPresence } from "./presence.js";
import { Runtime } from "./runtime.js";
import { fetchScene, inlineSceneOf } from "./source.js";
import { watchSurroundings } from "./surroundings.js";
import { type Source, type Summary, Widget } from "./widget.js";

export interface MaskLabEventMap extends Omit<HTMLElementEventMap, "change" | "error"> {
  /** The figure has been drawn, with the scene that the markup names. */
  ready: CustomEvent<null>;
  /** The visitor has changed the scene. Setting a property or an attribute does not send this. */
  change: CustomEvent<null>;
  contact: CustomEvent<WorldEvent>;
  error: CustomEvent<MaskLabError>;
}

/** Frameworks move an element by removing it and putting it back. */
const DISPOSAL_DELAY_MS = 100;
const REFLECTED = ["src", "preset", "engine", "theme", "panels", "pair"] as const;

const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

export class MaskLabElement extends Base {
  static readonly observedAttributes = [...REFLECTED, "lang", "paused"];
  static {
    for (const name of REFLECTED) {
      Object.defineProperty(MaskLabElement.prototype, name, {
        get(this: Element) {
          return this.getAttribute(name) ?? "";
        },
        set(this: Element, value: string | null | undefined) {
          value ? this.setAttribute(name, value) : this.removeAttribute(name);
        },
      });
    }
  }
  declare src: string;
  declare preset: string;
  declare engine: string;
  declare theme: string;
  declare panels: string;
  declare pair: string;

  declare addEventListener: (<Type extends keyof MaskLabEventMap>(
    type: Type,
    listener: (event: MaskLabEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement["addEventListener"];

  readonly #housing = new Housing(this, (error) => this.#emit("error", error));
  #figure: Figure | undefined;
  #presence: Presence = "far";
  #connection: AbortController | undefined;
  #disposal: ReturnType<typeof setTimeout> | undefined;

  // Without a figure: a scene that outranks the markup, and what to do with it once there is one.
  #kept: Source | undefined;
  #keptScene: Scene | undefined;
  #playing: boolean | undefined;
  #stepsOwed = 0;
  #needsLoading = true;
  /** Rises with each new scene, so that a slow download cannot replace a later one. */
  #ticket = 0;

  /** What `parse` returns. Before `ready` it is only what was set, if that was an object. */
  get scene(): Scene | undefined {
    return this.#figure?.widget.scene ?? this.#keptScene;
  }
  set scene(scene: SceneInput | undefined) {
    if (scene === undefined || scene === null) return;
    this.#ticket++;
    if (this.#figure) {
      this.#needsLoading = false;
      this.#open({ scene, engine: "" });
      return;
    }
    this.#kept = { scene, engine: this.engine };
    this.#keptScene = typeof scene === "object" && "bodies" in scene ? (scene as Scene) : undefined;
    this.#reload();
  }

  /** The scene as the text of a file, with each mask spelled as it was given. */
  get text(): string | undefined {
    return this.#figure?.widget.text;
  }

  /** The id of the preset on show, for as long as it is unedited. */
  get lesson(): string | undefined {
    return this.#figure?.widget.lesson || undefined;
  }

  get paused(): boolean {
    const mayMove = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const byDefault = () => !this.hasAttribute("paused") && mayMove();
    return !(this.#figure?.widget.playing ?? this.#playing ?? byDefault());
  }
  set paused(paused: boolean) {
    this.#playing = !paused;
    this.#figure?.act((widget) => {
      widget.playing = !paused;
    });
  }

  play(): void {
    this.paused = false;
  }
  pause(): void {
    this.paused = true;
  }
  /** Pauses, and advances by steps of 1/60 s. */
  step(steps = 1): void {
    if (!Number.isSafeInteger(steps) || steps < 0) {
      const cause = say(this.#housing.language, [
        "Expected a whole number from 0 up.",
        "应为非负整数。",
      ]);
      throw new MaskLabError(cause, { path: "steps" });
    }
    this.pause();
    if (this.#figure) this.#do("step", steps);
    else this.#stepsOwed += steps;
  }
  /** Puts the bodies back where they started. The masks stay as they are. */
  reset(): void {
    this.#stepsOwed = 0;
    this.#do("reset");
  }
  undo(): void {
    this.#do("undo");
  }
  redo(): void {
    this.#do("redo");
  }
  /** A picture of the figure. Nothing before `ready`, or without WebGL2. */
  snapshot(): HTMLCanvasElement | undefined {
    return this.#figure?.snapshot();
  }

  /** @internal */
  summary(mostBodies: number): Summary | undefined {
    return this.#figure?.widget.summary(mostBodies);
  }

  /** @internal */
  connectedCallback(): void {
    this.#adoptEarlyProperties();
    clearTimeout(this.#disposal);
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    watchPresence(this, (presence) => this.#approach(presence), signal);
    watchSurroundings(this, () => this.#fit(), signal);
    const resizes = new ResizeObserver(() => this.#fit());
    resizes.observe(this.#housing.ruler);
    let inlineScene = inlineSceneOf(this);
    const edits = new MutationObserver(() => {
      const before = inlineScene;
      inlineScene = inlineSceneOf(this);
      if (inlineScene !== before) this.#followMarkup();
    });
    edits.observe(this, { childList: true, subtree: true, characterData: true });
    signal.addEventListener("abort", () => {
      resizes.disconnect();
      edits.disconnect();
    });
    this.#fit();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#disposal = setTimeout(() => this.#dispose(), DISPOSAL_DELAY_MS);
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (name === "paused") this.paused = value !== null;
    else if (value === before) return;
    else if (name === "src" || name === "preset") this.#followMarkup();
    else if (name === "engine") this.#switchEngine(value);
    else if (name === "pair") this.#choosePair();
    else this.#fit();
  }

  /** A property that was set before the upgrade hides the accessor of the same name. */
  #adoptEarlyProperties(): void {
    for (const name of [...REFLECTED, "paused", "scene"]) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
  }

  #approach(presence: Presence): void {
    this.#presence = presence;
    if (this.#figure) this.#figure.presence = presence;
    void this.#load();
  }

  #followMarkup(): void {
    this.#kept = this.#keptScene = undefined;
    this.#ticket++;
    this.#reload();
  }

  #reload(): void {
    this.#needsLoading = true;
    this.#housing.expect(this.#kept && "scene" in this.#kept ? this.#kept.scene : undefined);
    this.#fit();
    void this.#load();
  }

  async #load(): Promise<void> {
    if (!this.#needsLoading || (this.#presence === "far" && !this.#figure)) return;
    this.#needsLoading = false;
    const ticket = this.#ticket;
    try {
      const runtime = await Runtime.load();
      const source = this.#kept ?? (await this.#sourceInMarkup(runtime));
      if (ticket === this.#ticket && this.#open(source, runtime)) this.#emit("ready", null);
    } catch (error) {
      if (ticket === this.#ticket) this.#housing.showError(error);
    }
  }

  async #sourceInMarkup(runtime: Runtime): Promise<Source> {
    const { limits, language } = runtime.speaking(this.#housing.language);
    const scene = this.src
      ? await fetchScene(this.src, limits.sceneBytes, language)
      : inlineSceneOf(this);
    return scene === undefined
      ? { preset: this.preset, engine: this.engine }
      : { scene, engine: this.engine };
  }

  #open(source: Source, runtime?: Runtime): boolean {
    const opened = this.#housing.attempt(() => {
      if (this.#figure) this.#figure.set((widget) => widget.open(source));
      else if (runtime) this.#start(new Widget(runtime, source, this.#housing.measure()));
    });
    this.#kept = this.#keptScene = undefined;
    if (opened) this.#choosePair();
    if (opened && this.#stepsOwed > 0) this.#do("step", this.#stepsOwed);
    this.#stepsOwed = 0;
    return opened;
  }

  #start(widget: Widget): void {
    widget.playing = !this.paused;
    this.#figure = new Figure(widget, {
      changed: () => {
        this.#housing.clearError();
        this.#emit("change", null);
      },
      notified: (event) => this.#emit("contact", event),
    });
    this.#housing.element.append(this.#figure.element);
    this.#figure.presence = this.#presence;
  }

  #switchEngine(engine: string | null): void {
    const figure = this.#figure;
    if (figure && engine)
      this.#housing.attempt(() => figure.set((widget) => widget.switchEngine(engine)));
    if (this.#kept) this.#kept.engine = engine ?? "";
    if (!figure) this.#reload();
  }

  #choosePair(): void {
    const figure = this.#figure;
    const [a, b = a] = this.pair.split(",").map((name) => name.trim());
    if (figure && a && b) this.#housing.attempt(() => figure.set((widget) => widget.choose(a, b)));
  }

  #fit(): void {
    if (!this.isConnected) return;
    const settings = this.#housing.measure();
    const figure = this.#figure;
    if (!figure || JSON.stringify(settings) === JSON.stringify(figure.widget.settings)) return;
    figure.act((widget) => widget.configure(settings));
  }

  #do(command: Parameters<Widget["do"]>[0], times = 1): void {
    this.#figure?.act((widget) => {
      for (let time = 0; time < times; time++) widget.do(command);
    });
  }

  /** The scene stays, as text, in case the element comes back. */
  #dispose(): void {
    this.#ticket++;
    this.#presence = "far";
    this.#needsLoading = true;
    if (!this.#figure) return;
    const { lesson, text, scene, playing } = this.#figure.widget;
    this.#kept = lesson ? { preset: lesson, engine: "" } : { scene: text, engine: "" };
    this.#keptScene = scene;
    this.#playing = playing;
    this.#figure.dispose();
    this.#figure = undefined;
  }

  #emit(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
