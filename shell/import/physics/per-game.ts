import type { Physics } from "./physics.js";

/** Gives each game that is read its own `T`, made at the first use. */
export function perGame<T>(make: (physics: Physics) => T): (physics: Physics) => T {
  const made = new WeakMap<Physics, T>();
  return (physics) => {
    if (!made.has(physics)) made.set(physics, make(physics));
    return made.get(physics) as T;
  };
}
