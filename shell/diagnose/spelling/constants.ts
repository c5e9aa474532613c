// How the game's code refers to each bit.
import { trailOf } from "../../import/evaluator/origins.js";
import type { Value } from "../../import/evaluator/values.js";
import type { ReadGame } from "../../import/read-game.js";
import { isMask } from "../../import/report/fields.js";
import { bitsOf, spell } from "../../text/values.js";

/** A mask with more bits than this reads better as a number. */
const MOST_NAMES = 8;

/** `WALL`, `Layer::Wall` or `Kind.wall.rawValue`. */
const REFERENCE = /^[\p{L}_$][\p{L}\d_$]*((\.|::)[\p{L}\d_$]+)*$/u;

const wordsOf = (text: string) => text.split(/([\p{L}\d_$]+)/u);

export class Constants {
  /** By bit: the constant's own name, and a whole reference to it. */
  readonly #names: (string | undefined)[];
  readonly #references: (string | undefined)[] = [];

  constructor({ kinds, physics, text, result }: ReadGame) {
    // Where an editor names the layers, only those that code was seen to use are constants.
    this.#names = physics.project
      ? []
      : (result.scene.categories ?? []).map((name) => name ?? undefined);
    const learn = (value: Value) => {
      const trail = trailOf(value);
      const [only, second] = value.kind === "number" ? (value.names ?? []) : [];
      if (second || !only) return trail.at(-1)?.operands?.forEach(learn);
      const [bit, name] = only;
      this.#names[bit] = name;
      this.#references[bit] ??= trail
        .map(({ span }) => (span ? text.textOf(span) : ""))
        .find((written) => REFERENCE.test(written) && wordsOf(written).includes(name));
    };
    for (const { rows } of kinds)
      for (const { field, source } of rows[0].findings) if (isMask(field)) learn(source);
  }

  /** A reference to the constant for a bit. `beside` is code that refers to another of its family. */
  referenceTo(bit: number, beside?: string): string | undefined {
    const name = this.#names[bit];
    if (!name) return undefined;
    for (const model of [beside, this.#references[bit], ...this.#references]) {
      const words = wordsOf(model ?? "");
      const index = words.findLastIndex((word) => this.#names.includes(word));
      if (index >= 0 && !/[|&~+^,]/.test(model ?? "")) return words.with(index, name).join("");
    }
    return undefined;
  }

  /** Each bit of a mask by its constant, if all have one. */
  referencesTo(mask: number, beside?: string): string[] | undefined {
    const references = bitsOf(mask).map((bit) => this.referenceTo(bit, beside));
    const fits = references.length > 0 && references.length <= MOST_NAMES;
    return fits && references.every(Boolean) ? (references as string[]) : undefined;
  }

  write(field: string, value: unknown): string {
    if (!isMask(field)) return String(value);
    const mask = Number(value);
    return this.referencesTo(mask)?.join(" | ") ?? (mask < 256 ? String(mask) : spell(field, mask));
  }
}
