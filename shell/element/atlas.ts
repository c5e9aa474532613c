// Words drawn once in the system's fonts, for WebGL to copy. web/ui/kit/typeface.h asks for them.

export const SANS =
  'system-ui, -apple-system, "Segoe UI", Roboto, "PingFang SC", "Microsoft YaHei", sans-serif';
export const MONO = 'ui-monospace, "SF Mono", "Cascadia Mono", Menlo, Consolas, monospace';

/** Weight, size and family, in the order of `Font`. */
const FONTS = [
  [500, 9, SANS],
  [400, 12, SANS],
  [600, 12, SANS],
  [400, 14, SANS],
  [600, 14, SANS],
  [650, 17, SANS],
  [400, 13, MONO],
] as const;

/** Shapes take their colour from this white square at the top left. */
const WHITE = 3;
const LARGEST = 4096;
/** The baseline lies this far below the middle of a line, in ems. */
const BASELINE = 0.35;

export class Atlas {
  /** Rises when the atlas starts over, and with every word. */
  generation = 0;
  words = 0;
  /** The top of the row being filled. Nothing above it changes within a generation. */
  rowTop = 0;
  rowBottom = 0;
  size = 1024;

  readonly #onEmptied: () => void;
  readonly #canvas = document.createElement("canvas");
  readonly #pen = this.#canvas.getContext("2d", {
    willReadFrequently: true,
  }) as CanvasRenderingContext2D;
  #x = 0;
  #pixelRatio = 0;
  #overflowed = false;

  constructor(onEmptied: () => void) {
    this.#onEmptied = onEmptied;
    // Han characters have regional forms, and the Chinese that we speak is Simplified.
    this.#canvas.lang = "zh-CN";
  }

  /** Runs `layOut`, which adds words. If they do not fit, runs it again on an empty atlas. */
  hold<T>(pixelRatio: number, layOut: (again: boolean) => T): T {
    if (pixelRatio !== this.#pixelRatio) this.#empty(pixelRatio);
    let result = layOut(false);
    for (let grow = false; this.#overflowed && !(grow && this.size === LARGEST); grow = true) {
      if (grow) this.size *= 2;
      this.#empty(pixelRatio);
      result = layOut(true);
    }
    return result;
  }

  /** Draws a run of text, and returns the fields of its `Sprite`. */
  add(run: string, font: number): number[] {
    const [weight, points, family] = FONTS[font] ?? FONTS[0];
    const em = points * this.#pixelRatio;
    this.#pen.font = `${weight} ${em}px ${family}`;
    // Each run starts on a whole pixel, and a fraction here would make the gaps uneven.
    const advance = Math.round(this.#pen.measureText(run).width + (run === " " ? 0.3 : 0));
    const padding = Math.ceil(em / 6);
    const width = advance + 2 * padding;
    const height = 2 * Math.ceil(em * 0.8);
    if (this.#x + width > this.size) [this.#x, this.rowTop] = [0, this.rowBottom];
    if (this.rowTop + height > this.size) {
      this.#overflowed = true;
      return [advance / this.#pixelRatio, 0, 0, 0, 0, 0, 0];
    }

    const [x, y] = [this.#x, this.rowTop];
    this.#pen.fillText(run, x + padding, y + height / 2 + Math.round(em * BASELINE));
    this.#x += width;
    this.rowBottom = Math.max(this.rowBottom, y + height);
    this.words++;
    const isEmoji = /\p{Emoji_Presentation}|\uFE0F/u.test(run);
    return [advance / this.#pixelRatio, x, y, width, height, padding, Number(isEmoji)];
  }

  rowsFrom(top: number): ImageData {
    return this.#pen.getImageData(0, top, this.size, Math.max(this.rowBottom - top, 1));
  }

  #empty(pixelRatio: number): void {
    if (pixelRatio > 1.25) this.size = Math.max(this.size, 2048);
    this.#pixelRatio = pixelRatio;
    this.#canvas.width = this.#canvas.height = this.size;
    this.#pen.fillStyle = "#fff";
    this.#pen.fillRect(0, 0, WHITE, WHITE);
    [this.#x, this.rowTop, this.rowBottom] = [WHITE + 1, 0, WHITE];
    this.#overflowed = false;
    this.generation++;
    this.#onEmptied();
  }
}
