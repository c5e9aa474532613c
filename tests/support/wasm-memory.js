/** Collects the memory of every wasm instance made from now on, which the API keeps to itself. */
export function spyOnMemories() {
  const memories = [];
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    memories.push(instance.exports.memory);
    return instance;
  };
  return memories;
}
