// Runs one of our wasm files, which come with no glue. web/api/abi/buffer.h is the other side.

type Export = (...args: number[]) => number;

export type Argument = string | number | boolean;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Wasm {
  readonly memory: WebAssembly.Memory;
  readonly #exports: WebAssembly.Exports;

  /** Imports that the C library asks for and `imports` leaves out are filled in. */
  static async instantiate(module: WebAssembly.Module, imports: WebAssembly.Imports = {}) {
    const all: WebAssembly.Imports = {};
    for (const { module: from, name } of WebAssembly.Module.imports(module)) {
      all[from] ??= {};
      all[from][name] = imports[from]?.[name] ?? standIn(name);
    }
    const wasm = new Wasm(await WebAssembly.instantiate(module, all));
    wasm.invoke("_initialize");
    return wasm;
  }

  private constructor({ exports }: WebAssembly.Instance) {
    this.#exports = exports;
    this.memory = exports.memory as WebAssembly.Memory;
  }

  /** An export that takes only numbers, to keep for calls in a hot loop. */
  exported(name: string): Export {
    const found = this.#exports[name];
    if (typeof found !== "function") throw new Error(`The wasm has no export ${name}.`);
    return found as Export;
  }

  /** Calls an export. Each string arrives as a `const Buffer&`. */
  invoke(name: string, ...args: Argument[]): number {
    const lent: number[] = [];
    const pass = (argument: Argument) => {
      if (typeof argument !== "string") return Number(argument);
      const buffer = this.give(argument);
      lent.push(buffer);
      return buffer;
    };
    try {
      return this.exported(name)(...args.map(pass));
    } finally {
      for (const buffer of lent) this.exported("masklab_buffer_free")(buffer);
    }
  }

  /** Copies text into a new `Buffer`, which the receiver frees. */
  give(text: string): number {
    const bytes = encoder.encode(text);
    const buffer = this.exported("masklab_buffer_new")(bytes.length);
    this.bytes(this.exported("masklab_buffer_data")(buffer), bytes.length).set(bytes);
    return buffer;
  }

  /** Reads the `Buffer*` that an export returned, and frees it. */
  take(buffer: number): string {
    const data = this.exported("masklab_buffer_data")(buffer);
    const text = this.text(data, this.exported("masklab_buffer_size")(buffer));
    this.exported("masklab_buffer_free")(buffer);
    return text;
  }

  text(address: number, size: number): string {
    return decoder.decode(this.bytes(address, size));
  }

  /** A view that is good only until the next call, since memory may grow. */
  bytes(address: number, size: number): Uint8Array {
    return new Uint8Array(this.memory.buffer, address >>> 0, size);
  }
}

function standIn(name: string): () => void {
  if (name === "emscripten_notify_memory_growth") return () => {};
  return () => {
    throw new Error(`The wasm called ${name}, which is not provided.`);
  };
}
