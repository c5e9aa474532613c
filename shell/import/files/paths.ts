// Which files and folders to leave alone, going by their paths.
import ignore from "ignore";
import { READERS } from "../engines/registry.js";
import type { SkipCode } from "../types.js";
import { decode } from "./decoding.js";
import { formatByPath } from "./formats.js";

type Folders = [name: RegExp, code: SkipCode][];

const FOLDERS: Folders = [
  [/^\.(?!\.?$)|^__MACOSX$/, "hidden"],
  [
    /^(DerivedData|CMakeFiles|cmake-build-.*|(Debug|Release)\.win32|.*\.(xcodeproj|xcworkspace|xcassets))$/i,
    "build",
  ],
  [
    /^(node_modules|bower_components|Pods|Carthage|vendor|third[-_]?party|3rd[-_]?party|_deps|.*\.(xc)?framework)$/i,
    "vendored",
  ],
  ...READERS.flatMap(
    ({ ownCode }): Folders => (ownCode?.folders ? [[ownCode.folders, "vendored"]] : []),
  ),
];

/** A game may keep its own code in these, so they are skipped only where no .gitignore can tell. */
const LIKELY_FOLDERS: Folders = [
  [/^(build|builds|dist|out|obj|target|coverage)$/i, "build"],
  [/^externals?$/i, "vendored"],
];

/** Type declarations, and the engines' own files, wherever a project keeps them. */
const VENDORED = [/\.d\.[cm]?ts$/i, ...READERS.flatMap(({ ownCode }) => ownCode?.paths ?? [])];

const BINARY =
  /\.(png|jpe?g|gif|webp|bmp|ico|psd|tga|pvr|ktx|dds|mp[34]|ogg|wav|m4a|caf|aiff?|ttf|otf|woff2?|zip|gz|7z|rar|jar|apk|ipa|so|a|o|dll|lib|dylib|exe|class|wasm|pdf|bin|pck|glb|fbx|blend|res|scn|sks|luac)$/i;
const OTHER_LANGUAGE = /\.(kt|rs|dart|hx|go|coffee|scala)$/i;

export interface Skip {
  /** The path itself, or the folder above it that is the cause. */
  path: string;
  /** `other` is a file that is no source at all, such as a README: not worth reporting. */
  code: SkipCode | "other";
}

const codeOf = (folders: Folders, name: string) =>
  folders.find(([pattern]) => pattern.test(name))?.[1];

function skipByName(path: string): Skip | undefined {
  const vendored = VENDORED.map((pattern) => pattern.exec(path)).find(Boolean);
  if (vendored)
    return { path: path.slice(0, vendored.index + vendored[0].length), code: "vendored" };
  if (path.endsWith("/")) return undefined;
  if (/[.-](min|bundle)\.[cm]?js$/i.test(path)) return { path, code: "minified" };
  if (formatByPath(path))
    return /(^|\/)\._[^/]*$/.test(path) ? { path, code: "hidden" } : undefined;
  return {
    path,
    code: BINARY.test(path) ? "binary" : OTHER_LANGUAGE.test(path) ? "language" : "other",
  };
}

const withSlashes = (path: string) => path.replaceAll("\\", "/");

/** Decides what to read of one folder. Paths are relative to it, and a folder's ends in a slash. */
export class PathFilter {
  /** The deepest first, since that one has the last word. */
  readonly #gitignores: { folder: string; rules: ignore.Ignore }[] = [];
  readonly #base: string;

  /** `base` is the way down to the folder from the root of its repository, if it is in one. */
  constructor(base = "") {
    this.#base = withSlashes(base);
  }

  /** `folder` holds the file. It is relative to the repository's root, like `base`. */
  addGitignore(folder: string, content: string | Uint8Array): void {
    const rules = ignore({ ignorecase: false, allowRelativePaths: true });
    rules.add(typeof content === "string" ? content : decode(content));
    this.#gitignores.push({ folder: withSlashes(folder), rules });
    this.#gitignores.sort((a, b) => b.folder.length - a.folder.length);
  }

  /** Says why a path need not be read; nothing if it should be. */
  skip(given: string): Skip | undefined {
    const path = withSlashes(given);
    for (const { 1: name = "", index } of path.matchAll(/([^/]+)\//g)) {
      const folder = path.slice(0, index + name.length + 1);
      const isIgnored = this.#isIgnored(folder);
      const likely = isIgnored === false ? undefined : codeOf(LIKELY_FOLDERS, name);
      const code = codeOf(FOLDERS, name) ?? likely ?? (isIgnored && "ignored");
      if (code) return { path: folder, code };
    }
    return skipByName(path) ?? (this.#isIgnored(path) ? { path, code: "ignored" } : undefined);
  }

  /** No answer, if no .gitignore covers the path. The folders above it are taken to be read. */
  #isIgnored(path: string): boolean | undefined {
    const whole = this.#base + path;
    const covering = this.#gitignores.filter(
      ({ folder }) => whole !== folder && whole.startsWith(folder),
    );
    for (const { folder, rules } of covering) {
      const inside = whole.slice(folder.length);
      const parent = inside.replace(/[^/]*\/?$/, "");
      // A folder above is ignored here and read all the same: it was asked for, or let in again.
      if (parent && rules.ignores(parent)) continue;
      const { ignored, unignored } = rules.test(inside);
      if (ignored || unignored) return ignored;
    }
    return covering.length > 0 ? false : undefined;
  }
}

/** The folder that holds a .gitignore, if `path` is one. */
export const gitignoreFolder = (path: string): string | undefined =>
  /^(|.*[/\\])\.gitignore$/s.exec(path)?.[1];

/**
 * Says why a path, relative to the folder being imported, need not be read; nothing if it should
 * be. A folder's path ends in a slash. To honour .gitignore files too, use a `PathFilter`.
 */
export const shouldSkip = (path: string): Skip | undefined => new PathFilter().skip(path);
