// Each growth of a wasm memory can cost a garbage collection, and without Emscripten's JavaScript
// the heap would grow by 64 KB at a time: thousands of times for a large scene.
#ifdef __EMSCRIPTEN__
#include <cstddef>

extern "C" int __wrap_emscripten_resize_heap(std::size_t wanted) {
  constexpr std::size_t kPage = 1 << 16;
  constexpr std::size_t kSparePages = 32;
  const std::size_t missing = wanted / kPage - __builtin_wasm_memory_size(0);
  return __builtin_wasm_memory_grow(0, missing + kSparePages) != static_cast<std::size_t>(-1);
}
#endif
