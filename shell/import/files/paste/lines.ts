// A paste as lines, and the marks that a page puts before each line of code.
import type { Edit } from "../../syntax/mapped-text.js";

/** A line, and the part of it that is still taken for code. */
export class Line {
  start = 0;
  end: number;

  constructor(
    readonly whole: string,
    /** Of its first character in the paste. */
    readonly offset: number,
    readonly number: number,
  ) {
    this.end = whole.length;
  }

  get text(): string {
    return this.whole.slice(this.start, this.end);
  }

  get isBlank(): boolean {
    return this.text.trim() === "";
  }

  /** Cuts off the start that `pattern` matches, and says whether there was one. */
  cut(pattern: RegExp): boolean {
    const found = pattern.exec(this.text);
    this.start += found?.[0].length ?? 0;
    return found !== null;
  }

  /** Ends this line at `index`, and gives what follows the next `length` characters. */
  splitAt(index: number, length: number): Line {
    const rest = new Line(this.whole, this.offset, this.number);
    rest.start = Math.min(this.start + index + length, this.end);
    this.end = this.start + index;
    return rest;
  }

  clear(): void {
    this.start = this.end;
  }
}

export function linesOf(text: string): Line[] {
  let offset = 0;
  return text.split("\n").map((whole, index) => {
    offset += whole.length + 1;
    return new Line(whole, offset - whole.length - 1, index + 1);
  });
}

/** The edits that leave nothing of `text` but these lines and the line ends. */
export function cutsAround(lines: Line[], text: string): Edit[] {
  const edits: Edit[] = [];
  let start = 0;
  const cutTo = (end: number) =>
    edits.push({ start, end, text: text.slice(start, end).replace(/[^\n]+/g, "") });
  for (const line of lines) {
    cutTo(line.offset + line.start);
    start = line.offset + line.end;
  }
  cutTo(text.length);
  return edits.filter((edit) => edit.end - edit.start > edit.text.length);
}

/** `12 `, `12.`, `12:`, `12 |`, `L12`, or grep's `Hero.cpp:12:`. */
const LINE_NUMBER =
  /^[ \t]*(?:[\w./\\-]+\.\w+[:-]|L)?(\d+)(?:[.:)-](?!\d)|[ \t]*[|│](?!\|)|(?=\s|$|[a-zA-Z_{}/#@]))/;

/** After one of these, numbers that count up are keys, cases or items. */
const OPENS_A_LIST = /[{[(,|+=]\s*$|^\s*(match|switch)\b/;

/** A number is a line number if the next or the last line that has one counts on from it. */
export function cutLineNumbers(lines: Line[]): void {
  let run: [line: Line, mark: string][] = [];
  let expected = Number.NaN;
  let previous = "";
  let inList = false;
  const finish = () => {
    if (run.length > 1) cutRun(run);
    run = [];
  };
  for (const line of lines) {
    if (line.isBlank) continue;
    const [mark, digits] = LINE_NUMBER.exec(line.text) ?? [];
    if (mark === undefined) {
      if (OPENS_A_LIST.test(line.text)) inList = true;
      else if (!/^\s/.test(line.text) && !LINE_NUMBER.test(previous)) inList = false;
    } else if (!inList || digits === line.text.trim()) {
      const step = Number(digits) - expected;
      if (!(step >= 0 && (step < 3 || /\D[:-]\d+[:-]$/.test(mark)))) finish();
      run.push([line, mark]);
      expected = Number(digits) + 1;
    }
    previous = line.text;
  }
  finish();
}

/** Keeps the code's indentation, where short numbers are padded on their right too. */
function cutRun(run: [line: Line, mark: string][]): void {
  const widest = run.reduce((width, [, mark]) => Math.max(width, mark.length), 0);
  const isPadded = run.every(([{ text }, mark]) => {
    const padding = text.slice(mark.length, widest + 1);
    return mark.length === widest || /^ *$/.test(padding);
  });
  for (const [line, mark] of run) {
    line.start = Math.min(line.end, line.start + (isPadded ? widest : mark.length));
    line.cut(/^[ \t]/);
  }
}

/** Takes away the indentation that all the lines share. */
export function dedent(lines: Line[]): void {
  const filled = lines.filter(({ isBlank }) => !isBlank);
  const shared = filled.reduce((least, { text }) => Math.min(least, text.search(/\S/)), Infinity);
  for (const line of filled) line.start += shared;
}
