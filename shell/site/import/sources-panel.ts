// Where each imported value came from. Every place opens to show its lines.
import type { Body, Field, Scene } from "../../api/types.js";
import { html } from "../../element/dom.js";
import { ENGINES } from "../../generated/engines.js";
import type { ImportResult, Place, Skipped } from "../../import/types.js";
import type { Phrase } from "../../text/language.js";
import { spell } from "../../text/values.js";
import { byId, tr } from "../page.js";
import { type Imported, linesAround } from "./sources.js";
import { suppliedValue } from "./supplied.js";

const MASKS = ["category", "collision", "contact"];
const MOST_SKIPS_NAMED = 20;
/** On a smaller screen the widget needs the room, and the panel always starts folded. */
const ROOMY = "(min-width: 700px) and (min-height: 700px)";

export class SourcesPanel {
  readonly #section: HTMLElement;
  #imported: Imported | undefined;
  #unknowns = 0;

  constructor(section: HTMLElement) {
    this.#section = section;
  }

  /** `scene` is the import with the visitor's edits, which may have supplied unknown values. */
  show(imported: Imported | undefined, scene: Scene | undefined): void {
    const unknown = (imported?.result.unknown ?? []).filter(
      (entry) => suppliedValue(scene, entry) === undefined,
    );
    const isSame = imported === this.#imported;
    if (isSame && unknown.length === this.#unknowns) return;
    const isOpen = isSame
      ? !!this.#section.querySelector(":scope > [open]")
      : !!imported && hasSlips(imported) && matchMedia(ROOMY).matches;
    const shown = imported && { ...imported, result: { ...imported.result, unknown } };
    this.#imported = imported;
    this.#unknowns = unknown.length;
    this.#section.hidden = !imported;
    this.#section.replaceChildren(...(shown ? [this.#drawer(shown, isOpen)] : []));
    byId("imported").textContent = shown ? tr(["Imported. ", "已导入。"]) + countsOf(shown) : "";
    if (!isSame) byId("next-step").hidden = !imported;
  }

  #drawer(imported: Imported, isOpen: boolean): HTMLElement {
    const { result, warnings, excused } = imported;
    const { scene, unknown, hints, changes, skipped } = result;
    const summary = html(
      "summary",
      {},
      html("h2", {}, tr(["Where the values came from", "各个值的来源"])),
      " ",
      html("span", { class: "counts" }, countsOf(imported)),
    );
    return html(
      "details",
      isOpen ? { open: "" } : {},
      summary,
      ...group(
        ["Lint warnings", "检查警告"],
        warnings.map((warning) => this.#place(warning, warning.message)),
      ),
      ...group(
        ["Unknown until you set them above", "未知的值（可在上方设置）"],
        unknown.map((entry) => this.#place(entry, `${entry.body}.${entry.field}: ${entry.reason}`)),
      ),
      ...group(
        ["Worth a look", "值得留意"],
        hints
          .filter((hint) => !warnings.some(({ message }) => message === hint.message))
          .map((hint) => this.#place(hint, hint.message)),
      ),
      html("div", { class: "groups" }, ...scene.bodies.map((body) => this.#body(body, result))),
      ...group(
        ["Changed later, and not in the scene", "之后才修改，未计入场景"],
        changes.map(({ body, field, value, ...place }) =>
          this.#place(
            place,
            `${body}.${field} = ${value === undefined ? "?" : spell(field, value)}`,
          ),
        ),
      ),
      ...group(
        ["Left out of Lint, since the source shows a reason", "源码表明事出有因，未列入检查"],
        excused.map((note) => this.#place(note, note.message)),
      ),
      ...group(["Skipped", "已跳过"], listSkipped(skipped)),
    );
  }

  #body(body: Body, { scene, sources }: ImportResult): HTMLElement {
    const source = sources[body.name];
    const fields = (Object.entries(source?.fields ?? {}) as [Field, Place][]).map(
      ([field, place]) =>
        this.#place(
          place,
          `${field} = ${body.unknown?.includes(field) ? "?" : spell(field, body[field])}`,
        ),
    );
    const made = source ? [this.#place(source, tr(["made at", "创建于"]))] : [];
    const neverSet = Object.entries(ENGINES[scene.engine].defaults)
      .filter(
        ([field]) => MASKS.includes(field) && !(field in body) && !source?.fields[field as Field],
      )
      .map(([field, value]) =>
        html(
          "p",
          { class: "never-set" },
          `${field} = ${spell(field, value)}`,
          tr([" (never set)", "（从未设置）"]),
        ),
      );
    return html("div", {}, html("h3", {}, body.name), ...made, ...fields, ...neverSet);
  }

  #place(place: Place, text: string): HTMLElement {
    const link = html("span", { class: "place" }, `${place.path}:${place.line}`);
    const details = html("details", {}, html("summary", {}, `${text} `, link));
    details.addEventListener("toggle", () => details.append(this.#excerpt(place)), { once: true });
    return details;
  }

  #excerpt(place: Place): HTMLElement {
    const lines = this.#imported?.lines.get(place.path);
    const shown = linesAround(place)
      .filter((number) => lines?.has(number))
      .map((number) => {
        const numbered = `${String(number).padStart(4)}  ${lines?.get(number)}\n`;
        return number === place.line ? html("mark", {}, numbered) : numbered;
      });
    return html("pre", { tabindex: "0" }, ...shown);
  }
}

/** Whether lint warns of a slip in the code itself, which the widget cannot see in the scene. */
function hasSlips({ result, warnings }: Imported): boolean {
  return warnings.some(({ code }) => result.hints.some((hint) => hint.code === code));
}

function countsOf({ result: { scene, unknown, hints }, warnings }: Imported): string {
  return tr([
    `Bodies: ${scene.bodies.length}. Warnings: ${warnings.length}. Unknown values: ${unknown.length}. Hints: ${hints.length}.`,
    `刚体：${scene.bodies.length}，警告：${warnings.length}，未知的值：${unknown.length}，提示：${hints.length}。`,
  ]);
}

function group(title: Phrase, items: HTMLElement[]): HTMLElement[] {
  return items.length === 0
    ? []
    : [html("div", { class: "remarks" }, html("h3", {}, tr(title)), ...items)];
}

export function listSkipped(skipped: Skipped[]): HTMLElement[] {
  return [...new Set(skipped.map(({ reason }) => reason))].map((reason) => {
    const paths = skipped.filter((entry) => entry.reason === reason).map(({ path }) => path);
    const named = [
      ...paths.slice(0, MOST_SKIPS_NAMED),
      ...(paths.length > MOST_SKIPS_NAMED ? ["…"] : []),
    ];
    const title = tr([
      `Skipped ${paths.length}: ${reason}`,
      `已跳过 ${paths.length} 项：${reason}`,
    ]);
    return html(
      "details",
      {},
      html("summary", {}, title),
      html("pre", { tabindex: "0" }, named.join("\n")),
    );
  });
}
