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
  bool addsBits = false;   // The language has no bitwise operators.
  bool listsBits = false;  // A mask is a list of arguments, with no way to say "all".
  const char* bitInMask = "${constant}";  // If a constant is the bit's number, and not its value.
  int scale = 1;
  std::array<const char*, kBodyTypeCount> types = {};
  const char* head = "";
  const char* body = "";   // Makes one kind of body.
  const char* query = "";  // Casts one query, and returns what it hits.
  const char* tail = "";
  // For a layered engine: the function that sets the matrix, a cell or a row at a time.
  const char* matrixHead = "";
  const char* cell = "";
  const char* row = "";
  const char* matrixTail = "";
};

}  // namespace masklab::design
