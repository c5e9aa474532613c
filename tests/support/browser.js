// A real Chromium, and a loopback server with the built site and whatever pages a test adds.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";
import { chromiumPath } from "../../scripts/lib/browsers.js";
import { isRoot } from "../../scripts/lib/debian.js";
import { site } from "../../scripts/lib/paths.js";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

/** The site is in a subfolder, as on most hosts. */
const FOLDER = "/some/folder/";

export async function serve(folder = site) {
  const added = new Map();
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(FOLDER.length) || "index.html";
    requests.push(name);
    const { body, headers } = added.get(name) ?? {};
    const content = await (body ?? readFile(join(folder, name)).catch(() => undefined));
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    const found = pathname.startsWith(FOLDER) && content !== undefined;
    response.writeHead(found ? 200 : 404, {
      "Content-Type": type,
      "Access-Control-Allow-Origin": "*",
      ...headers,
    });
    response.end(content);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  return {
    url,
    requests,
    /** `body` may be a promise, to hold the answer back. Returns the file's address. */
    add(name, body, headers) {
      added.set(name, { body, headers });
      return url + name;
    },
  };
}

export async function launch(args = []) {
  return chromium.launch({
    executablePath: await chromiumPath(),
    chromiumSandbox: !isRoot,
    args: ["--enable-unsafe-swiftshader", ...args],
  });
}

/** A page that fails the test on any uncaught error. `options` are those of a Playwright context. */
export async function newPage(test, browser, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1100, height: 1100 }, ...options });
  context.setDefaultTimeout(30_000);
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await page.addInitScript(recordEvents);
  return page;
}

function recordEvents() {
  window.heard = [];
  for (const type of ["ready", "change", "pairchange", "contact", "error"]) {
    document.addEventListener(type, ({ target, detail }) => {
      if (target.localName !== "mask-lab") return;
      heard.push({ type, detail: type === "error" ? detail.message : detail });
    });
  }
}

/** The details of the widgets' events of one type, once there are at least `count`. */
export async function heard(page, type, count = 0) {
  const enough = ([type, count]) => {
    const events = window.heard.filter((event) => event.type === type);
    return events.length >= count && events.map(({ detail }) => detail);
  };
  return (await page.waitForFunction(enough, [type, count], { polling: 20 })).jsonValue();
}

export function post(body, { lang = "en", script = "mask-lab.js" } = {}) {
  return `<!doctype html><html lang="${lang}"><head><meta charset="utf-8"><title>A post</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<script type="module" src="${script}"></script></head><body><main><h1>A post</h1>${body}</main></body></html>`;
}

export const inline = (scene) =>
  `<script type="application/json">${JSON.stringify(scene)}</script>`;

export const PHONE = {
  viewport: { width: 320, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** Picks from the widget's list of engines, whose options also name the engine's relatives. */
export async function chooseEngine(page, label) {
  const list = page.getByRole("combobox", { name: "Engine" });
  await list.waitFor();
  const options = await list.locator("option").allTextContents();
  await list.selectOption({
    index: options.findIndex((option) => option.startsWith(`${label} (`)),
  });
}
