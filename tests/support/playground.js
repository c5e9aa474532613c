// What a visitor does in the playground.
import { readFileSync } from "node:fs";
import { heard, newPage } from "./browser.js";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const propertyOf = (page, name) =>
  page.locator("mask-lab").evaluate((lab, name) => lab[name], name);
export const sceneOf = (page) => propertyOf(page, "scene");

export async function openPlayground(t, browser, address) {
  const page = await newPage(t, browser, {
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.goto(address);
  await heard(page, "ready", 1);
  return page;
}

export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+v");
}

export async function choose(page, name, files) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, name).click(),
  ]);
  await chooser.setFiles(files);
}

export async function drop(page, ...files) {
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
}

export const openFile = (page, name, text) =>
  choose(page, "Open", { name, mimeType: "application/json", buffer: Buffer.from(text) });

export async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export const bodyAppears = (page, name) =>
  page.getByRole("textbox", { name: `${name} name`, exact: true }).waitFor();
