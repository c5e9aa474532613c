// The main job: watch the three boxes, click a bit, and watch again.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { load } from "masklab";
import { chooseEngine, heard, launch, newPage, PHONE, post, serve } from "../support/browser.js";
import { boxOfColour, COLOURS } from "../support/pixels.js";
import { play, scripts } from "../support/replay.js";

const browser = await launch();
const server = await serve();
after(() => browser.close());

async function playground(t, options) {
  const page = await newPage(t, browser, { reducedMotion: "reduce", ...options });
  await page.goto(server.url);
  await heard(page, "ready", 1);
  return page;
}

const worldOf = (page) => page.getByRole("img", { name: "The bodies" });
const bit = (page, name) => page.getByRole("checkbox", { name, exact: true });
const lab = (page, action) => page.locator("mask-lab").evaluate(action);

/** Replays for three seconds, and tells from the pixels and the events what came of it. */
async function outcome(page) {
  await lab(page, (element) => {
    element.reset();
    window.heard.length = 0;
    element.step(180);
  });
  const [box1, box2, box3] = await boxOfColour(worldOf(page), ...COLOURS);
  // A box's lower edge may be hidden, so its top and its known height tell where that is.
  const metre = (box2.bottom - box2.top) / 1.5;
  const restsOn = ({ top }, height) => {
    const level = (box2.bottom - top) / metre - height;
    return Math.abs(level) < 0.15 ? "floor" : Math.abs(level - 1.5) < 0.15 ? "box2" : "air";
  };
  const notified = new Set((await heard(page, "contact")).map(({ a, b }) => `${a} ${b}`));
  return { box1: restsOn(box1, 1.4), box3: restsOn(box3, 1.2), notified: [...notified] };
}

test("under cocos2d-x box3 falls through box2, until bit 2 of box2's collision mask is clicked", async (t) => {
  const page = await playground(t);
  assert.deepEqual(await outcome(page), { box1: "box2", box3: "floor", notified: ["box1 box3"] });

  await bit(page, "box2 collision bit 2").click();
  assert.ok(await bit(page, "box2 collision bit 2").isChecked());
  assert.equal(await lab(page, ({ scene }) => scene.bodies[1].collision), 0x05);
  assert.equal((await heard(page, "change")).length, 1);
  await page.getByText("box2 and box3 collide.").first().waitFor();
  assert.deepEqual(await outcome(page), { box1: "box2", box3: "box2", notified: ["box1 box3"] });
});

test("under the header's rule box2 holds box3 up as it is", async (t) => {
  const page = await playground(t);
  await chooseEngine(page, "SpriteKit");
  assert.equal(await lab(page, ({ scene }) => scene.engine), "spritekit");
  assert.deepEqual(await outcome(page), { box1: "box2", box3: "box2", notified: ["box1 box3"] });
});

test("the example plays by itself, and its notifications reach the log", async (t) => {
  const page = await playground(t, { reducedMotion: "no-preference" });
  const events = await heard(page, "contact", 2);
  assert.deepEqual(
    events.map(({ type }) => type),
    ["begin", "end"],
  );
  assert.deepEqual(Object.keys(events[0]), ["type", "a", "b", "step", "point", "normal"]);
  await page.getByText("end: box1 and box3").waitFor();
});

test("a typed mask is taken, and a wrong one is refused with its cause", async (t) => {
  const page = await playground(t);
  const field = page.getByRole("textbox", { name: "box1 contact hex value" });
  await field.fill("1 << 31");
  await field.press("Enter");
  assert.equal(await field.inputValue(), "0x80000000");
  assert.ok(await bit(page, "box1 contact bit 31").isChecked());
  await field.fill("1 || 2");
  await field.press("Enter");
  assert.match(await field.getAttribute("aria-description"), /\|\|/);
  await field.press("Escape");
  assert.equal(await field.inputValue(), "0x80000000");
});

/** The middle of box1 on the page, with the boxes at rest. */
async function gripOnBox1(page) {
  await lab(page, (element) => element.step(180));
  const [box] = await boxOfColour(worldOf(page), COLOURS[0]);
  return { x: (box.left + box.right) / 2, y: box.top + (box.right - box.left) / 3 };
}

async function assertBox1Reaches(page, x) {
  let middle;
  for (let tries = 0; tries < 15 && !(Math.abs(middle - x) < 12); tries++) {
    const [{ left, right }] = await boxOfColour(worldOf(page), COLOURS[0]);
    middle = (left + right) / 2;
  }
  assert.ok(Math.abs(middle - x) < 12, `box1 is at ${middle}, not ${x}`);
}

test("a box follows the mouse", async (t) => {
  const page = await playground(t);
  const { x, y } = await gripOnBox1(page);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y - 90, { steps: 4 });
  await assertBox1Reaches(page, x + 60);
});

test("on a phone a finger drags a box, and scrolls the post anywhere else", async (t) => {
  const page = await newPage(t, browser, { reducedMotion: "reduce", ...PHONE });
  await page.goto(server.add("long.html", post('<mask-lab></mask-lab><p style="height: 900px">')));
  await heard(page, "ready", 1);
  const { x, y } = await gripOnBox1(page);
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const slide = async (from, dx) => {
    await touch("touchStart", from);
    for (const part of [0.25, 0.5, 0.75, 1])
      await touch("touchMove", { x: from.x + dx * part, y: from.y - 50 * part });
  };

  await slide({ x, y }, 50);
  await assertBox1Reaches(page, x + 50);
  await touch("touchEnd");
  assert.equal(await page.evaluate(() => scrollY), 0);

  await slide({ x: x - 110, y }, 0);
  await touch("touchEnd");
  await page.waitForFunction(() => scrollY > 0);
});

test("on a phone the bits fit a finger, the page fits the screen, and the canvas is sharp", async (t) => {
  const page = await playground(t, PHONE);
  const target = bit(page, "box2 collision bit 2");
  await target.tap();
  assert.ok(await target.isChecked());
  const { width, height } = await target.boundingBox();
  assert.ok(width >= 32 && height >= 32);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  assert.equal(await page.locator("canvas").evaluate((canvas) => canvas.width), 640);
});

test("a browser gives the same events and hashes as Node", async (t) => {
  const page = await newPage(t, browser);
  await page.goto(server.add("blank.html", post("")));
  const inNode = await load();
  const inPage = await page.evaluateHandle(async () => (await import("./masklab.js")).load());
  const playInPage = await page.evaluateHandle(`(${play})`);
  for (const script of scripts(inNode)) {
    const record = await page.evaluate(
      ([run, lab, script]) => run(lab, script),
      [playInPage, inPage, script],
    );
    assert.equal(record, play(inNode, script), script.id);
  }
});
