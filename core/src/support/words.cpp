#include "support/words.h"

#include <algorithm>
#include <array>

namespace masklab {
namespace {

constexpr std::size_t kLongestWord = 40;

// Edits between two short words, whatever their case. Swapping two neighbours counts as one.
std::size_t editDistance(std::string_view a, std::string_view b) {
  using Row = std::array<std::size_t, kLongestWord + 1>;
  Row before{};
  Row above{};
  Row row{};
  for (std::size_t j = 0; j <= b.size(); ++j) row[j] = j;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    before = above;
    above = row;
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t change = toLower(a[i - 1]) == toLower(b[j - 1]) ? 0 : 1;
      row[j] = std::min(std::min(above[j], row[j - 1]) + 1, above[j - 1] + change);
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], before[j - 2] + 1);
      }
    }
  }
  return row[b.size()];
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
  while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
  return text;
}

bool equalIgnoringCase(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return toLower(x) == toLower(y); });
}

std::size_t sequenceLength(std::string_view text) {
  if (text.empty()) return 0;
  const auto first = static_cast<unsigned char>(text[0]);
  if (first < 0x80) return 1;
  const std::size_t length = first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : 2;
  if (first < 0xC2 || first > 0xF4 || text.size() < length) return 0;
  if (!std::all_of(text.begin() + 1, text.begin() + length, isContinuationByte)) return 0;

  const auto second = static_cast<unsigned char>(text[1]);
  const bool overlong = (first == 0xE0 && second < 0xA0) || (first == 0xF0 && second < 0x90);
  const bool notACharacter = (first == 0xED && second > 0x9F) || (first == 0xF4 && second > 0x8F);
  return overlong || notACharacter ? 0 : length;
}

std::string abridged(std::string_view text) {
  const std::string_view line = text.substr(0, std::min(text.find_first_of("\r\n"), kLongestWord));
  // It also ends before a byte that is no UTF-8, as one in a comment may be.
  std::size_t end = 0;
  while (end < line.size() && sequenceLength(line.substr(end)) > 0)
    end += sequenceLength(line.substr(end));
  return std::string(text.substr(0, end)) + (end < text.size() ? "…" : "");
}

std::string excerpt(std::string_view text) { return '"' + abridged(text) + '"'; }

void Speller::consider(std::string_view candidate) {
  if (candidate.empty() || candidate.size() > kLongestWord || typed_.size() > kLongestWord) return;
  const std::size_t tolerance = (std::max(typed_.size(), candidate.size()) + 1) / 3;
  // Such as "collisionMask" for "collision".
  const std::size_t shared = std::min(typed_.size(), candidate.size());
  const bool sameStart =
      shared >= 3 && equalIgnoringCase(typed_.substr(0, shared), candidate.substr(0, shared));
  const std::size_t distance = editDistance(typed_, candidate);
  if ((distance <= tolerance || sameStart) && distance < distance_) {
    nearest_ = candidate;
    distance_ = distance;
  }
}

Text Speller::hint(Text message) const {
  if (!nearest_.empty()) {
    appendSentence(message, say({"Did you mean {0}?", "是不是想写 {0}？"}, {excerpt(nearest_)}));
  }
  return message;
}

}  // namespace masklab
