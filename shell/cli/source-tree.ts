// Gathers the files of a game for the importer, without opening what it would skip.

import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { dirname, join, relative, resolve, sep } from "node:path";
import type * as Importer from "../import/index.js";
import type { SkipCode, Skipped, SourceFile } from "../import/types.js";
import type { Context } from "./command.js";
import { explainSystemError, FileError } from "./errors.js";
import { readUpTo, STANDARD_INPUT } from "./files.js";
import { CODE_LANGUAGE } from "./options.js";

function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder));
}

function realPathOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

export class SourceTree {
  readonly files: SourceFile[] = [];
  readonly skipped: Skipped[] = [];
  readonly #seen = new Set<string>();
  readonly #links: [path: string, inside: string][] = [];
  readonly #context: Context;
  readonly #importer: typeof Importer;
  /** For the path that is being added: its filter, and the way down to it from its repository's root. */
  #filter!: Importer.PathFilter;
  #base = "";

  constructor(context: Context, importer: typeof Importer) {
    this.#context = context;
    this.#importer = importer;
  }

  /** A path that the user named is read whatever it is called, and must exist. */
  async add(path: string): Promise<void> {
    const language = this.#context.flags.value(CODE_LANGUAGE);
    try {
      if (path === STANDARD_INPUT) await this.#read(path, "<stdin>", language);
      else if (!(await stat(path)).isDirectory()) await this.#read(path, path, language);
      else {
        await this.#readOuterGitignores(resolve(path));
        await this.#walk(path, "");
      }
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

  /** As in git, the .gitignore files above a folder count too, up to the root of its repository. */
  async #readOuterGitignores(folder: string): Promise<void> {
    const root = repositoryOf(folder) ?? folder;
    const fromRoot = (path: string) => (path === root ? "" : relative(root, path) + sep);
    this.#base = fromRoot(folder);
    this.#filter = new this.#importer.PathFilter(this.#base);
    for (let outer = folder; outer !== root; ) {
      outer = dirname(outer);
      await this.#readGitignore(outer, fromRoot(outer));
    }
  }

  async #readGitignore(folder: string, fromRoot: string): Promise<void> {
    const path = join(folder, ".gitignore");
    if (!(await stat(path).catch(() => undefined))?.isFile()) return;
    try {
      this.#filter.addGitignore(fromRoot, await readUpTo(path, this.#importer.limits.fileBytes));
    } catch {
      this.#skip(path, "unreadable");
    }
  }

  async #walk(folder: string, inside: string): Promise<void> {
    if (!this.#isNew(folder)) return;
    await this.#readGitignore(folder, this.#base + inside);
    const entries = await readdir(folder, { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const [path, within] = [join(folder, entry.name), inside + entry.name];
      if (entry.isSymbolicLink()) this.#links.push([path, within]);
      else await this.#visit(path, within, entry);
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
      const skip = this.#filter.skip(inside + slash);
      if (skip?.code === "other") return;
      if (skip) this.#skip(path + slash, skip.code);
      else if (slash) await this.#walk(path, inside + slash);
      // A pipe or a device might never end.
      else if (!entry.isFile()) this.#skip(path, "unreadable");
      else await this.#readPlain(path);
    } catch (error) {
      this.#skip(path, (error as NodeJS.ErrnoException).code === "ELOOP" ? "link" : "unreadable");
    }
  }

  /** Reads at once: a game has thousands of small files, and waiting for each takes longer. */
  async #readPlain(path: string): Promise<void> {
    const { size } = statSync(path);
    if (size > this.#importer.limits.fileBytes) this.#skip(path, "size");
    // A file that the system makes up has no size, and might never end.
    else if (size === 0) await this.#read(path);
    else if (this.#isNew(path)) this.files.push({ path, bytes: readFileSync(path), force: true });
  }

  async #read(path: string, name = path, language?: string): Promise<void> {
    if (path !== STANDARD_INPUT && !this.#isNew(path)) return;
    const bytes = await readUpTo(path, this.#importer.limits.fileBytes);
    this.files.push({ path: name, bytes, force: true, language });
  }

  #isNew(path: string): boolean {
    const real = realPathOf(path);
    if (this.#seen.has(real)) this.#skip(path, "link");
    return this.#seen.size < this.#seen.add(real).size;
  }

  #skip(path: string, code: SkipCode): void {
    this.skipped.push(this.#importer.describeSkip(path, code, this.#context.language));
  }
}
