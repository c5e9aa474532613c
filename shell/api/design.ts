import type { Core } from "./core.js";
import type {
  CodeLanguage,
  CodeTarget,
  Diff,
  FixOptions,
  Port,
  Refusal,
  Repair,
  Solution,
  SolveOptions,
} from "./design-types.js";
import { readOptions } from "./options.js";
import type { EngineName, SceneInput } from "./types.js";

export interface DesignApi {
  /** Fresh masks that meet the wishes in the scene's `expect`: one named bit for each kind. */
  solve(scene: SceneInput, options?: SolveOptions): Solution | Refusal;
  /** Edits to the scene's own fields that meet its wishes, with the next best. */
  fix(scene: SceneInput, options?: FixOptions): Repair | Refusal;
  /** The scene in another engine, with its behaviour kept and not its numbers. */
  port(scene: SceneInput, engine: EngineName): Port;
  /** Which pairs and queries behave differently. The numbers in their masks play no part. */
  diff(before: SceneInput, after: SceneInput): Diff;
  /** Code to paste, by default in the engine's usual language. */
  emit(scene: SceneInput, language?: CodeLanguage | (string & {})): string;
  /** What `emit` can write for an engine, the usual language first. */
  languages(engine: EngineName): CodeTarget[];
}

/** A large scene can lose hundreds of thousands of pairs, so they cross one body's at a time. */
function port(core: Core, input: SceneInput, engine: EngineName): Port {
  const { address, scene, changes } = core.callWithScene<Port & { address: number }>(
    "masklab_port",
    input,
    core.string(engine, "engine"),
  );
  try {
    const losses = scene.bodies.flatMap((_, body) =>
      core.call<Port["losses"]>("masklab_port_losses", address, body),
    );
    return { scene, losses, changes };
  } finally {
    core.wasm.invoke("masklab_port_dispose", address);
  }
}

/** @internal */
export function designApi(core: Core): DesignApi {
  return {
    solve: (scene, options) =>
      core.callWithScene(
        "masklab_solve",
        scene,
        readOptions(core, options, { minimal: false }).minimal,
      ),
    fix(scene, options) {
      const { keepOtherPairs, lock, fewestEdits } = readOptions(core, options, {
        keepOtherPairs: false,
        lock: [],
        fewestEdits: false,
      });
      const result: Repair | Refusal = core.callWithScene(
        "masklab_fix",
        scene,
        keepOtherPairs,
        core.json(lock),
        fewestEdits,
      );
      for (const { edits } of result.ok ? [result, ...result.alternatives] : [])
        for (const edit of edits) edit.lastResort = edit.field === "type";
      return result;
    },
    diff(before, after) {
      // Each alone first, so that an error has a line whichever form the other has.
      const [first, second] = [before, after].map((scene) =>
        core.callWithScene<string>("masklab_stringify", scene),
      ) as [string, string];
      return core.call("masklab_diff", first, second);
    },
    port: (scene, engine) => port(core, scene, engine),
    emit: (scene, language) =>
      core.callWithScene("masklab_emit", scene, core.string(language ?? "", "language")),
    languages: (engine) => core.call("masklab_languages", core.string(engine, "engine")),
  };
}
