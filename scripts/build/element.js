// dist/mask-lab.js and its wasm: the <mask-lab> element.
import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { FOR_BROWSERS } from "../lib/bundling.js";
import { buildWasm } from "../lib/cmake.js";
import { dist, root } from "../lib/paths.js";

export async function build() {
  await copyFile(await buildWasm("masklab_widget"), join(dist, "mask-lab.wasm"));
  await esbuild.build({
    ...FOR_BROWSERS,
    entryPoints: [join(root, "shell/element/index.ts")],
    outfile: join(dist, "mask-lab.js"),
  });
}
