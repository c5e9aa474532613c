// The widget's time on the main thread: each animation frame, and a click on a bit.
import { inline, launch, post, serve } from "../support/browser.js";
import { median, printTable } from "./support/measure.js";

const FRAMES = 200;

const crowd = (kinds, count) => ({
  bodies: Array.from({ length: kinds }, (_, index) => ({
    name: `box${index + 1}`,
    category: 2 ** (index % 32),
    count,
  })),
});

async function measure(frames) {
  const element = document.querySelector("mask-lab");
  await new Promise((resolve) => element.addEventListener("ready", resolve));
  const timed = (work) => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };

  const frameTimes = [];
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((now) => frameTimes.push(timed(() => callback(now))));
  element.play();
  for (let seen = -1; frameTimes.length < frames; ) {
    if (seen === frameTimes.length) element.reset();
    seen = frameTimes.length;
    await new Promise((resolve) => setTimeout(resolve, 500));
  }
  const bit = element.shadowRoot.querySelector('[aria-label="box2 collision bit 2"]');
  return [frameTimes, Array.from({ length: 9 }, () => timed(() => bit.click()))];
}

const browser = await launch();
const server = await serve();
const rows = [];
for (const [title, scene] of [
  ["The three boxes", ""],
  ["2,000 bodies of 4 kinds", inline(crowd(4, 500))],
  ["32 kinds, with their matrix", inline(crowd(32, 1))],
]) {
  const page = await browser.newPage({ viewport: { width: 1100, height: 1000 } });
  const markup = `<mask-lab paused>${scene}</mask-lab><script>result = (${measure})(${FRAMES})</script>`;
  await page.goto(server.add("bench.html", post(markup)));
  const [frames, clicks] = await page.evaluate(() => window.result);
  const slow = frames.toSorted((a, b) => a - b)[Math.floor(0.95 * frames.length)];
  rows.push([title, ...[median(frames), slow, median(clicks)].map((time) => time.toFixed(1))]);
  await page.close();
}
await browser.close();
printTable(
  "The front end in Chromium",
  ["Scene", "ms a frame", "95th percentile", "ms a click"],
  rows,
);
