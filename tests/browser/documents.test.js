// What belongs to a scene in the playground follows it through undo, reloads and Back.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chooseEngine, heard, launch, serve } from "../support/browser.js";
import {
  bodyAppears,
  button,
  downloadBy,
  openFile,
  openPlayground,
  paste,
  propertyOf,
  sceneOf,
} from "../support/playground.js";
import { NINE_LINES, SILENT_COIN } from "../support/scenes.js";

const browser = await launch();
const server = await serve();
after(() => browser.close());

const EDITED_COIN = SILENT_COIN.replace("0b01", "0b101");

const open = (t, address = server.url) => openPlayground(t, browser, address);
const select = (page, name) => page.getByRole("combobox", { name, exact: true });
const pickLesson = (page) => select(page, "Lesson").selectOption({ label: "One-way debris" });
const undo = (page) =>
  page
    .locator("h1")
    .click()
    .then(() => page.keyboard.press("Control+z"));

async function reload(page) {
  await page.reload();
  await heard(page, "ready", 1);
}

async function saved(page, label = "Save") {
  const { name, bytes } = await downloadBy(page, label);
  return [name, String(bytes)];
}

async function openEditedCoin(t, text = SILENT_COIN) {
  const page = await open(t);
  await openFile(page, "mygame.json", text);
  await page.getByRole("checkbox", { name: "hero category bit 2" }).click();
  return page;
}

