// The pages of docs/ as HTML, in which each <mask-lab> is a live widget.
import { copyFile, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Marked } from "marked";
import { root } from "./paths.js";

const markdown = new Marked({
  walkTokens(token) {
    if (token.type === "link") token.href = token.href.replace(/^([\w.-]+)\.md\b/, "$1.html");
  },
  renderer: {
    // With the anchors that GitHub gives, so that a link works in both places.
    heading({ tokens, text, depth }) {
      const id = text
        .toLowerCase()
        .replace(/[^\p{L}\p{N} -]/gu, "")
        .replaceAll(" ", "-");
      return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
  },
});

/** The README's table of pages, as a page of the manual. */
async function readContents() {
  const readme = await readFile(join(root, "README.md"), "utf8");
  const table = /^## Manual\n[^|]*((\|.*\n)+)/m.exec(readme)?.[1];
  if (!table) throw new Error("README.md has no table under ## Manual.");
  return `# Manual\n\n${table.replaceAll("](docs/", "](")}`;
}

/**
 * @param {string} name
 * @param {string} contents
 */
function sidebarOf(name, contents) {
  const links = [...contents.matchAll(/\[([^\]]+)\]\(([\w.-]+)\.md\)/g)].map(([, title, page]) => {
    const current = `${page}.md` === name ? ' aria-current="page"' : "";
    return `<a href="${page}.html"${current}>${markdown.parseInline(title ?? "")}</a>`;
  });
  return `<nav class="pages" aria-label="Pages" lang="en">${links.join("")}</nav>`;
}

/**
 * @param {string} name
 * @param {string} text
 * @param {string} contents
 */
function pageOf(name, text, contents) {
  const chinese = name.endsWith(".zh-CN.md");
  // What scrolls sideways must be within the keyboard's reach.
  const body = markdown
    .parse(text, { async: false })
    .replace(/<(pre|table)>/g, '<$1 tabindex="0">');
  const title = /<h1[^>]*>(.*)<\/h1>/.exec(body)?.[1]?.replace(/<[^>]*>/g, "");
  const script = '<script type="module" src="../mask-lab.js" blocking="render"></script>';
  const links = chinese
    ? '<a href="../index.html?lang=zh-CN">演练场</a><a href="index.html">手册</a><a href="tutorial.html" lang="en">English</a>'
    : '<a href="../index.html">Playground</a><a href="index.html">Manual</a><a href="tutorial.zh-CN.html" lang="zh-CN">中文</a>';
  return `<!doctype html>
<html lang="${chinese ? "zh-CN" : "en"}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · masklab</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="../site.css">
<link rel="stylesheet" href="../manual.css">
${body.includes("<mask-lab") ? script : ""}
</head>
<body class="article">
<header class="masthead">
<a class="home" href="../index.html"><img src="../icon.svg" alt="" width="24" height="24">masklab</a>
<nav>${links}</nav>
</header>
${sidebarOf(name, contents)}
<main>
${body}</main>
</body>
</html>
`;
}

/** @param {string} folder */
export async function writeManual(folder) {
  await mkdir(folder, { recursive: true });
  const contents = await readContents();
  await writeFile(join(folder, "index.html"), pageOf("index.md", contents, contents));
  for (const name of await readdir(join(root, "docs"))) {
    const path = join(root, "docs", name);
    if (name.endsWith(".md")) {
      const page = pageOf(name, await readFile(path, "utf8"), contents);
      await writeFile(join(folder, name.replace(/md$/, "html")), page);
    } else {
      await copyFile(path, join(folder, name));
    }
  }
}
