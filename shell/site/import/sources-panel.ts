// Where each imported value came from. Every place opens to show its lines.
import type { Body, Field } from "../../api/types.js";
import { html } from "../../element/dom.js";
import { decode } from "../../import/files/decoding.js";
import type { ImportResult, Place, Skipped } from "../../import/types.js";
import type { Phrase } from "../../text/language.js";
import { spell } from "../../text/values.js";
import { byId, tr } from "../page.js";
import type { Offered } from "./protocol.js";

export interface Imported {
  result: ImportResult;
  files: Offered[];
}

const LINES_AROUND = 2;
const LONGEST_LINE = 200;
const MOST_SKIPS_NAMED = 20;

export class SourcesPanel {
  readonly #section: HTMLElement;
  #files: Offered[] = [];

  constructor(section: HTMLElement) {
    this.#section = section;
  }

  hide(): void {
    this.#section.hidden = true;
    this.#files = [];
    byId("imported").replaceChildren();
  }

  show({ result, files }: Imported): void {
    this.#files = files;
    const { scene, unknown, hints, changes, skipped } = result;
    this.#section.replaceChildren(
      html("h2", {}, tr(["Where the values came from", "各个值的来源"])),
      ...group(
        ["Unknown until you set them above", "未知的值（可在上方设置）"],
        unknown.map((entry) => this.#place(entry, `${entry.body}.${entry.field}: ${entry.reason}`)),
      ),
      ...group(
        ["Worth a look", "值得留意"],
        hints.map((hint) => this.#place(hint, hint.message)),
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
      ...group(["Skipped", "已跳过"], listSkipped(skipped)),
    );
    this.#section.hidden = false;

    const counts = tr([
      `Imported. Bodies: ${scene.bodies.length}. Unknown values: ${unknown.length}. Hints: ${hints.length}.`,
      `已导入。刚体：${scene.bodies.length}，未知的值：${unknown.length}，提示：${hints.length}。`,
    ]);
    const show = html("button", { type: "button" }, tr(["Show files and lines", "查看文件和行号"]));
    show.addEventListener("click", () => this.#section.scrollIntoView());
    byId("imported").replaceChildren(counts, show);
  }

  #body(body: Body, { sources }: ImportResult): HTMLElement {
    const source = sources[body.name];
    const fields = (Object.entries(source?.fields ?? {}) as [Field, Place][]).map(
      ([field, place]) =>
        this.#place(
          place,
          `${field} = ${body.unknown?.includes(field) ? "?" : spell(field, body[field])}`,
        ),
    );
    const made = source ? [this.#place(source, tr(["made at", "创建于"]))] : [];
    return html("div", {}, html("h3", {}, body.name), ...made, ...fields);
  }

  #place(place: Place, text: string): HTMLElement {
    const link = html("span", { class: "place" }, `${place.path}:${place.line}`);
    const details = html("details", {}, html("summary", {}, `${text} `, link));
    details.addEventListener("toggle", async () => details.append(await this.#excerpt(place)), {
      once: true,
    });
    return details;
  }

  async #excerpt({ path, line }: Place): Promise<HTMLElement> {
    const file = this.#files.find((each) => (each.path ?? path) === path)?.file;
    const bytes = await file?.arrayBuffer().catch(() => undefined);
    const lines = decode(new Uint8Array(bytes ?? [])).split(/\r\n?|\n/);
    const first = Math.max(line - LINES_AROUND, 1);
    const shown = lines.slice(first - 1, line + LINES_AROUND).map((text, index) => {
      const numbered = `${String(first + index).padStart(4)}  ${text.slice(0, LONGEST_LINE)}\n`;
      return first + index === line ? html("mark", {}, numbered) : numbered;
    });
    return html("pre", {}, ...shown);
  }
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
    return html("details", {}, html("summary", {}, title), html("pre", {}, named.join("\n")));
  });
}
