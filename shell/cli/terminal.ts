// All output passes through here, so that no name from a file can send the terminal a command.
import stringWidth from "string-width";

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };

export type Style = keyof typeof STYLES;
export type Span = string | { text: string; style: Style };
export type Cell = Span | Span[];

export function styled(style: Style, text: string): Span {
  return { text, style };
}

/** Control characters, line separators, and the marks that reorder text. */
const UNSAFE = /[\p{Cc}\u061C\u200E\u200F\u2028-\u202E\u2066-\u2069]/gu;
const GAP = "  ";
const PIPE_COLUMNS = 120;
const ROWS_PER_WRITE = 1000;

export class Terminal {
  readonly #stream: NodeJS.WriteStream;
  readonly #coloured: boolean;

  constructor(stream: NodeJS.WriteStream) {
    const { NO_COLOR, TERM } = process.env;
    this.#stream = stream;
    this.#coloured = this.isInteractive && !NO_COLOR && TERM !== "dumb";
  }

  get isInteractive(): boolean {
    return this.#stream.isTTY === true;
  }

  line(...spans: Span[]): void {
    this.#stream.write(`${this.#render(spans)}\n`);
  }

  /** Lines up the columns, whichever script the cells are in. */
  table(rows: Cell[][], indent = ""): void {
    const widths = columnWidths(rows);
    const layOut = (row: Cell[]) => {
      const cells = row.map((cell, i) => this.#render(cell) + pad(cell, widths[i] ?? 0));
      return `${(indent + cells.join(GAP)).trimEnd()}\n`;
    };
    for (let at = 0; at < rows.length; at += ROWS_PER_WRITE) {
      const some = rows.slice(at, at + ROWS_PER_WRITE);
      this.#stream.write(some.map(layOut).join(""));
    }
  }

  fits(rows: Cell[][]): boolean {
    const width = columnWidths(rows).reduce((sum, next) => sum + GAP.length + next, -GAP.length);
    return width <= (this.#stream.columns || PIPE_COLUMNS);
  }

  json(value: unknown): void {
    this.#stream.write(`${escapeAllButLayout(JSON.stringify(value, null, 2))}\n`);
  }

  /** A scene or source code. A pipe gets it exactly as it is. */
  document(text: string): void {
    const shown = this.isInteractive ? escapeAllButLayout(text.replaceAll("\r\n", "\n")) : text;
    this.#stream.write(shown.endsWith("\n") ? shown : `${shown}\n`);
  }

  /** A passing line that the next one replaces, on a terminal only. An empty one clears it. */
  progress(text: string): void {
    if (this.isInteractive) this.#stream.write(`\r\x1b[K${escapeAll(text)}`);
  }

  #render(cell: Cell): string {
    if (Array.isArray(cell)) return cell.map((span) => this.#render(span)).join("");
    if (typeof cell === "string") return escapeAll(cell);
    const text = escapeAll(cell.text);
    return this.#coloured ? `\x1b[${STYLES[cell.style]}m${text}\x1b[0m` : text;
  }
}

function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

function escapeAll(text: string): string {
  return text.replace(UNSAFE, escapeCharacter);
}

function escapeAllButLayout(text: string): string {
  return text.replace(UNSAFE, (found) => ("\n\t".includes(found) ? found : escapeCharacter(found)));
}

/** Measuring is slow, and a large matrix repeats a few texts very often. */
const measured = new Map<string, number>();

function widthOf(cell: Cell): number {
  if (Array.isArray(cell)) return cell.reduce((sum, span) => sum + widthOf(span), 0);
  const text = typeof cell === "string" ? cell : cell.text;
  const width = measured.get(text) ?? stringWidth(escapeAll(text));
  measured.set(text, width);
  return width;
}

function pad(cell: Cell, width: number): string {
  return " ".repeat(width - widthOf(cell));
}

function columnWidths(rows: Cell[][]): number[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [i, cell] of row.entries()) widths[i] = Math.max(widths[i] ?? 0, widthOf(cell));
  }
  return widths;
}
