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
import { emscripten } from "./emscripten.js";
import { cacheDir } from "./paths.js";
import { run, ScriptError } from "./run.js";

/** @typedef {{ names: string[], spec: string, sha512: string }} GrammarPackage */

/** @type {GrammarPackage[]} */
export const GRAMMAR_PACKAGES = [
  {
    names: ["cpp"],
    spec: "tree-sitter-cpp@0.23.4",
    sha512:
      "qR5qUDyhZ5jJ6V8/umiBxokRbe89bCGmcq/dk94wI4kN86qfdV8k0GHIUEKaqWgcu42wKal5E97LKpLeVW8sKw==",
  },
  {
    names: ["gdscript"],
    spec: "tree-sitter-gdscript@6.1.0",
    sha512:
      "Uy5+GWLkec2JaS1mamiJYsC9j/JoW2FxFq4bnji95gyTtMTsqO6+RSVIaBTU/vRGSNEi3PVDZzyV0j3B4RdntA==",
  },
  {
    names: ["java"],
    spec: "tree-sitter-java@0.23.5",
    sha512:
      "Yju7oQ0Xx7GcUT01mUglPP+bYfvqjNCGdxqigTnew9nLGoII42PNVP3bHrYeMxswiCRM0yubWmN5qk+zsg0zMA==",
  },
  {
    names: ["javascript"],
    spec: "tree-sitter-javascript@0.25.0",
    sha512:
      "1fCbmzAskZkxcZzN41sFZ2br2iqTYP3tKls1b/HKGNPQUVOpsUxpmGxdN/wMqAk3jYZnYBR1dd/y/0avMeU7dw==",
  },
  {
    names: ["lua"],
    spec: "@tree-sitter-grammars/tree-sitter-lua@0.4.1",
    sha512:
      "EwagFaU6ZveVk18/Y8qUhZkkiBKnQ7dSCHbm//TUroLVKy3i1rOYGy/cNHtSkAb1eDvS1HhCLybH2S541Cya/g==",
  },
  {
    names: ["objc"],
    spec: "tree-sitter-objc@3.0.2",
    sha512:
      "Hs0ohmx1u5M+0K7efoW+dv/corhBsfjftfIYLtp7dSGeJ+Zj4c33tDIboBYLs6qijRlz6wtHFxa0YX+FibLulA==",
  },
  {
    names: ["swift"],
    spec: "tree-sitter-swift@0.7.1",
    sha512:
      "pneKVTuGamaBsqqqfB9BvNQjktzh/0IVPR54jLB5Fq/JTDQwYHd0Wo6pVyZ5jAYpbztzq+rJ/rpL9ruxTmSoKw==",
  },
  {
    names: ["typescript", "tsx"],
    spec: "tree-sitter-typescript@0.23.2",
    sha512:
      "e04JUUKxTT53/x3Uq1zIL45DoYKVfHH4CZqwgZhPg5qYROl5nQjV+85ruFzFGZxu+QeFVbRTPDRnqL9UbU4VeA==",
  },
];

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
    throw new ScriptError(`${spec} does not have the hash pinned in scripts/lib/grammars.js.`);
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
