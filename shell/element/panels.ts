import { MaskLabError } from "../api/error.js";
import { type Language, say } from "../text/language.js";

/** In the order of `Panel` in web/ui/view.h. */
const PANELS = [
  "world",
  "bits",
  "pair",
  "log",
  "matrix",
  "lint",
  "engines",
  "code",
  "edit",
] as const;
type Panel = (typeof PANELS)[number];

const ALL = (1 << PANELS.length) - 1;
const USUAL = ALL & ~bitOf("edit");

function bitOf(panel: Panel): number {
  return 1 << PANELS.indexOf(panel);
}

export function hasAny(panels: number, ...names: Panel[]): boolean {
  return names.some((name) => (panels & bitOf(name)) !== 0);
}

export function hasOnly(panels: number, ...names: Panel[]): boolean {
  return !hasAny(panels, ...PANELS.filter((name) => !names.includes(name)));
}

/** The `panels` attribute as a set of bits, and what is wrong with it, if anything. */
export function readPanels(attribute: string | null, language: Language) {
  let panels = 0;
  let error: MaskLabError | undefined;
  for (const name of attribute?.toLowerCase().match(/[^\s,]+/g) ?? []) {
    if (name === "all") panels = ALL;
    else if (PANELS.includes(name as Panel)) panels |= bitOf(name as Panel);
    else {
      const known = [...PANELS, "all"].join(", ");
      const cause = say(language, [
        `There is no panel "${name}". The panels are ${known}.`,
        `没有名为“${name}”的面板。可用的面板有 ${known}。`,
      ]);
      error = new MaskLabError(cause, { path: "panels" });
    }
  }
  return { panels: panels || USUAL, error };
}
