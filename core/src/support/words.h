// Small tools for names that users type.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "masklab/text.h"

namespace masklab {

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool isSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool isContinuationByte(char c) { return (static_cast<unsigned char>(c) & 0xC0) == 0x80; }
constexpr char toLower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }

std::string_view trimmed(std::string_view text);
bool equalIgnoringCase(std::string_view a, std::string_view b);

// The length of the UTF-8 sequence that `text` starts with, or 0 if it is malformed.
std::size_t sequenceLength(std::string_view text);

// For a message: the first line, cut short if it is long. An excerpt is also put in quotes.
std::string abridged(std::string_view text);
std::string excerpt(std::string_view text);

// Finds what a mistyped word was most likely meant to be.
class Speller {
 public:
  explicit Speller(std::string_view typed) : typed_(typed) {}
  void consider(std::string_view candidate);
  // `message`, followed by `Did you mean "…"?` if a candidate came close.
  Text hint(Text message) const;

 private:
  std::string_view typed_;
  std::string_view nearest_;
  std::size_t distance_ = std::string_view::npos;
};

}  // namespace masklab
