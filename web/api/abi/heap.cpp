// Each growth of a wasm memory can cost a garbage collection, and without Emscripten's JavaScript
// the heap would grow by 64 KB at a time: thousands of times for a large scene.
#ifdef __EMSCRIPTEN__
extern "C" int mallopt(int parameter, int value);

namespace {

constexpr int kGranularity = -2;  // dlmalloc's M_GRANULARITY.

[[gnu::constructor]] void growInLargeSteps() { mallopt(kGranularity, 2 << 20); }

}  // namespace
#endif
