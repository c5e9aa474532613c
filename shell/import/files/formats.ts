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

/** @internal */
export const formatByPath = (path: string): FileFormat | undefined =>
  FORMATS.find(({ paths }) => paths.test(path));

/** Up to this, a mark is a guess that the word after a code fence overrules. */
const WEAK_MARK = 30;

/** The languages that a paste can be said to be in. */
export const languages: readonly { id: string; label: string }[] = LANGUAGES.map(
  ({ id, label }) => ({ id, label }),
).sort((a, b) => (a.label < b.label ? -1 : 1));

/**
 * By its id, its label or its files' extension, in any case.
 * @internal
 */
export function formatNamed(given: string): FileFormat | undefined {
  const name = given.trim().toLowerCase();
  return (
    LANGUAGES.find(({ id, label }) => name === id || name === label.toLowerCase()) ??
    formatByPath(`snippet.${name}`)
  );
}

/**
 * By its path if that tells, and otherwise by its text and the `tags` of its code fences.
 * @internal
 */
export function formatOf(path: string, text: string, tags: string[] = []): FileFormat | undefined {
  const named = formatByPath(path);
  if (named) return FORMATS.find((format) => format.claims?.(named, text)) ?? named;
  const code = text.replace(/^[ \t]*(\/\/|--|#\s).*/gm, "").replace(/\n\s+/g, "\n");
  const surest = MARKS.find(({ pattern }) => pattern.test(code));
  // People tag a block with whatever colours it well, so a sure mark counts for more.
  if (surest && surest.certainty > WEAK_MARK) return surest.format;
  return tags.map(formatNamed).find(Boolean) ?? surest?.format;
}
