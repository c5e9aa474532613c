// Who listens to which node: by a connection in a scene, by one in code, or by asking it.

import type { Call } from "../../evaluator/machine.js";
import { hasForm, type Obj, optionsOf, textOf, type Value } from "../../evaluator/values.js";
import type { Collider } from "../../physics/collider.js";
import { isSameLine } from "../../physics/game-text.js";
import { perGame } from "../../physics/per-game.js";
import type { Physics } from "../../physics/physics.js";
import { type Func, lastName } from "../../syntax/ir.js";
import type { Place } from "../../types.js";
import { usualName } from "./csharp.js";

export const SIGNAL_WORDS =
  "(?:body|area)_(?:shape_)?(?:entered|exited)|(?:get|has)_(?:overlapping|colliding)_(?:bodies|areas)|overlaps_(?:body|area)";
/** The same, in either language's spelling. */
export const ANY_SIGNAL = new RegExp(
  `(?<!\\w|\\b(?:func|void)\\s+)(${SIGNAL_WORDS.replaceAll("_", "_?")})\\b`,
  "i",
);
/** A signal that is named only to be disconnected, asked about or emitted. */
export const IDLE_SIGNAL = new RegExp(
  `(?<=\\b(?:disconnect|is_?connected|emit_?signal)\\(\\s*(?:&?"|[\\w.]*))${ANY_SIGNAL.source}|${ANY_SIGNAL.source}(?=\\s*-=|\\.(?:disconnect|is_connected|emit)\\b)`,
  "i",
);
const SIGNAL = new RegExp(`^(${SIGNAL_WORDS})$`);

export interface Listener {
  /** Missing if the node cannot be told, and so may be any. */
  node: () => Collider | undefined;
  signal: string;
  at: Place;
  /** For a connection that names its method. */
  method?: string | undefined;
  /** What it calls, as far as that is known. */
  handlers?: () => Func[];
  /** How many arguments it adds to the signal's own, if that is known. */
  extraArguments?: number | undefined;
  /** The string that names the signal, if that is not the engine's spelling. */
  misspelt?: string | undefined;
  /** The function that it is in, if nothing was seen to call that. */
  entrance?: string | undefined;
}

export const listenersOf = perGame((): Listener[] => []);

export const isSignal = (name: string): boolean => SIGNAL.test(name);

export const funcsIn = (value: Value | undefined): Func[] =>
  hasForm(value, "function") ? (value.closures ?? []).map(({ func }) => func) : [];

export function noteSignal(
  object: Value | undefined,
  signal: string,
  at: Place,
  physics: Physics,
  details?: Partial<Listener>,
): void {
  if (!isSignal(signal)) return;
  const { entryPoint } = physics.machine;
  const entrance = entryPoint.kind === "other" ? entryPoint.name : undefined;
  for (const option of object ? optionsOf(object) : [undefined])
    listenersOf(physics).push({
      node: () => physics.colliderOf(option as Obj),
      signal,
      at,
      entrance,
      ...details,
    });
}

function noteConnect(call: Call, physics: Physics): void {
  const { receiver, args, scope } = call;
  const [at, written] = [scope.place(call), textOf(args[0])];
  if (written === undefined) {
    // `signal.connect(handler)`: the signal was noted when it was read.
    const last = listenersOf(physics).at(-1);
    const isThisOne = hasForm(receiver, "unknown") && lastName(receiver.path) === last?.signal;
    if (last && isThisOne && isSameLine(last.at, at))
      Object.assign(last, { handlers: () => funcsIn(args[0]), extraArguments: 0 });
    return;
  }
  const [, target, named, binds] = args;
  const method = textOf(named);
  const handler = method && target?.kind === "object" ? target.find(method)?.value : target;
  noteSignal(receiver ?? scope.self, usualName(written), at, physics, {
    method,
    handlers: () => funcsIn(handler),
    extraArguments: binds ? undefined : 0,
    misspelt: isSignal(written) ? undefined : written,
  });
}

export function noteCall(call: Call, physics: Physics): void {
  const { name, receiver, args, scope } = call;
  const at = scope.place(call);
  if (name === "connect") noteConnect(call, physics);
  else if (name === "yield") noteSignal(args[0], textOf(args[1]) ?? "", at, physics);
  else noteSignal(receiver ?? scope.self, name, at, physics);
}
