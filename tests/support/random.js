// Seeded random numbers, bodies and scenes.

export class Random {
  #state;
  constructor(seed) {
    this.#state = seed;
  }
  /** From 0 up to 1. */
  next() {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return this.#state / 2 ** 32;
  }
  below(limit) {
    return Math.floor(this.next() * limit);
  }
  pick(items) {
    return items[this.below(items.length)];
  }
  /** From three low bits and the engine's highest, so that matches and misses are both common. */
  mask(bits = 32) {
    return this.below(8) + (this.below(4) === 0 ? 2 ** (bits - 1) : 0);
  }

  /** Sets about three in four of the engine's fields. */
  body({ id, fields, bits }, name) {
    const types = ["dynamic", "dynamic", "dynamic", "static"];
    if (id !== "matter") types.push(id.startsWith("godot") ? "character" : "kinematic");
    const draw = {
      type: () => this.pick(types),
      group: () => this.pick([0, 0, 0, 1, 1, -1, -1, 2]),
      sensor: () => this.below(4) === 0,
      events: () => this.below(3) > 0,
      allTypes: () => this.below(3) === 0,
      sensorEvents: () => this.below(3) > 0,
      monitorable: () => this.below(4) > 0,
      enabled: () => this.below(8) > 0,
      priority: () => this.below(3) - 1,
    };
    const chosen = fields.filter(() => this.below(4) > 0);
    const values = chosen.map((field) => [field, draw[field]?.() ?? this.mask(bits)]);
    return { name, ...Object.fromEntries(values) };
  }

  scene(engine, count) {
    const bodies = Array.from({ length: count }, (_, index) =>
      this.body(engine, `thing${"ABCDEFGHIJKL"[index]}`),
    );
    return { engine: engine.id, bodies };
  }
}

/** `SEED=7 npm test` tries other cases than the usual ones. */
export const SEED = Number(process.env.SEED ?? 1);

/** Wishes for just what each pair of a matrix does, where `true` can say it. */
export function wishesOf(matrix) {
  return matrix.map(({ a, b, aAffected, bAffected, notifies }) => ({
    a,
    b,
    collide: aAffected || bAffected,
    notify: notifies,
  }));
}
