// The FILE of `check --source`. It is a scene, except that its wishes may name bodies that only the
// source has, and so it can be checked only once that is imported.
import { MaskLabError } from "../api/error.js";
import type { ParsedWishes, Scene } from "../api/index.js";
import type { Subject } from "../diagnose/subject.js";
import type { Supplied } from "../diagnose/types.js";
import type { internals } from "../import/index.js";
import { resolveName } from "../import/report/resolve.js";
import type { ImportResult } from "../import/types.js";
import { mostBytesFor } from "../text/encoding.js";
import type { Context } from "./command.js";
import { blaming, FileError } from "./errors.js";
import { readUpTo } from "./files.js";
import type { FilePlace } from "./formats.js";
import { WISHES } from "./options.js";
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

  /** The file that `--wishes` names, if any. */
  static async ofOption(context: Context): Promise<WishesFile | undefined> {
    const path = context.flags.value(WISHES);
    return path === undefined ? undefined : WishesFile.read(context, path);
  }

  get supplied(): Supplied {
    return { bodies: this.#own.bodies, queries: this.#own.queries };
  }

  /** The game with these wishes, and with the values and states that the file supplies. */
  applyTo(subject: Subject, { supply }: typeof internals): Subject {
    const { result } = subject;
    const { expect = [], ignore } = this.#own;
    // In `collide` and `notify` too, a string is a name.
    const wishes = expect.map((wish, i) =>
      Object.fromEntries(
        Object.entries(wish).map(([key, value]) => [
          key,
          typeof value === "string" ? this.#resolve(result, value, `expect[${i}].${key}`) : value,
        ]),
      ),
    );
    const ignored = ignore?.map(({ code, bodies }, i) => ({
      code,
      ...(bodies && {
        bodies: bodies.map((name) => this.#resolve(result, name, `ignore[${i}].bodies`)),
      }),
    }));
    try {
      const supplied = supply(subject, this.supplied);
      const scene = {
        ...supplied.scene,
        expect: wishes,
        ...(ignored && { ignore: ignored }),
      } as unknown as Scene;
      this.#context.lab.parse(scene);
      return { ...supplied, scene };
    } catch (error) {
      throw error instanceof MaskLabError ? this.#located(error) : error;
    }
  }

  /** A name that means nothing is left for `parse`, which suggests the nearest. */
  #resolve(result: ImportResult, name: string, path: string): string {
    try {
      return resolveName(result, name, this.#context.language) ?? name;
    } catch (error) {
      throw error instanceof MaskLabError ? this.#located({ reason: error.reason, path }) : error;
    }
  }

  placeOfWish(index: number): FilePlace {
    const place = this.#places[index];
    return { path: this.#name, ...(place && { line: place.line, column: place.column }) };
  }

  /** An error in a wish's name, such as `expect[2].b`, at its place in this file. */
  #located({ reason, path }: Pick<MaskLabError, "reason" | "path">): FileError {
    const [, index, key] = /^expect\[(\d+)\]\.(\w+)/.exec(path) ?? [];
    const wish = this.#places[Number(index)];
    const { line, column } = wish?.[key as "a" | "b" | "query" | "body"] ?? wish ?? {};
    return new FileError(this.#name, { reason, path, line, column });
  }
}
