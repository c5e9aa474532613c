#include "api/abi/reply.h"

#include "support/json.h"
#include "support/number.h"

namespace masklab::abi {
namespace {

Language spoken = Language::English;

Buffer* envelope(const char* key, const Json& content) {
  // A reply can be hundreds of megabytes, so it is copied just once.
  std::string text = Json::object().add(key, Json::raw("")).text();
  text.insert(text.size() - 1, content.text());
  return handOver(std::move(text));
}

}  // namespace

// The language of every sentence in later replies.
MASKLAB_EXPORT void masklab_set_language(bool chinese) {
  spoken = chinese ? Language::Chinese : Language::English;
}

Json::Json(bool value) : text_(value ? "true" : "false") {}
Json::Json(int value) : text_(decimal(value)) {}
Json::Json(std::uint32_t value) : text_(decimal(value)) {}
Json::Json(double value) : text_(real(value)) {}
Json::Json(std::string_view text) : text_(json::quote(text)) {}
Json::Json(const char* text) : Json(std::string_view(text)) {}
Json::Json(const std::string& text) : Json(std::string_view(text)) {}
Json::Json(const Text& text) : Json(text.in(spoken)) {}
Json::Json(const Phrase& phrase) : Json(phrase.in(spoken)) {}

Json Json::raw(std::string_view json) {
  Json value;
  value.text_ = json;
  return value;
}

// Takes the closing bracket off, ready for one more item.
void Json::reopen() {
  text_.pop_back();
  if (text_.size() > 1) text_ += ',';
}

Json& Json::add(const char* key, const Json& value) {
  reopen();
  text_.append("\"").append(key).append("\":").append(value.text_).append("}");
  return *this;
}

Json& Json::push(const Json& value) {
  reopen();
  text_.append(value.text_).append("]");
  return *this;
}

Json encode(const Error& error) {
  Json json = Json::object();
  json.add("cause", error.cause).add("path", error.path);
  if (error.line > 0) json.add("line", error.line).add("column", error.column);
  return json;
}

Buffer* reply(const Json& value) { return envelope("value", value); }
Buffer* reply(const Error& error) { return envelope("error", encode(error)); }
Buffer* reply(const Failure& failure) { return failure ? reply(*failure) : nullptr; }

}  // namespace masklab::abi
