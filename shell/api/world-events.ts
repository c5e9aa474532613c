import type { Session } from "./world-session.js";
import type { WorldEvent } from "./world-types.js";

/** The size of the core's `Event`. web/api/world_exports.cpp asserts its layout. */
const EVENT_BYTES = 48;

/**
 * Reads the last step's events straight from the wasm's memory.
 * @internal
 */
export function readEvents(
  session: Session,
  count: number,
  names: ReadonlyMap<number, string>,
): WorldEvent[] {
  const events: WorldEvent[] = [];
  if (count === 0) return events;
  const address = session.invoke("masklab_world_events");
  const view = new DataView(session.memory, address);
  for (let at = 0; at < count * EVENT_BYTES; at += EVENT_BYTES) {
    events.push({
      type: view.getUint8(at) === 0 ? "begin" : "end",
      a: names.get(view.getUint32(at + 4, true)) as string,
      b: names.get(view.getUint32(at + 8, true)) as string,
      step: view.getUint32(at + 12, true),
      point: [view.getFloat64(at + 16, true), view.getFloat64(at + 24, true)],
      normal: [view.getFloat64(at + 32, true), view.getFloat64(at + 40, true)],
    });
  }
  return events;
}

interface Subscription {
  type: WorldEvent["type"];
  listener: (event: WorldEvent) => void;
  active: boolean;
}

/**
 * As in the DOM, an event skips a listener that was added or removed while it was being delivered.
 * @internal
 */
export class Listeners {
  #subscriptions: readonly Subscription[] = [];

  add(type: Subscription["type"], listener: Subscription["listener"]): () => void {
    const subscription = { type, listener, active: true };
    this.#subscriptions = [...this.#subscriptions, subscription];
    return () => {
      subscription.active = false;
      this.#subscriptions = this.#subscriptions.filter(({ active }) => active);
    };
  }

  clear(): void {
    for (const subscription of this.#subscriptions) subscription.active = false;
    this.#subscriptions = [];
  }

  /** One listener's failure must not cost another an event, so the first waits in `thrown`. */
  deliver(event: WorldEvent, thrown: unknown[]): void {
    for (const { type, listener, active } of this.#subscriptions) {
      try {
        if (active && type === event.type) listener(event);
      } catch (error) {
        if (thrown.length === 0) thrown.push(error);
      }
    }
  }
}
