import type { Core } from "./core.js";
import { onlyOption } from "./options.js";
import type {
  BodyInput,
  Brief,
  CheckResult,
  EngineInfo,
  EngineName,
  Explanation,
  Finding,
  MatrixOptions,
  MatrixRow,
  SceneInput,
  Verdict,
} from "./types.js";

export interface RulesApi {
  readonly engines: readonly EngineInfo[];
  /** What two bodies do in an engine, and why. */
  judge(engine: EngineName, a: Partial<BodyInput>, b: Partial<BodyInput>): Explanation;
  /** The same for two bodies of a scene, by name. */
  explain(scene: SceneInput, a: string, b: string): Explanation;
  /** The verdict on each pair once, a body with its own kind too. */
  matrix(scene: SceneInput, options?: MatrixOptions): MatrixRow[];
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
    matrix: (scene, options) =>
      unpackMatrix(core.callWithScene("masklab_matrix", scene), onlyOption(core, options, "brief")),
    lint: (scene) => core.callWithScene("masklab_lint", scene),
    check: (scene) => core.callWithScene("masklab_check", scene),
  };
}

/** As web/api/rules_exports.cpp packs it: each cell is " " plus a place in `verdicts`. */
interface PackedMatrix {
  names: string[];
  verdicts: { verdict: Verdict; unknown: boolean; brief: Brief }[];
  cells: string;
}

function unpackMatrix({ names, verdicts, cells }: PackedMatrix, withBriefs: boolean): MatrixRow[] {
  const rows: MatrixRow[] = [];
  for (const [index, a] of names.entries()) {
    for (const b of names.slice(index)) {
      const { verdict, unknown, brief } = verdicts[
        cells.charCodeAt(rows.length) - 32
      ] as PackedMatrix["verdicts"][number];
      const { aAffected, bAffected, notifies, aHears, bHears } = verdict;
      const row: MatrixRow = { a, b, aAffected, bAffected, notifies, aHears, bHears };
      if (unknown) row.unknown = true;
      if (withBriefs) {
        const named = (text: string) =>
          text.replace(/{[ab]}/, (which) => (which === "{a}" ? a : b));
        row.brief = { response: named(brief.response), notification: named(brief.notification) };
      }
      rows.push(row);
    }
  }
  return rows;
}
