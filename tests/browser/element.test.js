// The attributes, properties and events of <mask-lab>.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { load } from "masklab";
import { chooseEngine, heard, inline, launch, newPage, post, serve } from "../support/browser.js";
import { SILENT_COIN, THREE_BOXES, utf16 } from "../support/scenes.js";

const api = await load();
const browser = await launch();
const server = await serve();
after(() => browser.close());

async function open(t, body, { options, browser: chosen = browser, ...settings } = {}) {
  const page = await newPage(t, chosen, { reducedMotion: "reduce", ...options });
  await page.goto(server.add("post.html", post(body, settings)));
  return [page, (action, argument) => page.locator("mask-lab").first().evaluate(action, argument)];
}

server.add("coin.json", utf16(SILENT_COIN));

for (const [from, markup, scene] of [
  ["a script inside it", `<mask-lab>${inline(THREE_BOXES)}</mask-lab>`, THREE_BOXES],
  ["src", '<mask-lab src="coin.json"></mask-lab>', SILENT_COIN],
  [
    "preset",
    '<mask-lab preset="groups"></mask-lab>',
    api.presets.find(({ id }) => id === "groups").scene,
  ],
  [
    "preset and engine",
    '<mask-lab engine="Planck"></mask-lab>',
    { ...api.presets[0].scene, engine: "planck" },
  ],
  [
    "a property set before the upgrade",
    `<mask-lab preset="coin"></mask-lab><script>document.querySelector("mask-lab").scene = ${JSON.stringify(THREE_BOXES)}</script>`,
    THREE_BOXES,
  ],
]) {
  test(`the scene comes from ${from}, and reads back as parse gives it`, async (t) => {
    const [page, lab] = await open(t, markup);
    await heard(page, "ready", 1);
    assert.deepEqual(await lab((element) => element.scene), api.parse(scene));
  });
}

for (const [what, markup, cause] of [
  [
    "a bad scene",
    `<mask-lab>${inline({ bodies: [{ name: "<b>", colision: 1 }] })}</mask-lab>`,
    /bodies\[0\]\.colision.*collision/,
  ],
  ["a missing file", '<mask-lab src="nowhere.json"></mask-lab>', /nowhere\.json.*404/],
  ["an unknown preset", '<mask-lab preset="coins"></mask-lab>', /no preset "coins"/],
  ["an unknown engine", '<mask-lab engine="<img>"></mask-lab>', /"<img>"/],
  ["an unknown panel", '<mask-lab panels="world bytes"></mask-lab>', /no panel "bytes"/],
  ["an unknown body in pair", '<mask-lab pair="box1, box9"></mask-lab>', /box9/],
]) {
  test(`${what} shows its error in place, and sends it`, async (t) => {
    const [page] = await open(t, markup);
    assert.match((await heard(page, "error", 1))[0], cause);
    assert.match(await page.getByRole("alert").textContent(), cause);
  });
}

test("a bad scene that is set later loses nothing, and a good one clears the error", async (t) => {
  const [page, lab] = await open(t, "<mask-lab></mask-lab>");
  await heard(page, "ready", 1);
  await lab((element) =>
    Object.assign(element, { scene: { bodies: [{ name: "a", category: Number.NaN }] } }),
  );
  assert.match((await heard(page, "error", 1))[0], /bodies\[0\]\.category/);
  assert.equal(await lab(({ scene }) => scene.bodies.length), 3);

  await lab((element, scene) => Object.assign(element, { scene }), SILENT_COIN);
  assert.ok(await page.getByRole("checkbox", { name: "hero contact bit 1" }).isChecked());
  assert.equal(await page.getByRole("alert").count(), 0);
  assert.deepEqual(await heard(page, "change"), []);
});

test("attributes act when they change, and a slow file does not replace a later scene", async (t) => {
  const [page, lab] = await open(t, "<mask-lab></mask-lab>");
  await heard(page, "ready", 1);
  let answer;
  server.add(
    "slow.json",
    new Promise((resolve) => {
      answer = resolve;
    }),
  );
  const asked = page.waitForRequest(/slow/);
  await lab((element) => element.setAttribute("src", "slow.json"));
  await asked;
  await lab((element) =>
    Object.assign(element, { src: "", preset: "groups", panels: "pair", pair: "arm, crate" }),
  );
  await heard(page, "ready", 2);
  answer(SILENT_COIN);
  await (await (await asked).response()).finished();
  await page.getByText("arm and crate collide").waitFor();
  assert.equal(
    await lab((element) => Object.assign(element, { engine: "matter" }).scene.engine),
    "matter",
  );
  assert.equal(await page.getByRole("checkbox").count(), 0);
});

test("step, reset, play and pause drive the world", async (t) => {
  const [page, lab] = await open(t, "<mask-lab paused></mask-lab>", {
    options: { reducedMotion: "no-preference" },
  });
  await heard(page, "ready", 1);
  const world = api.createWorld(api.presets[0].scene);
  const expected = world.step(120);
  assert.ok(await lab((element) => element.paused));
  await lab((element) => [element.step(120), element.reset(), element.play()]);
  assert.deepEqual(await heard(page, "contact", 4), [...expected, ...expected]);
  await lab((element) => element.pause());
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
});

