// The FILE of `check --source`. It is a scene, except that its wishes may name bodies that only the
// source has, and so it can be checked only once that is imported.
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  parseTree,
} from "jsonc-parser/lib/esm/main.js";
import { MaskLabError } from "../api/error.js";
import type { Body, Scene, SceneObject } from "../api/index.js";
import { decodeText, mostBytesFor } from "../text/encoding.js";
import type { Context } from "./command.js";
import { blaming, FileError } from "./errors.js";
import { readUpTo } from "./files.js";
import { nameOf, onDisk } from "./scene-file.js";

export class WishesFile {
  /** The engine, if the file names one. */
  readonly engine: string | undefined;
  readonly #context: Context;
  readonly #name: string;
  readonly #text: string;
  readonly #tree: Node;
  readonly #own: Scene;

  static async read(context: Context, path: string): Promise<WishesFile> {
    const limit = mostBytesFor(context.lab.limits.sceneBytes);
    return new WishesFile(
      context,
      nameOf(path),
      await onDisk(context, path, readUpTo(path, limit)),
    );
  }

  private constructor(context: Context, name: string, bytes: Uint8Array) {
    const { lab, language } = context;
    this.#context = context;
    this.#name = name;
    // The core reports what is wrong with the text itself, its size and depth included.
    blaming(name, () => {
      try {
        lab.parse(bytes);
      } catch (error) {
        if (!(error instanceof MaskLabError && /^(expect\[\d+\]\.\w+|bodies)$/.test(error.path)))
          throw error;
      }
    });
    this.#text = decodeText(bytes, language).text;
    this.#tree = parseTree(this.#text, [], { allowTrailingComma: true }) as Node;
    const written: SceneObject = getNodeValue(this.#tree);
    this.#own = this.#parse({ bodies: [], ...written, expect: [] });
    this.engine = written.engine === undefined ? undefined : this.#own.engine;
  }

  /** The imported scene with these wishes. The file's bodies supply only what is unknown there. */
  applyTo(imported: Scene): Scene {
    const supplied = new Map(this.#own.bodies.map((body) => [body.name, body]));
    const bodies = imported.bodies.map(({ unknown = [], ...known }): Body => {
      const given = supplied.get(known.name);
      const open = unknown.filter(
        (field) => given?.[field] === undefined || given.unknown?.includes(field),
      );
      const values = unknown
        .filter((field) => !open.includes(field))
        .map((field) => [field, given?.[field]]);
      return { ...known, ...Object.fromEntries(values), ...(open.length > 0 && { unknown: open }) };
    });
    return this.#parse({ ...imported, bodies, expect: getNodeValue(this.#tree).expect ?? [] });
  }

  placeOfWish(index: number): string {
    const { line, column } = this.#position(["expect", index]);
    return `${this.#name}:${line}:${column}`;
  }

  #parse(scene: SceneObject): Scene {
    try {
      return this.#context.lab.parse(scene);
    } catch (error) {
      if (!(error instanceof MaskLabError)) throw error;
      const steps = (error.path.match(/\w+/g) ?? []).map((step) =>
        /^\d/.test(step) ? Number(step) : step,
      );
      throw new FileError(this.#name, {
        reason: error.reason,
        path: error.path,
        ...this.#position(steps),
      });
    }
  }

  #position(steps: (string | number)[]) {
    const lines = this.#text
      .slice(0, findNodeAtLocation(this.#tree, steps)?.offset ?? 0)
      .split(/\r\n?|\n/);
    return { line: lines.length, column: [...(lines.at(-1) ?? "")].length + 1 };
  }
}
