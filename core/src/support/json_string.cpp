#include "support/json_string.h"

#include <algorithm>
#include <optional>

#include "support/json.h"
#include "support/words.h"

namespace masklab::json {
namespace {

constexpr std::string_view kEscapes = "\"\\/bfnrt";
constexpr std::string_view kEscaped = "\"\\/\b\f\n\r\t";
constexpr std::string_view kHexDigits = "0123456789abcdef";

constexpr Phrase kNeverClosed = {"This string is not closed on its line.",
                                 "这个字符串没有在本行结束。"};
constexpr Phrase kBareControl = {"A control character in a string must be escaped.",
                                 "字符串中的控制字符必须转义。"};
constexpr Phrase kBadEscape = {"This is not a valid escape. A backslash is written \\\\.",
                               "这不是有效的转义。反斜杠要写成 \\\\。"};

std::optional<char32_t> codeUnit(std::string_view text) {
  if (text.size() < 6 || !text.starts_with("\\u")) return std::nullopt;
  char32_t unit = 0;
  for (const char c : text.substr(2, 4)) {
    const std::size_t digit = kHexDigits.find(toLower(c));
    if (digit == std::string_view::npos) return std::nullopt;
    unit = unit << 4 | digit;
  }
  return unit;
}

std::optional<char32_t> takeEscape(std::string_view& rest) {
  if (const std::size_t at = rest.size() > 1 ? kEscapes.find(rest[1]) : std::string_view::npos;
      at != std::string_view::npos) {
    rest.remove_prefix(2);
    return kEscaped[at];
  }
  const std::optional<char32_t> first = codeUnit(rest);
  if (!first) return std::nullopt;
  if (*first < 0xD800 || *first > 0xDFFF) {
    rest.remove_prefix(6);
    return first;
  }
  const char32_t second = codeUnit(rest.substr(6)).value_or(0);
  if (*first > 0xDBFF || second < 0xDC00 || second > 0xDFFF) return std::nullopt;
  rest.remove_prefix(12);
  return 0x10000 + ((*first - 0xD800) << 10) + (second - 0xDC00);
}

void appendUtf8(std::string& text, char32_t point) {
  const int more = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
  const unsigned lead = more == 0 ? 0 : 0xFF80U >> more;
  text += static_cast<char>(lead | point >> (6 * more));
  for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | (point >> (6 * i) & 0x3F));
}

// Most of any string, and so worth taking in one piece.
std::size_t lengthOfPlainRun(std::string_view text) {
  std::size_t length = 0;
  for (const char c : text) {
    if (c < ' ' || c > '~' || c == '"' || c == '\\') break;
    ++length;
  }
  return length;
}

}  // namespace

const Phrase* scanString(std::string_view& rest, std::string* text) {
  const std::string_view start = rest;
  rest.remove_prefix(1);
  while (!rest.starts_with('"')) {
    if (rest.empty() || rest[0] == '\n' || rest[0] == '\r') {
      rest = start;
      return &kNeverClosed;
    }
    if (static_cast<unsigned char>(rest[0]) < ' ') return &kBareControl;
    if (rest[0] == '\\') {
      const std::optional<char32_t> point = takeEscape(rest);
      if (!point) return &kBadEscape;
      if (text != nullptr) appendUtf8(*text, *point);
      continue;
    }
    const std::size_t length = std::max(lengthOfPlainRun(rest), sequenceLength(rest));
    if (length == 0) return &kNotUtf8;
    if (text != nullptr) *text += rest.substr(0, length);
    rest.remove_prefix(length);
  }
  rest.remove_prefix(1);
  return nullptr;
}

std::string quote(std::string_view text) {
  std::string quoted = "\"";
  std::size_t copied = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c != '"' && c != '\\' && static_cast<unsigned char>(c) >= ' ') continue;
    quoted += text.substr(copied, i - copied);
    copied = i + 1;
    if (const std::size_t at = kEscaped.find(c); at != std::string_view::npos) {
      quoted += {'\\', kEscapes[at]};
    } else {
      quoted += {'\\', 'u', '0', '0', kHexDigits[c >> 4], kHexDigits[c & 15]};
    }
  }
  quoted.append(text.substr(copied)) += '"';
  return quoted;
}

}  // namespace masklab::json
