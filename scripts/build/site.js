// The playground and the manual. They go into dist/, which `masklab` serves, and site/ gets a copy
// without the package's own files.
import { copyFile, cp, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import * as esbuild from "esbuild";
import { entryPointsBeside, FOR_BROWSERS } from "../lib/bundling.js";
import { writeManual } from "../lib/manual.js";
import { packWasm } from "../lib/pack-wasm.js";
import { dist, root, site } from "../lib/paths.js";

const source = join(root, "shell/site");
const COPIED = [
  "embed.html",
  "embed.css",
  "site.css",
  "dialogs.css",
  "import/sources.css",
  "why/why.css",
  "manual.css",
  "icon.svg",
];
const ONLY_FOR_THE_PACKAGE = ["cli.js", "types"];

/** @type {esbuild.Plugin} */
const wasmInside = {
  name: "wasm-inside",
  setup(bundler) {
    const path = join(root, "shell/element/wasm-inline.ts");
    bundler.onResolve({ filter: /\/wasm-file\.js$/ }, () => ({ path }));
  },
};

async function writeSingleFile() {
  const { outputFiles = [] } = await esbuild.build({
    ...FOR_BROWSERS,
    entryPoints: [join(root, "shell/element/index.ts")],
    define: {
      PACKED_WASM: await packWasm(join(dist, "mask-lab.wasm")),
    },
    plugins: [wasmInside],
    write: false,
  });
  const page = await readFile(join(source, "standalone.html"), "utf8");
  const script = outputFiles.map(({ text }) => text).join("");
  await writeFile(
    join(dist, "standalone.html"),
    page.replace("/* element */", () => script),
  );
}

export async function build() {
  await esbuild.build({
    ...FOR_BROWSERS,
    entryPoints: {
      playground: join(source, "playground.ts"),
      embed: join(source, "embed.ts"),
      "import-worker": join(source, "import/worker.ts"),
    },
    outdir: dist,
    plugins: [entryPointsBeside],
  });
  for (const path of ["index.html", "NOTICES.md"])
    await copyFile(join(root, path), join(dist, path));
  for (const name of COPIED) await copyFile(join(source, name), join(dist, basename(name)));
  await writeSingleFile();
  await writeManual(join(dist, "docs"));

  await rm(site, { recursive: true, force: true });
  const filter = (/** @type {string} */ path) =>
    !ONLY_FOR_THE_PACKAGE.some((name) => path === join(dist, name));
  await cp(dist, site, { recursive: true, filter });
}
