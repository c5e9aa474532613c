// Who listens to which node: by a connection in a scene, by one in code, or by asking it.
import type { Call } from "../../evaluator/machine.js";
import { type Obj, optionsOf, textOf, type Value } from "../../evaluator/values.js";
import type { Collider } from "../../physics/collider.js";
import type { Physics } from "../../physics/physics.js";
import type { Place } from "../../types.js";

export const SIGNAL_WORDS =
  "(?:body|area)_(?:shape_)?(?:entered|exited)|(?:get|has)_(?:overlapping|colliding)_(?:bodies|areas)|overlaps_(?:body|area)";
/** The same, in either language's spelling. */
export const ANY_SIGNAL = new RegExp(
  `(?<!\\w|\\b(?:func|void)\\s+)(${SIGNAL_WORDS.replaceAll("_", "_?")})\\b`,
  "i",
);
const SIGNAL = new RegExp(`^(${SIGNAL_WORDS})$`);

export interface Listener {
  /** Missing if the node cannot be told, and so may be any. */
  node: () => Collider | undefined;
  signal: string;
  at: Place;
  /** For a connection in a scene. */
  method?: string | undefined;
}

const all = new WeakMap<Physics, Listener[]>();

export function listenersOf(physics: Physics): Listener[] {
  const listeners = all.get(physics) ?? [];
  all.set(physics, listeners);
  return listeners;
}

export const isSignal = (name: string): boolean => SIGNAL.test(name);

export function noteSignal(
  object: Value | undefined,
  signal: string,
  at: Place,
  physics: Physics,
): void {
  if (!isSignal(signal)) return;
  for (const option of object ? optionsOf(object) : [undefined])
    listenersOf(physics).push({ node: () => physics.colliderOf(option as Obj), signal, at });
}

export function noteCall(call: Call, physics: Physics): void {
  const { name, receiver, args, scope } = call;
  const signal = /^(connect|yield)$/.test(name)
    ? (args.map(textOf).find((text) => text && isSignal(text)) ?? "")
    : name;
  noteSignal(
    name === "yield" ? args[0] : (receiver ?? scope.self),
    signal,
    scope.place(call),
    physics,
  );
}
