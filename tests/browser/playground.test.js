// The ways in and out of the playground: its address, files, snippets and imports.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { load } from "masklab";
import { samples } from "../node/import/projects.js";
import { heard, launch, newPage, post, serve } from "../support/browser.js";
import { folderWith } from "../support/command-line.js";
import { NINE_LINES, SILENT_COIN, THREE_BOXES, utf16 } from "../support/scenes.js";

const api = await load();
const browser = await launch();
const server = await serve();
after(() => browser.close());

const ODD_NAMES = {
  bodies: ["</script><img src=x>", "a|b $&", "%s", "## <!--"].map((name) => ({ name })),
};

const button = (page, name) => page.getByRole("button", { name, exact: true });
const sceneOf = (page) => page.locator("mask-lab").evaluate(({ scene }) => scene);

async function open(t, address = server.url) {
  const page = await newPage(t, browser, {
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.goto(address);
  await heard(page, "ready", 1);
  return page;
}

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+v");
}

async function choose(page, name, files) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, name).click(),
  ]);
  await chooser.setFiles(files);
}

async function drop(page, ...files) {
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
}

async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path());
}

const bodyAppears = (page, name) =>
  page.getByRole("textbox", { name: `${name} name`, exact: true }).waitFor();

test("the address follows every edit, so a reload loses nothing and nothing is uploaded", async (t) => {
  const page = await open(t);
  await page.getByRole("checkbox", { name: "box2 collision bit 2" }).click();
  await button(page, "Add a body").click();
  const edited = await sceneOf(page);
  await page.waitForURL(/#v1\./);
  await button(page, "Share").click();
  await page.getByRole("dialog").waitFor();
  assert.equal(await page.locator("#snippet").inputValue(), page.url());
  await page.reload();
  await bodyAppears(page, "box4");
  assert.deepEqual(await sceneOf(page), edited);
  assert.ok(server.requests.every((name) => !name.includes("v1.")));
});

test("undo and redo work from anywhere on the page", async (t) => {
  const page = await open(t);
  await button(page, "Remove box1").click();
  await page.locator("h1").click();
  await page.keyboard.press("Control+z");
  await page.waitForURL(/#preset=three-boxes/);
  await page.keyboard.press("Control+Shift+z");
  assert.equal((await sceneOf(page)).bodies.length, 2);
});

test("a damaged link says so", async (t) => {
  const page = await open(t, `${server.url}#v1.eJyrVspU`);
  await page.getByRole("alert").getByText("This link is damaged").waitFor();
});

test("a sound link to a bad scene names the cause, and leaves a playground to work in", async (t) => {
  const payload = deflateSync('{ "version": 2, "bodies": [] }').toString("base64url");
  const page = await open(t, `${server.url}#v1.${payload}`);
  assert.match(await page.getByRole("alert").textContent(), /version/);
  await bodyAppears(page, "box1");
});

test("a link to a lesson opens it afresh, also after it was edited", async (t) => {
  const page = await open(t, `${server.url}#preset=coin`);
  await button(page, "Remove coin").click();
  await page.waitForURL(/#v1\./);
  await page.goto(`${server.url}#preset=coin`);
  await bodyAppears(page, "coin");
});

test("a file that is opened, edited and saved keeps its comments and its spelling", async (t) => {
  const page = await open(t);
  await choose(page, "Open", {
    name: "coin.json",
    mimeType: "application/json",
    buffer: utf16(SILENT_COIN),
  });
  await page.getByRole("checkbox", { name: "hero category bit 2" }).click();
  assert.equal(String(await downloadBy(page, "Save")), SILENT_COIN.replace("0b01", "0b101"));
});

test("a bad file is refused with its place, and the scene stays", async (t) => {
  const page = await open(t);
  await drop(page, join(folderWith({ "bad.json": '{\n  "bodies": 3\n}' }), "bad.json"));
  await page.getByRole("alert").getByText("bad.json: 2:13: bodies:").waitFor();
  assert.equal((await sceneOf(page)).bodies.length, 3);
});

test("each way of sharing carries the scene, with its names as text", async (t) => {
  const page = await open(t);
  await paste(page, JSON.stringify(ODD_NAMES));
  await bodyAppears(page, "%s");
  await button(page, "Share").click();
  await page.getByText("will not work for anyone else").waitFor();
  const snippet = async (format, start) => {
    await page.getByRole("radio", { name: format }).check();
    await page.waitForFunction(
      (start) => document.getElementById("snippet").value.startsWith(start),
      start,
    );
    await button(page, "Copy").click();
    await button(page, "Copied").waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  };

  const blog = await serve(folderWith());
  const blogPost = (name, body) => blog.add(name, post(body, { script: "data:text/javascript," }));
  const singleFile = folderWith({ "figure.html": await downloadBy(page, "Save as one HTML file") });
  const addresses = [
    await snippet("Link", server.url),
    blogPost("element.html", await snippet("Element", "<script")),
    blogPost("iframe.html", await snippet("Iframe", "<iframe")),
    pathToFileURL(join(singleFile, "figure.html")).href,
  ];
  assert.match(await snippet("Markdown", "|"), /^\| a\\\|b \\\$\\& \| collide, silent \|/m);
  assert.equal((await downloadBy(page, "Save a PNG")).toString("latin1", 1, 4), "PNG");

  for (const address of addresses) {
    await page.goto("about:blank");
    await page.goto(address);
    const frame = page.frames().at(-1);
    await bodyAppears(frame, "%s");
    assert.deepEqual(await sceneOf(frame), api.parse(ODD_NAMES), address);
  }
});

test("the code panel follows the scene, and copies it", async (t) => {
  const page = await open(t);
  await button(page, "Code").click();
  await page.getByRole("checkbox", { name: "box2 collision bit 2" }).click();
  await button(page, "Copy code").click();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    api.emit(await sceneOf(page)),
  );
});

test("nine pasted lines become the three boxes, with each value linked to its line", async (t) => {
  const page = await open(t, `${server.url}#preset=coin`);
  server.requests.length = 0;
  await paste(page, NINE_LINES);
  await page.getByText("collision = 0x06 snippet:9").click();
  assert.match(await page.locator("mark").textContent(), /9 {2}box3.*setCollisionBitmask\(0x06\)/);
  assert.deepEqual((await sceneOf(page)).bodies, THREE_BOXES.bodies);
  assert.deepEqual(server.requests.filter((name) => name.startsWith("grammars/")).sort(), [
    "grammars/cpp.wasm",
    "grammars/runtime.wasm",
  ]);
});

test("a dropped folder's .gitignore says what to leave out", async (t) => {
  const page = await open(t);
  const code = `void f() { ${NINE_LINES} }`;
  await drop(
    page,
    folderWith({ ".gitignore": "old/\n", "out/Boxes.cpp": code, "old/Copy.cpp": code }),
  );
  await page.getByText("Skipped 1: A .gitignore file lists it.").waitFor();
  assert.deepEqual((await sceneOf(page)).bodies, THREE_BOXES.bodies);
});

test("a dropped folder is imported, and what was skipped is named", async (t) => {
  const page = await open(t);
  const folder = folderWith({
    "src/Boxes.cpp": `void f() { ${NINE_LINES.replace("0x06", "pick()")} }`,
    "build/Old.cpp": "",
    "art/box.png": "",
  });
  await drop(page, folder);
  await page.getByText("Skipped 1: It is a build folder.").waitFor();
  await page.getByText(/box3\.collision: .*pick.*Boxes\.cpp:9/).waitFor();
  assert.deepEqual((await sceneOf(page)).bodies[2].unknown, ["collision"]);

  await button(page, "box3 collision all").click();
  assert.equal((await sceneOf(page)).bodies[2].unknown, undefined);
});

test("a folder with several engines gets a question", async (t) => {
  const page = await open(t);
  await button(page, "Import source").click();
  await choose(page, "Choose a folder", samples);
  await button(page, "matter").click();
  await page.getByText("Where the values came from").waitFor();
  assert.equal((await sceneOf(page)).engine, "matter");
});
