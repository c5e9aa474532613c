// The FILE of `check --source`. It is a scene, except that its wishes may name bodies that only the
// source has, and so it can be checked only once that is imported.
import { MaskLabError } from "../api/error.js";
import type { Body, ParsedWishes, Scene } from "../api/index.js";
import { resolveName } from "../import/report/resolve.js";
import type { ImportResult } from "../import/types.js";
import { mostBytesFor } from "../text/encoding.js";
import type { Context } from "./command.js";
import { blaming, FileError } from "./errors.js";
import { readUpTo } from "./files.js";
import { nameOf, onDisk } from "./scene-file.js";

export class WishesFile {
  /** The engine, if the file names one. */
  readonly engine: string | undefined;
  readonly #context: Context;
  readonly #name: string;
  readonly #own: Scene;
  readonly #places: ParsedWishes["places"];

  static async read(context: Context, path: string): Promise<WishesFile> {
    const limit = mostBytesFor(context.lab.limits.sceneBytes);
    return new WishesFile(
      context,
      nameOf(path),
      await onDisk(context, path, readUpTo(path, limit)),
    );
  }

  private constructor(context: Context, name: string, bytes: Uint8Array) {
    const { scene, namesEngine, places } = blaming(name, () => context.lab.parseWishes(bytes));
    this.engine = namesEngine ? scene.engine : undefined;
    this.#context = context;
    this.#name = name;
    this.#own = scene;
    this.#places = places;
  }

  /** The imported scene with these wishes. The file's bodies supply only what is unknown there. */
  applyTo(result: ImportResult): Scene {
    const imported = result.scene;
    const resolve = (name: string, path: string) => {
      try {
        return resolveName(result, name, this.#context.language) ?? name;
      } catch (error) {
        throw error instanceof MaskLabError ? this.#located({ reason: error.reason, path }) : error;
      }
    };
    const supplied = new Map(
      this.#own.bodies.map((body, i) => [resolve(body.name, `bodies[${i}].name`), body]),
    );
    const expect = (this.#own.expect ?? []).map((wish, i) => {
      const nameAt = (key: string, name: unknown) => resolve(String(name), `expect[${i}].${key}`);
      return Object.fromEntries(
        Object.entries(wish).map(([key, value]) => [
          key,
          // In `collide` and `notify`, a name means "only that one".
          typeof value === "string" ? nameAt(key, value) : value,
        ]),
      ) as unknown as typeof wish;
    });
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
    try {
      return this.#context.lab.parse({ ...imported, bodies, expect });
    } catch (error) {
      throw error instanceof MaskLabError ? this.#located(error) : error;
    }
  }

  placeOfWish(index: number): string {
    const place = this.#places[index];
    return place ? `${this.#name}:${place.line}:${place.column}` : this.#name;
  }

  /** An error in a wish's name, such as `expect[2].b`, at its place in this file. */
  #located({ reason, path }: Pick<MaskLabError, "reason" | "path">): FileError {
    const [, index, key] = /^expect\[(\d+)\]\.(\w+)/.exec(path) ?? [];
    const wish = this.#places[Number(index)];
    const { line, column } = wish?.[key as "a" | "b"] ?? wish ?? {};
    return new FileError(this.#name, { reason, path, line, column });
  }
}
