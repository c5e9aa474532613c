// In Arcade `overlap` is said of a pair, and in a scene `sensor` of a body. The importer uses this too.

export interface NamedPairs<T> {
  first: readonly T[];
  second: readonly T[];
  isOverlap: boolean;
}

/**
 * A body that is only ever given to `overlap` is a sensor. Where two overlap that each collide with
 * something else, no flag can say so, and that of the second is unknown.
 */
export function sensorsAmong<T, Pairs extends NamedPairs<T>>(
  all: readonly (Pairs & NamedPairs<T>)[],
): Map<T, { isKnown: boolean; because: Pairs }> {
  const solid = new Set(
    all.flatMap(({ first, second, isOverlap }) => (isOverlap ? [] : [...first, ...second])),
  );
  const sensors = new Map<T, { isKnown: boolean; because: Pairs }>();
  for (const because of all.filter(({ isOverlap }) => isOverlap)) {
    const { first, second } = because;
    // A pair that has a collider as well is pushed apart, and so is solid.
    const isOnlyOverlap = (a: T, b: T) =>
      !all.some(
        ({ first: one, second: other, isOverlap }) =>
          !isOverlap &&
          ((one.includes(a) && other.includes(b)) || (one.includes(b) && other.includes(a))),
      );
    for (const body of [...first, ...second])
      if (!solid.has(body) && !sensors.has(body)) sensors.set(body, { isKnown: true, because });
    for (const body of second.filter((each) => solid.has(each)))
      if (first.some((other) => solid.has(other) && isOnlyOverlap(other, body)))
        sensors.set(body, { isKnown: false, because });
  }
  return sensors;
}
