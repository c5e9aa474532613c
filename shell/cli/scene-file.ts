import { stat } from "node:fs/promises";
import { MaskLabError } from "../api/error.js";
import { decodeText } from "../api/file-text.js";
import type { MaskLab, Scene, SceneInput } from "../api/index.js";
import { mostBytesFor } from "../text/encoding.js";
import type { Context } from "./command.js";
import { blaming, explainSystemError, FileError, UsageError } from "./errors.js";
import { encodeLike, readUpTo, replaceAtomically, STANDARD_INPUT } from "./files.js";
import type { FilePlace } from "./formats.js";
import { ENGINE, JSON_OUTPUT, WRITE } from "./options.js";

/** The FILE of a command: a checked scene, and the way back to the text that it came from. */
export class SceneFile {
  /** For messages. */
  readonly name: string;
  /** With `--engine` applied. */
  readonly scene: Scene;
  /** The same as text, which still has each mask's spelling. Give this to the API. */
  readonly text: string;

  readonly bytes: Uint8Array;
  readonly #context: Context;
  readonly #path: string;
  readonly #original: string;
  #places: ReturnType<MaskLab["locate"]> | undefined;

  static async read(context: Context, path: string): Promise<SceneFile> {
    const limit = mostBytesFor(context.lab.limits.sceneBytes);
    const bytes = await onDisk(context, path, readUpTo(path, limit));
    if (context.flags.has(WRITE) && (path === STANDARD_INPUT || !(await stat(path)).isFile())) {
      throw new UsageError(["--write needs a regular file.", "--write 只能用于普通文件。"]);
    }
    return new SceneFile(context, path, bytes);
  }

  private constructor(context: Context, path: string, bytes: Uint8Array) {
    const { lab, flags, language } = context;
    this.#context = context;
    this.#path = path;
    this.name = nameOf(path);
    const scene = blaming(this.name, () => lab.parse(bytes));
    this.bytes = bytes;
    this.#original = decodeText(bytes, language);

    const engine = flags.value(ENGINE);
    this.scene = engine ? { ...scene, engine: findEngine(lab, engine, "--engine") } : scene;
    this.text = engine ? this.rewritten(this.scene) : this.#original;
  }

  /** Where a body or a query starts. */
  placeOfBody(name: string | undefined): FilePlace {
    const { bodies, queries = [] } = this.scene;
    const index = [...bodies, ...queries].findIndex((entry) => entry.name === name);
    const places = this.#located();
    return {
      path: this.name,
      ...(places.bodies[index] ?? places.queries?.[index - bodies.length]),
    };
  }

  /** The same for an entry of `expect`. */
  placeOfWish(index: number): FilePlace {
    return { path: this.name, ...this.#located().expect[index] };
  }

  /** The file's text, changed only where `scene` differs. */
  rewritten(scene: SceneInput): string {
    return blaming(this.name, () => this.#context.lab.rewrite(this.#original, scene));
  }

  /** Hands over a changed scene: to the file with `--write`, or else, unless `--json`, printed. */
  async deliver(scene: SceneInput): Promise<void> {
    const { flags, out, err, say } = this.#context;
    const text = this.rewritten(scene);
    if (!flags.has(WRITE)) {
      if (!flags.has(JSON_OUTPUT)) out.document(text);
    } else if (text === this.#original) {
      err.line(say([`${this.name} needs no change.`, `${this.name} 无需修改。`]));
    } else {
      const bytes = encodeLike(this.bytes, text);
      await onDisk(this.#context, this.#path, replaceAtomically(this.#path, bytes));
      err.line(say([`Wrote ${this.name}.`, `已写入 ${this.name}。`]));
    }
  }

  #located() {
    this.#places ??= this.#context.lab.locate(this.#original);
    return this.#places;
  }
}

/** The id of the engine that an option names, perhaps by an alias. */
export function findEngine(lab: MaskLab, name: string, option: string): Scene["engine"] {
  try {
    return lab.parse({ engine: name, bodies: [] }).engine;
  } catch (error) {
    throw error instanceof MaskLabError ? new MaskLabError(error.reason, { path: option }) : error;
  }
}

export function nameOf(path: string): string {
  return path === STANDARD_INPUT ? "<stdin>" : path;
}

export async function onDisk<T>({ say }: Context, path: string, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    throw new FileError(nameOf(path), { reason: say(explainSystemError(error)) });
  }
}
