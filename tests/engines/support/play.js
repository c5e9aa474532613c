// A recorder's `play(games)` runs trials on its engine, and resolves to one outcome for each. A game
// is `{ trials, code? }`, where `code` comes from `emit` and the trials name its functions.
import { execFileSync } from "node:child_process";
import { observe } from "./method.js";

/** `play` for an engine that runs in Node. `packages` gives the URL of any that Node cannot find. */
export function playInNode(driver, packages = {}) {
  const urlOf = (name) => packages[name] ?? import.meta.resolve(name);
  return async (games) => {
    const outcomes = [];
    for (const { code = "", trials } of games) {
      const resolved = code.replace(/from "(.+)"/, (_, name) => `from "${urlOf(name)}"`);
      const game = await import(`data:text/javascript,${encodeURIComponent(resolved)}`);
      outcomes.push(...trials.map((trial) => observe(driver, trial, game)));
    }
    return outcomes;
  };
}

/** Skips what is no JSON object, such as the greeting of Chipmunk. */
export const parseLines = (text) => (text.match(/^{.*/gm) ?? []).map((line) => JSON.parse(line));

/** Runs a program that prints an outcome a line, as JSON. */
export function outcomesOf(program, args = [], options = {}) {
  return parseLines(execFileSync(program, args, { encoding: "utf8", ...options }));
}
