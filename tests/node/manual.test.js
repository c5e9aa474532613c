import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import markdownIt from "markdown-it";
import { root, site } from "../../scripts/lib/paths.js";

const folder = join(site, "docs");
const pages = readdirSync(folder).filter((name) => name.endsWith(".html"));
const read = (path) => readFileSync(path, "utf8");
const linksOf = (path) => [...read(path).matchAll(/<a [^>]*href="([^"]*)"/g)].map(([, to]) => to);

test("the contents page links to every page, and every page links back", () => {
  const listed = linksOf(join(folder, "index.html"));
  for (const page of pages) {
    assert.ok(listed.includes(page), `Add ${page} to the table in README.md.`);
    assert.ok(linksOf(join(folder, page)).includes("index.html"), page);
  }
  assert.ok(linksOf(join(site, "index.html")).includes("docs/index.html"));
});

test("every link inside the site leads to a page, and to a heading that it has", () => {
  for (const path of [join(site, "index.html"), ...pages.map((page) => join(folder, page))]) {
    for (const link of linksOf(path).filter((to) => !/^https?:/.test(to))) {
      const url = new URL(link, pathToFileURL(path));
      const [target, id] = [fileURLToPath(url), decodeURIComponent(url.hash.slice(1))];
      assert.ok(
        existsSync(target) && (!id || read(target).includes(`id="${id}"`)),
        `${path}: ${link}`,
      );
    }
  }
});

test("no sentence turns into a numbered list where its line was wrapped", () => {
  for (const name of readdirSync(join(root, "docs")).filter((each) => each.endsWith(".md"))) {
    const page = markdownIt({ html: true }).render(read(join(root, "docs", name)));
    assert.doesNotMatch(page, /[^.:。：>]<\/p>\n<ol/, name);
  }
});
