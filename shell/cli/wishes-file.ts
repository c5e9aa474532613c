// The FILE of `check --source`. It is a scene, except that its wishes may name bodies that only the
// source has, and so it can be checked only once that is imported.
import { MaskLabError } from "../api/error.js";
import type { ParsedWishes, Scene } from "../api/index.js";
import { meaningsOf, resolveName } from "../import/report/resolve.js";
import type { ImportResult } from "../import/types.js";
import { mostBytesFor } from "../text/encoding.js";
import type { Context } from "./command.js";
import { blaming, FileError } from "./errors.js";
import { readUpTo } from "./files.js";
import { nameOf, onDisk } from "./scene-file.js";

/** A body or a query. */
type Entry = { name: string; unknown?: string[] } & Record<string, unknown>;

/** Fills in each unknown field on which the entries that give it agree. */
function completed({ unknown = [], ...known }: Entry, given: Entry[]): Entry {
  const open = unknown.filter((field) => {
    const [value, ...others] = given.flatMap((entry) =>
      entry[field] === undefined || entry.unknown?.includes(field) ? [] : [entry[field]],
    );
    if (value === undefined || others.some((other) => String(other) !== String(value))) return true;
    known[field] = value;
    return false;
  });
  return { ...known, ...(open.length > 0 && { unknown: open }) };
}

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

  /** The imported scene with these wishes. The file's entries supply only what is unknown there. */
  applyTo(result: ImportResult): Scene {
    const { scene } = result;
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
      return this.#context.lab.parse({
        ...scene,
        bodies: this.#completed(result, "bodies"),
        ...(scene.queries && { queries: this.#completed(result, "queries") }),
        expect: wishes,
        ...(ignored && { ignore: ignored }),
      } as unknown as Scene);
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

  #completed(result: ImportResult, list: "bodies" | "queries"): Entry[] {
    const [imported = [], own = []] = [result.scene[list], this.#own[list]] as Entry[][];
    const open = new Set(imported.filter(({ unknown }) => unknown).map(({ name }) => name));
    // An ambiguous name matters only if it could be meant to supply something.
    const supplying = own.flatMap((entry, i) =>
      meaningsOf(result, entry.name).some((name) => open.has(name))
        ? { ...entry, name: this.#resolve(result, entry.name, `${list}[${i}].name`) }
        : [],
    );
    return imported.map((entry) =>
      completed(
        entry,
        supplying.filter(({ name }) => name === entry.name),
      ),
    );
  }

  placeOfWish(index: number): string {
    const place = this.#places[index];
    return place ? `${this.#name}:${place.line}:${place.column}` : this.#name;
  }

  /** An error in a wish's name, such as `expect[2].b`, at its place in this file. */
  #located({ reason, path }: Pick<MaskLabError, "reason" | "path">): FileError {
    const [, index, key] = /^expect\[(\d+)\]\.(\w+)/.exec(path) ?? [];
    const wish = this.#places[Number(index)];
    const { line, column } = wish?.[key as "a" | "b" | "query" | "body"] ?? wish ?? {};
    return new FileError(this.#name, { reason, path, line, column });
  }
}
