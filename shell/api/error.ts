export interface ErrorPlace {
  path?: string | undefined;
  line?: number | undefined;
  column?: number | undefined;
}

const BRAND = Symbol.for("masklab.error");

/** Bad input or a wrong call. Nothing was changed, and the instance goes on working. */
export class MaskLabError extends Error {
  override readonly name = "MaskLabError";
  /** What is wrong. `message` is the same with the place before it. */
  readonly reason: string;
  /** Such as `bodies[2].collision`. Empty if the whole input is meant. */
  readonly path: string;
  /** From 1, and only if the input was text. */
  declare readonly line?: number;
  /** From 1, in code points. */
  declare readonly column?: number;

  constructor(reason: string, { path = "", line, column }: ErrorPlace = {}) {
    const position = line === undefined ? "" : `${line}:${column ?? 1}`;
    super([position, path, reason].filter(Boolean).join(": "));
    this.reason = reason;
    this.path = path;
    if (line !== undefined) Object.assign(this, { line, column });
    Object.defineProperty(this, BRAND, { value: true });
  }

  // The API, the element and the importer each bundle a copy of this class.
  static override [Symbol.hasInstance](value: unknown): value is MaskLabError {
    return typeof value === "object" && value !== null && BRAND in value;
  }
}
