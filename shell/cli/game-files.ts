// A PATH operand: a scene file, or a game's source.
import { stat } from "node:fs/promises";
import { isAbsolute, relative, resolve } from "node:path";
import { MaskLabError } from "../api/error.js";
import type { DiagnoseOptions } from "../diagnose/types.js";
import type * as Importer from "../import/index.js";
import type { ImportProgress, Skipped, SourceFile } from "../import/types.js";
import type { Context } from "./command.js";
import { FileError } from "./errors.js";
import { showIncomplete, showSkipped } from "./import-report.js";
import { ENGINE, TIME_LIMIT } from "./options.js";
import { nameOf, SceneFile } from "./scene-file.js";
import { SourceTree } from "./source-tree.js";

/** A log gets a line of progress this often. */
const PIPED_PROGRESS_MS = 5000;

/** Loaded late, so that the other commands start quickly. */
const loadImporter = () => import("../import/index.js");

export async function isGame(path: string): Promise<boolean> {
  const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
  return (
    isFolder ||
    (/\.(?!json|txt)\w+$/i.test(path) &&
      !(await loadImporter()).shouldSkip(path.replace(/^.*[/\\]/, "")))
  );
}

const OPTION_NAMES: Record<string, string | undefined> = {
  timeLimit: "--time-limit",
  engine: "--engine",
  lock: "--lock",
};

export class GameFiles {
  private constructor(
    private readonly context: Context,
    private readonly paths: string[],
    readonly importer: typeof Importer,
    readonly files: SourceFile[],
    readonly skipped: Skipped[],
  ) {}

  static async read(context: Context, ...paths: string[]): Promise<GameFiles> {
    const importer = await loadImporter();
    const tree = new SourceTree(context, importer);
    for (const path of paths) await tree.add(path);
    return new GameFiles(context, paths, importer, tree.files, tree.skipped);
  }

  /** The same, but a file that is no source must be a scene, and is blamed for its own errors. */
  static async readEither(context: Context, path: string): Promise<GameFiles> {
    if (path === "-" || (await isGame(path))) return GameFiles.read(context, path);
    const { name, bytes } = await SceneFile.read(context, path);
    return new GameFiles(context, [path], await loadImporter(), [{ path: name, bytes }], []);
  }

  /** Runs something of the importer's on these files, with progress, and with errors in the command's terms. */
  async run<T>(
    work: (files: SourceFile[], options: DiagnoseOptions) => Promise<T>,
    engine?: string,
  ): Promise<T> {
    const { err, say, language, flags } = this.context;
    let reportedAt = performance.now();
    const onProgress = ({ phase, done, total }: ImportProgress) => {
      const verb = say(phase === "reading" ? ["Reading", "正在读取"] : ["Evaluating", "正在求值"]);
      const text = `${verb} ${done}/${total}`;
      if (err.isInteractive) err.progress(text);
      else if (performance.now() - reportedAt > PIPED_PROGRESS_MS) {
        reportedAt = performance.now();
        err.line(text);
      }
    };
    try {
      return await work(this.files, {
        engine: flags.value(ENGINE) ?? engine,
        lang: language,
        onProgress,
        timeLimit: Number(flags.value(TIME_LIMIT) ?? 60),
        skipped: this.skipped,
        patchPath: (path) => this.#patchPath(path),
      }).finally(() => err.progress(""));
    } catch (error) {
      if (!(error instanceof MaskLabError)) throw error;
      const { reason, path, line, skipped } = error as MaskLabError & { skipped?: Skipped[] };
      if (skipped) showSkipped(this.context, err, [...this.skipped, ...skipped]);
      if (line !== undefined) throw new FileError(nameOf(this.paths[0] ?? ""), error);
      if (path.startsWith("wish")) throw new MaskLabError(reason);
      const option = path.endsWith(".language") ? "--code-language" : OPTION_NAMES[path];
      throw option ? new MaskLabError(reason, { path: option }) : error;
    }
  }

  /** From the working folder, or from the game's own if that lies outside. */
  #patchPath(path: string): string {
    const isOutside = (way: string) => way.startsWith("..") || isAbsolute(way);
    const fromHere = relative(".", path);
    const inGame = relative(resolve(this.paths[0] ?? "."), path) || path.replace(/^.*[/\\]/, "");
    return isOutside(fromHere) ? inGame : fromHere;
  }
}

/** The scene of a PATH, as `SceneFile` gives that of a file. */
export async function sceneAt(
  context: Context,
  path: string,
): Promise<Pick<SceneFile, "name" | "scene" | "text"> & { nameOf(given: string): string }> {
  if (!(await isGame(path)))
    return Object.assign(await SceneFile.read(context, path), { nameOf: String });
  const game = await GameFiles.read(context, path);
  const result = await game.run(game.importer.importSources);
  showIncomplete(context, result);
  const { scene } = result;
  return {
    name: path,
    scene,
    text: context.lab.stringify(scene),
    nameOf: (given) => game.importer.resolveName(result, given, context.language) ?? given,
  };
}
