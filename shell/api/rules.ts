import type { Core } from "./core.js";
import { readOptions } from "./options.js";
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
  QueryExplanation,
  QueryInput,
  QueryRow,
  SceneInput,
  Verdict,
} from "./types.js";

export interface RulesApi {
  readonly engines: readonly EngineInfo[];
  /** What two bodies do in an engine, and why. */
  judge(engine: EngineName, a: Partial<BodyInput>, b: Partial<BodyInput>): Explanation;
  /** Whether a query hits a body in an engine, and why. */
  hits(engine: EngineName, query: Partial<QueryInput>, body: Partial<BodyInput>): QueryExplanation;
  /** `judge` for two bodies of a scene, by name. If one name is a query's, it is `hits`. */
  explain<Result extends Explanation | QueryExplanation = Explanation>(
    scene: SceneInput,
    a: string,
    b: string,
  ): Result;
  /** The verdict on each pair once, a body with its own kind too. */
  matrix(scene: SceneInput, options?: MatrixOptions): MatrixRow[];
  /** Each query against each body. */
  queryMatrix(scene: SceneInput): QueryRow[];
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
    hits: (engine, query, body) =>
      core.call(
        "masklab_hits",
        core.string(engine, "engine"),
        core.json(query, "query"),
        core.json(body, "body"),
      ),
    explain: (scene, a, b) =>
      core.callWithScene("masklab_explain", scene, core.string(a, "a"), core.string(b, "b")),
    matrix: (scene, options) =>
      unpackMatrix(
        core.callWithScene("masklab_matrix", scene),
        readOptions(core, options, { brief: false }).brief,
      ),
    queryMatrix: (scene) => unpackQueries(core.callWithScene("masklab_query_matrix", scene)),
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

function unpackQueries({
  queries,
  bodies,
  cells,
}: {
  queries: string[];
  bodies: string[];
  cells: string;
}): QueryRow[] {
  return queries.flatMap((query, row) =>
    bodies.map((body, column): QueryRow => {
      const flags = Number(cells[row * bodies.length + column]);
      return { query, body, hits: (flags & 1) !== 0, ...(flags & 2 ? { unknown: true } : {}) };
    }),
  );
}
