// dist/masklab.js: the JavaScript API, with the headless wasm inside.

import { join } from "node:path";
import * as esbuild from "esbuild";
import { buildWasm } from "../lib/cmake.js";
import { packWasm } from "../lib/pack-wasm.js";
import { dist, root } from "../lib/paths.js";

export async function build() {
  await esbuild.build({
    entryPoints: [join(root, "shell/api/index.ts")],
    outfile: join(dist, "masklab.js"),
    // Apart from the code, since gzip does worse wherever the two share a block.
    banner: { js: `const PACKED_WASM = ${await packWasm(await buildWasm("masklab_api"))};` },
    bundle: true,
    minify: true,
    keepNames: true,
    format: "esm",
    target: "es2022",
    platform: "neutral",
  });
}
