// The code that `emit` writes for one engine in one language.
#pragma once

#include <array>

#include "masklab/design.h"

namespace masklab::design {

inline constexpr int kPixels = 32;  // In a metre, for engines that measure in pixels.

// The texts have placeholders: placeholders.h has their syntax, and emit.cpp their names.
struct CodeTemplate {
  CodeTarget target;
  const char* library = "";  // Another name to ask for it by.
  const char* comment = "//";
  bool snakeCase = false;  // For functions and variables.
  const char* constantName = "CATEGORY_${upper}";
  const char* constant = "";
  const char* bit = "1 << ${index}";
  const char* topBit = nullptr;  // The engine's last bit, where a sign gets in the way.
  const char* all = "";
  bool addsBits = false;  // The language has no bitwise operators.
  int scale = 1;
  std::array<const char*, kBodyTypeCount> types = {};
  const char* head = "";
  const char* body = "";  // Makes one kind of body.
  const char* tail = "";
};

}  // namespace masklab::design
