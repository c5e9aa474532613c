// What a game's callbacks give back, read off their code.
import { type Expr, type Func, walk } from "../syntax/ir.js";
import type { Place } from "../types.js";
import type { Game } from "./wiring.js";

export interface Handler {
  func: Func;
  path: string;
}

const cache = new WeakMap<Game["physics"], Handler[]>();

export function functionsOf({ physics }: Pick<Game, "physics">): Handler[] {
  const all = cache.get(physics) ?? [];
  for (const { unit } of cache.has(physics) ? [] : physics.machine.program.files.values()) {
    walk(unit.body, (node) => {
      if ((node.kind === "func" || node.kind === "function") && !node.func.prototype)
        all.push({ func: node.func, path: unit.path });
      return true;
    });
  }
  cache.set(physics, all);
  return all;
}

/** The function that a statement hands over: one written there, or the only one that it names. */
export function handlerIn(game: Game, at: Place, code: string): Handler | undefined {
  const all = functionsOf(game);
  const words: string[] = code.match(/\w+/g) ?? [];
  const named = all.filter(
    ({ func }) => func.name && words.includes(func.name) && func.role !== "constructor",
  );
  const near = named.length > 1 ? named.filter(({ path }) => path === at.path) : named;
  return (
    all.find(({ func, path }) => path === at.path && func.line === at.line) ??
    (near.length === 1 ? near[0] : undefined)
  );
}

/** What each `return` of a function itself gives. */
export function returnsOf({ body }: Func): { line: number; value?: Expr | undefined }[] {
  const found: ReturnType<typeof returnsOf> = [];
  walk(body, (node) => {
    if (node.kind === "return") found.push(node);
    return node.kind !== "func" && node.kind !== "function";
  });
  return found;
}

/** Whether a handler accepts every contact, none, or some. One that returns nothing gives `otherwise`. */
export function acceptance(func: Func, otherwise: boolean): "always" | "never" | "sometimes" {
  const answers = returnsOf(func).map(({ value }) =>
    !value || value.kind === "nil" ? otherwise : value.kind === "boolean" ? value.value : undefined,
  );
  if (answers.length === 0) answers.push(otherwise);
  return answers.every((answer) => answer === true)
    ? "always"
    : answers.every((answer) => answer === false)
      ? "never"
      : "sometimes";
}
