// The scene's text, to read and edit. It is checked while it is typed.
import { MaskLabError } from "../api/error.js";
import type { MaskLab } from "../api/index.js";
import { html } from "../element/dom.js";
import type { MaskLabElement } from "../element/index.js";
import { originOf, type SceneDocument } from "./document.js";
import { loadApi } from "./on-demand.js";
import { byId, tr } from "./page.js";
import { fileNameOf, fileTextOf } from "./scene-files.js";

const CHECK_DELAY_MS = 250;

export class TextDialog {
  readonly #dialog = byId<HTMLDialogElement>("text-dialog");
  readonly #field = byId<HTMLTextAreaElement>("scene-text");
  readonly #numbers = byId("line-numbers");
  readonly #status = byId("text-status");
  readonly #lab: MaskLabElement;
  readonly #onApplied: (edited: SceneDocument) => void;
  #api: MaskLab | undefined;
  /** The text that the editing started from. */
  #base = "";
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(lab: MaskLabElement, onApplied: (edited: SceneDocument) => void) {
    this.#lab = lab;
    this.#onApplied = onApplied;
    byId("apply-text").addEventListener("click", () => this.#apply());
    byId("revert-text").addEventListener("click", () => this.#fill(this.#base));
    this.#field.addEventListener("input", () => {
      this.#numberLines();
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#check(), CHECK_DELAY_MS);
    });
    this.#field.addEventListener("scroll", () => this.#followScroll());
    this.#field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#apply();
    });
  }

  /** Edits that were not applied are still there, for as long as the scene has not changed. */
  async open(): Promise<void> {
    if (this.#lab.text === undefined) return;
    this.#api = await loadApi();
    const text = await fileTextOf(this.#lab);
    byId("text-name").textContent = fileNameOf(this.#lab);
    if (!this.#dialog.open) this.#dialog.showModal();
    if (text === this.#base) return;
    this.#base = text;
    this.#fill(text);
    this.#field.setSelectionRange(0, 0);
    this.#field.scrollTo(0, 0);
  }

  /** A text field turns every line end into "\n". This gives the file's own back. */
  get #text(): string {
    return this.#field.value.replaceAll("\n", /\r\n?/.exec(this.#base)?.[0] ?? "\n");
  }

  #fill(text: string): void {
    this.#field.value = text;
    this.#numberLines();
    this.#check();
  }

  #apply(): void {
    const error = this.#check();
    if (error) {
      this.#goTo(error);
      return;
    }
    const lab = this.#lab;
    const text = this.#text;
    this.#dialog.close();
    if (text === this.#base) return;
    this.#base = "";
    const origin = { ...originOf(lab), text };
    this.#onApplied({ scene: text, origin, pair: lab.explained, portFrom: lab.portFrom });
  }

  #check(): MaskLabError | undefined {
    clearTimeout(this.#timer);
    let found: MaskLabError | undefined;
    try {
      this.#api?.parse(this.#text);
    } catch (error) {
      if (!(error instanceof MaskLabError)) throw error;
      found = error;
    }
    this.#field.setAttribute("aria-invalid", String(found !== undefined));
    this.#field.style.setProperty("--error-line", String(found?.line ?? -1));
    this.#status.classList.toggle("bad", found !== undefined);
    this.#status.replaceChildren(...(found ? this.#describe(found) : [this.#describeValid()]));
    return found;
  }

  #describeValid(): string {
    return this.#text === this.#base
      ? tr(["Comments and trailing commas are allowed.", "可以使用注释和末尾逗号。"])
      : tr(["No errors. Your changes are not applied yet.", "没有错误。修改尚未应用。"]);
  }

  #describe(error: MaskLabError): (Node | string)[] {
    const { line, column, reason } = error;
    if (line === undefined) return [reason];
    const place = tr([`Line ${line}, column ${column}`, `第 ${line} 行第 ${column} 列`]);
    const button = html("button", { type: "button", class: "link" }, place);
    button.addEventListener("click", () => this.#goTo(error));
    return [button, tr([": ", "："]), reason];
  }

  #goTo({ line = 1, column = 1 }: MaskLabError): void {
    const field = this.#field;
    const lines = field.value.split("\n", line);
    // A column counts code points, and the field UTF-16 units.
    const start = [...(lines.pop() ?? "")].slice(0, column - 1).join("");
    const offset = [...lines, start].join("\n").length;
    // Browsers scroll sideways to the caret only as the field takes the focus.
    field.blur();
    field.setSelectionRange(offset, offset);
    field.focus();
    const lineHeight = Number.parseFloat(getComputedStyle(field).lineHeight);
    field.scrollTop = line * lineHeight - field.clientHeight / 2;
  }

  #numberLines(): void {
    const lines = this.#field.value.split("\n");
    this.#numbers.textContent = lines.map((_, index) => index + 1).join("\n");
    this.#followScroll();
  }

  #followScroll(): void {
    this.#dialog.style.setProperty("--scrolled", `${this.#field.scrollTop}px`);
  }
}
