#include "design/emit/names.h"

#include "support/number.h"
#include "support/words.h"

namespace masklab::design {
namespace {

constexpr std::size_t kLongestStem = 40;
constexpr std::size_t kLongestComment = 80;

constexpr bool isUpper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool isLower(char c) { return c >= 'a' && c <= 'z'; }
constexpr char toUpper(char c) { return isLower(c) ? static_cast<char>(c - 32) : c; }

std::string stemOf(std::string_view name) {
  std::string stem;
  char previous = ' ';
  for (const char c : name) {
    if ((isLower(toLower(c)) || isDigit(c)) && stem.size() < kLongestStem) {
      const bool inWord = isLower(toLower(previous)) || isDigit(previous);
      if (!stem.empty() && (!inWord || (isUpper(c) && isLower(previous)))) stem += '_';
      stem += toLower(c);
    }
    previous = c;
  }
  return stem;
}

// The name as every casing and spacing of it reads.
std::string lettersOf(std::string_view name) {
  std::string letters;
  for (const char c : name) {
    if (c != '_' && c != '-' && c != ' ') letters += toLower(c);
  }
  return letters;
}

// Controls, line and paragraph separators, and the marks that reorder text.
bool isInvisible(std::string_view character) {
  return character < " " || character == "\x7F" ||
         (character >= "\xC2\x80" && character <= "\xC2\x9F") ||
         (character >= "\xE2\x80\x8B" && character <= "\xE2\x80\x8F") ||
         (character >= "\xE2\x80\xA8" && character <= "\xE2\x80\xAE") ||
         (character >= "\xE2\x81\xA6" && character <= "\xE2\x81\xA9") ||
         character == "\xEF\xBB\xBF";
}

}  // namespace

std::string Stems::add(std::string_view name, std::string_view fallback) {
  std::string base = stemOf(name);
  if (base.empty()) base = fallback;
  // These would clash with the engines' own b2Body, cpBody and create_tween.
  if (isDigit(base[0]) || base == "b2" || base == "cp" || base == "tween") base.insert(0, "kind_");
  std::string stem = base;
  while (!taken_.emplace(lettersOf(stem), 1).second)
    stem = base + "_" + decimal(++taken_[lettersOf(base)]);
  return stem;
}

bool needsComment(std::string_view name, std::string_view stem) {
  return lettersOf(name) != lettersOf(stem);
}

std::string camelCase(std::string_view stem) {
  std::string camel;
  char previous = ' ';
  for (const char c : stem) {
    if (c != '_') camel += previous == '_' ? toUpper(c) : c;
    previous = c;
  }
  return camel;
}

std::string upperCase(std::string_view stem) {
  std::string upper;
  for (const char c : stem) upper += toUpper(c);
  return upper;
}

std::string commentOn(std::string_view name) {
  std::string comment = "\"";
  while (!name.empty() && comment.size() < kLongestComment) {
    const std::size_t length = sequenceLength(name);
    const std::string_view character = name.substr(0, length == 0 ? 1 : length);
    // A backslash joins lines in C and spells a newline in Java. The others matter once the code
    // is pasted into a block comment or a <script>.
    const bool unsafe = length == 0 || isInvisible(character) || character == "\\" ||
                        character == "<" || character == "*" || character == "]";
    comment += unsafe ? " " : character;
    name.remove_prefix(character.size());
  }
  return comment + (name.empty() ? "\"" : "...\"");
}

}  // namespace masklab::design