test("an edit survives a reload in the very same task", async (t) => {
  const page = await open(t);
  await page
    .locator("mask-lab")
    .evaluate((lab) => lab.addEventListener("change", () => location.reload()));
  const loaded = page.waitForEvent("load");
  await page.getByRole("checkbox", { name: "box2 collision bit 2" }).click();
  await loaded;
  await heard(page, "ready", 1);
  assert.equal((await sceneOf(page)).bodies[1].collision, 5);
  assert.match(page.url(), /#v1\./);
});

test("while the browser refuses to store a scene the page says so, and tries again", async (t) => {
  const page = await open(t);
  await page.evaluate(() => {
    history.replaceState = () => {};
  });
  await button(page, "Remove box1").click();
  await page.getByRole("alert").getByText("has not stored").waitFor();
  await page.evaluate(() => delete history.replaceState);
  await page.waitForURL(/#v1\./);
  assert.equal(await page.locator("#problem").textContent(), "");
});

test("a file's name and comments survive a reload", async (t) => {
  const page = await openEditedCoin(t);
  await reload(page);
  assert.deepEqual(await saved(page), ["mygame.json", EDITED_COIN]);
});

test("a lesson is not saved as the file before it, which undo brings back", async (t) => {
  const page = await openEditedCoin(t);
  await pickLesson(page);
  await button(page, "Add a body").click();
  assert.deepEqual(await saved(page), ["scene.json", await propertyOf(page, "text")]);
  await undo(page);
  await undo(page);
  assert.deepEqual(await saved(page), ["mygame.json", EDITED_COIN]);
});

test("Back and Forward go from scene to scene, also after a reload", async (t) => {
  const page = await openEditedCoin(t);
  await pickLesson(page);
  await reload(page);
  await page.goBack();
  await bodyAppears(page, "hero");
  assert.deepEqual(await saved(page), ["mygame.json", EDITED_COIN]);
  await page.goBack();
  await bodyAppears(page, "box1");
  await page.goForward();
  await page.goForward();
  await bodyAppears(page, "truck");
});

test("a link to a bad scene leaves the open document as it is", async (t) => {
  const page = await openEditedCoin(t);
  await paste(page, `${server.url}#preset=no-such-lesson`);
  await heard(page, "error", 1);
  await paste(page, `${server.url}#v1.eJyrrgUAAXUA-Q`);
  await heard(page, "error", 2);
  await reload(page);
  assert.deepEqual(await saved(page), ["mygame.json", EDITED_COIN]);
});

test("the other language's link holds the scene, and following it keeps the file", async (t) => {
  const page = await openEditedCoin(t);
  const link = page.getByRole("link", { name: "中文" });
  await page.waitForFunction(() => {
    const { hash } = document.getElementById("other-language");
    return hash.startsWith("#v1.") && hash === location.hash;
  });
  await link.click();
  await button(page, "保存").waitFor();
  await heard(page, "ready", 1);
  assert.deepEqual(await saved(page, "保存"), ["mygame.json", EDITED_COIN]);
});

test("sources follow their scene through undo and a reload", async (t) => {
  const page = await open(t);
  const sources = page.locator("#sources");
  const unfold = () => sources.getByText("Where the values came from").click();
  await paste(page, NINE_LINES);
  await unfold();
  await sources.getByRole("heading", { name: "box3" }).waitFor();
  await paste(page, NINE_LINES.replaceAll("box", "bat"));
  await sources.getByText("bat3", { exact: true }).waitFor({ state: "attached" });
  await undo(page);
  await reload(page);
  await unfold();
  await sources.getByText("collision = 0x06 snippet:9").click();
  assert.match(await page.locator("mark").textContent(), /9 {2}box3/);
  await pickLesson(page);
  await sources.waitFor({ state: "hidden" });
  await undo(page);
  await unfold();
  await sources.getByRole("heading", { name: "box3" }).waitFor();
});

test("the offer to port and the explained pair survive a reload", async (t) => {
  const page = await open(t, `${server.url}#preset=three-boxes&pair=box1,box3`);
  await chooseEngine(page, "SpriteKit");
  await button(page, "Keep the behaviour").waitFor();
  await reload(page);
  await button(page, "Keep the behaviour").waitFor();
  assert.deepEqual(await propertyOf(page, "explained"), ["box1", "box3"]);
  await button(page, "Keep the numbers").click();
  await button(page, "Keep the behaviour").waitFor({ state: "detached" });
  await reload(page);
  assert.equal(await propertyOf(page, "portFrom"), "");
});

test("the scene's text has its comments, and an edit of it is one step to undo", async (t) => {
  const crlf = (text) => text.replaceAll("\n", "\r\n");
  const page = await openEditedCoin(t, crlf(SILENT_COIN));
  await button(page, "Text").click();
  const field = page.getByRole("textbox", { name: "Scene text" });
  assert.equal(await field.inputValue(), EDITED_COIN);
  const typed = `// Mine\n${EDITED_COIN.replaceAll("hero", "knight")}`;
  await field.fill(typed);
  await page.keyboard.press("Control+Enter");
  await bodyAppears(page, "knight");
  assert.deepEqual(await saved(page), ["mygame.json", crlf(typed)]);
  await undo(page);
  assert.deepEqual(await saved(page), ["mygame.json", crlf(EDITED_COIN)]);
});

test("an error in the text is shown at its line, and the draft outlasts closing", async (t) => {
  const page = await open(t);
  const before = await sceneOf(page);
  const draft = '{\n  "bodies": [\n    { "name": "😀", "category": "1 || 2" }\n  ]\n}';
  await button(page, "Text").click();
  const field = page.getByRole("textbox", { name: "Scene text" });
  await field.fill(draft);
  await button(page, "Line 3, column 32").waitFor();
  await button(page, "Apply").click();
  assert.equal(await field.evaluate((each) => each.selectionStart), draft.indexOf('"1 ||'));
  await page.keyboard.press("Escape");
  assert.deepEqual(await sceneOf(page), before);

  await button(page, "Text").click();
  assert.equal(await field.inputValue(), draft);
  await button(page, "Discard changes").click();
  assert.equal(await field.inputValue(), await propertyOf(page, "text"));
});

test("a link's pair may be a ray and a body", async (t) => {
  const page = await open(t, `${server.url}#preset=ray-ignores-ground&pair=feet,player`);
  assert.deepEqual(await propertyOf(page, "explained"), ["feet", "player"]);
});
