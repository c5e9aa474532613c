// Numbers as text. With std::to_chars and strtod in place of this, the API's wasm is 59 KB larger
// gzipped (Emscripten 4.0.9).
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace masklab {

std::string decimal(std::int64_t value);

// The shortest JSON number that `readReal` turns into the same value. `value` must be finite.
std::string real(double value);

// Reads a well-formed JSON number, alike on every platform. One that is too large gives infinity.
double readReal(std::string_view text);

}  // namespace masklab
