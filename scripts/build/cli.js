// dist/cli.js: the command line.
import { chmod, readFile } from "node:fs/promises";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { entryPointsBeside } from "../lib/bundling.js";
import { dist, root } from "../lib/paths.js";

export async function build() {
  const { version } = JSON.parse(await readFile(join(root, "package.json"), "utf8"));
  const outfile = join(dist, "cli.js");
  await esbuild.build({
    entryPoints: [join(root, "shell/cli/main.ts")],
    outfile,
    define: { VERSION: JSON.stringify(version) },
    plugins: [entryPointsBeside],
    bundle: true,
    charset: "utf8",
    format: "esm",
    target: "node20",
    platform: "node",
  });
  await chmod(outfile, 0o755);
}
