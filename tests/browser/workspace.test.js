// What stays in view and what keeps still, with a real pointer and real scrolling.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chooseEngine, heard, launch, newPage, PHONE, post, serve } from "../support/browser.js";

const browser = await launch();
const server = await serve();
after(() => browser.close());

const LAPTOP = { viewport: { width: 1280, height: 800 } };

async function playground(t, options, bodies) {
  const page = await newPage(t, browser, { reducedMotion: "reduce", ...options });
  await page.goto(server.url);
  await heard(page, "ready", 1);
  const lab = (action, argument) => page.locator("mask-lab").evaluate(action, argument);
  if (bodies) {
    const scene = { bodies: Array.from({ length: bodies }, (_, i) => ({ name: `kind${i}` })) };
    await lab((element, scene) => Object.assign(element, { scene }), scene);
  }
  return [page, lab];
}

const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Whether all of it shows, through every scrolling pane and the window. */
const isInView = (locator) =>
  locator.evaluate(
    (node) =>
      new Promise((resolve) =>
        new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio > 0.99)).observe(
          node,
        ),
      ),
  );

for (const [device, options] of [
  ["a laptop", LAPTOP],
  ["a phone", PHONE],
]) {
  test(`on ${device} the page does not scroll, and the world and the verdict stay in view`, async (t) => {
    const [page] = await playground(t, options);
    const world = page.getByRole("img", { name: "The bodies" });
    assert.ok(await isInView(page.getByRole("checkbox", { name: "box2 collision bit 2" })));
    await page.getByRole("button", { name: "box1 and box2 collide" }).click();
    await button(page, "Notify").click();
    assert.ok(await isInView(world));
    assert.ok(await isInView(page.locator(".text", { hasText: "box1 and box2 collide." })));
    assert.ok(await isInView(page.getByText("Proposed edits")));
    assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
  });
}

test("a double click does not also use what its first half brought under it", async (t) => {
  const [page, lab] = await playground(t, LAPTOP);
  await button(page, "Remove box1").dblclick();
  assert.equal(await lab(({ scene }) => scene.bodies.length), 2);

  await button(page, "Collide").click();
  await page.getByRole("group", { name: "Every pair" }).getByRole("button").first().click();
  await button(page, "Collide").click();
  await button(page, "Scene").click();
  await page.getByRole("button", { name: "Remove the wish" }).first().dblclick();
  assert.equal(await lab(({ scene }) => scene.expect.length), 1);

  await button(page, "Engines").click();
  await page.getByRole("button", { name: "Godot 4" }).dblclick();
  assert.equal(await lab(({ scene }) => scene.engine), "godot4");
});

test("a click that leaves a field lands, though the value widens every row", async (t) => {
  const [page, lab] = await playground(t, LAPTOP);
  await page.getByRole("textbox", { name: "box1 contact hex value" }).fill("FF00");
  await page.getByRole("checkbox", { name: "box2 category bit 0" }).click();
  assert.deepEqual(
    await lab(({ scene: { bodies } }) => [bodies[0].contact, bodies[1].category]),
    [0xff00, 3],
  );
});

test("a refused value and its cause outlast a click elsewhere, and go with an undo", async (t) => {
  const [page] = await playground(t, LAPTOP);
  const field = page.getByRole("textbox", { name: "box1 contact hex value" });
  await button(page, "box2 contact none").click();
  await field.fill("0101");
  await button(page, "Reset and replay").click();
  assert.equal(await field.inputValue(), "0101");
  assert.match(await field.getAttribute("aria-description"), /binary/);
  await button(page, "Undo").click();
  assert.equal(await field.inputValue(), "0x04");
});

test("the wheel and the keyboard scroll the drawing along with its controls", async (t) => {
  const [page] = await playground(t, LAPTOP, 12);
  const bodies = page.getByRole("group", { name: "Bodies" });
  const top = await bodies.screenshot();
  await bodies.hover({ position: { x: 3, y: 3 } });
  await page.mouse.wheel(0, 400);
  await page.waitForTimeout(400);
  assert.ok(!top.equals(await bodies.screenshot()));
  assert.equal(await bodies.evaluate((node) => node.scrollTop), 400);
  await button(page, "Add a body").focus();
  assert.ok(await isInView(button(page, "Add a body")));
});

test("the far corner of a large matrix can be scrolled to, and a search finds a row", async (t) => {
  const [page, lab] = await playground(t, LAPTOP, 60);
  await page
    .getByRole("group", { name: "Every pair" })
    .evaluate((node) => node.scrollTo(9999, 9999));
  await page.getByRole("button", { name: "kind58 and kind59 collide" }).click();
  assert.deepEqual(await lab(({ explained }) => explained), ["kind58", "kind59"]);
  await page.getByRole("searchbox").pressSequentially("nd7");
  assert.ok(await isInView(page.getByRole("button", { name: "kind0 and kind7 collide" })));
});

test("in a post, a notice below the fold is brought into view", async (t) => {
  const page = await newPage(t, browser, { reducedMotion: "reduce", ...LAPTOP });
  await page.goto(
    server.add("fold.html", post('<p style="height: 400px"></p><mask-lab></mask-lab>')),
  );
  await chooseEngine(page, "SpriteKit");
  assert.ok(await isInView(button(page, "Keep the behaviour")));
});

test("a copy that the browser refuses is said to be refused", async (t) => {
  const [page] = await playground(t, LAPTOP);
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("denied"));
    document.execCommand = () => false;
  });
  await button(page, "Code").click();
  await button(page, "Copy code").click();
  await page.getByText("did not allow copying").waitFor();
});
