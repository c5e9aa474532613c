// The text of a game's files, for finding a place in it and describing an edit of that place.
import type { Span } from "../syntax/ir.js";
import { countLeading, type MappedText } from "../syntax/mapped-text.js";
import type { Place } from "../types.js";
import type { Source } from "./reader.js";

/** In `text`, a line ends with `\n`. The patch gives it the file's encoding and line ends. */
export interface TextEdit {
  span: Span;
  text: string;
}

export interface Match {
  at: Place;
  groups: RegExpMatchArray;
  /** Where the match stands, or one of its groups. */
  span(group?: number): Span;
}

export const isSameLine = (one: Place, other: Place): boolean =>
  one.path === other.path && one.line === other.line;

const BRACKET = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[()[\]{}]/g;

const indentOf = (line: string) => /^[ \t]*/.exec(line)?.[0] ?? "";

class FileText {
  readonly starts: number[];
  /** With spaces for its comments. */
  readonly bare: string;
  readonly code: MappedText;

  constructor({ code, format }: Source) {
    this.code = code;
    this.starts = [0, ...Array.from(code.text.matchAll(/\n/g), ({ index }) => index + 1)];
    // The pattern matches strings too, since one may hold what looks like a comment.
    this.bare = code.text.replace(format.comments, (found) =>
      /^["'`]/.test(found) ? found : found.replace(/[^\n]/g, " "),
    );
  }

  rangeOf(first: number, last = first): [start: number, end: number] {
    const { length } = this.code.text;
    return [this.starts[first - 1] ?? length, (this.starts[last] ?? length + 1) - 1];
  }

  lineAt(index: number): number {
    return countLeading(this.starts, (start) => start <= index);
  }

  /** The index of the character that starts at this byte. */
  indexAt(byte: number): number {
    let [low, high] = [0, this.code.text.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.code.spanOf(middle, middle + 1).start < byte) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

export class GameText {
  private readonly sources: Map<string, Source>;
  private readonly files = new Map<string, FileText>();
  private readonly found = new Map<string, Match[]>();

  constructor(sources: Source[]) {
    this.sources = new Map(sources.map((source) => [source.path, source]));
  }

  /** Each match outside comments: in every file, in one, or in some of its lines. */
  search(pattern: RegExp, within?: { path: string; line?: number; lastLine?: number }): Match[] {
    const known = !within && this.found.get(String(pattern));
    if (known) return known;
    const all = new RegExp(pattern, `${pattern.flags.replace(/[dg]/g, "")}dg`);
    const matches = (within ? [within.path] : [...this.sources.keys()]).flatMap((path): Match[] => {
      const file = this.file(path);
      if (!file) return [];
      const [from, to] = within?.line ? file.rangeOf(within.line, within.lastLine) : [0, undefined];
      return Array.from(file.bare.slice(from, to).matchAll(all), (groups) => ({
        at: { path, line: file.lineAt(from + groups.index) },
        groups,
        span(group = 0) {
          const [start, end] = groups.indices?.[group] ?? [groups.index, groups.index];
          return file.code.spanOf(from + start, from + end);
        },
      }));
    });
    if (!within) this.found.set(String(pattern), matches);
    return matches;
  }

  has(pattern: RegExp): boolean {
    return this.search(pattern).length > 0;
  }

  /** The lines from this one to that which closes the brackets that it opens. */
  statementAt({ path, line }: Place): Place & { lastLine: number } {
    const file = this.file(path);
    let [lastLine, depth] = [line, 0];
    for (; file && lastLine < file.starts.length; lastLine++) {
      for (const [mark] of file.bare.slice(...file.rangeOf(lastLine)).matchAll(BRACKET))
        depth += mark.length > 1 ? 0 : "([{".includes(mark) ? 1 : -1;
      if (depth <= 0) break;
    }
    return { path, line, lastLine };
  }

  /** The code of the statement that starts on this line, without comments. */
  codeAt(at: Place): string {
    const file = this.file(at.path);
    return file?.bare.slice(...file.rangeOf(at.line, this.statementAt(at).lastLine)).trim() ?? "";
  }

  /** The code that stands before a span, on its line. */
  before(span: Span): string {
    const place = this.placeOf(span);
    return this.line(place).slice(0, place.column - 1);
  }

  line({ path, line }: Place): string {
    const file = this.file(path);
    return file?.code.text.slice(...file.rangeOf(line)) ?? "";
  }

  textOf({ path, start, end }: Span): string {
    const file = this.file(path);
    return file?.code.text.slice(file.indexAt(start), file.indexAt(end)) ?? "";
  }

  /** Where a span starts. The column counts UTF-16 code units, from 1. */
  placeOf({ path, start }: Span): Place & { column: number } {
    const file = this.file(path);
    const index = file?.indexAt(start) ?? 0;
    const line = file?.lineAt(index) ?? 1;
    return { path, line, column: index - (file?.starts[line - 1] ?? 0) + 1 };
  }

  /** Replaces the first match in a line. No edit if there is none. */
  replace(at: Place, pattern: RegExp, text: string): TextEdit[] {
    const [found] = this.search(pattern, at);
    return found ? [{ span: found.span(), text }] : [];
  }

  /** Moves a line to just above another. */
  move(from: Place, to: Place): TextEdit[] {
    return [...this.insertBefore(to, this.line(from).trim()), ...this.removeLine(from)];
  }

  /** Adds lines below the statement that starts here, with its indentation. */
  insertAfter(at: Place, ...lines: string[]): TextEdit[] {
    const indent = indentOf(this.line(at));
    const end = { ...at, line: this.statementAt(at).lastLine };
    return this.insert(end, 1, lines.map((line) => `\n${indent}${line}`).join(""));
  }

  insertBefore(at: Place, ...lines: string[]): TextEdit[] {
    const indent = indentOf(this.line(at));
    return this.insert(at, 0, lines.map((line) => `${indent}${line}\n`).join(""));
  }

  /** Removes an expression with its semicolon, so that the code around it means what it did. */
  removeStatement(span: Span): TextEdit[] {
    const file = this.file(span.path);
    if (!file) return [];
    const start = file.indexAt(span.start);
    const [, semicolon, lineEnd = ""] =
      /^(\s*;)([ \t]*\n)?/.exec(file.code.text.slice(file.indexAt(span.end))) ?? [];
    if (!semicolon) return [];
    const end = file.indexAt(span.end) + semicolon.length;
    // It may be all that an `if` without braces has.
    if (!/[;{}]$/.test(file.bare.slice(0, start).trimEnd()))
      return [{ span: file.code.spanOf(start, end), text: "{ }" }];
    const indent = this.before(span);
    const range: [number, number] =
      lineEnd && !indent.trim() ? [start - indent.length, end + lineEnd.length] : [start, end];
    return [{ span: file.code.spanOf(...range), text: "" }];
  }

  removeLine({ path, line }: Place): TextEdit[] {
    const file = this.file(path);
    if (!file) return [];
    const [start, end] = file.rangeOf(line);
    return [{ span: file.code.spanOf(start, Math.min(end + 1, file.bare.length)), text: "" }];
  }

  private insert({ path, line }: Place, side: 0 | 1, text: string): TextEdit[] {
    const file = this.file(path);
    if (!file) return [];
    const index = file.rangeOf(line)[side];
    // After the last character, since the line end that follows may be two in the file.
    const start =
      side && index > 0
        ? file.code.spanOf(index - 1, index).end
        : file.code.spanOf(index, index + 1).start;
    return [{ span: { path, start, end: start }, text }];
  }

  private file(path: string): FileText | undefined {
    const source = this.sources.get(path);
    if (source && !this.files.has(path)) this.files.set(path, new FileText(source));
    return this.files.get(path);
  }
}
