#pragma once

#include <cstdio>
#include <cstdlib>

#include "properties.h"

namespace masklab::fuzz {

// Aborts on a violation, which makes libFuzzer save the input.
inline int runOne(Violation (*check)(std::string_view), const std::uint8_t* data,
                  std::size_t size) {
  if (const Violation violation = check({reinterpret_cast<const char*>(data), size})) {
    std::fprintf(stderr, "Violation: %s\n", violation);
    std::abort();
  }
  return 0;
}

}  // namespace masklab::fuzz
