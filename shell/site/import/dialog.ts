// Runs an import, with its progress, its question about the engine, and its failures.
import type { EngineId } from "../../api/types.js";
import { html } from "../../element/dom.js";
import type { Skipped } from "../../import/types.js";
import { loadImporter } from "../on-demand.js";
import { byId, chooseFiles, tr } from "../page.js";
import { gather } from "./gather.js";
import type { Offered, Read } from "./protocol.js";
import { startWorker } from "./run.js";
import { type Imported, withSourceLines } from "./sources.js";
import { listSkipped } from "./sources-panel.js";

type Input = { files: Offered[]; skipped: Skipped[] };
type OnImported = (imported: Imported, files: Offered[]) => void;

export class ImportDialog {
  readonly #dialog = byId<HTMLDialogElement>("import-dialog");
  readonly #code = byId<HTMLTextAreaElement>("code");
  readonly #language = byId<HTMLSelectElement>("code-language");
  readonly #progress = byId<HTMLProgressElement>("progress");
  readonly #status = byId("import-status");
  readonly #onImported: OnImported;
  #worker: Worker | undefined;

  /** `onText` gets what is pasted here, which may be a scene or a link and not code. */
  constructor(onImported: OnImported, onText: (text: string) => void) {
    this.#onImported = onImported;
    const chosen = (files: File[]) => this.#gather(files);
    byId("import").addEventListener("click", () => this.#open());
    byId("import-code").addEventListener("click", () => onText(this.#code.value));
    byId("import-folder").addEventListener("click", () =>
      chooseFiles({ webkitdirectory: true }, chosen),
    );
    byId("import-files").addEventListener("click", () => chooseFiles({ multiple: true }, chosen));
    this.#dialog.addEventListener("close", () => this.#dialog.open || this.#stop());
  }

  get isOpen(): boolean {
    return this.#dialog.open;
  }

  importPasted(text: string): void {
    // The choice was about the last paste, and cannot be seen while the dialog is closed.
    if (!this.isOpen) this.#language.value = "";
    this.#code.value = text;
    this.#run({ files: [{ file: new Blob([text]), language: this.#language.value }], skipped: [] });
  }

  /** Call it inside the event, after which the transfer is emptied. */
  importDropped(transfer: DataTransfer): void {
    const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    this.#gather(entries.length > 0 ? entries : [...transfer.files]);
  }

  #gather(given: File[] | FileSystemEntry[]): void {
    this.#showWork(tr(["Listing the files…", "正在列出文件…"]));
    gather(given).then(
      (input) => this.#dialog.open && this.#run(input),
      () =>
        this.#fail(
          { files: [], skipped: [] },
          tr(["Could not load the importer.", "无法加载导入器。"]),
        ),
    );
  }

  #open(): void {
    this.#stop();
    if (!this.#dialog.open) this.#dialog.showModal();
    // An import reports a failed download itself.
    this.#listLanguages().catch(() => {});
  }

  async #listLanguages(): Promise<void> {
    const { languages } = await loadImporter();
    if (this.#language.length > 1) return;
    this.#language.append(...languages.map(({ id, label }) => new Option(label, id)));
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#progress.hidden = true;
    this.#status.replaceChildren();
  }

  #showWork(message: string): void {
    this.#open();
    this.#progress.hidden = false;
    this.#progress.removeAttribute("value");
    this.#status.replaceChildren(message);
  }

  #run(input: Input, engine?: EngineId): void {
    const { files, skipped } = input;
    this.#showWork(tr([`Files to read: ${files.length}`, `要读取的文件：${files.length}`]));
    this.#worker = startWorker({ files, skipped, engine }, this.#progress, (answer) => {
      if ("result" in answer) void this.#finish(input, answer);
      if ("failure" in answer) this.#fail(input, answer.failure, answer.skipped, answer.candidates);
    });
  }

  async #finish(input: Input, read: Read): Promise<void> {
    const { result } = read;
    const { engine, bodies } = result.scene;
    if (bodies.length === 0) {
      this.#fail(
        input,
        tr([`Found no ${engine} bodies.`, `没有找到 ${engine} 的刚体。`]),
        result.skipped,
      );
      return;
    }
    const imported = await withSourceLines(read, input.files);
    if (!this.#dialog.open) return;
    this.#dialog.close();
    this.#onImported(imported, input.files);
  }

  #fail(input: Input, message: string, skipped: Skipped[] = [], candidates: EngineId[] = []): void {
    this.#stop();
    const choices = candidates.map((engine) => {
      const button = html("button", { type: "button" }, engine);
      button.addEventListener("click", () => this.#run(input, engine));
      return button;
    });
    this.#status.replaceChildren(
      html("p", {}, message),
      html("div", { class: "actions" }, ...choices),
      ...listSkipped(skipped),
    );
  }
}
