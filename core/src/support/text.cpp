#include "masklab/text.h"

#include "support/words.h"

namespace masklab {
namespace {

std::string fill(const char* at, std::initializer_list<Filler> fillers,
                 std::string_view Filler::*language) {
  std::string sentence;
  const char* uncopied = at;
  for (; *at != '\0'; ++at) {
    const bool isGap = at[0] == '{' && isDigit(at[1]) && at[2] == '}';
    if (isGap && static_cast<std::size_t>(at[1] - '0') < fillers.size()) {
      sentence.append(uncopied, at - uncopied) += fillers.begin()[at[1] - '0'].*language;
      uncopied = at + 3;
    }
  }
  sentence += uncopied;
  return sentence;
}

void append(Text& text, const Filler& separator, const Filler& more) {
  if (more.english.empty()) return;
  if (!text.empty()) {
    text.english += separator.english;
    text.chinese += separator.chinese;
  }
  text.english += more.english;
  text.chinese += more.chinese;
}

}  // namespace

Text say(const Phrase& phrase, std::initializer_list<Filler> fillers) {
  return {fill(phrase.english, fillers, &Filler::english),
          fill(phrase.chinese, fillers, &Filler::chinese)};
}

void appendSentence(Text& paragraph, const Filler& sentence) {
  append(paragraph, Text{" ", ""}, sentence);
}

void appendItem(Text& list, const Filler& item) { append(list, Phrase{", ", "、"}, item); }

}  // namespace masklab
