import type { Brief, MatrixRow, QueryRow, Scene } from "../../api/index.js";
import type { Phrase } from "../../text/language.js";
import { type Command, type Context, Exit } from "../command.js";
import { sceneAt } from "../game-files.js";
import { ENGINE, JSON_OUTPUT, TIME_LIMIT } from "../options.js";
import { type Cell, type Span, styled, type Terminal } from "../terminal.js";

/** More columns than this fit no screen, so the grid is not even tried. */
const LARGEST_GRID = 40;

const HEADINGS: Phrase[] = [
  ["Body", "刚体"],
  ["Meets", "遇到"],
  ["Result", "结果"],
];

export const matrix: Command = {
  name: "matrix",
  operands: ["PATH"],
  options: [ENGINE, TIME_LIMIT, JSON_OUTPUT],
  summary: [
    "Show what every pair of bodies does, and what each query hits",
    "显示每一对刚体的行为，以及每个查询命中什么",
  ],
  examples: ["matrix scene.json", "matrix game/", "matrix scene.json --engine spritekit"],

  async run(context, path) {
    const { lab, flags, out, say } = context;
    const { scene, text } = await sceneAt(context, path);

    if (flags.has(JSON_OUTPUT)) {
      out.json([...lab.matrix(text), ...lab.queryMatrix(text)]);
    } else if (scene.bodies.length === 0) {
      out.line(say(["The scene has no bodies.", "场景中没有刚体。"]));
    } else {
      out.table(
        fittingGrid(context, out, scene) ?? listOf(context, lab.matrix(text, { brief: true })),
      );
      showQueries(context, scene);
    }
    return Exit.fine;
  },
};

function showQueries({ lab, out, say }: Context, scene: Scene): void {
  if (!scene.queries) return;
  const rows = lab.queryMatrix(scene);
  const cellOf = ({ hits, unknown }: QueryRow) => {
    if (unknown) return styled("yellow", say(["unsure", "不确定"]));
    return hits ? styled("green", say(["hit", "命中"])) : styled("dim", say(["miss", "穿过"]));
  };
  const { length } = scene.bodies;
  const grid = [
    [
      styled("dim", say(["query", "查询"])),
      ...scene.bodies.map(({ name }) => styled("bold", name)),
    ],
    ...scene.queries.map(({ name }, index) => [
      styled("bold", name),
      ...rows.slice(index * length, (index + 1) * length).map(cellOf),
    ]),
  ];
  out.line();
  out.table(
    length <= LARGEST_GRID && out.fits(grid)
      ? grid
      : rows.map((row) => [row.query, row.body, cellOf(row)]),
  );
}

export function fittingGrid(
  context: Context,
  terminal: Terminal,
  scene: Scene,
): Cell[][] | undefined {
  const names = scene.bodies.map((body) => body.name);
  if (names.length > LARGEST_GRID) return undefined;
  const grid = gridOf(scene.engine, names, context.lab.matrix(scene, { brief: true }));
  return terminal.fits(grid) ? grid : undefined;
}

function gridOf(corner: string, names: string[], pairs: MatrixRow[]): Cell[][] {
  // The pairs come row by row, so those of one body are already in the order of the columns.
  const rowOf = (name: string) => pairs.filter(({ a, b }) => a === name || b === name);
  return [
    [styled("dim", corner), ...names.map((name) => styled("bold", name))],
    ...names.map((name) => [styled("bold", name), ...rowOf(name).map(describe)]),
  ];
}

function listOf(context: Context, pairs: MatrixRow[]): Cell[][] {
  return [
    HEADINGS.map((heading) => styled("bold", context.say(heading))),
    ...pairs.map((pair) => [pair.a, pair.b, describe(pair)]),
  ];
}

function describe({ brief, aAffected, bAffected, notifies, unknown }: MatrixRow): Span[] {
  const { response, notification } = brief as Brief;
  if (unknown) return [styled("yellow", `${response} + ${notification}`)];
  const spans = [styled(aAffected || bAffected ? "green" : "dim", response)];
  return notifies ? [...spans, " + ", styled("cyan", notification)] : spans;
}
