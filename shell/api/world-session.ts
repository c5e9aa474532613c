import type { Argument } from "../wasm/instance.js";
import type { Core } from "./core.js";

/** Frees a world that was dropped without `dispose`, whenever the collector gets to it. */
const abandoned = new FinalizationRegistry<() => void>((free) => free());

function freeing(core: Core, address: number): () => void {
  return () => core.wasm.invoke("masklab_world_dispose", address);
}

/**
 * The wasm's side of one world. Every call goes through here, so none can reach freed memory.
 * @internal
 */
export class Session {
  readonly core: Core;
  #address: number;

  constructor(core: Core, address: number) {
    this.core = core;
    this.#address = address;
    abandoned.register(this, freeing(core, address), this);
  }

  get disposed(): boolean {
    return this.#address === 0;
  }

  checkAlive(): void {
    if (this.disposed) throw this.core.error(["This world was disposed.", "该世界已被释放。"]);
  }

  /** Calls an export that takes and returns plain numbers. */
  invoke(name: string, first = 0, second = 0, third = 0): number {
    this.checkAlive();
    return this.core.wasm.exported(name)(this.#address, first, second, third) >>> 0;
  }

  /** Calls an export that answers with a reply. */
  call<T = void>(name: string, ...args: Argument[]): T {
    this.checkAlive();
    return this.core.call(name, this.#address, ...args);
  }

  /** Read it after each call, since memory may grow. */
  get memory(): ArrayBuffer {
    return this.core.wasm.memory.buffer;
  }

  dispose(): void {
    if (this.disposed) return;
    abandoned.unregister(this);
    this.invoke("masklab_world_dispose");
    this.#address = 0;
  }
}
