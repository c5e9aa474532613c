// What a widget may and may not do to the page that hosts it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { site } from "../../scripts/lib/paths.js";
import { heard, launch, newPage, PHONE, post, serve } from "../support/browser.js";
import { boxOfColour, COLOURS } from "../support/pixels.js";

const browser = await launch(["--js-flags=--expose-gc"]);
const server = await serve();
after(() => browser.close());

/** Counts what a page asks of the browser. */
function spy() {
  const spied = { frames: 0, contexts: [], memory: undefined };
  const { requestAnimationFrame } = window;
  window.requestAnimationFrame = (callback) => ++spied.frames && requestAnimationFrame(callback);
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, ...rest) {
    const context = getContext.call(this, type, ...rest);
    if (type === "webgl2") spied.contexts.push(new WeakRef(context));
    return context;
  };
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    spied.memory = instance.exports.memory;
    return instance;
  };
  spied.live = () =>
    spied.contexts.map((each) => each.deref()).filter((gl) => gl && !gl.isContextLost());
  window.spied = spied;
}

async function open(t, body, options = { reducedMotion: "reduce" }) {
  const page = await newPage(t, browser, options);
  await page.addInitScript(spy);
  server.requests.length = 0;
  await page.goto(server.add("post.html", post(body)));
  return page;
}

async function isDrawn(widget) {
  const [outline] = await boxOfColour(widget.getByRole("img"), COLOURS[0]);
  return outline !== undefined;
}

const GAP = '<div style="height: 3000px"></div>';
const SMALL = '<mask-lab panels="world" style="display: inline-block; width: 280px"></mask-lab>';

test("twenty widgets in a post each keep their own state, on one download and few contexts", async (t) => {
  const page = await open(t, '<mask-lab panels="world bits"></mask-lab>'.repeat(20), {
    reducedMotion: "reduce",
    viewport: { width: 700, height: 700 },
  });
  const widgets = await page.locator("mask-lab").all();
  for (const [index, widget] of widgets.entries()) {
    await widget.scrollIntoViewIfNeeded();
    if (index % 4 === 0)
      await widget.getByRole("checkbox", { name: "box2 collision bit 2" }).click();
    else await widget.getByRole("img").waitFor();
  }
  const masks = await page
    .locator("mask-lab")
    .evaluateAll((all) => all.map(({ scene }) => scene.bodies[1].collision));
  assert.deepEqual(
    masks,
    widgets.map((_, index) => (index % 4 === 0 ? 5 : 1)),
  );
  assert.ok((await page.evaluate(() => spied.live().length)) <= 5);
  assert.ok((await isDrawn(widgets[19])) && (await isDrawn(widgets[0])));
  assert.deepEqual(server.requests, ["post.html", "mask-lab.js", "mask-lab.wasm"]);
});

test("twenty widgets on one screen are all drawn", async (t) => {
  const page = await open(t, SMALL.repeat(20), {
    reducedMotion: "reduce",
    viewport: { width: 1450, height: 1900 },
  });
  await heard(page, "ready", 20);
  for (const index of [0, 4, 11, 19]) assert.ok(await isDrawn(page.locator("mask-lab").nth(index)));
  assert.ok((await page.evaluate(() => spied.live().length)) <= 5);
});

test("the wasm is fetched only when a widget nears the screen", async (t) => {
  const page = await open(t, `${GAP}<mask-lab></mask-lab>`);
  await page.waitForTimeout(300);
  assert.deepEqual(server.requests, ["post.html", "mask-lab.js"]);
  await page.locator("mask-lab").scrollIntoViewIfNeeded();
  await heard(page, "ready", 1);
});

test("a widget downloads at most 290 KB gzipped", (t) => {
  const sizes = ["mask-lab.js", "mask-lab.wasm"].map(
    (name) => gzipSync(readFileSync(join(site, name))).length,
  );
  t.diagnostic(`${sizes.join(" + ")} bytes`);
  assert.ok(sizes[0] + sizes[1] <= 290_000);
});

for (const [device, options] of [
  ["a desktop", {}],
  ["a phone", PHONE],
]) {
  test(`on ${device} a widget is as tall once loaded as before, and no taller than the screen`, async (t) => {
    const page = await open(t, "", { ...options, deviceScaleFactor: 1, reducedMotion: "reduce" });
    for (const [attributes, height] of [
      ["", 600],
      ['panels="world"', 360],
      ['panels="matrix" height="420"', 420],
      ['height="300" style="height: 500px"', 500],
      ['height="5000"', page.viewportSize().height],
    ]) {
      const heights = await page.evaluate(async (attributes) => {
        document.body.innerHTML = `<mask-lab ${attributes}></mask-lab>`;
        const before = document.body.offsetHeight;
        await new Promise((resolve) => document.addEventListener("ready", resolve));
        return [before, document.body.offsetHeight];
      }, attributes);
      assert.deepEqual(heights, [height, height], attributes);
    }
  });
}

