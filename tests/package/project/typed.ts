import { type Finding, load, MaskLabError, type Scene } from "masklab";
import "masklab/element";
import { importSources } from "masklab/import";
import { snapshot } from "masklab/inspect";

const lab = await load({ lang: "zh-CN" });

// A literal kept in a variable needs no `as const`.
const written = {
  engine: "planck",
  bodies: [{ name: "a", type: "static", category: "1 << 3", position: [0, 1] }],
};
export const scene: Scene = lab.parse(written);
export const findings: Finding[] = lab.lint((await importSources([])).scene);
export const live: Scene = lab.parse(snapshot({}, { nameOf: (body) => body.label }));
export const shown: Scene | undefined = document.querySelector("mask-lab")?.scene;

export function lineOf(error: unknown): number | undefined {
  return error instanceof MaskLabError ? error.line : undefined;
}

const fixed = lab.fix(scene);
export const edits = fixed.ok ? fixed.edits : fixed.conflict;

// @ts-expect-error A misspelt field is caught before the program runs.
lab.judge("box2d", { colision: 1 }, {});
