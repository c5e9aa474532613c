// A scene as text for somebody else's page. A name must stay a name in each, also after Markdown
// and a site generator's templates have read it.
import type { Summary } from "../../element/widget.js";
import type { Language } from "../../text/language.js";
import type { Linked } from "./link.js";

/** How an embedded widget looks. Empty `panels` are the element's default. */
export interface Look {
  language: Language;
  panels: string;
  height: number | undefined;
}

export function elementTag(linked: Linked, { language, panels, height }: Look): string {
  const start = startTag("mask-lab", {
    preset: "preset" in linked ? linked.preset : "",
    panels,
    pair: linked.pair?.join(", "),
    height,
    lang: language === "en" ? "" : language,
  });
  // CommonMark leaves an unknown element alone only if its start tag has a line to itself, and only
  // as far as the next blank line.
  return [start, ...("scene" in linked ? sceneScript(linked.scene) : []), "</mask-lab>"].join("\n");
}

function sceneScript(scene: string): string[] {
  // Only a string can hold these. "<" could end the script, and "{{" or "{%" start a template.
  const json = scene.replaceAll("<", "\\u003c").replace(/\{(?=[{%#])/g, "\\u007b");
  const lines = json.split("\n").filter((line) => line.trim() !== "");
  return ['<script type="application/json">', ...lines, "</script>"];
}

export function elementSnippet(site: string, linked: Linked, look: Look): string {
  const script = startTag("script", { type: "module", src: new URL("mask-lab.js", site).href });
  return `${script}</script>\n\n${elementTag(linked, look)}`;
}

export function iframeSnippet(site: string, fragment: string, look: Look): string {
  const { language, panels, height } = look;
  const query = new URLSearchParams({ lang: language, ...(panels && { panels }) });
  const start = startTag("iframe", {
    src: new URL(`embed.html?${query}${fragment}`, site).href,
    title: "masklab",
    width: "100%",
    height,
    loading: "lazy",
    allow: "clipboard-write",
    style: "border: 0",
  });
  return `${start}</iframe>`;
}

export function markdownMatrix({ engine, rows }: Summary): string {
  const line = (cells: string[]) => `| ${cells.map(markdownText).join(" | ")} |`;
  const lines = rows.map(({ name, cells }) =>
    line([name, ...rows.map((_, column) => cells[column]?.brief ?? "")]),
  );
  const heads = line([engine, ...rows.map(({ name }) => name)]);
  return [heads, `|${"---|".repeat(rows.length + 1)}`, ...lines, ""].join("\n");
}

function markdownText(text: string): string {
  return text
    .replace(/[\\`*_[\]{%<>|~&#!$@:]|(?<=www)\./gi, "\\$&")
    .replace(/[\p{Cc}\u2028\u2029]/gu, (control) => `&#${control.codePointAt(0)};`);
}

/** Leaves out the attributes that have no value. */
function startTag(name: string, attributes: Record<string, string | number | undefined>): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value)
    .map(([key, value]) => ` ${key}="${attributeText(String(value))}"`);
  return `<${name}${written.join("")}>`;
}

function attributeText(text: string): string {
  return text
    .replaceAll("&", "&amp;")
    .replace(/["<>{\p{Cc}]/gu, (character) => `&#${character.codePointAt(0)};`);
}

/** Whether an address means something else, or nothing, on a reader's machine. */
export function isLoopback(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return (
    protocol === "file:" || /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.*\.)?localhost)$/.test(hostname)
  );
}
