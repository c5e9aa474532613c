// Lines of source as a compiler shows them.
import stringWidth from "string-width";
import type { Excerpt, Hunk } from "../diagnose/types.js";
import { styled, type Terminal } from "./terminal.js";

const withSpaces = (text: string) => text.replaceAll("\t", "    ");
const gutter = (label: number | string, mark: string) => `${String(label).padStart(6)} ${mark} `;

export function showExcerpt(terminal: Terminal, { line, source, column, length }: Excerpt): void {
  if (!source.trim()) return;
  const widthUpTo = (end: number) => stringWidth(withSpaces(source.slice(0, end)));
  const start = widthUpTo(column - 1);
  const carets = "^".repeat(Math.max(widthUpTo(column - 1 + length) - start, 1));
  terminal.line(styled("dim", gutter(line, "|")), withSpaces(source));
  terminal.line(styled("dim", gutter("", "|")), " ".repeat(start), styled("red", carets));
}

/** A hunk that is not in the file `shown` gets its path above it. */
export function showHunks(terminal: Terminal, hunks: Hunk[], shown: string): void {
  for (const [i, { path, line, removed, added }] of hunks.entries()) {
    if (path !== (hunks[i - 1]?.path ?? shown)) terminal.line(`  ${path}`);
    for (const [j, text] of removed.entries())
      terminal.line(styled("red", gutter(line + j, "-") + withSpaces(text)));
    for (const [j, text] of added.entries())
      terminal.line(styled("green", gutter(line + j, "+") + withSpaces(text)));
  }
}
