// What an export answers: {"value": …} or {"error": …}, as JSON.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "api/abi/buffer.h"
#include "masklab/text.h"

namespace masklab::abi {

// One JSON value, as text that is complete after every call.
class Json {
 public:
  Json(bool value);
  Json(int value);
  Json(std::uint32_t value);
  Json(double value);
  Json(const char* text);
  Json(std::string_view text);
  Json(const std::string& text);
  Json(const Text& text);
  Json(const Phrase& phrase);

  static Json null() { return raw("null"); }
  static Json object() { return raw("{}"); }
  static Json array() { return raw("[]"); }
  static Json raw(std::string_view json);

  Json& add(const char* key, const Json& value);  // To an object.
  Json& push(const Json& value);                  // To an array.

  const std::string& text() const { return text_; }

 private:
  Json() = default;
  void reopen();

  std::string text_;
};

// { cause, path, line, column }, the last two only if the input was text.
Json encode(const Error& error);

Buffer* reply(const Json& value);
Buffer* reply(const Error& error);
// Null if all went well, which JavaScript reads as `undefined` without parsing anything.
Buffer* reply(const Failure& failure);

}  // namespace masklab::abi
