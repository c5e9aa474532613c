import type { MatrixRow, Scene } from "../../api/index.js";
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
    const pairs = lab.matrix(text);

    if (flags.has(JSON_OUTPUT)) {
      out.json(pairs);
    } else if (scene.bodies.length === 0) {
      out.line(say(["The scene has no bodies.", "场景中没有刚体。"]));
    } else {
      out.table(fittingGrid(context, out, scene) ?? listOf(context, pairs));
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
  const grid = gridOf(context, scene.engine, names, context.lab.matrix(scene));
  return terminal.fits(grid) ? grid : undefined;
}

function gridOf(context: Context, corner: string, names: string[], pairs: MatrixRow[]): Cell[][] {
  // The pairs come row by row, so those of one body are already in the order of the columns.
  const rowOf = (name: string) => pairs.filter(({ a, b }) => a === name || b === name);
  return [
    [styled("dim", corner), ...names.map((name) => styled("bold", name))],
    ...names.map((name) => [
      styled("bold", name),
      ...rowOf(name).map((pair) => describe(context, pair)),
    ]),
  ];
}

function listOf(context: Context, pairs: MatrixRow[]): Cell[][] {
  return [
    HEADINGS.map((heading) => styled("bold", context.say(heading))),
    ...pairs.map((pair) => [pair.a, pair.b, describe(context, pair)]),
  ];
}

function describe(context: Context, pair: MatrixRow): Span[] {
  const spans = [response(context, pair)];
  if (pair.notifies) spans.push(" + ", styled("cyan", context.say(notification(pair))));
  if (pair.unknown) spans.push(styled("yellow", context.say([" (unsure)", "（不确定）"])));
  return spans;
}

function response({ say }: Context, { a, b, aAffected, bAffected }: MatrixRow): Span {
  if (aAffected && bAffected) return styled("green", say(["collide", "碰撞"]));
  if (!aAffected && !bAffected) return styled("dim", say(["pass", "穿过"]));
  const name = aAffected ? a : b;
  return styled("green", say([`only ${name} responds`, `仅 ${name} 受影响`]));
}

function notification({ a, b, aHears, bHears }: MatrixRow): Phrase {
  if (aHears && bHears) return ["notify", "通知"];
  const name = aHears ? a : b;
  return [`only ${name} hears`, `仅通知 ${name}`];
}
