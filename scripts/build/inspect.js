// dist/inspect.js: snapshots of a running game. It has no wasm.
import { join } from "node:path";
import * as esbuild from "esbuild";
import { dist, root } from "../lib/paths.js";

export async function build() {
  await esbuild.build({
    entryPoints: [join(root, "shell/inspect/index.ts")],
    outfile: join(dist, "inspect.js"),
    bundle: true,
    minify: true,
    keepNames: true,
    format: "esm",
    target: "es2022",
    platform: "neutral",
  });
}
