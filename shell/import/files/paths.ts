// What a path says about a file: its language, and whether to leave it alone.
import type { SkipCode, SourceLanguage } from "../types.js";

/** `godot` is the text format of scenes, and `html` a page with scripts in it. */
export type FileKind = SourceLanguage | "godot" | "html";

const EXTENSIONS: [RegExp, FileKind][] = [
  [/\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|inl|ipp|pch)$/i, "cpp"],
  [/\.mm?$/i, "objc"],
  [/\.java$/i, "java"],
  [/\.swift$/i, "swift"],
  [/\.lua$/i, "lua"],
  [/\.gd$/i, "gdscript"],
  [/\.([cm]?js|jsx)$/i, "javascript"],
  [/\.[cm]?ts$/i, "typescript"],
  [/\.tsx$/i, "tsx"],
  [/\.(tscn|tres)$|(^|\/)project\.godot$/i, "godot"],
  [/\.(html?|vue|svelte)$/i, "html"],
];

export const kindOf = (path: string): FileKind | undefined =>
  EXTENSIONS.find(([pattern]) => pattern.test(path))?.[1];

const FOLDERS: [RegExp, SkipCode][] = [
  [/^\.(?!\.?$)|^__MACOSX$/, "hidden"],
  [
    /^(build|builds|dist|out|obj|target|coverage|DerivedData|CMakeFiles|cmake-build-.*|(Debug|Release)\.win32|.*\.(xcodeproj|xcworkspace|xcassets))$/i,
    "build",
  ],
  [
    /^(node_modules|bower_components|Pods|Carthage|vendor|third[-_]?party|3rd[-_]?party|externals?|_deps|libcocos2d|cocos2d|cocos2d-x|axmol|.*\.(xc)?framework)$/i,
    "vendored",
  ],
];

/** The engines' own files, wherever a project keeps them. */
const VENDORED_FILE =
  /(^|\/)(b2_\w+\.(h|cpp)|b2(Body|Fixture|World\w*|Contact\w*|\w+Joint|\w+Shape|Math|Settings|Collision)\.(h|cpp)|box2d\.h|CCPhysics\w+\.(h|cpp)|(matter|planck|phaser|box2d)([-.](js|min|web|esm|with-testbed|v?[\d.]+))*\.min\.js|[^/]*\.d\.[cm]?ts)$|(^|\/)(include\/box2d|Box2D\/(Collision|Common|Dynamics|Rope)|cocos\/(2d|3d|base|physics|physics3d|renderer|platform|scripting|cocos2d|framework|ui|editor-support))\//i;

const BINARY =
  /\.(png|jpe?g|gif|webp|bmp|ico|psd|tga|pvr|ktx|dds|mp[34]|ogg|wav|m4a|caf|aiff?|ttf|otf|woff2?|zip|gz|7z|rar|jar|apk|ipa|so|a|o|dll|lib|dylib|exe|class|wasm|pdf|bin|pck|glb|fbx|blend|res|scn|sks|luac)$/i;
const OTHER_LANGUAGE = /\.(cs|kt|py|rs|dart|hx|go|coffee|scala)$/i;

export interface Skip {
  /** The path itself, or the folder above it that is the cause. */
  path: string;
  /** `other` is a file that is no source at all, such as a README: not worth reporting. */
  code: SkipCode | "other";
}

/**
 * Says why a path, relative to the folder being imported, need not be read; nothing if it should
 * be. A folder's path ends in a slash.
 */
export function shouldSkip(given: string): Skip | undefined {
  const path = given.replaceAll("\\", "/");
  const parts = path.split("/");
  for (const [i, folder] of parts.slice(0, -1).entries()) {
    const code = FOLDERS.find(([pattern]) => pattern.test(folder))?.[1];
    if (code) return { path: `${parts.slice(0, i + 1).join("/")}/`, code };
  }
  const vendored = VENDORED_FILE.exec(path);
  if (vendored)
    return { path: path.slice(0, vendored.index + vendored[0].length), code: "vendored" };
  if (path.endsWith("/")) return undefined;
  if (/[.-](min|bundle)\.[cm]?js$/i.test(path)) return { path, code: "minified" };
  if (kindOf(path)) return parts.at(-1)?.startsWith("._") ? { path, code: "hidden" } : undefined;
  return {
    path,
    code: BINARY.test(path) ? "binary" : OTHER_LANGUAGE.test(path) ? "language" : "other",
  };
}
