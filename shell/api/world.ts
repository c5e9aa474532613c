import type { Core } from "./core.js";
import type { BodyInput, QueryInput } from "./types.js";
import { BodyHandle } from "./world-body.js";
import { Listeners, readEvents } from "./world-events.js";
import { Rays } from "./world-rays.js";
import { Session } from "./world-session.js";
import type {
  RayHit,
  Touch,
  World,
  WorldBody,
  WorldEvent,
  WorldOptions,
  WorldsApi,
} from "./world-types.js";

/** More than four simulated hours. A larger count is surely a mistake, and would seem to hang. */
const MOST_STEPS = 1_000_000;
const STALLED = -1 >>> 0;

/** Bodies with consecutive ids. */
interface Added {
  first: number;
  names: string[];
}

class RunningWorld implements World {
  readonly #session: Session;
  readonly #rays: Rays;
  readonly #listeners = new Listeners();
  readonly #handles = new Map<string, BodyHandle>();
  #list: readonly WorldBody[] | undefined;
  /** A removed body keeps its name here until the next step has ended its notifications. */
  readonly #names = new Map<number, string>();
  readonly #removed: number[] = [];
  /** Holds more than the current call's only if the last one stalled, and so returned nothing. */
  #events: WorldEvent[] = [];
  #stepping = false;

  declare [Symbol.dispose]: () => void;

  static {
    const key = Symbol.dispose ?? Symbol.for("Symbol.dispose"); // What compilers fall back on.
    Object.assign(RunningWorld.prototype, { [key]: RunningWorld.prototype.dispose });
  }

  constructor(session: Session, bodies: Added) {
    this.#session = session;
    this.#rays = new Rays(session, this.#names);
    this.#register(bodies);
  }

  step(steps = 1): WorldEvent[] {
    this.#checkMayStep(steps);
    const thrown: unknown[] = [];
    this.#stepping = true;
    try {
      for (let done = 0; done < steps && !this.#session.disposed; done++) {
        for (const event of this.#stepOnce()) {
          this.#events.push(event);
          this.#listeners.deliver(event, thrown);
        }
      }
    } finally {
      this.#stepping = false;
    }
    const events = this.#events;
    this.#events = [];
    if (thrown.length > 0) throw thrown[0];
    return events;
  }

  on(type: WorldEvent["type"], listener: (event: WorldEvent) => void): () => void {
    const { core } = this.#session;
    this.#session.checkAlive();
    if (type !== "begin" && type !== "end") {
      throw core.error(['Expected "begin" or "end".', '应为 "begin" 或 "end"。'], "type");
    }
    if (typeof listener !== "function") {
      throw core.wrongType(["a function", "函数"], listener, "listener");
    }
    return this.#listeners.add(type, listener);
  }

  body(name: string): BodyHandle {
    if (this.has(name)) return this.#handles.get(name) as BodyHandle;
    // The core's error suggests the nearest name.
    const id = this.#session.call<number>(
      "masklab_world_find",
      this.#session.core.string(name, "name"),
    );
    return this.body(this.#names.get(id) as string);
  }

  has(name: string): boolean {
    this.#session.checkAlive();
    return this.#handles.has(this.#session.core.string(name, "name"));
  }

  get bodies(): readonly WorldBody[] {
    this.#session.checkAlive();
    this.#list ??= Object.freeze([...this.#handles.values()]);
    return this.#list;
  }

  cast(query: string | Partial<QueryInput>): RayHit[] {
    return this.#rays.cast(query);
  }

  add(body: BodyInput): WorldBody {
    const added = this.#session.call<Added>("masklab_world_add", this.#session.core.json(body));
    this.#register(added);
    return this.body(added.names[0] as string);
  }

  remove(body: string | WorldBody): void {
    const handle = body instanceof BodyHandle ? body : this.body(body as string);
    const id = BodyHandle.remove(handle, this.#session);
    this.#handles.delete(this.#names.get(id) as string);
    this.#removed.push(id);
    this.#list = undefined;
  }

  transforms(): Float32Array {
    const address = this.#session.invoke("masklab_world_transforms");
    return new Float32Array(this.#session.memory, address, 3 * this.#handles.size).slice();
  }

  touches(): Touch[] {
    return this.#session.call("masklab_world_touches");
  }

  get arena(): World["arena"] {
    return this.#session.call("masklab_world_arena");
  }

  get stepCount(): number {
    return this.#session.invoke("masklab_world_step_count");
  }

  get atRest(): boolean {
    return this.#session.invoke("masklab_world_at_rest") !== 0;
  }

  hash(): string {
    return this.#session.call("masklab_world_hash");
  }

  dispose(): void {
    this.#session.dispose();
    this.#listeners.clear();
  }

  #register({ first, names }: Added): void {
    for (const [index, name] of names.entries()) {
      this.#names.set(first + index, name);
      this.#handles.set(name, new BodyHandle(this.#session, first + index, name));
    }
    this.#list = undefined;
  }

  #checkMayStep(steps: number): void {
    const { core } = this.#session;
    this.#session.checkAlive();
    if (!Number.isInteger(steps) || steps < 0 || steps > MOST_STEPS) {
      const range = [
        `a whole number from 0 to ${MOST_STEPS}`,
        ` 0 到 ${MOST_STEPS} 的整数`,
      ] as const;
      throw core.wrongType(range, steps, "steps");
    }
    if (this.#stepping) {
      throw core.error(["A listener cannot step its own world.", "监听器不能推进它所在的世界。"]);
    }
  }

  #stepOnce(): WorldEvent[] {
    const count = this.#session.invoke("masklab_world_step");
    if (count === STALLED) this.#session.call("masklab_world_stalled");
    const events = readEvents(this.#session, count, this.#names);
    for (const id of this.#removed) this.#names.delete(id);
    this.#removed.length = 0;
    return events;
  }
}

function sleepOf(core: Core, options: WorldOptions | undefined): boolean {
  if (options !== undefined && (typeof options !== "object" || options === null)) {
    throw core.wrongType(["an object", "对象"], options, "options");
  }
  const { sleep = true } = options ?? {};
  if (typeof sleep === "boolean") return sleep;
  throw core.wrongType(["true or false", " true 或 false"], sleep, "options.sleep");
}

/** @internal */
export function worldsApi(core: Core): WorldsApi {
  return {
    createWorld(scene, options) {
      type Created = Added & { address: number };
      const sleep = sleepOf(core, options);
      const created = core.callWithScene<Created>("masklab_world_create", scene, sleep);
      return new RunningWorld(new Session(core, created.address), created);
    },
  };
}
