// <mask-lab>: attributes and properties in, events out, and the life cycle in between.
import { MaskLabError } from "../api/error.js";
import type { Scene, SceneInput } from "../api/types.js";
import type { WorldEvent } from "../api/world-types.js";
import { say } from "../text/language.js";
import { FrameLoop } from "./frame-loop.js";
import { bestHeightOf, defaultHeight, readHeight, shrunkHeightOf } from "./height.js";
import { watchPageSettings } from "./page-settings.js";
import { readPanels } from "./panels.js";
import { Runtime } from "./runtime.js";
import { ShadowFrame } from "./shadow-root.js";
import { fetchScene, inlineSceneOf } from "./source.js";
import { type Visibility, watchVisibility } from "./visibility.js";
import { type NamedPair, type Source, type Summary, Widget } from "./widget.js";

export interface MaskLabEventMap extends Omit<HTMLElementEventMap, "change" | "error"> {
  /** The widget has been drawn, with the scene that the markup names. */
  ready: CustomEvent<null>;
  /** The visitor has changed the scene. Setting a property or an attribute does not send this. */
  change: CustomEvent<null>;
  /** The visitor has caused another pair to be explained. */
  pairchange: CustomEvent<null>;
  contact: CustomEvent<WorldEvent>;
  error: CustomEvent<MaskLabError>;
}

/** What a host may add to a scene that it has set. */
type Extras = Partial<Pick<MaskLabElement, "tag" | "explained" | "portFrom">> & {
  hintless?: boolean;
};

