// Asks which two things should do what, and has the game's source or the scene diagnosed.
import type { AnyWish } from "../../api/index.js";
import { WANTS, type Want } from "../../diagnose/wants.js";
import { html } from "../../element/dom.js";
import type { MaskLabElement } from "../../element/index.js";
import { originOf } from "../document.js";
import type { Offered } from "../import/protocol.js";
import { startWorker } from "../import/run.js";
import { suppliedIn } from "../import/supplied.js";
import { byId, tr } from "../page.js";
import { showDiagnosis } from "./answer.js";

const FOR_BODIES: Want[] = ["collide", "notify", "pass", "silent"];
const FOR_QUERIES: Want[] = ["hit", "miss"];

/** Keeps the present choice if it is still on offer, and otherwise takes `fallback` or the first. */
function offer(select: HTMLSelectElement, options: HTMLOptionElement[], fallback?: string): void {
  const chosen = [select.value, fallback].find((value) => options.some((o) => o.value === value));
  select.replaceChildren(...options);
  if (chosen !== undefined) select.value = chosen;
}

export class WhyDialog {
  readonly #dialog = byId<HTMLDialogElement>("why-dialog");
  readonly #a = byId<HTMLSelectElement>("why-a");
  readonly #b = byId<HTMLSelectElement>("why-b");
  readonly #want = byId<HTMLSelectElement>("why-want");
  readonly #progress = byId<HTMLProgressElement>("why-progress");
  readonly #answer = byId("why-answer");
  readonly #lab: MaskLabElement;
  /** By document. A browser does not let a page read them again after a reload. */
  readonly #games = new Map<number, Offered[]>();
  #worker: Worker | undefined;

  constructor(lab: MaskLabElement) {
    this.#lab = lab;
    byId("why").addEventListener("click", () => this.#open());
    byId("why-question").addEventListener("change", () => this.#offerWants());
    byId("why-question").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#ask();
    });
    this.#dialog.addEventListener("close", () => this.#show());
  }

  remember(document: number, files: Offered[]): void {
    this.#games.set(document, files);
  }

  /** An imported game is asked about as its source has it, whatever has been edited since. */
  get #scene() {
    return originOf(this.#lab).imported?.result.scene ?? this.#lab.scene;
  }

  #open(): void {
    const { bodies = [], queries = [] } = this.#scene ?? {};
    const listed = (entries: readonly { name: string }[]) =>
      entries.map(({ name }) => new Option(name, name));
    const [a, b = bodies[1]?.name] = this.#lab.explained ?? [];
    offer(this.#a, listed([...bodies, ...queries]), a);
    offer(this.#b, listed(bodies), b);
    this.#offerWants();
    this.#dialog.showModal();
  }

  #offerWants(): void {
    const isQuery = this.#scene?.queries?.some(({ name }) => name === this.#a.value);
    const wants = isQuery ? FOR_QUERIES : FOR_BODIES;
    offer(
      this.#want,
      wants.map((want) => new Option(tr(WANTS[want].label), want)),
    );
    this.#show();
  }

  /** Also cancels a question that is being worked on. */
  #show(...answer: HTMLElement[]): void {
    this.#worker?.terminate();
    this.#progress.hidden = true;
    this.#answer.replaceChildren(...answer);
  }

  #ask(): void {
    const { id, imported, fileName = "scene.json" } = originOf(this.#lab);
    const scene = { path: fileName, file: new Blob([this.#lab.text ?? ""]) };
    const files = imported ? this.#games.get(id) : [scene];
    if (!files) {
      const lost = tr([
        "A page cannot keep your files through a reload. Drop the folder or paste the code again.",
        "刷新后页面无法保留你的文件。请重新拖入文件夹或粘贴代码。",
      ]);
      this.#show(html("p", {}, lost));
      return;
    }
    const { part } = WANTS[this.#want.value as Want];
    const question = {
      wish: { a: this.#a.value, b: this.#b.value, ...part } as AnyWish,
      supplied: imported ? suppliedIn(this.#lab.scene, imported.result) : {},
    };
    this.#show();
    this.#progress.hidden = false;
    this.#progress.removeAttribute("value");
    const request = { files, skipped: [], engine: imported?.result.scene.engine, question };
    this.#worker = startWorker(request, this.#progress, (answer) => {
      if ("diagnosis" in answer) this.#show(...showDiagnosis(answer.diagnosis));
      if ("failure" in answer) this.#show(html("p", { class: "warning" }, answer.failure));
    });
  }
}
