// A file with conflict markers is two files. Each side is imported, and only what they agree on stays.
import type { Body, Field } from "../../api/types.js";
import type { Language } from "../../text/language.js";
import type { Source } from "../physics/reader.js";
import type { ImportResult, Place } from "../types.js";
import { reasonText } from "./messages.js";

const CONFLICT =
  /^<{7}(?: .*)?\n((?:.*\n)*?)(?:\|{7}.*\n(?:.*\n)*?)?={7}\n((?:.*\n)*?)>{7}(?: .*)?$/dgm;

export function conflictsIn({ path, code: { text } }: Source): Place[] {
  if (!text.includes("<<<<<<<")) return [];
  return Array.from(text.matchAll(/^<{7}(?: |$)/gm), ({ index }) => ({
    path,
    line: text.slice(0, index).split("\n").length,
  }));
}

/** The file with one side of each conflict, on the lines where it stands. */
export function withSide(source: Source, side: 1 | 2): Source {
  const { code } = source;
  if (!code.text.includes("<<<<<<<")) return source;
  const blank = (start: number, end: number) => ({
    start,
    end,
    text: code.text.slice(start, end).replace(/.+/g, ""),
  });
  const edits = [...code.text.matchAll(CONFLICT)].flatMap(({ index, 0: whole, indices }) => {
    const [start = index, end = index] = indices?.[side] ?? [];
    return [blank(index, start), blank(end, index + whole.length)];
  });
  return { ...source, code: code.edited(edits) };
}

/** Adds to `ours` the bodies that only `theirs` has, and makes unknown each field where they differ. */
export function reconcile(
  ours: ImportResult,
  theirs: ImportResult,
  at: Place,
  lang: Language,
): void {
  const reason = reasonText({ code: "conflict", subject: "", at }, at, lang);
  for (const other of theirs.scene.bodies) {
    const { name } = other;
    const body = ours.scene.bodies.find((each) => each.name === name);
    if (!body) {
      ours.scene.bodies.push(other);
      Object.defineProperty(ours.sources, name, { value: theirs.sources[name], enumerable: true });
      ours.unknown.push(...theirs.unknown.filter((entry) => entry.body === name));
      continue;
    }
    const places = { ...theirs.sources[name]?.fields, ...ours.sources[name]?.fields };
    const valueIn = (side: Body, field: Field) =>
      side.unknown?.includes(field) ? "?" : side[field];
    for (const field of Object.keys(places) as Field[]) {
      if (valueIn(body, field) === valueIn(other, field) || body.unknown?.includes(field)) continue;
      delete body[field];
      body.unknown = [...(body.unknown ?? []), field];
      ours.unknown.push({ body: name, field, ...at, code: "conflict", reason });
    }
  }
}
