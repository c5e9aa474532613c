// Finds the body or query that a name means, in the result of an import.
import { MaskLabError } from "../../api/error.js";
import { findLanguage, say } from "../../text/language.js";
import type { ImportResult } from "../types.js";

const MOST_SHOWN = 8;

/**
 * The scene's name for `name`, which may be short, long, merged into a kind or from an earlier
 * release. Nothing if there is no such name. Throws, with `candidates`, if it could mean several.
 */
export function resolveName(
  { sources }: Pick<ImportResult, "sources">,
  name: string,
  lang = "en",
): string | undefined {
  if (Object.hasOwn(sources, name)) return sources[name]?.kind ?? name;
  const candidates = [
    ...new Set(
      Object.entries(sources)
        .filter(([form]) => form.endsWith(`/${name}`))
        .map(([form, { kind }]) => kind ?? form),
    ),
  ];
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
