// The importer's inner parts, which the package does not export, bundled for the tests.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as esbuild from "esbuild";
import { dist, root } from "../../../scripts/lib/paths.js";

export const importerFolder = join(root, "shell/import");

const MODULES = [
  "engines/registry",
  "engines/godot/scene-format",
  "evaluator/entry-points",
  "evaluator/machine",
  "evaluator/origins",
  "files/sources",
  "languages/lower",
  "languages/registry",
  "physics/physics",
  "syntax/grammars",
  "syntax/ir",
];

const { outputFiles } = await esbuild.build({
  stdin: {
    contents: MODULES.map((name) => `export * from "./${name}.js";`).join("\n"),
    resolveDir: importerFolder,
  },
  alias: { "web-tree-sitter": import.meta.resolve("web-tree-sitter") },
  external: ["file:*"],
  bundle: true,
  format: "esm",
  define: { "import.meta.url": JSON.stringify(pathToFileURL(join(dist, "import.js"))) },
  write: false,
});

export const internals = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);
