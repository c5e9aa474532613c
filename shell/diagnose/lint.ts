// Lint for a game. It knows more than a scene shows: where values come from, and what changes later.
import type { Finding, Ignore } from "../api/index.js";
import { listOf } from "../import/files/sources.js";
import { resolveName } from "../import/report/resolve.js";
import type { ImportOptions, SourceFile } from "../import/types.js";
import { openSubject } from "./open.js";
import { awake, changesOf } from "./states.js";
import { excerptAt, type Subject } from "./subject.js";
import type { PlacedFinding, Supplied } from "./types.js";

/** Slips in the source that leave a value which a scene takes at its word. */
const SLIPS = [
  "logical-operator",
  "empty-and",
  "carry",
  "too-early",
  "no-shape",
  "part-filter",
  "no-contacts",
  "no-such-layer",
  "category-range",
  "other-version",
  "mask-as-distance",
];

/** Whether the source shows that a finding need be no mistake. */
function isExcused(subject: Subject, { code, bodies: [own = ""], edits }: Finding): boolean {
  // The game makes the suggested edit itself, later.
  const isMendedLater = changesOf(subject).some(({ body, field }) =>
    edits.some((edit) => edit.body === body && edit.field === field),
  );
  if (isMendedLater) return true;
  const source = subject.result.sources[own];
  // A mask that another body was given first has come with a definition that is used again.
  const isInherited = (field: "collision" | "contact") =>
    Object.entries(subject.result.sources).some(
      ([name, other]) =>
        name !== own &&
        !other.kind &&
        other.path === source?.path &&
        other.line < source.line &&
        JSON.stringify(other.fields[field]) === JSON.stringify(source.fields[field] ?? null) &&
        JSON.stringify(other.fields.category) !== JSON.stringify(source.fields.category),
    );
  if (code === "one-sided-mask" || code === "one-sided-contact")
    return isInherited(code === "one-sided-mask" ? "collision" : "contact");
  // A fragment does not show where its bodies are made, and so what else they are given.
  return (
    /^category-(all|zero)$/.test(code) && !source?.fields.category && subject.isMadeElsewhere(own)
  );
}

/** @internal */
export function findingsOf(subject: Subject, ignore: readonly Ignore[] = []): PlacedFinding[] {
  const { lab, result, language } = subject;
  const ignored = [
    ...(subject.scene.ignore ?? []),
    ...ignore.map(({ code, bodies }) => ({
      code,
      ...(bodies && { bodies: bodies.map((name) => resolveName(result, name, language) ?? name) }),
    })),
  ];
  const found = lab.lint({ ...awake(subject), ignore: ignored }).map((finding): PlacedFinding => {
    const [edit] = finding.edits;
    const { at, spans } = subject.trailOf(
      edit?.body ?? finding.bodies[0] ?? "",
      edit?.field ?? "category",
    );
    const severity =
      finding.severity === "warning" && isExcused(subject, finding) ? "note" : finding.severity;
    return { ...finding, severity, ...excerptAt(subject, at, spans[0]) };
  });
  const slips = result.hints
    .filter(
      ({ code, body = "" }) =>
        SLIPS.includes(code) &&
        !ignored.some(
          (each) => each.code === code && (each.bodies ?? []).every((name) => name === body),
        ),
    )
    .map(
      ({ code, message, body, path, line }): PlacedFinding => ({
        code,
        severity: "warning",
        bodies: body ? [body] : [],
        message,
        suggestion: "",
        edits: [],
        ...excerptAt(subject, { path, line }),
      }),
    );
  return [...slips, ...found].sort(
    (a, b) => Number(a.severity === "note") - Number(b.severity === "note"),
  );
}

/** Likely mistakes in a game's source, each with its line, warnings first. */
export async function lintSources(
  files: Iterable<SourceFile>,
  options: ImportOptions & Supplied & { ignore?: readonly Ignore[] | undefined } = {},
): Promise<PlacedFinding[]> {
  return findingsOf(await openSubject(listOf(files), options), options.ignore);
}
