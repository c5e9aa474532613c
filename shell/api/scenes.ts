import type { Core } from "./core.js";
import type { AnyWish, Limits, Position, Preset, Scene, SceneInput, Wish } from "./types.js";

export interface ScenesApi {
  /** The lessons of the playground. Each read gives fresh scenes, free to edit. */
  readonly presets: Preset[];
  readonly limits: Readonly<Limits>;
  /**
   * Checks a scene, and returns it with every mask as an unsigned number. If its wishes may be
   * about queries or categories, call it as `parse<AnyWish>`.
   */
  parse<Wished extends AnyWish = Wish>(scene: SceneInput): Scene<Wished>;
  /** A scene as tidy text, with each mask spelled as it was given. */
  stringify(scene: SceneInput): string;
  /**
   * The text `original`, changed only where `scene` differs from it. Comments, layout and the
   * spelling of unedited masks stay.
   */
  rewrite(original: string, scene: SceneInput): string;
  /** Where in a scene's text each of its bodies, queries and wishes starts. */
  locate(text: string): { bodies: Position[]; queries?: Position[]; expect: Position[] };
  /**
   * Reads wishes about a game's source. Unlike a scene, the file may leave `bodies` out and name
   * bodies that it does not have.
   */
  parseWishes(file: string | Uint8Array): ParsedWishes;
}

export interface ParsedWishes {
  scene: Scene;
  /** False if `scene.engine` is only the default. */
  namesEngine: boolean;
  /** Where each wish starts, and where its names stand. */
  places: (Position & { a?: Position; b?: Position; query?: Position; body?: Position })[];
}

/** @internal */
export function scenesApi(core: Core): ScenesApi {
  return {
    get presets(): Preset[] {
      return core.call("masklab_presets");
    },
    limits: Object.freeze(core.limits),
    parse: (scene) => core.callWithScene("masklab_parse", scene),
    stringify: (scene) => core.callWithScene("masklab_stringify", scene),
    rewrite(original, scene) {
      // First alone, so that an error in it has a line whichever form `scene` has.
      core.callWithScene("masklab_parse", core.string(original, "original"));
      return core.callWithScene("masklab_rewrite", scene, original);
    },
    locate: (text) => core.callWithScene("masklab_locate", core.string(text, "text")),
    parseWishes: (file) => core.callWithScene("masklab_parse_wishes", file),
  };
}
