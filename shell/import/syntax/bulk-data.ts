// Levels and item lists are often megabytes of literals, which cost far more to parse than all the
// code. Those that have no word about physics are cut out, and their values are unknown.
import type { Edit, MappedText } from "./mapped-text.js";

/** Stands in the text for what was cut out. */
export const BULK_DATA = "masklab_bulk_data";

/** Smaller files are left whole, and so are smaller literals, unless each fills one row of a table. */
const LEAST_FILE = 64_000;
const LEAST_LITERAL = 4000;

const TOKEN = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|=>|[{}[\]()]/.source;
const BEFORE_VALUE = /(=|\breturn|\bdefault)\s*$/;
const BEFORE_ROW = /(?:^|\n)[ \t]*([\w.]+)\[[^[\]\n]*\][ \t]*=\s*$/;
const ABOUT_MASKS = /categor|mask|collision|filter|sensor/i;

/** The outermost `{ … }` and `[ … ]` that follow an `=` or the like, and hold no call or function. */
function* literalsIn(text: string, comments: RegExp): Generator<[start: number, end: number]> {
  let [start, depth] = [0, 0];
  for (const { 0: token, index } of text.matchAll(new RegExp(`${TOKEN}|${comments.source}`, "g"))) {
    if (token === "(" || token === "=>") depth = 0;
    else if (token === "{" || token === "[") {
      if (depth > 0) depth++;
      else if (BEFORE_VALUE.test(text.slice(Math.max(index - 20, 0), index)))
        [start, depth] = [index, 1];
    } else if ((token === "}" || token === "]") && depth > 0 && --depth === 0)
      yield [start, index + 1];
  }
}

export function withoutBulkData(source: MappedText, comments: RegExp): MappedText {
  const { text } = source;
  if (text.length < LEAST_FILE) return source;
  const edits: (Edit & { table?: string | undefined })[] = [];
  for (const [start, end] of literalsIn(text, comments)) {
    const from = Math.max(start - 200, 0);
    const row = BEFORE_ROW.exec(text.slice(from, start));
    if ((!row && end - start < LEAST_LITERAL) || ABOUT_MASKS.test(text.slice(start, end))) continue;
    const [table, last] = [row?.[1], edits.at(-1)];
    const at = row ? from + row.index + row[0].indexOf(table ?? "") : start;
    // The rows `items[1] = { … }`, `items[2] = { … }` become one write to an unknown row.
    if (table && last?.table === table && /^[\s;]*$/.test(text.slice(last.end, at))) last.end = end;
    else
      edits.push({
        start: at,
        end,
        table,
        text: table ? `${table}[${BULK_DATA}] = ${BULK_DATA}` : BULK_DATA,
      });
  }
  return source.edited(
    edits
      .filter(({ start, end }) => end - start >= LEAST_LITERAL)
      .map((edit) => ({
        ...edit,
        text: edit.text + text.slice(edit.start, edit.end).replace(/[^\n]+/g, ""),
      })),
  );
}
