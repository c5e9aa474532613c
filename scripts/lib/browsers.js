// Finds the browsers that tests drive, or gets them.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { condaPrefix } from "./conda.js";
import { canUseApt, installFromDebian } from "./debian.js";
import { root } from "./paths.js";
import { findProgram, run } from "./run.js";

/** The path of Chromium: `CHROMIUM`, or one on PATH, or else a fresh one. */
export async function chromiumPath() {
  const onPath = () => findProgram("chromium", "chromium-browser", "google-chrome");
  const found = process.env.CHROMIUM ?? onPath();
  if (found) return found;

  const { chromium } = await import("playwright-core");
  if (existsSync(chromium.executablePath())) return chromium.executablePath();
  if (canUseApt()) {
    await installFromDebian("chromium", "fonts-dejavu-core", "fonts-noto-cjk");
  } else {
    const playwright = join(root, "node_modules/playwright-core/cli.js");
    await run(process.execPath, [playwright, "install", "chromium"]);
  }
  return onPath() ?? chromium.executablePath();
}

/** The path of Firefox: `FIREFOX`, or one on PATH, or else a fresh one. */
export async function firefoxPath() {
  const onPath = () => findProgram("firefox", "firefox-esr");
  if (process.env.FIREFOX) return process.env.FIREFOX;
  if (!onPath() && canUseApt()) await installFromDebian("firefox-esr");
  const missing = "Install Firefox, or set FIREFOX to its path.";
  return onPath() ?? join(await condaPrefix("firefox", ["firefox"], missing), "bin/firefox");
}

/** What to put before Firefox's path, or nothing if there is no screen: headless, it has no WebGL. */
export async function screenForFirefox() {
  if (process.platform !== "linux" || process.env.DISPLAY) return [];
  if (!findProgram("xvfb-run") && canUseApt()) {
    await installFromDebian("xvfb", "xauth", "libgl1", "libgl1-mesa-dri", "libegl1", "libpci3");
  }
  return findProgram("xvfb-run") ? ["xvfb-run", "--auto-servernum"] : undefined;
}
