import type { QueryInput } from "./types.js";
import type { Session } from "./world-session.js";
import type { RayHit } from "./world-types.js";

/** The size of the core's `RayHit`. web/api/world_exports.cpp asserts its layout. */
const HIT_BYTES = 48;

function isPoint(value: unknown): value is [number, number] {
  if (!Array.isArray(value) || value.length !== 2) return false;
  return Number.isFinite(value[0]) && Number.isFinite(value[1]);
}

/**
 * A game casts many rays with one filter, so the core reads a filter only when it changes, and the
 * ends cross as numbers.
 * @internal
 */
export class Rays {
  readonly #session: Session;
  readonly #names: ReadonlyMap<number, string>;
  #lastQuery = "";

  constructor(session: Session, names: ReadonlyMap<number, string>) {
    this.#session = session;
    this.#names = names;
  }

  cast(query: string | Partial<QueryInput>): RayHit[] {
    const session = this.#session;
    if (typeof query === "string") {
      session.call("masklab_world_cast_named", session.core.string(query, "query"));
      return this.#readHits();
    }
    const { from, to, ...filter } = query ?? {};
    if (isPoint(from) && isPoint(to)) {
      this.#setQuery(filter);
      session.call("masklab_world_cast_along", ...from, ...to);
    } else {
      this.#setQuery(query);
      session.call("masklab_world_cast");
    }
    return this.#readHits();
  }

  #setQuery(query: unknown): void {
    const text = this.#session.core.json(query);
    if (text === this.#lastQuery) return;
    this.#session.call("masklab_world_set_query", text);
    this.#lastQuery = text;
  }

  #readHits(): RayHit[] {
    const count = this.#session.invoke("masklab_world_hit_count");
    const view = new DataView(this.#session.memory, this.#session.invoke("masklab_world_hits"));
    const number = (offset: number) => view.getFloat64(offset, true);
    const hits: RayHit[] = [];
    for (let at = 0; at < count * HIT_BYTES; at += HIT_BYTES) {
      hits.push({
        body: this.#names.get(view.getUint32(at, true)) as string,
        point: [number(at + 8), number(at + 16)],
        normal: [number(at + 24), number(at + 32)],
        fraction: number(at + 40),
      });
    }
    return hits;
  }
}
