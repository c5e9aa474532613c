// dist/cli.js: the command line.
import { chmod, readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import * as esbuild from "esbuild";
import { dist, root } from "../lib/paths.js";

const BUILT_BESIDE = new Map([
  [join(root, "shell/api/index.js"), "./masklab.js"],
  [join(root, "shell/import/index.js"), "./import.js"],
]);

/**
 * Imports the package's other entry points from dist/, in place of bundling them again.
 * @type {esbuild.Plugin}
 */
const useEntryPoints = {
  name: "entry-points",
  setup(bundler) {
    bundler.onResolve({ filter: /\/index\.js$/ }, ({ resolveDir, path }) => {
      const built = BUILT_BESIDE.get(resolve(resolveDir, path));
      return built ? { path: built, external: true } : undefined;
    });
  },
};

export async function build() {
  const { version } = JSON.parse(await readFile(join(root, "package.json"), "utf8"));
  const outfile = join(dist, "cli.js");
  await esbuild.build({
    entryPoints: [join(root, "shell/cli/main.ts")],
    outfile,
    define: { VERSION: JSON.stringify(version) },
    plugins: [useEntryPoints],
    bundle: true,
    charset: "utf8",
    format: "esm",
    target: "node20",
    platform: "node",
  });
  await chmod(outfile, 0o755);
}
