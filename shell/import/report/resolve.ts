// Finds the body or query that a name means, in the result of an import.
import { MaskLabError } from "../../api/error.js";
import { findLanguage, say } from "../../text/language.js";
import type { ImportResult } from "../types.js";

const MOST_SHOWN = 8;

type Named = Pick<ImportResult, "sources">;

/** The scene's names that `name` could mean. It may be short, long, merged or from an earlier release. */
export function meaningsOf({ sources }: Named, name: string): string[] {
  if (Object.hasOwn(sources, name)) return [sources[name]?.kind ?? name];
  const longer = Object.entries(sources).filter(([form]) => form.endsWith(`/${name}`));
  return [...new Set(longer.map(([form, { kind }]) => kind ?? form))];
}

/** The scene's name for `name`, if it has one. Throws, with `candidates`, if it could mean several. */
export function resolveName(result: Named, name: string, lang = "en"): string | undefined {
  const candidates = meaningsOf(result, name);
  if (candidates.length <= 1) return candidates[0];
  const shown = [
    ...candidates.slice(0, MOST_SHOWN),
    ...(candidates.length > MOST_SHOWN ? ["…"] : []),
  ];
  const reason = say(findLanguage(lang) ?? "en", [
    `"${name}" could mean ${shown.join(", ")}. Write one of these.`,
    `“${name}”可能指 ${shown.join("、")}。请写出其中一个。`,
  ]);
  throw Object.assign(new MaskLabError(reason), { candidates });
}
