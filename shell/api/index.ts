import { findLanguage, type Language } from "../text/language.js";
import { Wasm } from "../wasm/instance.js";
import { unpack } from "../wasm/unpack.js";
import { Core } from "./core.js";
import { type DesignApi, designApi } from "./design.js";
import { MaskLabError } from "./error.js";
import { type RulesApi, rulesApi } from "./rules.js";
import { type ScenesApi, scenesApi } from "./scenes.js";
import { worldsApi } from "./world.js";
import type { WorldsApi } from "./world-types.js";

export type * from "./design-types.js";
export type { ParsedWishes } from "./scenes.js";
export type * from "./types.js";
export type * from "./world-types.js";
export { MaskLabError };

/** scripts/build/api.js puts the wasm here, so that no bundler or server has a file to find. */
declare const PACKED_WASM: string;

export interface MaskLab extends ScenesApi, RulesApi, DesignApi, WorldsApi {}

export interface LoadOptions {
  /** The language of messages. Any `zh` tag gives Simplified Chinese, and all others English. */
  lang?: Language | (string & {}) | undefined;
}

let compiled: Promise<WebAssembly.Module> | undefined;

/** Starts an instance. This is the only asynchronous call. */
export async function load(options?: LoadOptions): Promise<MaskLab> {
  const lang = options?.lang ?? "en";
  if (typeof lang !== "string") {
    throw new MaskLabError('Expected a language tag, such as "en" or "zh-CN".', { path: "lang" });
  }
  compiled ??= unpack(PACKED_WASM).then((bytes) => WebAssembly.compile(bytes));
  const core = new Core(await Wasm.instantiate(await compiled), findLanguage(lang) ?? "en");
  // Assigned, since spreading would read the lazy `presets`.
  return Object.assign(scenesApi(core), rulesApi(core), designApi(core), worldsApi(core));
}
