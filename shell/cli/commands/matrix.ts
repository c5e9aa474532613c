import type { Brief, MatrixRow, Scene } from "../../api/index.js";
import type { Phrase } from "../../text/language.js";
import { type Command, type Context, Exit } from "../command.js";
import { ENGINE, JSON_OUTPUT } from "../options.js";
import { SceneFile } from "../scene-file.js";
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
  operands: ["FILE"],
  options: [ENGINE, JSON_OUTPUT],
  summary: ["Show what every pair of bodies does", "显示每一对刚体的行为"],
  examples: ["matrix scene.json", "matrix scene.json --engine spritekit"],

  async run(context, path) {
    const { lab, flags, out, say } = context;
    const { scene, text } = await SceneFile.read(context, path);

    if (flags.has(JSON_OUTPUT)) {
      out.json(lab.matrix(text));
    } else if (scene.bodies.length === 0) {
      out.line(say(["The scene has no bodies.", "场景中没有刚体。"]));
    } else {
      out.table(
        fittingGrid(context, out, scene) ?? listOf(context, lab.matrix(text, { brief: true })),
      );
    }
    return Exit.fine;
  },
};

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
