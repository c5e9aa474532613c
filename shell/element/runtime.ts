// What all the widgets of a page share: one wasm instance, and one atlas of words.
import { Core } from "../api/core.js";
import type { Language } from "../text/language.js";
import { Wasm } from "../wasm/instance.js";
import { Atlas } from "./atlas.js";
import { compileWidget } from "./wasm-file.js";

export class Runtime {
  static #loading: Promise<Runtime> | undefined;
  readonly wasm: Wasm;
  readonly atlas: Atlas;
  #core: Core | undefined;

  /** After a failure, the next call tries again. */
  static load(): Promise<Runtime> {
    Runtime.#loading ??= start().catch((error) => {
      Runtime.#loading = undefined;
      throw error;
    });
    return Runtime.#loading;
  }

  constructor(wasm: Wasm, atlas: Atlas) {
    this.wasm = wasm;
    this.atlas = atlas;
  }

  /** The wasm speaks one language at a time, so ask again for every call. */
  speaking(language: Language): Core {
    if (this.#core?.language !== language) this.#core = new Core(this.wasm, language);
    return this.#core;
  }
}

async function start(): Promise<Runtime> {
  const atlas = new Atlas(() => wasm.invoke("widget_forget_sprites"));
  const rasterize = (run: number, size: number, font: number, sprite: number) => {
    const numbers = atlas.add(wasm.text(run, size), font);
    new Float32Array(wasm.memory.buffer, sprite >>> 0, numbers.length).set(numbers);
  };
  const wasm = await Wasm.instantiate(await compileWidget(), { host: { rasterize } });
  return new Runtime(wasm, atlas);
}
