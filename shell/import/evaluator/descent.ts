// A class that is declared in a function is a new one at each call. If trying it out calls that
// function again, the new class is not tried, or there would be no end.
import type { TypeDecl } from "../syntax/ir.js";
import type { Obj } from "./values.js";

export class Descent {
  readonly #makers = new Map<Obj, TypeDecl[]>();

  constructor(private readonly pending: Obj[]) {}

  /** Runs `work`, and notes that what it makes comes from trying out `value`. */
  from(value: Obj, work: () => void): void {
    const before = this.pending.length;
    work();
    const makers = [
      ...(this.#makers.get(value) ?? []),
      ...(value.parts ?? []).map(({ type }) => type),
    ];
    if (makers.length > 0)
      for (const made of this.pending.slice(before)) this.#makers.set(made, makers);
  }

  repeats(value: Obj): boolean {
    return !!value.parts?.some(({ type }) => this.#makers.get(value)?.includes(type));
  }
}
