// Lists what was dropped or chosen, without entering the folders that the importer would skip.

import type * as Importer from "../../import/index.js";
import type { SkipCode, Skipped } from "../../import/types.js";
import { loadImporter } from "../on-demand.js";
import { language } from "../page.js";
import type { Offered } from "./protocol.js";

/** A browser follows links without saying so. A folder this deep is taken for a loop. */
const DEEPEST = 32;

/** `given` holds the files that were chosen, or the entries that were dropped. */
export async function gather(
  given: File[] | FileSystemEntry[],
): Promise<{ files: Offered[]; skipped: Skipped[] }> {
  const listing = new Listing(await loadImporter());
  if (given[0] instanceof File) await listing.addFiles(given as File[]);
  else await listing.addEntries(given as FileSystemEntry[]);
  return { files: listing.files, skipped: [...listing.skipped.values()] };
}

/** Splits off the folder that the visitor picked. */
function splitPath(path: string): [picked: string, inside: string] {
  const end = path.indexOf("/") + 1;
  return [path.slice(0, end), path.slice(end)];
}

class Listing {
  readonly files: Offered[] = [];
  readonly skipped = new Map<string, Skipped>();
  /** One for each folder that was picked. */
  readonly #filters = new Map<string, Importer.PathFilter>();
  readonly #importer: typeof Importer;

  constructor(importer: typeof Importer) {
    this.#importer = importer;
  }

  async addFiles(files: File[]): Promise<void> {
    const offered = files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
    for (const { path, file } of offered) await this.#readIfGitignore(path, async () => file);
    this.files.push(
      ...offered.filter(({ path }) => this.#wants(path)).slice(0, this.#importer.limits.files + 1),
    );
  }

  async addEntries(entries: FileSystemEntry[]): Promise<void> {
    for (const entry of entries.filter(({ isFile }) => isFile))
      await this.#readIfGitignore(entry.fullPath.slice(1), () =>
        fileOf(entry as FileSystemFileEntry),
      );
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = entry.fullPath.slice(1) + (entry.isDirectory ? "/" : "");
      if (this.files.length > this.#importer.limits.files || !this.#wants(path)) continue;
      try {
        if (entry.isFile)
          this.files.push({ path, file: await fileOf(entry as FileSystemFileEntry) });
        else if (path.split("/").length > DEEPEST) this.#skip(path, "link");
        else await this.addEntries(await childrenOf(entry as FileSystemDirectoryEntry));
      } catch {
        this.#skip(path, "unreadable");
      }
    }
  }

  #filterOf(picked: string): Importer.PathFilter {
    const filter = this.#filters.get(picked) ?? new this.#importer.PathFilter();
    this.#filters.set(picked, filter);
    return filter;
  }

  async #readIfGitignore(path: string, open: () => Promise<Blob>): Promise<void> {
    const [picked, inside] = splitPath(path);
    const folder = this.#importer.gitignoreFolder(inside);
    if (folder === undefined) return;
    try {
      const bytes = await (await open()).slice(0, this.#importer.limits.fileBytes).arrayBuffer();
      this.#filterOf(picked).addGitignore(folder, new Uint8Array(bytes));
    } catch {
      this.#skip(path, "unreadable");
    }
  }

  /** What the visitor picked is read whatever it is called, so its own name is not judged. */
  #wants(path: string): boolean {
    const [picked, inside] = splitPath(path);
    const skip = inside ? this.#filterOf(picked).skip(inside) : undefined;
    if (skip && skip.code !== "other") this.#skip(picked + skip.path, skip.code);
    return skip === undefined;
  }

  #skip(path: string, code: SkipCode): void {
    this.skipped.set(path, this.#importer.describeSkip(path, code, language));
  }
}

function fileOf(entry: FileSystemFileEntry): Promise<File> {
  return new Promise((resolve, reject) => entry.file(resolve, reject));
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}
