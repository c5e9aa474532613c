// Gathers the files of a game for the importer, without opening what it would skip.
import { readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import type * as Importer from "../import/index.js";
import type { SkipCode, Skipped, SourceFile } from "../import/types.js";
import type { Context } from "./command.js";
import { explainSystemError, FileError } from "./errors.js";
import { readUpTo, STANDARD_INPUT } from "./files.js";

export class SourceTree {
  readonly files: SourceFile[] = [];
  readonly skipped: Skipped[] = [];
  readonly #seen = new Set<string>();
  readonly #links: [path: string, inside: string][] = [];
  readonly #context: Context;
  readonly #importer: typeof Importer;

  constructor(context: Context, importer: typeof Importer) {
    this.#context = context;
    this.#importer = importer;
  }

  /** A path that the user named is read whatever it is called, and must exist. */
  async add(path: string): Promise<void> {
    try {
      if (path === STANDARD_INPUT) await this.#read(path, "<stdin>");
      else if (!(await stat(path)).isDirectory()) await this.#read(path);
      else await this.#walk(path, "");
    } catch (error) {
      throw new FileError(path, { reason: this.#context.say(explainSystemError(error)) });
    }
    // Links come last, so that a file is known by its own path if it has one in the tree.
    for (let link = this.#links.shift(); link; link = this.#links.shift())
      await this.#visit(...link);
  }

  get #isFull(): boolean {
    return this.files.length > this.#importer.limits.files;
  }

  async #walk(folder: string, inside: string): Promise<void> {
    if (!(await this.#isNew(folder))) return;
    const entries = await readdir(folder, { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const [path, relative] = [join(folder, entry.name), inside + entry.name];
      if (entry.isSymbolicLink()) this.#links.push([path, relative]);
      else await this.#visit(path, relative, entry);
    }
  }

  async #visit(
    path: string,
    inside: string,
    known?: { isDirectory(): boolean; isFile(): boolean },
  ) {
    if (this.#isFull) return;
    try {
      const entry = known ?? (await stat(path));
      const slash = entry.isDirectory() ? "/" : "";
      const skip = this.#importer.shouldSkip(inside + slash);
      if (skip?.code === "other") return;
      if (skip) this.#skip(path + slash, skip.code);
      else if (slash) await this.#walk(path, inside + slash);
      // A pipe or a device might never end.
      else if (!entry.isFile()) this.#skip(path, "unreadable");
      else if ((await stat(path)).size > this.#importer.limits.fileBytes) this.#skip(path, "size");
      else await this.#read(path);
    } catch (error) {
      this.#skip(path, (error as NodeJS.ErrnoException).code === "ELOOP" ? "link" : "unreadable");
    }
  }

  async #read(path: string, name = path): Promise<void> {
    if (path !== STANDARD_INPUT && !(await this.#isNew(path))) return;
    const bytes = await readUpTo(path, this.#importer.limits.fileBytes);
    this.files.push({ path: name, bytes, force: true });
  }

  async #isNew(path: string): Promise<boolean> {
    const real = await realpath(path).catch(() => path);
    if (this.#seen.has(real)) this.#skip(path, "link");
    return this.#seen.size < this.#seen.add(real).size;
  }

  #skip(path: string, code: SkipCode): void {
    this.skipped.push(this.#importer.describeSkip(path, code, this.#context.language));
  }
}
