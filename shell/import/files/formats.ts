// Which language or format a file is in.
import { READERS } from "../engines/registry.js";
import type { FileFormat } from "../languages/definition.js";
import { LANGUAGES } from "../languages/registry.js";

const FORMATS = [
  ...new Set([...LANGUAGES, ...READERS.flatMap(({ project }) => project?.formats ?? [])]),
];

const MARKS = FORMATS.flatMap((format) =>
  format.marks.map(([certainty, pattern]) => ({ certainty, pattern, format })),
).sort((a, b) => b.certainty - a.certainty);

export const formatByPath = (path: string): FileFormat | undefined =>
  FORMATS.find(({ paths }) => paths.test(path));

/** By its path if that tells, and otherwise by its text. */
export function formatOf(path: string, text: string): FileFormat | undefined {
  const named = formatByPath(path);
  if (named) return FORMATS.find((format) => format.claims?.(named, text)) ?? named;
  const code = text.replace(/^\s*(\/\/|--|#\s).*/gm, "");
  return MARKS.find(({ pattern }) => pattern.test(code))?.format;
}
