// Starts the objects that an entry point has made, and those that they make in turn. One that makes
// more of its own class, as a rope's segment does, is a recursion, and is followed as far as one is.
import { start } from "./objects.js";
import type { Scope } from "./scope.js";
import type { Obj } from "./values.js";

/** In one entry point, the objects made by starting those that descend from one of their own class. */
const MOST_REPEATS = 200;

export function startPending(scope: Scope, line: number): void {
  const { machine } = scope;
  const { pendingInit } = machine;
  const makersOf = new Map<Obj, Obj[]>();
  let repeats = 0;
  for (let next = pendingInit.shift(); next; next = pendingInit.shift()) {
    const [klass] = next.protos;
    const makers = makersOf.get(next) ?? [];
    const kin = makers.filter(({ protos }) => protos[0] === klass);
    const guesses = kin.filter(({ isMadeOnOnePath }) => isMadeOnOnePath);
    const isEndless = kin.length > 0 && repeats >= MOST_REPEATS;
    if (isEndless || (next.isMadeOnOnePath && guesses.length > 1)) {
      const [part] = klass?.parts ?? [];
      const reason = (part?.scope ?? scope).reason("tooLong", next.path, part?.type ?? { line });
      machine.host.forget(next, reason);
      if (isEndless) machine.noteGap(reason);
      continue;
    }
    const waiting = pendingInit.length;
    start(next, machine);
    if (kin.length > 0) repeats += pendingInit.length - waiting;
    for (const made of pendingInit.slice(waiting)) makersOf.set(made, [...makers, next]);
  }
}
