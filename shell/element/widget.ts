// One `App` inside the wasm, with types. web/widget is the other side.
import type { Scene, SceneInput } from "../api/types.js";
import type { WorldEvent } from "../api/world-types.js";
import type { Language } from "../text/language.js";
import type { Argument } from "../wasm/instance.js";
import type { Atlas } from "./atlas.js";
import type { Runtime } from "./runtime.js";

export type Source = ({ scene: SceneInput } | { preset: string }) & { engine: string };

export type NamedPair = [a: string, b: string];

export interface Settings {
  language: Language;
  dark: boolean;
  touch: boolean;
  pixelRatio: number;
  panels: number;
  width: number;
  height: number;
}

/** Good only until the next call into the wasm, whose memory it points into. */
export interface Frame {
  width: number;
  height: number;
  pixelRatio: number;
  wantsFrames: boolean;
  hasReport: boolean;
  pointsAtABody: boolean;
  atlas: Atlas;
  memory: ArrayBuffer;
  batches: number;
  batchCount: number;
}

export interface Control {
  id: number;
  role: "text" | "image" | "button" | "checkbox" | "select" | "field" | "search" | "area";
  label: string;
  /** In the content of its `parent`, if it is in a scroll area. */
  box: [x: number, y: number, width: number, height: number];
  parent?: number;
  /** How far a scroll area is scrolled, and the size of its content. */
  offset?: [x: number, y: number];
  content?: [width: number, height: number];
  on?: boolean;
  disabled?: boolean;
  invalid?: boolean;
  group?: number;
  value?: string;
  description?: string;
  /** A select's choices, or a field's placeholder. */
  options?: string[];
}

export interface Report {
  controls: Control[];
  /** Its height is 0 if there is none. */
  notice: [top: number, height: number];
  announcement: string;
  clipboard: string;
}

export interface Summary {
  engine: string;
  rows: { name: string; cells: { brief: string; summary: string; reasons: string[] }[] }[];
  columns: number;
  omitted: number;
}

export class Widget {
  readonly #runtime: Runtime;
  readonly #app: number;
  #settings: Settings;

  /** Like every method that takes a scene or a name, this throws a `MaskLabError` on a bad one. */
  constructor(runtime: Runtime, source: Source, settings: Settings) {
    this.#runtime = runtime;
    this.#settings = settings;
    this.#app = this.#read("widget_create", source);
    this.configure(settings);
  }

  get settings(): Settings {
    return this.#settings;
  }
  get scene(): Scene {
    return this.#call("widget_scene");
  }
  get text(): string {
    return this.#call("widget_text");
  }
  get lesson(): string {
    return this.#call("widget_lesson");
  }
  get revision(): number {
    return this.#invoke("widget_revision");
  }
  /** Each opened scene has a number of its own, which follows undo and redo. */
  get document(): number {
    return this.#invoke("widget_document");
  }
  get pair(): NamedPair | undefined {
    return this.#call("widget_pair") ?? undefined;
  }
  get portFrom(): string {
    return this.#call("widget_port_from");
  }
  set portFrom(engine: string) {
    this.#invoke("widget_offer_port_from", engine);
  }
  get playing(): boolean {
    return this.#invoke("widget_is_playing") !== 0;
  }
  set playing(playing: boolean) {
    this.#invoke("widget_set_playing", playing);
  }

  configure(settings: Settings): void {
    this.#settings = settings;
    const { language, dark, touch, pixelRatio, panels, width, height } = settings;
    const look = [language === "zh-CN", dark, touch, pixelRatio];
    this.#invoke("widget_configure", ...look, panels, width, height);
  }

  open(source: Source): void {
    this.#read("widget_open", source, this.#app);
  }
  switchEngine(engine: string): void {
    this.#call("widget_switch_engine", engine);
  }
  choose(a: string, b: string): void {
    this.#call("widget_choose", a, b);
  }
  do(command: "undo" | "redo" | "reset" | "step" | "drop_hint"): void {
    this.#invoke(`widget_${command}`);
  }

  point(x: number, y: number, down: boolean): void {
    this.#invoke("widget_point", x, y, down);
  }
  focus(id: number): void {
    this.#invoke("widget_focus", id);
  }
  activate(id: number, value: string): void {
    this.#invoke("widget_activate", id, value);
  }
  scroll(id: number, x: number, y: number, settled: boolean): void {
    this.#invoke("widget_scroll", id, x, y, settled);
  }
  copied(allowed: boolean): void {
    this.#invoke("widget_copied", allowed);
  }
  hasDragHandleAt(x: number, y: number): boolean {
    return this.#invoke("widget_has_drag_handle_at", x, y) !== 0;
  }

  frame(seconds: number): Frame {
    const { atlas, wasm } = this.#runtime;
    const { width, height, pixelRatio } = this.#settings;
    let hasReport = false;
    return atlas.hold(pixelRatio, (again) => {
      const address = this.#invoke("widget_frame", again ? 0 : seconds) >>> 0;
      const memory = wasm.memory.buffer;
      const [wantsFrames, reported, pointsAtABody, batches = 0, batchCount = 0] = new Uint32Array(
        memory,
        address,
        5,
      );
      hasReport ||= reported === 1;
      const flags = { wantsFrames: wantsFrames === 1, pointsAtABody: pointsAtABody === 1 };
      return { width, height, pixelRatio, hasReport, ...flags, atlas, memory, batches, batchCount };
    });
  }

  /** How tall a new widget of this scene and pair must be for nothing to scroll, up to `most`. */
  heightNeeded(changes: Partial<Settings>, most: number): number {
    const { lesson, text, pair } = this;
    const source = { ...(lesson ? { preset: lesson } : { scene: text }), engine: "" };
    const trial = new Widget(this.#runtime, source, { ...this.#settings, ...changes });
    if (pair) trial.choose(...pair);
    const height = this.#runtime.atlas.hold(trial.settings.pixelRatio, () =>
      trial.#invoke("widget_height_needed", most),
    );
    trial.dispose();
    return height;
  }

  report(): Report {
    return this.#call("widget_report");
  }
  summary(mostBodies: number): Summary {
    return this.#call("widget_summary", mostBodies);
  }
  takeEvents(): WorldEvent[] {
    return this.#call("widget_take_events") ?? [];
  }
  dispose(): void {
    this.#invoke("widget_destroy");
  }

  #read<T>(name: string, source: Source, ...more: Argument[]): T {
    const core = this.#runtime.speaking(this.#settings.language);
    return "scene" in source
      ? core.callWithScene(name, source.scene, true, source.engine, ...more)
      : core.call(name, source.preset, false, source.engine, ...more);
  }
  #call<T>(name: string, ...args: Argument[]): T {
    return this.#runtime.speaking(this.#settings.language).call(name, this.#app, ...args);
  }
  #invoke(name: string, ...args: Argument[]): number {
    return this.#runtime.wasm.invoke(name, this.#app, ...args);
  }
}
