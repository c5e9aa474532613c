// Users' names as identifiers and comments that are valid in every target language.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace masklab::design {

// A stem is lower-case ASCII words joined by underscores, and starts with a letter. It is only ever
// written with a prefix or a suffix, so it cannot be a keyword.
class Stems {
 public:
  // Differs from all earlier ones in every casing. `fallback` is for a name without ASCII words.
  std::string add(std::string_view name, std::string_view fallback);

 private:
  // By the letters of each stem: the last number that was tried after it.
  std::map<std::string, int> taken_;
};

// Whether the stem loses so much of the name that a comment should give it.
bool needsComment(std::string_view name, std::string_view stem);

std::string camelCase(std::string_view stem);
std::string upperCase(std::string_view stem);

// In quotes, and without whatever could end, extend or disguise a comment.
std::string commentOn(std::string_view name);

}  // namespace masklab::design