/** Frameworks move an element by removing it and putting it back. */
const DISPOSAL_DELAY_MS = 100;
const REFLECTED = ["src", "preset", "engine", "theme", "panels", "pair", "height"] as const;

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
  declare height: string;

  declare addEventListener: (<Type extends keyof MaskLabEventMap>(
    type: Type,
    listener: (event: MaskLabEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement["addEventListener"];

  readonly #shadow = new ShadowFrame(this, (error) => this.#emit("error", error));
  #frameLoop: FrameLoop | undefined;
  /** By the number of their document. */
  readonly #tags = new Map<number, unknown>();
  #visibility: Visibility = "far";
  #connection: AbortController | undefined;
  #disposal: ReturnType<typeof setTimeout> | undefined;

  // Without a widget: a scene that outranks the markup, and what to do with it once there is one.
  #kept: Source | undefined;
  #keptScene: Scene | undefined;
  #keptExtras: Extras = {};
  #playing: boolean | undefined;
  #shrunkHeight: number | undefined;
  #stepsOwed = 0;
  #needsLoading = true;
  /** Rises with each new scene, so that a slow download cannot replace a later one. */
  #loadNumber = 0;
  #shownLoad = 0;

  /** What `parse` returns. Before `ready` it is only what was set, if that was an object. */
  get scene(): Scene | undefined {
    return this.#frameLoop?.widget.scene ?? this.#keptScene;
  }
  set scene(scene: SceneInput | undefined) {
    if (scene === undefined || scene === null) return;
    this.#loadNumber++;
    this.#keptExtras = {};
    if (this.#frameLoop) {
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
    return this.#frameLoop?.widget.text;
  }

  /** The id of the preset on show, for as long as it is unedited. */
  get lesson(): string | undefined {
    return this.#frameLoop?.widget.lesson || undefined;
  }

  /** Any value of the host's. It stays with the open scene through edits, undo and redo. */
  get tag(): unknown {
    return this.#loaded ? this.#tags.get(this.#loaded.widget.document) : this.#keptExtras.tag;
  }
  set tag(tag: unknown) {
    if (this.#loaded) this.#tags.set(this.#loaded.widget.document, tag);
    else this.#keptExtras.tag = tag;
  }

  /** The names of the pair being explained. A pair that the scene lacks is ignored. */
  get explained(): NamedPair | undefined {
    return this.#loaded ? this.#loaded.widget.pair : this.#keptExtras.explained;
  }
  set explained(pair: NamedPair | undefined) {
    if (!this.#loaded) this.#keptExtras.explained = pair;
    else if (pair && this.#hasEntries(pair)) this.#loaded.set((widget) => widget.choose(...pair));
  }

  /** The engine whose behaviour the widget offers to keep, after a switch. Empty if none. */
  get portFrom(): string {
    return this.#loaded?.widget.portFrom ?? this.#keptExtras.portFrom ?? "";
  }
  set portFrom(engine: string) {
    if (!this.#loaded) this.#keptExtras.portFrom = engine;
    this.#loaded?.set((widget) => Object.assign(widget, { portFrom: engine ?? "" }));
  }

  /** @internal Takes the suggestion of a first bit to click away from the open scene. */
  set hintless(hintless: boolean) {
    if (!this.#loaded) this.#keptExtras.hintless = hintless;
    else if (hintless) this.#do("drop_hint");
  }

  /** The `height` that suits this scene with these panels, in a post. Nothing before `ready`. */
  heightFor(panels = this.panels): number | undefined {
    const chosen = readPanels(panels, this.#shadow.language).panels;
    return this.#frameLoop && bestHeightOf(this.#frameLoop.widget, chosen);
  }

  /** The frame loop, unless another scene is on its way to it. */
  get #loaded(): FrameLoop | undefined {
    return this.#shownLoad === this.#loadNumber ? this.#frameLoop : undefined;
  }

  get paused(): boolean {
    const mayMove = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const byDefault = () => !this.hasAttribute("paused") && mayMove();
    return !(this.#frameLoop?.widget.playing ?? this.#playing ?? byDefault());
  }
  set paused(paused: boolean) {
    this.#playing = !paused;
    this.#frameLoop?.act((widget) => {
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
      const cause = say(this.#shadow.language, [
        "Expected a whole number from 0 up.",
        "应为非负整数。",
      ]);
      throw new MaskLabError(cause, { path: "steps" });
    }
    this.pause();
    if (this.#frameLoop) this.#do("step", steps);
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
  /** A picture of the widget. Nothing before `ready`, or without WebGL2. */
  snapshot(): HTMLCanvasElement | undefined {
    return this.#frameLoop?.snapshot();
  }

  /** @internal */
  summary(mostBodies: number): Summary | undefined {
    return this.#frameLoop?.widget.summary(mostBodies);
  }

  /** @internal */
  connectedCallback(): void {
    this.#adoptEarlyProperties();
    clearTimeout(this.#disposal);
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    watchVisibility(this, (visibility) => this.#approach(visibility), signal);
    watchPageSettings(this, () => this.#fit(), signal);
    const resizes = new ResizeObserver(() => this.#fit());
    resizes.observe(this.#shadow.room);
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
    for (const name of [...REFLECTED, "paused", "scene", "tag", "explained", "portFrom"]) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
  }

  #approach(visibility: Visibility): void {
    this.#visibility = visibility;
    if (this.#frameLoop) this.#frameLoop.visibility = visibility;
    void this.#load();
  }

  #followMarkup(): void {
    this.#kept = this.#keptScene = undefined;
    this.#keptExtras = {};
    this.#loadNumber++;
    this.#reload();
  }

  #reload(): void {
    this.#needsLoading = true;
    this.#fit();
    void this.#load();
  }

  async #load(): Promise<void> {
    if (!this.#needsLoading || (this.#visibility === "far" && !this.#frameLoop)) return;
    this.#needsLoading = false;
    const loadNumber = this.#loadNumber;
    try {
      const runtime = await Runtime.load();
      const source = this.#kept ?? (await this.#sourceInMarkup(runtime));
      if (loadNumber === this.#loadNumber && this.#open(source, runtime)) this.#emit("ready", null);
    } catch (error) {
      if (loadNumber !== this.#loadNumber) return;
      this.#shownLoad = loadNumber;
      this.#shadow.showError(error);
    }
  }

  async #sourceInMarkup(runtime: Runtime): Promise<Source> {
    const { limits, language } = runtime.speaking(this.#shadow.language);
    const scene = this.src
      ? await fetchScene(this.src, limits.sceneBytes, language)
      : inlineSceneOf(this);
    return scene === undefined
      ? { preset: this.preset, engine: this.engine }
      : { scene, engine: this.engine };
  }

  #open(source: Source, runtime?: Runtime): boolean {
    const opened = this.#shadow.attempt(() => {
      if (this.#frameLoop) this.#frameLoop.set((widget) => widget.open(source));
      else if (runtime) this.#start(new Widget(runtime, source, this.#shadow.measure()));
    });
    this.#kept = this.#keptScene = undefined;
    this.#shownLoad = this.#loadNumber;
    const extras = this.#keptExtras;
    this.#keptExtras = {};
    if (opened) this.#choosePair();
    if (opened) Object.assign(this, extras);
    this.#fitHeight();
    if (opened && this.#stepsOwed > 0) this.#do("step", this.#stepsOwed);
    this.#stepsOwed = 0;
    return opened;
  }

  #start(widget: Widget): void {
    widget.playing = !this.paused;
    this.#frameLoop = new FrameLoop(widget, {
      changed: () => {
        this.#shadow.clearError();
        this.#emit("change", null);
      },
      pairChanged: () => this.#emit("pairchange", null),
      notified: (event) => this.#emit("contact", event),
    });
    this.#shadow.room.append(this.#frameLoop.element);
    this.#frameLoop.visibility = this.#visibility;
  }

  #switchEngine(engine: string | null): void {
    const frameLoop = this.#frameLoop;
    if (frameLoop && engine)
      this.#shadow.attempt(() => frameLoop.set((widget) => widget.switchEngine(engine)));
    if (this.#kept) this.#kept.engine = engine ?? "";
    if (!frameLoop) this.#reload();
  }

  #choosePair(): void {
    const frameLoop = this.#frameLoop;
    // A name may have commas of its own.
    const readings = [...this.pair.matchAll(/,|$/g)].map(({ index }) => {
      const first = this.pair.slice(0, index).trim();
      return [first, this.pair.slice(index + 1).trim() || first];
    });
    const [a, b] =
      (this.pair && readings.find((names) => this.#hasEntries(names))) || (readings[0] ?? []);
    if (frameLoop && a && b)
      this.#shadow.attempt(() => frameLoop.set((widget) => widget.choose(a, b)));
  }

  #hasEntries(names: string[]): boolean {
    const { bodies = [], queries = [] } = this.#frameLoop?.widget.scene ?? {};
    const entries = [...bodies, ...queries];
    return names.length === 2 && names.every((name) => entries.some((each) => each.name === name));
  }

  #fit(): void {
    if (!this.isConnected) return;
    const usual = defaultHeight(readPanels(this.panels, this.#shadow.language).panels);
    this.#shadow.keepHeight(readHeight(this.height) ?? this.#shrunkHeight ?? usual);
    const settings = this.#shadow.measure();
    const frameLoop = this.#frameLoop;
    if (!frameLoop || JSON.stringify(settings) === JSON.stringify(frameLoop.widget.settings))
      return;
    const { width, panels } = frameLoop.widget.settings;
    frameLoop.act((widget) => widget.configure(settings));
    // Later, since a size must not change while its observers are being told.
    if (width !== settings.width || panels !== settings.panels) setTimeout(() => this.#fitHeight());
  }

  #fitHeight(): void {
    if (this.#frameLoop && !this.height)
      this.#shrunkHeight = shrunkHeightOf(this.#frameLoop.widget);
    this.#fit();
  }

  #do(command: Parameters<Widget["do"]>[0], times = 1): void {
    this.#frameLoop?.act((widget) => {
      for (let time = 0; time < times; time++) widget.do(command);
    });
  }

  /** The scene stays, as text, in case the element comes back. */
  #dispose(): void {
    const { tag, explained, portFrom } = this;
    this.#keptExtras = { tag, explained, portFrom };
    this.#tags.clear();
    this.#loadNumber++;
    this.#visibility = "far";
    this.#needsLoading = true;
    if (!this.#frameLoop) return;
    const { lesson, text, scene, playing } = this.#frameLoop.widget;
    this.#kept = lesson ? { preset: lesson, engine: "" } : { scene: text, engine: "" };
    this.#keptScene = scene;
    this.#playing = playing;
    this.#frameLoop.dispose();
    this.#frameLoop = undefined;
  }

  #emit(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
