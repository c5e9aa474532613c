// Which files a project has, going by its .meta files and its list of scenes, and which were given.
import { append } from "../../evaluator/code-index.js";
import type { Source } from "../../physics/reader.js";

const SCRIPT = /m_Script:\s*\{fileID: -?\d+,\s+guid: (\w+)/g;
const PREFAB = /m_(?:Source|Parent)Prefab:\s*\{fileID: \d+,\s+guid: (\w+)/g;
const BUILT_SCENE = /^ +- enabled: 1\n +path: (.+)/gm;

/** The folder of the project that a file belongs to. */
export const rootOf = (path: string): string =>
  /^(|.*?[/\\])(?:Assets|Packages|ProjectSettings)[/\\]/.exec(path)?.[1] ?? "";

const found = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(pattern), ([, group = ""]) => group);

export class Inventory {
  /** A folder may hold several copies of a project, whose files have the same ids. */
  private readonly paths = new Map<string | undefined, string[]>();
  /** The text of each scene and prefab. */
  private readonly texts = new Map<string, string>();
  /** The scenes that a build holds, from the project's root. */
  private readonly built: string[] = [];

  private readonly others = new Set<string>();

  constructor(private readonly hasScript: (path: string) => boolean) {}

  add({ path, code: { text } }: Source): void {
    const guid = /\.meta$/i.test(path) && /^guid: (\w+)/m.exec(text)?.[1];
    if (guid) append(this.paths, guid, path.slice(0, -5));
    else if (/\.(unity|prefab)$/i.test(path)) this.texts.set(path, text);
    else if (path.endsWith("EditorBuildSettings.asset"))
      this.built.push(...found(text, BUILT_SCENE));
    else this.others.add(path);
  }

  private has(path: string): boolean {
    return this.texts.has(path) || this.others.has(path) || this.hasScript(path);
  }

  /** A .meta file that was left behind when its file moved has the same id as the new one. */
  private pathsOf(guid: string | undefined, from: string): string[] {
    const all = this.paths.get(guid) ?? [];
    const own = all.filter((path) => rootOf(path) === rootOf(from));
    const paths = own.length > 0 ? own : all;
    const given = paths.filter((path) => this.has(path));
    return given.length > 0 ? given : paths;
  }

  pathOf(guid: string | undefined, from: string): string | undefined {
    return this.pathsOf(guid, from)[0];
  }

  private get scenes(): string[] {
    return [...this.texts.keys()].filter((path) => /\.unity$/i.test(path));
  }

  private given(scene: string): string | undefined {
    return this.scenes.find((path) => `/${path.replaceAll("\\", "/")}`.endsWith(`/${scene}`));
  }

  /** The scene that a build starts with. Without a list, the game may start with any. */
  get firstScenes(): string[] {
    const first = this.built[0] && this.given(this.built[0]);
    return first ? [first] : this.scenes;
  }

  /** The scripts that no scene or prefab holds. None, if one of those or a script is known to be missing. */
  unplacedScripts(): Set<string> {
    const paths = [...this.paths].flatMap(([guid, all]) =>
      all.flatMap((path) => this.pathsOf(guid, path)),
    );
    const pathsIn = (pattern: RegExp) =>
      [...this.texts].flatMap(([path, text]) =>
        found(text, pattern).map((guid) => this.pathsOf(guid, path)),
      );
    const isWhole =
      this.scenes.length > 0 &&
      this.built.every((scene) => this.given(scene)) &&
      paths.every((path) => !/\.(unity|prefab|cs)$/i.test(path) || this.has(path)) &&
      pathsIn(PREFAB).every(({ length }) => length > 0);
    const placed = new Set(pathsIn(SCRIPT).flat());
    return new Set(isWhole ? paths.filter((path) => /\.cs$/i.test(path) && !placed.has(path)) : []);
  }
}
