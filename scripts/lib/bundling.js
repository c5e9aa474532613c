import { join, resolve } from "node:path";
import { root } from "./paths.js";

/** @type {import("esbuild").BuildOptions} */
export const FOR_BROWSERS = { bundle: true, minify: true, format: "esm", target: "es2022" };

const BUILT_BESIDE = new Map([
  [join(root, "shell/api/index.js"), "./masklab.js"],
  [join(root, "shell/element/index.js"), "./mask-lab.js"],
  [join(root, "shell/import/index.js"), "./import.js"],
]);

/**
 * Imports the package's entry points from dist/, in place of bundling them again.
 * @type {import("esbuild").Plugin}
 */
export const entryPointsBeside = {
  name: "entry-points",
  setup(bundler) {
    bundler.onResolve({ filter: /\/index\.js$/ }, ({ resolveDir, path }) => {
      const built = BUILT_BESIDE.get(resolve(resolveDir, path));
      return built ? { path: built, external: true } : undefined;
    });
  },
};
