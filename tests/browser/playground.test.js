// The ways in and out of the playground: its address, files, snippets and imports.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import markdownIt from "markdown-it";
import { load } from "masklab";
import { samples } from "../node/import/projects.js";
import { heard, launch, post, serve } from "../support/browser.js";
import { folderWith } from "../support/command-line.js";
import {
  bodyAppears,
  button,
  choose,
  downloadBy,
  drop,
  openFile,
  openPlayground,
  paste,
  propertyOf,
  sceneOf,
} from "../support/playground.js";
import { NINE_LINES, SILENT_COIN, THREE_BOXES, utf16 } from "../support/scenes.js";

const api = await load();
const browser = await launch();
const server = await serve();
after(() => browser.close());

const ODD_NAMES = {
  bodies: ["</script><img src=x>", "a|b $&", "%s", "## <!--"].map((name) => ({ name })),
};

const open = (t, address = server.url) => openPlayground(t, browser, address);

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
  assert.equal(
    String((await downloadBy(page, "Save")).bytes),
    SILENT_COIN.replace("0b01", "0b101"),
  );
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
  const pair = ["a|b $&", "## <!--"];
  await page
    .locator("mask-lab")
    .evaluate((lab, explained) => Object.assign(lab, { explained }), pair);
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
  const blogPost = (name, body) =>
    blog.add(
      name,
      post(markdownIt({ html: true }).render(body), { script: "data:text/javascript," }),
    );
  const singleFile = folderWith({
    "figure.html": (await downloadBy(page, "Save as one HTML file")).bytes,
  });
  const addresses = [
    await snippet("Link", server.url),
    blogPost("element.html", await snippet("Element", "<script")),
    blogPost("iframe.html", await snippet("Iframe", "<iframe")),
    pathToFileURL(join(singleFile, "figure.html")).href,
  ];
  assert.match(await snippet("Markdown", "|"), /^\| a\\\|b \\\$\\& \| collide, silent \|/m);
  assert.equal((await downloadBy(page, "Save a PNG")).bytes.toString("latin1", 1, 4), "PNG");

  for (const address of addresses) {
    await page.goto("about:blank");
    await page.goto(address);
    const frame = page.frames().at(-1);
    await frame.waitForFunction(() => document.querySelector("mask-lab")?.text);
    assert.deepEqual(await sceneOf(frame), api.parse(ODD_NAMES), address);
    assert.deepEqual(await propertyOf(frame, "explained"), pair, address);
  }
});

test("an iframe shows the chosen panels, and is as tall as they need", async (t) => {
  const page = await open(t);
  await button(page, "Share").click();
  await page.getByRole("radio", { name: "Iframe" }).check();
  const heightOf = async (pattern) => {
    await page.waitForFunction(
      (text) => document.getElementById("snippet").value.includes(text),
      pattern,
    );
    return Number(/height="(\d+)"/.exec(await page.locator("#snippet").inputValue())[1]);
  };
  const whole = await heightOf("<iframe");
  for (const name of [
    "Mask bits",
    "Verdict",
    "Notifications",
    "Matrix",
    "Lint",
    "Engines",
    "Code",
  ]) {
    await page.getByRole("dialog").getByRole("checkbox", { name }).uncheck();
  }
  const height = await heightOf("panels=world#");
  assert.ok(height < whole);

  const blog = await serve(folderWith());
  await page.goto(
    blog.add(
      "a.html",
      post(await page.locator("#snippet").inputValue(), { script: "data:text/javascript," }),
    ),
  );
  const frame = page.frames().at(-1);
  await heard(frame, "ready", 1);
  assert.equal(await frame.getByRole("checkbox", { name: / bit \d/ }).count(), 0);
  assert.equal((await frame.locator("mask-lab").boundingBox()).height, height);
  assert.equal(await frame.evaluate(() => document.documentElement.scrollHeight), height);
});

test("Copy says so when the browser refuses, also after it has worked once", async (t) => {
  const page = await open(t);
  await button(page, "Share").click();
  await button(page, "Copy").click();
  await button(page, "Copied").waitFor();
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("Denied"));
    document.execCommand = () => false;
  });
  await button(page, "Copied").click();
  await page.getByText("refused to copy").waitFor();
  assert.equal(await button(page, "Copied").count(), 0);
});

test("Open works again after a failed download", async (t) => {
  const page = await open(t);
  await page.route("**/masklab.js", (route) => route.abort(), { times: 1 });
  await openFile(page, "coin.json", SILENT_COIN);
  await page.getByRole("alert").getByText("Could not download").waitFor();
  await openFile(page, "coin.json", SILENT_COIN);
  await bodyAppears(page, "hero");
  assert.equal(await page.locator("#problem").textContent(), "");
});

test("an import works again after a failed download", async (t) => {
  const page = await open(t);
  const folder = folderWith({ "Boxes.cpp": `void f() { ${NINE_LINES} }` });
  await page.route("**/import.js", (route) => route.abort(), { times: 1 });
  await drop(page, folder);
  await page.getByText("Could not load the importer").waitFor();
  await choose(page, "Choose a folder", folder);
  await page.getByText("Where the values came from").waitFor();
});

test("neither undo nor a paste changes the scene behind a dialog", async (t) => {
  const page = await open(t);
  await button(page, "Remove box1").click();
  const edited = await sceneOf(page);
  for (const name of ["Share", "Text", "Import source"]) {
    await button(page, name).click();
    await button(page, "Close").focus();
    await page.keyboard.press("Control+z");
    if (name !== "Import source") await paste(page, `${server.url}#preset=coin`);
    await button(page, "Close").click();
    assert.deepEqual(await sceneOf(page), edited, name);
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
  await page.getByText("Where the values came from").click();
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
  await page.getByText("Where the values came from").click();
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
  await page.getByText("Where the values came from").click();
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

test("the import dialog takes a post in a chosen language, and opens a scene that is pasted there", async (t) => {
  const page = await open(t);
  const submit = async (text, language) => {
    await button(page, "Import source").click();
    await page.getByRole("dialog").getByLabel("Language").selectOption({ label: language });
    await page.getByLabel("Paste code").fill(text);
    await button(page, "Import these lines").click();
  };
  await submit("Here is my code:\n> hero:getPhysicsBody() :setCategoryBitmask(2 ^ 3);", "Lua");
  await page.getByText("Where the values came from").waitFor();
  assert.deepEqual((await sceneOf(page)).bodies, [{ name: "hero", category: 8 }]);

  await submit(`My scene:\n\`\`\`json\n${JSON.stringify(THREE_BOXES)}\n\`\`\``, "Detect");
  await bodyAppears(page, "box3");
  assert.equal(await page.getByRole("dialog").count(), 0);
});
