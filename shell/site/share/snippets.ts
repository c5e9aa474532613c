// A scene as text for somebody else's page. A name must stay a name in each.
import type { Summary } from "../../element/widget.js";
import type { Language } from "../../text/language.js";
import type { Linked } from "./link.js";

const langOf = (language: Language) => (language === "en" ? "" : ` lang="${language}"`);

export function elementTag(linked: Linked, language: Language): string {
  if ("preset" in linked)
    return `<mask-lab preset="${linked.preset}"${langOf(language)}></mask-lab>`;
  // Only a string can hold a "<", and without one nothing can end the script.
  const json = linked.scene.trim().replaceAll("<", "\\u003c");
  return `<mask-lab${langOf(language)}><script type="application/json">\n${json}\n</script></mask-lab>`;
}

export function elementSnippet(site: string, linked: Linked, language: Language): string {
  const script = attribute(new URL("mask-lab.js", site).href);
  return `<script type="module" src="${script}"></script>\n${elementTag(linked, language)}`;
}

export function iframeSnippet(site: string, fragment: string, language: Language): string {
  const source = attribute(new URL(`embed.html?lang=${language}${fragment}`, site).href);
  return `<iframe src="${source}" title="masklab" width="100%" height="720" loading="lazy" allow="clipboard-write" style="border: 0"></iframe>`;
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
    .replace(/[\\`*_[\]<>|~&#!$@:]|(?<=www)\./gi, "\\$&")
    .replace(/[\p{Cc}\u2028\u2029]/gu, (control) => `&#${control.codePointAt(0)};`);
}

function attribute(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
}

/** Whether an address means something else, or nothing, on a reader's machine. */
export function isLoopback(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return (
    protocol === "file:" || /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.*\.)?localhost)$/.test(hostname)
  );
}
