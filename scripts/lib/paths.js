import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const buildDir = join(root, "build");
export const dist = join(root, "dist");
export const site = join(root, "site");

const { MASKLAB_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;

/** Downloads live outside the checkout, so that a second clone or a git install reuses them. */
export const cacheDir =
  MASKLAB_CACHE ?? join(XDG_CACHE_HOME ?? LOCALAPPDATA ?? join(homedir(), ".cache"), "masklab");