test("edits outlive a move, a long absence and a second copy of the script", async (t) => {
  const [page, lab] = await open(
    t,
    '<mask-lab></mask-lab><script type="module" src="mask-lab.js?again"></script>',
  );
  await page.getByRole("checkbox", { name: "box2 collision bit 2" }).click();
  await lab(async (element) => {
    document.body.append(element);
    element.remove();
    await new Promise((resolve) => setTimeout(resolve, 400));
    document.body.append(element);
  });
  assert.ok(await page.getByRole("checkbox", { name: "box2 collision bit 2" }).isChecked());
});

test("a tag, the explained pair and the offer to port stay with their document", async (t) => {
  const early = { scene: THREE_BOXES, tag: "mine", explained: ["box3", "box1"] };
  const [page, lab] = await open(
    t,
    `<mask-lab panels="all"></mask-lab><script>Object.assign(document.querySelector("mask-lab"), ${JSON.stringify(early)})</script>`,
  );
  const extras = () => lab(({ tag, explained, portFrom }) => [tag, `${explained}`, portFrom]);
  await chooseEngine(page, "SpriteKit");
  assert.deepEqual(await extras(), ["mine", "box3,box1", "cocos2d-x"]);
  await page.getByRole("combobox", { name: "Lesson" }).selectOption("A coin to collect");
  assert.deepEqual(await extras(), [undefined, "hero,coin", ""]);
  await lab((element) => element.undo());
  assert.deepEqual(await extras(), ["mine", "box3,box1", "cocos2d-x"]);
  assert.equal((await heard(page, "pairchange")).length, 2);

  await lab((element) => Object.assign(element, { scene: element.text, portFrom: "cocos2d-x" }));
  await page.getByRole("button", { name: "Keep the behaviour" }).waitFor();
});

test("pair takes names with commas", async (t) => {
  const scene = inline({ bodies: [{ name: "x" }, { name: "a, b" }, { name: "c" }] });
  const [page, lab] = await open(t, `<mask-lab pair="a, b, c">${scene}</mask-lab>`);
  await heard(page, "ready", 1);
  assert.deepEqual(await lab(({ explained }) => explained), ["a, b", "c"]);
});

test("a framework that renders the same markup again wipes no edit", async (t) => {
  const [page, lab] = await open(t, '<mask-lab preset="three-boxes"></mask-lab>');
  await page.getByRole("checkbox", { name: "box2 collision bit 2" }).click();
  const mask = await lab(async (element) => {
    element.setAttribute("preset", "three-boxes");
    element.append(document.createComment(""));
    await new Promise((resolve) => setTimeout(resolve, 100));
    return element.scene.bodies[1].collision;
  });
  assert.equal(mask, 5);
});

test("it has a width inside a flex or grid parent, and never a wider one than that", async (t) => {
  const parents = [
    "display: flex",
    "display: grid; place-items: center",
    "display: flex; width: 400px",
  ];
  const [page] = await open(
    t,
    parents
      .map((style) => `<div style="${style}"><mask-lab panels="log"></mask-lab></div>`)
      .join(""),
  );
  await heard(page, "ready", 3);
  assert.deepEqual(
    await page.locator("mask-lab").evaluateAll((all) => all.map((each) => each.offsetWidth)),
    [960, 960, 400],
  );
});

test("a name of any length leaves the figure a sane height", async (t) => {
  const [page, lab] = await open(
    t,
    `<mask-lab>${inline({ bodies: [{ name: "x".repeat(100_000) }] })}</mask-lab>`,
  );
  await heard(page, "ready", 1);
  assert.ok((await lab((element) => element.offsetHeight)) < 4000);
});

test("the theme and the language follow the page, unless an attribute says otherwise", async (t) => {
  const [page, lab] = await open(t, "<mask-lab></mask-lab>");
  const frame = (selector) => page.locator(selector).waitFor();
  await frame(".frame:not(.dark)");
  await page.evaluate(() => {
    document.body.style.background = "oklch(0.2 0 0)";
    document.documentElement.lang = "zh-Hans";
  });
  await frame(".frame.dark");
  await page.getByRole("checkbox", { name: "box2 碰撞掩码 第 2 位" }).waitFor();
  await lab((element) => Object.assign(element, { theme: "light", lang: "en" }));
  await frame(".frame:not(.dark)");
  await page.getByRole("checkbox", { name: "box2 collision bit 2" }).waitFor();
});

test("without WebGL2 there is a message, the matrix and the verdicts", async (t) => {
  const plain = await launch(["--disable-3d-apis"]);
  const [page, lab] = await open(t, "<mask-lab></mask-lab>", { browser: plain });
  t.after(() => plain.close());
  await heard(page, "ready", 1);
  await page.getByText("needs WebGL2").waitFor();
  assert.deepEqual(await page.getByRole("row").last().getByRole("cell").allTextContents(), [
    "pass, notify",
    "pass, silent",
    "collide, silent",
  ]);
  await lab((element) => element.setAttribute("engine", "spritekit"));
  await page.getByRole("cell", { name: "only box3 responds, silent" }).waitFor();
});
