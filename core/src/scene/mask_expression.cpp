// Masks as people paste them from code, with C's operators and precedence.
#include <algorithm>

#include "masklab/scene.h"
#include "scene/errors.h"
#include "support/number.h"
#include "support/words.h"

namespace masklab {
namespace {

struct Constant {
  std::string_view name;
  Mask value;
};

constexpr Constant kConstants[] = {
    {"all", kAllBits},        {"none", 0},
    {"UInt32.max", kAllBits}, {"UINT32_MAX", kAllBits},
    {"UINT_MAX", kAllBits},   {"UInt16.max", 0xFFFF},
    {"UINT16_MAX", 0xFFFF},
};

// From the loosest to the tightest.
constexpr std::array<std::string_view, 4> kOperators = {"|", "^", "&", "<<"};

std::optional<Mask> bitNamed(std::string_view name, const Categories& categories) {
  const auto found = std::find(categories.begin(), categories.end(), name);
  if (name.empty() || found == categories.end() || found - categories.begin() >= kMaskBits) {
    return std::nullopt;
  }
  return Mask{1} << (found - categories.begin());
}

Result<Mask> readNumber(std::string_view word) {
  std::string_view digits = word;
  const bool negative = digits.starts_with('-');
  if (negative) digits = trimmed(digits.substr(1));
  for (int i = 0; i < 3 && digits.size() > 1; ++i) {
    if (toLower(digits.back()) == 'u' || toLower(digits.back()) == 'l') digits.remove_suffix(1);
  }

  unsigned base = 10;
  if (digits.size() > 1 && digits[0] == '0') {
    const char marker = toLower(digits[1]);
    if (isDigit(marker) || marker == '_' || marker == ' ') {
      return Error{say(
          {"{0} could be binary, octal or decimal. Start it with 0b or 0x, or drop the leading 0.",
           "{0} 可能是二进制、八进制或十进制。请以 0b 或 0x 开头，或去掉开头的 0。"},
          {excerpt(word)})};
    }
    base = marker == 'x' ? 16 : marker == 'b' ? 2 : marker == 'o' ? 8 : 10;
    if (base != 10) digits.remove_prefix(2);
  }

  const auto malformed = [&] {
    return Error{say({"{0} is not a number such as 3, 0x03 or 0b0011. Masks are joined with |.",
                      "{0} 不是 3、0x03 或 0b0011 这样的数字。多个掩码用 | 连接。"},
                     {excerpt(word)})};
  };
  std::uint64_t value = 0;
  bool anyDigit = false;
  for (const char c : digits) {
    // Rows of binary digits are often written in groups.
    if (anyDigit && (c == '_' || c == '\'' || (c == ' ' && base == 2))) continue;
    if (c == '.' && anyDigit) return fractionError(word);
    const std::size_t digit = std::string_view("0123456789abcdef").find(toLower(c));
    if (digit >= base) return malformed();
    value = value * base + digit;
    anyDigit = true;
    if (value > (negative ? 0x80000000 : kAllBits)) return tooWideError(word);
  }
  if (!anyDigit) return malformed();
  return static_cast<Mask>(negative ? 0 - value : value);
}

class Expression {
 public:
  Expression(std::string_view text, const Categories& categories)
      : text_(text), rest_(text), categories_(categories) {}

  Result<Mask> evaluate() {
    const Mask value = operation(0);
    if (!trimmed(rest_).empty()) unexpected();
    if (failure_) return *failure_;
    return value;
  }

 private:
  Mask fail(Error error) {
    if (!failure_) failure_ = std::move(error);
    rest_ = {};
    return 0;
  }

  Mask unexpected() {
    if (trimmed(rest_).empty()) {
      return fail({say({"The mask {0} is incomplete.", "掩码 {0} 不完整。"}, {excerpt(text_)})});
    }
    return fail({say({"The mask {0} cannot be read from {1} on.", "掩码 {0} 从 {1} 起无法解析。"},
                     {excerpt(text_), excerpt(trimmed(rest_))})});
  }

