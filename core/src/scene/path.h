// Paths to a place in a scene, such as "bodies[2].collision".
#pragma once

#include <string>

#include "masklab/text.h"
#include "support/number.h"

namespace masklab {

inline std::string itemPath(std::string_view array, std::size_t index) {
  return std::string(array) + '[' + decimal(static_cast<std::int64_t>(index)) + ']';
}

inline std::string memberPath(std::string object, std::string_view key) {
  if (!object.empty() && !key.empty()) object += '.';
  return object += key;
}

// `error`, seen from further out.
inline Error within(std::string path, Error error) {
  error.path = memberPath(std::move(path), error.path);
  return error;
}

}  // namespace masklab
