// Which files a project has, going by its .meta files and its list of scenes, and which were given.
import type { Source } from "../../physics/reader.js";

const SCRIPT = /m_Script:\s*\{fileID: -?\d+,\s+guid: (\w+)/g;
const PREFAB = /m_(?:Source|Parent)Prefab:\s*\{fileID: \d+,\s+guid: (\w+)/g;
const BUILT_SCENE = /^ +- enabled: 1\n +path: (.+)/gm;

const found = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(pattern), ([, group = ""]) => group);

export class Inventory {
  private readonly paths = new Map<string | undefined, string>();
  /** The text of each scene and prefab. */
  private readonly texts = new Map<string, string>();
  /** The scenes that a build holds, from the project's root. */
  private built: string[] = [];

  add({ path, code: { text } }: Source): void {
    const guid = /\.meta$/i.test(path) && /^guid: (\w+)/m.exec(text)?.[1];
    if (guid) this.paths.set(guid, path.slice(0, -5));
    else if (/\.(unity|prefab)$/i.test(path)) this.texts.set(path, text);
    else if (path.endsWith("EditorBuildSettings.asset")) this.built = found(text, BUILT_SCENE);
  }

  pathOf(guid: string | undefined): string | undefined {
    return this.paths.get(guid);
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

  /** The scripts that no scene or prefab holds. None, if one of those is known to be missing. */
  unplacedScripts(): Set<string> {
    const [paths, texts] = [[...this.paths.values()], [...this.texts.values()]];
    const pathsIn = (pattern: RegExp) =>
      texts.flatMap((text) => found(text, pattern)).map((guid) => this.paths.get(guid));
    const isWhole =
      this.scenes.length > 0 &&
      this.built.every((scene) => this.given(scene)) &&
      paths.every((path) => !/\.(unity|prefab)$/i.test(path) || this.texts.has(path)) &&
      pathsIn(PREFAB).every(Boolean);
    const placed = new Set(pathsIn(SCRIPT));
    return new Set(isWhole ? paths.filter((path) => /\.cs$/i.test(path) && !placed.has(path)) : []);
  }
}
