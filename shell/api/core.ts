import { mostBytesFor } from "../text/encoding.js";
import { type Language, type Phrase, say } from "../text/language.js";
import type { Argument, Wasm } from "../wasm/instance.js";
import { MaskLabError } from "./error.js";
import { decodeText } from "./file-text.js";
import { nameOfValue, oversizedText, serialize } from "./serialize.js";
import type { Limits, SceneInput } from "./types.js";

/** What web/api/abi/reply.h writes. */
interface Reply<T> {
  value: T;
  error?: { cause: string; path: string; line?: number; column?: number };
}

/** One instance of the headless wasm. Each part of the API is a thin layer over this. */
export class Core {
  readonly wasm: Wasm;
  readonly language: Language;
  readonly limits: Limits;

  constructor(wasm: Wasm, language: Language) {
    this.wasm = wasm;
    this.language = language;
    wasm.invoke("masklab_set_language", language === "zh-CN");
    this.limits = this.call("masklab_limits");
  }

  /** Calls an export that answers with `reply(…)`, and returns its value or throws its error. */
  call<T = void>(name: string, ...args: Argument[]): T {
    return this.unwrap(this.wasm.invoke(name, ...args));
  }

  /** The same for an export whose first argument is a scene. */
  callWithScene<T>(name: string, scene: SceneInput, ...args: Argument[]): T {
    const text = this.#textOf(scene);
    const reply = this.wasm.invoke(name, text ?? this.json(scene), ...args);
    return this.unwrap(reply, { positions: text !== undefined });
  }

  /** Lines and columns are kept only for the caller's own text: in JSON of ours they mean nothing. */
  unwrap<T = void>(reply: number, { positions = false } = {}): T {
    if (reply === 0) return undefined as T;
    const { value, error }: Reply<T> = JSON.parse(this.wasm.take(reply));
    if (error) throw new MaskLabError(error.cause, positions ? error : { path: error.path });
    return value;
  }

  /** A caller's value as JSON for an export. `path` names it in errors. */
  json(value: unknown, path = ""): string {
    return serialize(value, path, this.language, this.limits);
  }

  /** Checks an argument that must be a string. */
  string(value: unknown, path: string): string {
    if (typeof value !== "string") throw this.wrongType(["a string", "字符串"], value, path);
    return this.#clipped(value);
  }

  wrongType([english, chinese]: Phrase, value: unknown, path: string): MaskLabError {
    const got = nameOfValue(value);
    return this.error(
      [`Expected ${english}, but got ${got}.`, `应为${chinese}，实际是 ${got}。`],
      path,
    );
  }

  error(phrase: Phrase, path = ""): MaskLabError {
    return new MaskLabError(say(this.language, phrase), { path });
  }

  #textOf(scene: SceneInput): string | undefined {
    if (typeof scene === "string") return this.#clipped(scene);
    const view = scene instanceof ArrayBuffer ? new Uint8Array(scene) : scene;
    if (!ArrayBuffer.isView(view)) return undefined;
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    if (bytes.length > mostBytesFor(this.limits.sceneBytes)) return oversizedText(this.limits);
    return decodeText(bytes, this.language);
  }

  /** Enough for the core to refuse a huge text, without copying all of it there. */
  #clipped(text: string): string {
    return text.slice(0, this.limits.sceneBytes + 1);
  }
}
