// JSON as people save it. Unlike the usual libraries this keeps each value's place and spelling,
// allows comments and trailing commas, refuses repeated keys, and adds little to the wasm.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "masklab/text.h"

namespace masklab::json {

enum class Kind : std::uint8_t { Null, Bool, Number, String, Array, Object };

struct Value {
  Kind kind = Kind::Null;
  std::string_view source;     // The value's own text, inside the document.
  std::string_view keySource;  // For a member of an object: its key's text, quotes included.
  std::vector<Value> items;    // The elements of an array, or the members of an object.

  bool isTrue() const { return source == "true"; }
  double number() const;
  std::string string() const;
  std::string key() const;
  const Value* member(std::string_view name) const;
};

// The values point into `document`.
Result<Value> parse(std::string_view document);

// Gives `error` the line and column of `place`, a view into `document`.
Error located(Error error, std::string_view document, std::string_view place);

std::string quote(std::string_view text);

}  // namespace masklab::json
