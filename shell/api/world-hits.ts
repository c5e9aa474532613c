import type { Session } from "./world-session.js";
import type { RayHit } from "./world-types.js";

/** The size of the core's `RayHit`. web/api/world_exports.cpp asserts its layout. */
const HIT_BYTES = 48;

/**
 * Reads the last cast's hits straight from the wasm's memory.
 * @internal
 */
export function readHits(session: Session, names: ReadonlyMap<number, string>): RayHit[] {
  const length = session.invoke("masklab_world_hit_count");
  const view = new DataView(session.memory, session.invoke("masklab_world_hits"));
  return Array.from({ length }, (_, index) => {
    const number = (offset: number) => view.getFloat64(index * HIT_BYTES + offset, true);
    return {
      body: names.get(view.getUint32(index * HIT_BYTES, true)) as string,
      point: [number(8), number(16)],
      normal: [number(24), number(32)],
      fraction: number(40),
    };
  });
}