  bool take(std::string_view token) {
    rest_ = trimmed(rest_);
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  Mask operation(std::size_t level) {
    if (level == kOperators.size()) return operand();
    const std::string_view symbol = kOperators[level];
    Mask value = operation(level + 1);
    while (take(symbol)) {
      if ((symbol == "|" || symbol == "&") && rest_.starts_with(symbol)) {
        return fail(
            {say({"{0}{0} is a logical operator, which gives only 0 or 1. Write {0} for masks.",
                  "{0}{0} 是逻辑运算符，结果只有 0 或 1。掩码要用 {0}。"},
                 {symbol})});
      }
      value = apply(symbol[0], value, operation(level + 1));
    }
    return value;
  }

  Mask apply(char symbol, Mask left, Mask right) {
    if (symbol == '|') return left | right;
    if (symbol == '^') return left ^ right;
    if (symbol == '&') return left & right;
    // Shifting ones out of a run of ones, as in "~0 << 4", loses nothing that was meant.
    const auto signedLeft = static_cast<std::int64_t>(static_cast<std::int32_t>(left));
    if (right >= kMaskBits || signedLeft << right > kAllBits || signedLeft << right < INT32_MIN) {
      return fail(tooWideError(text_));
    }
    return left << right;
  }

  Mask operand() {
    const bool inverts = take("~");
    if (!inverts && !take("(")) return word();
    if (++depth_ > limits::kNesting) return fail(tooDeepError());
    const Mask value = inverts ? ~operand() : operation(0);
    --depth_;
    return inverts || take(")") ? value : unexpected();
  }

  Mask word() {
    const std::string_view name = trimmed(rest_.substr(0, rest_.find_first_of("|&^~()<>")));
    if (name.empty()) return unexpected();
    take(name);
    if (const std::optional<Mask> bit = bitNamed(name, categories_)) return *bit;
    for (const Constant& constant : kConstants) {
      if (equalIgnoringCase(name, constant.name)) return constant.value;
    }
    if (!isDigit(name[0]) && name[0] != '-') return fail(unknownCategory(name));
    const Result<Mask> number = readNumber(name);
    return number ? *number : fail(number.error());
  }

  Error unknownCategory(std::string_view name) const {
    Speller speller(name);
    for (const std::string& category : categories_) speller.consider(category);
    speller.consider("all");
    speller.consider("none");
    return {speller.hint(say({"Unknown category {0}: it is not in the scene's \"categories\".",
                              "未知的类别 {0}：它不在场景的 \"categories\" 里。"},
                             {excerpt(name)}))};
  }

  std::string_view text_;
  std::string_view rest_;
  const Categories& categories_;
  int depth_ = 0;
  Failure failure_;
};

// The names of all these bits, joined by |, or nothing if one has none.
std::string namesOf(Mask mask, const Categories& categories) {
  std::string names;
  for (std::size_t bit = 0; bit < kMaskBits; ++bit) {
    if ((mask >> bit & 1U) == 0) continue;
    if (bit >= categories.size() || categories[bit].empty()) return "";
    names += (names.empty() ? "" : "|") + categories[bit];
  }
  return names;
}

}  // namespace

Result<Mask> readMask(std::string_view text, const Categories& categories) {
  // A name may hold any character, operators too, as long as it stands alone.
  if (const std::optional<Mask> bit = bitNamed(text, categories)) return *bit;
  if (trimmed(text).empty()) {
    return Error{say({"The mask is empty. Write \"none\" or 0 for no bits.",
                      "掩码是空的。没有任何位时请写 \"none\" 或 0。"})};
  }
  return Expression(trimmed(text), categories).evaluate();
}

std::string hexOf(Mask mask) {
  std::string digits;
  for (Mask rest = mask; rest != 0 || digits.empty() || digits.size() % 2 != 0; rest >>= 4) {
    digits.insert(0, 1, "0123456789ABCDEF"[rest & 15]);
  }
  return "0x" + digits;
}

std::string spellMask(Mask mask, const Categories& categories) {
  if (mask == kAllBits) return "all";
  if (mask == 0) return "none";
  std::string spelling = namesOf(mask, categories);
  if (spelling.empty()) {
    const std::string others = namesOf(~mask, categories);
    spelling = others.find('|') == std::string::npos ? '~' + others : "~(" + others + ')';
  }
  const Result<Mask> readBack = readMask(spelling, categories);
  return readBack && *readBack == mask ? spelling : hexOf(mask);
}

}  // namespace masklab
