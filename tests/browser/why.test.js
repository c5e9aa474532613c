// From a dropped game to the guilty line, in the playground.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { diagnose, lintSources } from "masklab/import";
import { heard, launch, serve } from "../support/browser.js";
import { folderWith } from "../support/command-line.js";
import { filesIn, patched } from "../support/patches.js";
import { button, choose, openPlayground, paste, sceneOf } from "../support/playground.js";

const browser = await launch();
const server = await serve();
after(() => browser.close());

const GAME = `const ARROW = 2, GOBLIN = 4, WALL = 8;
const arrow = Matter.Bodies.circle(0, 0, 1, { collisionFilter: { category: ARROW, mask: WALL } });
const goblin = Matter.Bodies.circle(0, 0, 1, { collisionFilter: { category: GOBLIN } }); // <b>x</b>
`;

async function ask(page, a, b, want) {
  await button(page, "Why?").click();
  await page.locator("#why-a").selectOption(a);
  await page.locator("#why-b").selectOption(b);
  await page.locator("#why-want").selectOption(want);
  await button(page, "Find the line").click();
  await page.locator("#why-answer > p").waitFor();
  return page.locator("#why-answer").innerText();
}

test("a folder gets its guilty line, and a patch that applies inside it", async (t) => {
  const folder = folderWith({ "src/game.js": GAME });
  const page = await openPlayground(t, browser, server.url);
  await button(page, "Import source").click();
  await choose(page, "Choose a folder", folder);
  await page.getByText("Where the values came from").click();
  await page.locator("#sources").getByText("collision = 0xFFFFFFFF (never set)").waitFor();

  assert.match(await ask(page, "arrow", "goblin", "collide"), /^Not met.*src\/game\.js:2/s);
  assert.equal(await page.locator("#why-answer mark").textContent(), "WALL");
  assert.equal(await page.locator("#why-answer b").count(), 0);
  await button(page, "Copy the patch").first().click();
  const patch = await page.evaluate(() => navigator.clipboard.readText());
  const wish = { a: "arrow", b: "goblin", collide: true };
  assert.equal((await diagnose(patched(filesIn(folder), patch), wish)).met, true);

  await page.reload();
  await heard(page, "ready", 1);
  assert.match(await ask(page, "arrow", "goblin", "collide"), /Drop the folder/);
});

test("a value that the visitor supplies is no longer unknown", async (t) => {
  const page = await openPlayground(t, browser, server.url);
  await paste(page, GAME.replace("mask: WALL", "mask: fromServer()"));
  await page.locator("#sources").getByText("Unknown values: 1.").waitFor();
  assert.match(await ask(page, "arrow", "goblin", "collide"), /^Cannot be told/);
  await button(page, "Close").click();

  await page.getByRole("textbox", { name: "arrow collision hex value" }).fill("4");
  await page.keyboard.press("Enter");
  await page.locator("#sources").getByText("Unknown values: 0.").waitFor();
  assert.match(await ask(page, "arrow", "goblin", "collide"), /^Met/);
  assert.equal(await page.locator("#why-edited").isVisible(), false);
});

test("without a game the scene is asked, and a ray can only hit or miss", async (t) => {
  const page = await openPlayground(t, browser, `${server.url}#preset=ray-ignores-ground`);
  const { queries } = await page.locator("mask-lab").evaluate((lab) => lab.scene);
  assert.match(await ask(page, queries[0].name, "ground", "hit"), /^Not met.*scene\.json:\d+/s);
  assert.deepEqual(await page.locator("#why-want option").allTextContents(), ["hit", "miss"]);
});

test("an import leads to the question, which follows the widget's pair and ignores edits", async (t) => {
  const page = await openPlayground(t, browser, server.url);
  const asked = async () => [await page.inputValue("#why-a"), await page.inputValue("#why-b")];
  const edited = page.locator("#why-edited");
  await paste(
    page,
    `${GAME}const bat = Matter.Bodies.circle(0, 0, 1, { collisionFilter: { category: 16 } });`,
  );
  await button(page, "Ask why").click();
  assert.equal(await page.getByText("the ringed bit").count(), 0);
  assert.deepEqual(await page.locator("#why-a option").allTextContents(), [
    "arrow",
    "bat",
    "goblin",
  ]);
  assert.equal(await edited.isVisible(), false);
  await page.locator("#why-a").selectOption("bat");
  await button(page, "Close").click();
  await button(page, "Why?").click();
  assert.deepEqual(await asked(), ["bat", "goblin"]);
  await button(page, "Close").click();

  await page.getByRole("checkbox", { name: "arrow collision bit 4", exact: true }).click();
  await button(page, "Why?").click();
  assert.deepEqual(await asked(), ["arrow", "bat"]);
  assert.equal(await edited.isVisible(), true);

  await page.reload();
  await heard(page, "ready", 1);
  await button(page, "Ask why").waitFor();
  assert.equal(await page.getByText("the ringed ").count(), 0);
});

test("an empty scene says what to do first", async (t) => {
  const page = await openPlayground(t, browser, server.url);
  await page.getByRole("combobox", { name: "Lesson" }).selectOption({ label: "Empty scene" });
  await button(page, "Why?").click();
  assert.match(await page.locator("#why-answer").innerText(), /no bodies to ask about/);
  assert.equal(await button(page, "Find the line").count(), 0);
});

test("the widget warns of what lint warns of in the source, and of nothing that it excuses", async (t) => {
  const text = `${GAME}const bat = Matter.Bodies.circle(0, 0, 1, { collisionFilter: { category: 16, mask: GOBLIN } });
const imp = Matter.Bodies.circle(0, 0, 1, { collisionFilter: { category: 0, mask: WALL } });
addEventListener("keydown", () => { imp.collisionFilter.category = 32; });
`;
  const findings = await lintSources([{ path: "game.js", text }]);
  const warnings = findings.filter(({ severity }) => severity === "warning");
  const page = await openPlayground(t, browser, server.url);
  await paste(page, text);
  await page.locator("#sources").getByText(`Warnings: ${warnings.length}.`).waitFor();
  assert.deepEqual((await sceneOf(page)).ignore, [{ code: "category-zero", bodies: ["imp"] }]);
  await button(page, "Lint").click();
  assert.deepEqual(
    await page.getByText(/^Warning: /).allTextContents(),
    warnings.map(({ message }) => `Warning: ${message}`),
  );
});
