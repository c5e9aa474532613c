// dist/import.js: the importer. dist/grammars: the parsers that it loads when it needs them.
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { entryPointsBeside } from "../lib/bundling.js";
import { cachedGrammars, grammarPackages } from "../lib/grammars.js";
import { dist, root } from "../lib/paths.js";

const runtime = join(root, "node_modules/web-tree-sitter");

/**
 * We hand tree-sitter its wasm as bytes. Its own ways to find a file would make the user's bundler
 * look for Node's modules, and for a file that is not there.
 * @type {esbuild.Plugin}
 */
const withoutFileLoading = {
  name: "without-file-loading",
  setup(bundler) {
    bundler.onLoad({ filter: /web-tree-sitter\.js$/ }, async ({ path }) => {
      const patterns = [
        /(?<=var ENVIRONMENT_IS_NODE = ).*(?=;)/,
        /await import\("(module|fs\/promises)"\)/g,
        /new URL\("web-tree-sitter\.wasm", import\.meta\.url\)\.href/,
        /\beval\(func\)/g,
      ];
      const contents = patterns.reduce(
        (source, pattern) => {
          if (source.search(pattern) < 0)
            throw new Error(`web-tree-sitter no longer has ${pattern}`);
          return source.replace(pattern, "false");
        },
        await readFile(path, "utf8"),
      );
      return { contents };
    });
  },
};

async function copyGrammars() {
  const target = join(dist, "grammars");
  await mkdir(target, { recursive: true });
  await copyFile(join(runtime, "web-tree-sitter.wasm"), join(target, "runtime.wasm"));
  const notice = async (/** @type {string} */ title, /** @type {string} */ folder) =>
    `## ${title}\n\n${(await readFile(join(folder, "LICENSE"), "utf8")).trim()}\n`;
  const notices = [
    await notice("web-tree-sitter (runtime.wasm, and part of ../import.js)", runtime),
    await notice("diff (part of ../import.js)", join(root, "node_modules/diff")),
    await notice("yaml (part of ../import.js)", join(root, "node_modules/yaml")),
  ];
  for (const grammars of await grammarPackages()) {
    const folder = await cachedGrammars(grammars);
    const files = grammars.names.map((name) => `${name}.wasm`);
    for (const file of files) await copyFile(join(folder, file), join(target, file));
    notices.push(await notice(`${grammars.spec} (${files.join(", ")})`, folder));
  }
  await writeFile(
    join(target, "NOTICES.md"),
    ["# Licences of these files\n", ...notices].join("\n"),
  );
}

export async function build() {
  await copyGrammars();
  await esbuild.build({
    entryPoints: [join(root, "shell/import/index.ts")],
    outfile: join(dist, "import.js"),
    plugins: [withoutFileLoading, entryPointsBeside],
    bundle: true,
    // Minifying white space would drop the comments that speak to the user's bundler.
    minifyIdentifiers: true,
    minifySyntax: true,
    format: "esm",
    target: "es2022",
    platform: "neutral",
    mainFields: ["module", "main"],
  });
}
