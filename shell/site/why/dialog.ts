// Asks which two things should do what, and has the game's source or the scene diagnosed.
import type { AnyWish } from "../../api/index.js";
import { WANTS, type Want } from "../../diagnose/wants.js";
import { html } from "../../element/dom.js";
import type { MaskLabElement } from "../../element/index.js";
import { originOf } from "../document.js";
import type { Offered } from "../import/protocol.js";
import { startWorker } from "../import/run.js";
import { isEdited, suppliedIn } from "../import/supplied.js";
import { byId, tr } from "../page.js";
import { showDiagnosis } from "./answer.js";

const FOR_BODIES: Want[] = ["collide", "notify", "pass", "silent"];
const FOR_QUERIES: Want[] = ["hit", "miss"];

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/** Chooses `wanted` if it is on offer, or else the present choice, or else the first. */
function offer(select: HTMLSelectElement, options: HTMLOptionElement[], wanted?: string): void {
  const chosen = [wanted, select.value].find((value) => options.some((o) => o.value === value));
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
  /** The widget's document and pair when this was last opened. */
  #openedOn = "";

  constructor(lab: MaskLabElement) {
    this.#lab = lab;
    for (const id of ["why", "ask-why"]) byId(id).addEventListener("click", () => this.#open());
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
      entries
        .map(({ name }) => name)
        .sort(byName)
        .map((name) => new Option(name, name));
    const { scene, explained = [] } = this.#lab;
    const { id, imported } = originOf(this.#lab);
    // A pair that was chosen here stays, until the widget goes on to another.
    const openedOn = JSON.stringify([id, explained]);
    const [a, b] = openedOn === this.#openedOn ? [] : explained;
    this.#openedOn = openedOn;
    offer(this.#a, listed([...bodies, ...queries]), a);
    offer(this.#b, listed(bodies), b);
    this.#offerWants();
    byId("why-edited").hidden = !(scene && imported && isEdited(scene, imported.result));
    byId("why-question").hidden = bodies.length === 0;
    if (bodies.length === 0) {
      const empty = tr([
        "This scene has no bodies to ask about. Add some, or drop your game's folder on the page.",
        "这个场景里还没有可以提问的刚体。请先添加刚体，或把游戏文件夹拖到页面上。",
      ]);
      this.#show(html("p", {}, empty));
    }
    // The pointer to this dialog has done its work, so the focus returns to the toolbar.
    byId("next-step").hidden = true;
    byId("why").focus();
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
