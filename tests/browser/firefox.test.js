// Playwright drives only its own build of Firefox, so here a page tests itself and reports back.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { firefoxPath, screenForFirefox } from "../../scripts/lib/browsers.js";
import { post, serve } from "../support/browser.js";
import { folderWith } from "../support/command-line.js";

async function exercise() {
  const element = document.querySelector("mask-lab");
  const report = (result) => fetch(`report/${encodeURIComponent(JSON.stringify(result))}`);
  addEventListener("error", (event) => report({ error: event.detail?.message ?? event.message }));
  await new Promise((resolve) => element.addEventListener("ready", resolve));

  const contacts = [];
  element.addEventListener("contact", ({ detail }) =>
    contacts.push(`${detail.type} ${detail.a} ${detail.b}`),
  );
  element.step(120);
  element.shadowRoot.querySelector('[aria-label="box2 collision bit 2"]')?.click();
  const picture = element.snapshot();
  const pixels = picture?.getContext("2d").getImageData(0, 0, picture.width, picture.height);
  const colours = new Set(pixels && new Uint32Array(pixels.data.buffer));
  const cells = element.shadowRoot.querySelectorAll("tbody td").length;
  await report({
    contacts,
    cells,
    drawn: colours.has(0xffd66924),
    mask: element.scene.bodies[1].collision,
  });
}

test("in Firefox the boxes are drawn, fall and notify, and a bit toggles", async (t) => {
  const server = await serve();
  const page = server.add(
    "smoke.html",
    post(`<mask-lab paused></mask-lab><script>(${exercise})()</script>`),
  );
  // A proxy that leads nowhere keeps Firefox's own services off the network.
  const profile = folderWith({
    "user.js": Object.entries({
      "webgl.force-enabled": true,
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": Number(new URL(page).port),
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": Number(new URL(page).port),
    })
      .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`)
      .join("\n"),
  });
  const screen = await screenForFirefox();
  if (!screen)
    t.diagnostic("With neither a display nor xvfb-run, only the HTML fallback is tried.");
  const [program, ...args] = [
    ...(screen ?? []),
    await firefoxPath(),
    ...(screen ? [] : ["--headless"]),
  ];
  const firefox = spawn(program, [...args, "--no-remote", "--profile", profile, page], {
    env: { ...process.env, HOME: profile },
    stdio: "ignore",
    detached: true,
  });
  t.after(() => process.kill(-firefox.pid, "SIGTERM"));

  const reported = () => server.requests.find((name) => name.startsWith("report/"));
  for (let tries = 0; tries < 900 && !reported(); tries++) await setTimeout(100);
  assert.deepEqual(JSON.parse(decodeURIComponent(reported()?.slice("report/".length) ?? "null")), {
    contacts: ["begin box1 box3", "end box1 box3"],
    ...(screen ? { cells: 0, drawn: true, mask: 5 } : { cells: 6, drawn: false, mask: 1 }),
  });
});