test("no animation frame runs when the boxes are at rest, paused or off the screen", async (t) => {
  const page = await open(t, `<mask-lab panels="world"></mask-lab>${GAP}`, {});
  const lab = page.locator("mask-lab");
  const framesInAWhile = () =>
    page.evaluate(async () => {
      const before = spied.frames;
      await new Promise((resolve) => setTimeout(resolve, 300));
      return spied.frames - before;
    });
  const stillsWithin = async (tries) =>
    (await framesInAWhile()) === 0 || (tries > 1 && stillsWithin(tries - 1));

  await heard(page, "contact", 2);
  assert.ok(await stillsWithin(60), "at rest");
  await lab.evaluate((element) => [element.reset(), element.pause()]);
  assert.ok(await stillsWithin(2), "paused");

  // Without gravity or an arena it would drift on for minutes.
  const scene = { gravity: [0, 0], arena: false, bodies: [{ name: "a", velocity: [0.1, 0] }] };
  await lab.evaluate((element, scene) => Object.assign(element, { scene }).play(), scene);
  assert.ok((await framesInAWhile()) > 0, "playing");
  await page.evaluate(() => scrollTo(0, 2500));
  assert.ok(await stillsWithin(4), "off the screen");
});

test("the page keeps its wheel, its keys, its styles and its globals", async (t) => {
  const page = await open(
    t,
    `<script>var names = Object.keys(window)</script><input><mask-lab></mask-lab>${GAP}`,
  );
  await page.getByRole("img").waitFor();
  const added = await page.evaluate(() =>
    Object.keys(window).filter((name) => !names.includes(name)),
  );
  assert.deepEqual(
    added.filter((name) => !name.includes("playwright")),
    [],
  );
  assert.equal(
    await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length),
    0,
  );

  await page.locator("main > input").pressSequentially("a z");
  await page.keyboard.press("Backspace");
  assert.equal(await page.locator("main > input").inputValue(), "a ");
  await page.getByRole("img").hover();
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 0);
});

test("adding and removing a widget 200 times leaks nothing", async (t) => {
  const page = await open(t, "");
  const afterRounds = (rounds) =>
    page.evaluate(
      async ([rounds, markup]) => {
        const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
        const removed = [];
        for (let round = 0; round < rounds; round++) {
          document.body.innerHTML = markup.repeat(10);
          const ready = (element) =>
            new Promise((resolve) => element.addEventListener("ready", resolve));
          await Promise.all([...document.body.children].map(ready));
          removed.push(...[...document.body.children].map((element) => new WeakRef(element)));
          document.body.replaceChildren();
          await pause(120);
        }
        const kept = () => removed.filter((each) => each.deref()).length;
        for (let tries = 0; tries < 30 && kept() + spied.live().length > 0; tries++) {
          await pause(200);
          await gc({ type: "major", execution: "async" });
        }
        return {
          elements: kept(),
          contexts: spied.live().length,
          bytes: spied.memory.buffer.byteLength,
        };
      },
      [rounds, SMALL],
    );
  const { bytes } = await afterRounds(1);
  assert.deepEqual(await afterRounds(20), { elements: 0, contexts: 0, bytes });
});

test("a widget draws again after its context is lost", async (t) => {
  const page = await open(t, "<mask-lab></mask-lab>");
  await heard(page, "ready", 1);
  await page.evaluate(() => spied.live()[0].getExtension("WEBGL_lose_context").loseContext());
  await page.waitForFunction(() => spied.live().length === 1);
  assert.ok(await isDrawn(page.locator("mask-lab")));
});

test("it works from another origin, under a strict content security policy", async (t) => {
  const blog = await serve();
  const { origin } = new URL(server.url);
  const policy = `default-src 'none'; img-src data:; script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}; require-trusted-types-for 'script'`;
  const page = await newPage(t, browser, { reducedMotion: "reduce" });
  const complaints = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  const markup = post("<mask-lab></mask-lab>", { script: `${server.url}mask-lab.js` });
  await page.goto(blog.add("post.html", markup, { "Content-Security-Policy": policy }));
  await page.getByRole("checkbox", { name: "box2 collision bit 2" }).click();
  assert.ok(await isDrawn(page.locator("mask-lab")));
  assert.deepEqual([complaints, blog.requests], [[], ["post.html"]]);
});
