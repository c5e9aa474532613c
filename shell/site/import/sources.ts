// What a document keeps of an import: its result, and the lines of source that this points at.
import type { PlacedFinding } from "../../diagnose/types.js";
import { decode } from "../../import/files/decoding.js";
import type { ImportResult, Place } from "../../import/types.js";
import type { Offered, Read } from "./protocol.js";

/** Plain data, since the files themselves cannot be read again after a reload. */
export interface Imported {
  result: ImportResult;
  /** The warnings of the source's lint, and the notes for which the scene's own lint is silenced. */
  warnings: PlacedFinding[];
  excused: PlacedFinding[];
  /** By path, and then by line number. */
  lines: Map<string, Map<number, string>>;
}

const LINES_AROUND = 2;
const LONGEST_LINE = 200;

export function linesAround({ line }: Place): number[] {
  return Array.from({ length: 2 * LINES_AROUND + 1 }, (_, index) => line - LINES_AROUND + index);
}

export async function withSourceLines(
  { result, findings }: Read,
  files: Offered[],
): Promise<Imported> {
  const { sources, unknown, hints, changes } = result;
  const warnings = findings.filter(({ severity }) => severity === "warning");
  const silenced = new Set(result.scene.ignore?.map(({ code, bodies }) => `${code} ${bodies}`));
  const excused = findings.filter(({ code, bodies }) => silenced.has(`${code} ${bodies}`));
  const ofBodies = Object.values(sources).flatMap((body) => [body, ...Object.values(body.fields)]);
  const wanted = new Map<string, number[]>();
  for (const place of [...ofBodies, ...unknown, ...hints, ...changes, ...warnings, ...excused]) {
    const numbers = wanted.get(place.path) ?? [];
    numbers.push(...linesAround(place));
    wanted.set(place.path, numbers);
  }

  const lines: Imported["lines"] = new Map();
  for (const [path, numbers] of wanted) {
    const file = files.find((each) => (each.path ?? path) === path)?.file;
    const bytes = await file?.arrayBuffer().catch(() => undefined);
    const all = decode(new Uint8Array(bytes ?? [])).split(/\r\n?|\n/);
    const kept = numbers.flatMap((number) => {
      const text = all[number - 1];
      return text === undefined ? [] : [[number, text.slice(0, LONGEST_LINE)] as const];
    });
    lines.set(path, new Map(kept));
  }
  return { result, warnings, excused, lines };
}
