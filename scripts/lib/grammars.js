// The importer's tree-sitter grammars. Their packages are big and have native install scripts, so
// they are not dependencies: each is fetched once, checked, and kept as wasm in the per-user cache.

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import {
  copyFile,
  mkdir,
  mkdtemp,
  readdir,
  readFile,
  rename,
  rm,
  writeFile,
} from "node:fs/promises";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { emscripten } from "./emscripten.js";
import { cacheDir, root } from "./paths.js";
import { run, ScriptError } from "./run.js";

/** @typedef {{ names: string[], spec: string, sha512: string }} GrammarPackage */

/**
 * The packages that the importer's languages name.
 * @returns {Promise<GrammarPackage[]>}
 */
export async function grammarPackages() {
  const { outputFiles } = await esbuild.build({
    entryPoints: [join(root, "shell/import/languages/registry.ts")],
    bundle: true,
    format: "esm",
    write: false,
  });
  /** @type {typeof import("../../shell/import/languages/registry.js")} */
  const { LANGUAGES } = await import(
    `data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? "")}`
  );
  /** @type {Map<string, GrammarPackage>} */
  const packages = new Map();
  for (const { name, package: spec, sha512 } of new Set(LANGUAGES.map(({ grammar }) => grammar)))
    packages.set(spec, { spec, sha512, names: [...(packages.get(spec)?.names ?? []), name] });
  return [...packages.values()];
}

/**
 * The folder that holds a package's LICENSE, and NAME.wasm for each of its grammars.
 * @param {GrammarPackage} grammars
 */
export async function cachedGrammars(grammars) {
  const parent = join(cacheDir, "grammars");
  const folder = join(parent, grammars.spec.replace(/^.*\//, ""));
  if (existsSync(folder)) return folder;

  await mkdir(parent, { recursive: true });
  const work = await mkdtemp(`${folder}-`);
  try {
    const source = await unpack(grammars, work);
    const built = join(work, "built");
    await mkdir(built);
    const licence = (await readdir(source)).find((name) => name.startsWith("LICENSE")) ?? "LICENSE";
    await copyFile(join(source, licence), join(built, "LICENSE"));
    for (const name of grammars.names) {
      const ready = join(source, `tree-sitter-${name}.wasm`);
      const target = join(built, `${name}.wasm`);
      await (existsSync(ready) ? copyFile(ready, target) : compile(name, source, target));
    }
    // The folder appears whole or not at all. Another build may have been quicker.
    await rename(built, folder).catch((error) => {
      if (!existsSync(folder)) throw error;
    });
  } finally {
    await rm(work, { recursive: true, force: true });
  }
  return folder;
}

/**
 * @param {GrammarPackage} grammars
 * @param {string} work
 */
async function unpack({ spec, sha512 }, work) {
  console.error(`Fetching ${spec} (once)`);
  // When we run inside `npm pack --dry-run`, npm hands that flag down.
  const flags = [
    "--no-dry-run",
    "--ignore-scripts",
    "--loglevel=error",
    "--pack-destination",
    work,
  ];
  await run("npm", ["pack", spec, ...flags], { cwd: work, stdio: ["ignore", "ignore", 2] });
  const [archive = ""] = await readdir(work);
  const bytes = await readFile(join(work, archive));
  if (createHash("sha512").update(bytes).digest("base64") !== sha512) {
    throw new ScriptError(`${spec} does not have the hash that its language's definition pins.`);
  }
  await run("cmake", ["-E", "tar", "xf", archive], { cwd: work });
  return join(work, "package");
}

const LEXER = /static bool ts_lex\(TSLexer \*lexer, TSStateId state\) \{\s*START_LEXER\(\);/;

// A generated lexer is one loop around thousands of branches, and LLVM's wasm back end takes minutes
// over Swift's. With the loop moved out into a function of its own, it takes seconds.
const LEXER_WITHOUT_LOOP = `
static int resume;
static bool lex_one(TSLexer *lexer, TSStateId state);
static bool ts_lex(TSLexer *lexer, TSStateId state) {
  bool found = false;
  for (resume = state; resume >= 0;) {
    state = resume;
    resume = -1;
    found |= lex_one(lexer, state);
  }
  return found;
}
__attribute__((noinline)) static bool lex_one(TSLexer *lexer, TSStateId state) {
  bool result = false, skip = false, eof = false;
  int32_t lookahead = lexer->lookahead;
  if (false) {
  next_state:
    lexer->advance(lexer, skip);
    resume = state;
    return result;
  }`;

/**
 * @param {string} name
 * @param {string} source
 * @param {string} target
 */
async function compile(name, source, target) {
  console.error(`Compiling the ${name} grammar (once)`);
  const parser = join(source, "src/parser.c");
  await writeFile(parser, (await readFile(parser, "utf8")).replace(LEXER, LEXER_WITHOUT_LOOP));
  const { emcc, env } = await emscripten();
  const flags = ["-Os", "-w", "-DNDEBUG", "-fvisibility=hidden", "-sSIDE_MODULE=2", "-Isrc"];
  const exported = `-sEXPORTED_FUNCTIONS=_tree_sitter_${name}`;
  await run(emcc, [...flags, exported, "src/parser.c", "src/scanner.c", "-o", target], {
    cwd: source,
    env,
  });
}
