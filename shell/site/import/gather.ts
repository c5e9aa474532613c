// Lists what was dropped or chosen, without entering the folders that the importer would skip.

import { limits } from "../../import/files/limits.js";
import { shouldSkip } from "../../import/files/paths.js";
import { describeSkip } from "../../import/report/skips.js";
import type { SkipCode, Skipped } from "../../import/types.js";
import { language } from "../page.js";
import type { Offered } from "./protocol.js";

/** A browser follows links without saying so. A folder this deep is taken for a loop. */
const DEEPEST = 32;

export class Gathered {
  readonly files: Offered[] = [];
  readonly #skipped = new Map<string, Skipped>();

  get skipped(): Skipped[] {
    return [...this.#skipped.values()];
  }

  addFiles(files: File[]): this {
    for (const file of files) {
      const path = file.webkitRelativePath || file.name;
      if (this.#wants(path)) this.files.push({ path, file });
    }
    return this;
  }

  async addEntries(entries: FileSystemEntry[]): Promise<this> {
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = entry.fullPath.slice(1) + (entry.isDirectory ? "/" : "");
      if (this.files.length > limits.files || !this.#wants(path)) continue;
      try {
        if (entry.isFile)
          this.files.push({ path, file: await fileOf(entry as FileSystemFileEntry) });
        else if (path.split("/").length > DEEPEST) this.#skip(path, "link");
        else await this.addEntries(await childrenOf(entry as FileSystemDirectoryEntry));
      } catch {
        this.#skip(path, "unreadable");
      }
    }
    return this;
  }

  /** What the visitor picked is read whatever it is called, so its own name is not judged. */
  #wants(path: string): boolean {
    const picked = path.slice(0, path.indexOf("/") + 1);
    const skip = path === picked ? undefined : shouldSkip(path.slice(picked.length));
    if (skip && skip.code !== "other") this.#skip(picked + skip.path, skip.code);
    return skip === undefined;
  }

  #skip(path: string, code: SkipCode): void {
    this.#skipped.set(path, describeSkip(path, code, language));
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
