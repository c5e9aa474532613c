// Text is changed before it is parsed: line ends, a page's markup, macros. This keeps the way back.
import type { Span } from "./ir.js";

/** Puts `text` in the place of a range of characters. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** A global pattern, and its replacement, in which `$1` to `$9` stand for its groups. */
export type Rewrite = readonly [pattern: RegExp, replacement: string];

/** The number of leading items that pass `test`, in a list where those come first. */
export function countLeading<T>(items: readonly T[], test: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(items[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** An edit without the characters at either end that it leaves as they are. */
function narrowed(start: number, old: string, text: string): Edit {
  const shorter = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === text[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return {
    start: start + head,
    end: start + old.length - tail,
    text: text.slice(head, text.length - tail),
  };
}

export class MappedText {
  constructor(
    readonly text: string,
    /** Where a range of `text` stands in the file. Text that was put in stands for all it replaced. */
    readonly spanOf: (start: number, end: number) => Span,
  ) {}

  /** The edits are in order, and do not overlap. */
  edited(edits: readonly Edit[]): MappedText {
    if (edits.length === 0) return this;
    let [text, done] = ["", 0];
    const moves = edits.map(({ start, end, text: put }) => {
      text += this.text.slice(done, start) + put;
      done = end;
      return { start, end, newStart: text.length - put.length, newEnd: text.length };
    });
    const { spanOf } = this;
    // Most ranges lie near the one before, so the last answer is tried before a search.
    let latest = 0;
    const lastFrom = (offset: number) => {
      const isSame =
        (latest < 0 || (moves[latest] as { newStart: number }).newStart <= offset) &&
        offset < (moves[latest + 1]?.newStart ?? Infinity);
      if (!isSame) latest = countLeading(moves, ({ newStart }) => newStart <= offset) - 1;
      return latest < 0 ? undefined : moves[latest];
    };
    return new MappedText(text + this.text.slice(done), (start, end) => {
      const first = lastFrom(start);
      const last = lastFrom(end - 1);
      const from = !first
        ? start
        : start < first.newEnd
          ? first.start
          : first.end + start - first.newEnd;
      const to = last ? last.end + Math.max(end - last.newEnd, 0) : end;
      return spanOf(from, Math.max(from, to));
    });
  }

  /** `pattern` is global. */
  replaced(pattern: RegExp, replacement: (match: RegExpMatchArray) => string): MappedText {
    return this.edited(
      Array.from(this.text.matchAll(pattern), (match) =>
        narrowed(match.index, match[0], replacement(match)),
      ),
    );
  }

  /** Every line stays where it is. */
  rewritten(rewrites: readonly Rewrite[]): MappedText {
    return rewrites.reduce<MappedText>(
      (source, [pattern, replacement]) =>
        source.replaced(pattern, (match) => {
          const text = replacement.replace(/\$(\d)/g, (_, n) =>
            (match[n] ?? "").replaceAll("\n", " "),
          );
          return text + "\n".repeat(match[0].split("\n").length - 1);
        }),
      this,
    );
  }

  slice(start: number, end: number): MappedText {
    const { spanOf } = this;
    return new MappedText(this.text.slice(start, end), (from, to) =>
      spanOf(start + from, start + to),
    );
  }

  trimmed(): MappedText {
    const start = this.text.length - this.text.trimStart().length;
    return this.slice(start, start + this.text.trim().length);
  }

  wrapped(before: string, after: string): MappedText {
    const end = this.text.length;
    return this.edited([
      { start: 0, end: 0, text: before },
      { start: end, end, text: after },
    ]);
  }
}
