// The fenced code blocks of the project's Markdown pages.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { root } from "../../scripts/lib/paths.js";

export function pages() {
  const readmes = readdirSync(root).filter((name) => /^README.*\.md$/.test(name));
  const docs = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
  return [...readmes, ...docs.map((name) => `docs/${name}`)];
}

/** Each block as `{ language, file, text }`, but for those marked `no-run`. */
export function examplesOf(page) {
  const examples = [];
  marked.walkTokens(marked.lexer(readFileSync(join(root, page), "utf8")), (token) => {
    const [language, ...marks] = token.lang?.split(/\s+/) ?? [];
    if (token.type !== "code" || marks.includes("no-run")) return;
    const file = marks.find((mark) => mark.startsWith("file="))?.slice("file=".length);
    examples.push({ language, file, text: `${token.text}\n` });
  });
  return examples;
}
