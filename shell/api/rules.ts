import type { Core } from "./core.js";
import type {
  BodyInput,
  CheckResult,
  EngineInfo,
  EngineName,
  Explanation,
  Finding,
  MatrixRow,
  SceneInput,
} from "./types.js";

export interface RulesApi {
  readonly engines: readonly EngineInfo[];
  /** What two bodies do in an engine, and why. */
  judge(engine: EngineName, a: Partial<BodyInput>, b: Partial<BodyInput>): Explanation;
  /** The same for two bodies of a scene, by name. */
  explain(scene: SceneInput, a: string, b: string): Explanation;
  /** The verdict on each pair once, a body with its own kind too. */
  matrix(scene: SceneInput): MatrixRow[];
  /** Likely mistakes, warnings first. */
  lint(scene: SceneInput): Finding[];
  /** Whether the scene meets the wishes in its `expect`. */
  check(scene: SceneInput): CheckResult;
}

/** @internal */
export function rulesApi(core: Core): RulesApi {
  return {
    engines: core.call("masklab_engines"),
    judge: (engine, a, b) =>
      core.call(
        "masklab_judge",
        core.string(engine, "engine"),
        core.json(a, "a"),
        core.json(b, "b"),
      ),
    explain: (scene, a, b) =>
      core.callWithScene("masklab_explain", scene, core.string(a, "a"), core.string(b, "b")),
    matrix: (scene) => unpackMatrix(core.callWithScene("masklab_matrix", scene)),
    lint: (scene) => core.callWithScene("masklab_lint", scene),
    check: (scene) => core.callWithScene("masklab_check", scene),
  };
}

/** Each character of `cells` is "0" plus five flags, as web/api/rules_exports.cpp packs them. */
function unpackMatrix({ names, cells }: { names: string[]; cells: string }): MatrixRow[] {
  const rows: MatrixRow[] = [];
  for (const [index, a] of names.entries()) {
    for (const b of names.slice(index)) {
      const flags = cells.charCodeAt(rows.length) - 48;
      const aAffected = (flags & 1) !== 0;
      const bAffected = (flags & 2) !== 0;
      const aHears = (flags & 4) !== 0;
      const bHears = (flags & 8) !== 0;
      const row: MatrixRow = {
        a,
        b,
        aAffected,
        bAffected,
        notifies: aHears || bHears,
        aHears,
        bHears,
      };
      if (flags & 16) row.unknown = true;
      rows.push(row);
    }
  }
  return rows;
}
