// Sentences for people, in every language that masklab speaks, and the errors that carry them.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace masklab {

enum class Language : std::uint8_t { English, Chinese };

// A finished sentence. It holds every language, so no function needs to be told which one is read.
struct Text {
  std::string english;
  std::string chinese;

  const std::string& in(Language language) const {
    return language == Language::Chinese ? chinese : english;
  }
  bool empty() const { return english.empty(); }
};

// A sentence with the placeholders {0} to {9}. It compiles only if both languages have the same.
struct Phrase {
  consteval Phrase(const char* inEnglish, const char* inChinese)
      : english(inEnglish), chinese(inChinese) {
    if (*english == '\0' || *chinese == '\0' || placeholders(english) != placeholders(chinese)) {
      translationIsMissingOrHasOtherPlaceholders();
    }
  }

  const char* in(Language language) const {
    return language == Language::Chinese ? chinese : english;
  }

  const char* english;
  const char* chinese;

 private:
  static void translationIsMissingOrHasOtherPlaceholders();
  static constexpr unsigned placeholders(const char* at) {
    unsigned found = 0;
    for (; *at != '\0'; ++at) {
      if (at[0] == '{' && at[1] >= '0' && at[1] <= '9' && at[2] == '}')
        found |= 1U << (at[1] - '0');
    }
    return found;
  }
};

// What fills a placeholder: a name or number as it is, or something translated. It only borrows.
struct Filler {
  Filler(const char* plain) : english(plain), chinese(english) {}
  Filler(std::string_view plain) : english(plain), chinese(plain) {}
  Filler(const std::string& plain) : english(plain), chinese(plain) {}
  Filler(const Text& text) : english(text.english), chinese(text.chinese) {}
  Filler(const Phrase& phrase) : english(phrase.english), chinese(phrase.chinese) {}

  std::string_view english;
  std::string_view chinese;
};

Text say(const Phrase& phrase, std::initializer_list<Filler> fillers = {});

// Add one more sentence to a paragraph, or one more item to a list, with each language's separator.
void appendSentence(Text& paragraph, const Filler& sentence);
void appendItem(Text& list, const Filler& item);

struct Error {
  Text cause;
  std::string path = {};  // Such as "bodies[2].collision"; empty if the whole input is meant.
  int line = 0;           // From 1, or 0 if the input was not text.
  int column = 0;         // From 1, in code points.
};

// A value, or the error that prevented it. The core throws no exceptions.
template <typename T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Error error) : error_(std::move(error)) {}

  explicit operator bool() const { return value_.has_value(); }
  T& operator*() & { return *value_; }
  T operator*() && { return std::move(*value_); }
  const T& operator*() const& { return *value_; }
  T* operator->() { return &*value_; }
  const T* operator->() const { return &*value_; }
  const Error& error() const { return error_; }

 private:
  std::optional<T> value_;
  Error error_;
};

// The outcome of a call that returns nothing: empty if all went well.
using Failure = std::optional<Error>;

}  // namespace masklab
