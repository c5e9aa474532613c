// What blogs, chats, word processors and input methods do to code, and how to undo it.

const STAND_INS: Record<string, string> = {
  "“": '"',
  "”": '"',
  "„": '"',
  "″": '"',
  "‘": "'",
  "’": "'",
  "′": "'",
  "–": "-",
  "−": "-",
  "‑": "-",
  "×": "x",
  "«": "<<",
  "»": ">>",
  "→": "->",
  "…": "...",
  "&lt;": "<",
  "&gt;": ">",
  "&amp;": "&",
  "&quot;": '"',
  "&#39;": "'",
  "&nbsp;": " ",
};

/** A string in straight quotes, which is left alone, or a character that stands for others. */
export const TYPOGRAPHY = new RegExp(
  String.raw`"[^"\n]{0,200}"|(?<!\w)'[^'\n]{0,200}'|[\p{Cf}\uFF01-\uFF5E]|(?! )\p{Zs}|${Object.keys(STAND_INS).join("|")}`,
  "gu",
);

/** What was typed, for a match of `TYPOGRAPHY`. */
export function asTyped(found: string): string {
  if (/^["']/.test(found)) return found;
  return STAND_INS[found] ?? (/\p{Cf}/u.test(found) ? "" : found.normalize("NFKC"));
}

/** The `>` that mail and Markdown put before a quoted line, and Python before a typed one. */
export const QUOTE_MARKS = /^ {0,3}>+(?: >+)*(?: |$|(?=[^\s=)]))/gm;
