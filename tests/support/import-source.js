import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { root } from "../../scripts/lib/paths.js";
import { folderWith } from "./command-line.js";

/** Imports a TypeScript module that the package does not export. */
export function importSource(path) {
  const outfile = join(folderWith(), "source.mjs");
  buildSync({ entryPoints: [join(root, path)], outfile, bundle: true, format: "esm" });
  return import(pathToFileURL(outfile));
}
