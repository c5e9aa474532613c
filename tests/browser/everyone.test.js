// Keyboards, screen readers, and readers of Chinese.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { heard, launch, newPage, post, serve } from "../support/browser.js";

const browser = await launch();
const server = await serve();
after(() => browser.close());

async function open(t, path, options) {
  const page = await newPage(t, browser, { reducedMotion: "reduce", ...options });
  await page.goto(server.url + path);
  await heard(page, "ready", 1);
  return page;
}

async function assertAxeFindsNothing(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    axe.run({ rules: { "target-size": { enabled: true } } }),
  );
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    [],
  );
}

const focused = (page) =>
  page.locator("mask-lab").evaluate((element) => element.shadowRoot.activeElement?.ariaLabel);

server.add("post.html", post("<mask-lab></mask-lab><button>After</button>"));

test("Tab stops once in a row of bits, arrows move along it, and Space toggles", async (t) => {
  const page = await open(t, "post.html");
  const press = async (key) => {
    await page.keyboard.press(key);
    return focused(page);
  };
  await page.getByRole("button", { name: "box2 category none" }).focus();
  assert.equal(await press("Tab"), "box2 collision bit 3");
  assert.equal(await press("End"), "box2 collision bit 0");
  await press("ArrowLeft");
  assert.equal(await press("ArrowLeft"), "box2 collision bit 2");
  assert.equal(await press("Space"), "box2 collision bit 2");
  const target = page.getByRole("checkbox", { name: "box2 collision bit 2" });
  assert.ok(await target.isChecked());
  assert.equal(await target.evaluate((node) => getComputedStyle(node).outlineStyle), "solid");
  assert.equal(await press("Tab"), "box2 collision hex value");
  assert.equal(await press("Shift+Tab"), "box2 collision bit 2");
  await press("Control+z");
  assert.ok(!(await target.isChecked()));
});

test("the focus survives the control that had it, and Tab leads out of the widget", async (t) => {
  const page = await open(t, "post.html");
  await page.getByRole("button", { name: "Remove box3" }).press("Enter");
  assert.equal(await focused(page), "Add a body");
  for (let stops = 0; stops < 60 && (await focused(page)); stops++)
    await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "After");
});

test("a burst of toggles is announced once, with the last verdict", async (t) => {
  const page = await open(t, "post.html");
  const announced = await page
    .getByRole("checkbox", { name: "box2 collision bit 2" })
    .evaluate(async (bit) => {
      const region = bit.getRootNode().querySelector("[aria-live]");
      const texts = [];
      new MutationObserver(() => texts.push(region.textContent)).observe(region, {
        childList: true,
      });
      for (let click = 0; click < 9; click++) bit.click();
      await new Promise((resolve) => setTimeout(resolve, 1200));
      return texts;
    });
  assert.deepEqual(announced, ["box2 and box3 collide. No notification is sent."]);
});

test("prefers-reduced-motion starts paused", async (t) => {
  const page = await open(t, "post.html");
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
});

test("names in any script are typed and drawn", async (t) => {
  const page = await open(t, "post.html");
  const pictures = new Set();
  let name = "box1";
  for (const next of ["英雄", "ゆうしゃ", "بطل", "🧱", "%s##a", "%s##b"]) {
    const field = page.getByRole("textbox", { name: `${name} name` });
    await field.selectText();
    await page.keyboard.insertText(next);
    await page.keyboard.press("Tab");
    name = next;
    await page.getByRole("checkbox", { name: `${name} category bit 0` }).waitFor();
    pictures.add((await page.getByRole("img").screenshot()).toString("base64"));
  }
  assert.equal(pictures.size, 6);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the playground or its dialogs, in ${colorScheme}`, async (t) => {
    const page = await open(t, "", { colorScheme });
    await assertAxeFindsNothing(page);
    for (const name of [
      "Lint",
      "Scene",
      "Share",
      "Close",
      "Text",
      "Close",
      "Why?",
      "Find the line",
      "Close",
      "Import source",
    ]) {
      await page.getByRole("button", { name, exact: true }).click();
      if (name !== "Close") await assertAxeFindsNothing(page);
    }
  });
}

for (const path of ["docs/tutorial.html", "docs/tutorial.zh-CN.html", "embed.html"]) {
  test(`every figure of ${path} loads, and axe finds nothing`, async (t) => {
    const page = await newPage(t, browser, { reducedMotion: "reduce" });
    await page.goto(server.url + path);
    await page.locator("mask-lab").first().waitFor();
    for (const figure of await page.locator("mask-lab").all()) {
      await figure.scrollIntoViewIfNeeded();
      await figure.getByRole("combobox").first().waitFor();
    }
    assert.deepEqual(await heard(page, "error"), []);
    await assertAxeFindsNothing(page);
  });
}

test("in Chinese no English sentence is left anywhere in the playground", async (t) => {
  const page = await open(t, "", { locale: "zh-CN" });
  const texts = [];
  for (const name of ["矩阵", "检查", "引擎", "场景"]) {
    await page.getByRole("button", { name, exact: true }).click();
    const read = (nodes) =>
      nodes.map((node) => node.ariaLabel ?? (node.children.length ? "" : node.textContent));
    texts.push(...(await page.locator("body *:not(noscript)").evaluateAll(read)));
  }
  const english = texts.filter((text) => /[a-z]{3}/i.test(text) && !/\p{Script=Han}/u.test(text));
  const names =
    /^(masklab|English|JavaScript|Markdown|\w+Bitmask|[a-z]+(-[a-z]+)+|box\d|.*（.*）)$/;
  assert.deepEqual(
    [...new Set(english)].filter((text) => !names.test(text.trim())),
    [],
  );
});
