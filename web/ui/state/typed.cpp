#include "ui/state/typed.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

#include "support/json.h"
#include "support/number.h"
#include "support/words.h"

namespace masklab::ui {
namespace {

constexpr double kDegree = std::numbers::pi / 180;

// A Chinese keyboard types full-width forms of ASCII, and its own comma, full stop and space.
std::string inAscii(std::string_view text) {
  constexpr std::pair<std::string_view, char> kOthers[] = {
      {"、", ','}, {"。", '.'}, {"\u3000", ' '}, {"\u2212", '-'}};
  std::string ascii;
  while (!text.empty()) {
    char plain = 0;
    if (text.size() >= 3 && (text.starts_with("\xEF\xBC") || text.starts_with("\xEF\xBD"))) {
      const int code = 0x20 + ((text[1] & 1) << 6 | (text[2] & 0x3F));  // From U+FF00.
      if (code < 0x7F) plain = static_cast<char>(code);
    }
    for (const auto& [form, meaning] : kOthers) {
      if (text.starts_with(form)) plain = meaning;
    }
    ascii += plain != 0 ? plain : text[0];
    text.remove_prefix(plain != 0 ? 3 : 1);
  }
  return ascii;
}

// Parted by commas or spaces.
std::vector<std::string> wordsIn(std::string_view typed) {
  const std::string text = inAscii(typed);
  std::vector<std::string> words;
  for (std::size_t at = 0; (at = text.find_first_not_of(", ", at)) != std::string::npos;)
    at += words.emplace_back(text.substr(at, text.find_first_of(", ", at) - at)).size();
  return words;
}

// JSON's numbers, and also "+1", ".5", "5." and "0.5f".
std::optional<double> readNumber(std::string word) {
  if (word.starts_with('+')) word.erase(0, 1);
  if (word.find_first_of("0123456789") == std::string::npos) return std::nullopt;
  if (word.ends_with('f')) word.pop_back();
  if (word.ends_with('.')) word.pop_back();
  if (word.starts_with('.') || word.starts_with("-.")) word.insert(word.find('.'), 1, '0');
  const Result<json::Value> value = json::parse(word);
  return value && value->kind == json::Kind::Number ? std::optional(value->number()) : std::nullopt;
}

// Of hex digits: "0F", "F0" and "FFFD" are plainly a number, but "bad" and "face2" may be a name.
bool isPlainlyHex(std::string_view digits) {
  const auto isF = [](char digit) { return toLower(digit) == 'f'; };
  return isDigit(digits[0]) ||
         (isF(digits[0]) && (digits.size() == 1 || isF(digits[1]) || isDigit(digits[1])));
}

// A word of a mask as `readMask` would take it. What it takes already keeps its meaning.
Result<std::string> spelledOut(std::string_view word, const Scene& scene, Field category) {
  if (word.empty() || readMask(word, scene.categories)) return std::string(word);
  if (const int index = scene.indexOf(word); index >= 0) {
    if (!scene.bodies[index].unknown.has(category))
      return hexOf(scene.bodies[index].valueIn(scene.engine, category));
    return Error{say({"The category of {0} is unknown.", "{0} 的类别未知。"}, {excerpt(word)})};
  }
  const bool isHex = word.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos &&
                     !std::all_of(word.begin(), word.end(), isDigit) && !word.starts_with("0b");
  if (!isHex || isPlainlyHex(word)) return (isHex ? "0x" : "") + std::string(word);
  Text cause = readMask(word, scene.categories).error().cause;
  appendSentence(cause, say({"For a hex number, type 0x{0}.", "如果是十六进制数，请输入 0x{0}。"},
                            {abridged(word)}));
  return Error{cause};
}

}  // namespace

Result<std::vector<double>> readTypedNumbers(std::string_view typed, std::size_t count) {
  std::vector<double> numbers;
  bool wellFormed = true;
  for (const std::string& word : wordsIn(typed)) {
    const std::optional<double> number = readNumber(word);
    wellFormed &= number.has_value();
    numbers.push_back(number.value_or(0));
  }
  if (numbers.empty() || (wellFormed && numbers.size() == count)) return numbers;
  return Error{say(
      count == 1 ? Phrase{"Type one number, such as 1.5.", "请输入一个数字，例如 1.5。"}
                 : Phrase{"Type two numbers, such as 0, 2.5.", "请输入两个数字，例如 0, 2.5。"})};
}

Result<std::optional<double>> readTypedAngle(std::string_view typed) {
  typed = trimmed(typed);
  if (typed.empty()) return std::optional<double>();
  double unit = 1;
  for (const std::string_view name : {"°", "º", "度", "deg", "degree", "degrees", "rad"}) {
    if (!typed.ends_with(name)) continue;
    typed.remove_suffix(name.size());
    if (name != "rad") unit = kDegree;
  }
  const Result<std::vector<double>> numbers = readTypedNumbers(typed, 1);
  if (numbers && !numbers->empty()) return std::optional(numbers->front() * unit);
  return Error{say({"Type degrees, such as 45° or 45 deg, or radians, such as 0.5.",
                    "请输入角度（例如 45° 或 45 度）或弧度（例如 0.5）。"})};
}

std::string writeAngle(double radians) {
  const double degrees = std::round(radians / kDegree * 100) / 100;
  return degrees * kDegree == radians ? real(degrees) + "°" : real(radians);
}

Result<Mask> readTypedBitNumbers(std::string_view typed, const EngineInfo& engine) {
  Mask mask = 0;
  for (const std::string& word : wordsIn(typed)) {
    const double bit = readNumber(word).value_or(-1) - engine.firstBitNumber;
    if (bit < 0 || bit >= engine.bits || bit != std::floor(bit)) {
      return Error{say(
          {"Type numbers from {0} to {1}, such as 2, 3.", "请输入 {0} 到 {1} 的数字，例如 2, 3。"},
          {decimal(engine.firstBitNumber), decimal(engine.firstBitNumber + engine.bits - 1)})};
    }
    mask |= Mask{1} << static_cast<int>(bit);
  }
  return mask;
}

std::string writeBitNumbers(Mask mask, const EngineInfo& engine) {
  std::string numbers;
  for (int bit = 0; bit < engine.bits; ++bit) {
    if ((mask >> bit & 1U) != 0)
      numbers += (numbers.empty() ? "" : ", ") + decimal(bit + engine.firstBitNumber);
  }
  return numbers;
}

Result<Mask> readTypedMask(std::string_view typed, const Scene& scene, Field category) {
  // A name may hold any character, as long as it stands alone.
  const Result<std::string> whole = spelledOut(trimmed(typed), scene, category);
  if (!whole) return whole.error();
  if (Result<Mask> mask = readMask(*whole, scene.categories)) return mask;

  const std::string text = inAscii(typed);
  std::string expression;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find_first_of("|&^~()<>", at), text.size());
    const Result<std::string> word =
        spelledOut(trimmed(std::string_view(text).substr(at, end - at)), scene, category);
    if (!word) return word.error();
    expression += *word + text.substr(end, 1);
    at = end + 1;
  }
  return readMask(expression, scene.categories);
}

Result<Mask> readTypedLayer(std::string_view typed, const Scene& scene) {
  const EngineInfo& engine = infoOf(scene.engine);
  const bool isNumber = inAscii(typed).find_first_not_of("0123456789+-., ") == std::string::npos;
  Result<Mask> mask =
      isNumber ? readTypedBitNumbers(typed, engine) : readTypedMask(typed, scene, Field::Category);
  if (mask ? std::has_single_bit(*mask) : !isNumber) return mask;
  return Error{
      say({"A body is on one layer. Type its name, or its number from {0} to {1}.",
           "一个刚体只属于一个层。请输入层的名称，或 {0} 到 {1} 的层号。"},
          {decimal(engine.firstBitNumber), decimal(engine.firstBitNumber + engine.bits - 1)})};
}

}  // namespace masklab::ui
