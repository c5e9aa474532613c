#include "support/json.h"

#include <algorithm>

#include "masklab/scene.h"
#include "support/json_string.h"
#include "support/number.h"
#include "support/words.h"

namespace masklab::json {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
// No object that we read comes near this, and it keeps the search for repeated keys short.
constexpr std::size_t kMostMembers = 256;
// More than the longest scene's wishes have. It bounds the memory that a text of "0,0,0…" takes.
constexpr int kMostValues = 1'500'000;

bool isNumber(std::string_view text) {
  const auto skip = [&](std::string_view any) {
    const bool found = !text.empty() && any.find(text[0]) != std::string_view::npos;
    if (found) text.remove_prefix(1);
    return found;
  };
  const auto skipDigits = [&] {
    const std::size_t before = text.size();
    while (!text.empty() && isDigit(text[0])) text.remove_prefix(1);
    return text.size() < before;
  };
  skip("-");
  if (!skip("0") && !skipDigits()) return false;
  if (skip(".") && !skipDigits()) return false;
  if (skip("eE")) {
    skip("+-");
    if (!skipDigits()) return false;
  }
  return text.empty();
}

class Parser {
 public:
  explicit Parser(std::string_view document) : document_(document), rest_(document) {
    if (rest_.starts_with(kByteOrderMark)) rest_.remove_prefix(kByteOrderMark.size());
  }

  Result<Value> parseDocument() {
    Value root;
    if (parseValue(root, 1) && skipBlanks() && !rest_.empty()) {
      fail(say({"There is more text after the end of the JSON.", "JSON 结束后还有多余的文本。"}));
    }
    if (failure_) return *failure_;
    return root;
  }

 private:
  bool fail(Text cause) {
    failure_ = located({std::move(cause)}, document_, rest_);
    return false;
  }

  bool expected(const Phrase& what) {
    if (rest_.empty()) {
      return fail(
          say({"Expected {0}, but the text ends here.", "应为{0}，但文本到此结束。"}, {what}));
    }
    const std::size_t length = sequenceLength(rest_);
    if (length == 0 || rest_[0] == '\0') return fail(say(kNotUtf8));
    return fail(say({"Expected {0}, but found {1}.", "应为{0}，实际是 {1}。"},
                    {what, quote(rest_.substr(0, length))}));
  }

  bool take(char c) {
    if (!rest_.starts_with(c)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  bool skipBlanks() {
    while (true) {
      if (!rest_.empty() && isSpace(rest_[0])) {
        rest_.remove_prefix(1);
      } else if (rest_.starts_with("//")) {
        rest_.remove_prefix(std::min(rest_.find_first_of("\r\n"), rest_.size()));
      } else if (rest_.starts_with("/*")) {
        const std::size_t end = rest_.find("*/", 2);
        if (end == std::string_view::npos) {
          return fail(say({"This comment is never closed.", "这个注释没有结束。"}));
        }
        rest_.remove_prefix(end + 2);
      } else {
        return true;
      }
    }
  }

  std::string_view since(std::string_view start) const {
    return start.substr(0, start.size() - rest_.size());
  }

  bool parseValue(Value& value, int depth) {
    if (!skipBlanks()) return false;
    if (++values_ > kMostValues) {
      return fail(say(
          {"The text has more values than the limit of {0}.", "文本中的值超过了 {0} 个的上限。"},
          {decimal(kMostValues)}));
    }
    const std::string_view start = rest_;
    bool parsed = false;
    if (rest_.starts_with('{') || rest_.starts_with('[')) {
      parsed = parseItems(value, depth);
    } else if (rest_.starts_with('"')) {
      value.kind = Kind::String;
      parsed = parseString();
    } else {
      parsed = parseWord(value);
    }
    value.source = since(start);
    return parsed;
  }

  bool parseString() {
    const Phrase* problem = scanString(rest_, nullptr);
    return problem == nullptr || fail(say(*problem));
  }

  bool parseWord(Value& value) {
    std::size_t length = 0;
    while (length < rest_.size() && isInWord(rest_[length])) ++length;
    const std::string_view word = rest_.substr(0, length);
    if (word.empty()) return expected({"a value", "一个值"});
    if (word == "true" || word == "false") {
      value.kind = Kind::Bool;
    } else if (isNumber(word)) {
      value.kind = Kind::Number;
    } else if (word != "null") {
      return fail(say({"{0} is not a JSON value. Names, and masks such as \"0x03\", go in quotes.",
                       "{0} 不是 JSON 值。名称以及 \"0x03\" 这样的掩码要加引号。"},
                      {excerpt(word)}));
    }
    rest_.remove_prefix(length);
    return true;
  }

  static bool isInWord(char c) {
    return isDigit(c) || (toLower(c) >= 'a' && toLower(c) <= 'z') || c == '-' || c == '+' ||
           c == '.' || c == '_';
  }

  bool parseItems(Value& container, int depth) {
    if (depth > limits::kNesting) {
      return fail(
          say({"The nesting is deeper than the limit of {0}.", "嵌套层数超过了 {0} 的上限。"},
              {decimal(limits::kNesting)}));
    }
    const bool isObject = rest_[0] == '{';
    const char closer = isObject ? '}' : ']';
    container.kind = isObject ? Kind::Object : Kind::Array;
    rest_.remove_prefix(1);

    while (skipBlanks()) {
      if (take(closer)) return true;
      Value item;
      if (isObject && !parseKey(container, item)) return false;
      if (!parseValue(item, depth + 1) || !skipBlanks()) return false;
      container.items.push_back(std::move(item));
      if (take(',') || rest_.starts_with(closer)) continue;
      return isObject ? expected({"a comma or }", "逗号或 }"})
                      : expected({"a comma or ]", "逗号或 ]"});
    }
    return false;
  }

  bool parseKey(const Value& object, Value& member) {
    const std::string_view start = rest_;
    if (!rest_.starts_with('"')) return expected({"a key in double quotes", "带双引号的键"});
    if (object.items.size() == kMostMembers) {
      return fail(say(
          {"This object has more keys than the limit of {0}.", "这个对象的键超过了 {0} 个的上限。"},
          {decimal(kMostMembers)}));
    }
    if (!parseString()) return false;
    member.keySource = since(start);
    if (object.member(member.key()) != nullptr) {
      rest_ = start;
      return fail(say({"The key {0} is repeated.", "键 {0} 重复了。"}, {excerpt(member.key())}));
    }
    return skipBlanks() && (take(':') || expected({"a colon", "冒号"}));
  }

  std::string_view document_;
  std::string_view rest_;
  int values_ = 0;
  Failure failure_;
};

std::string unquote(std::string_view source) {
  std::string text;
  if (source.starts_with('"')) scanString(source, &text);
  return text;
}

}  // namespace

double Value::number() const { return readReal(source); }
std::string Value::string() const { return unquote(source); }
std::string Value::key() const { return unquote(keySource); }

const Value* Value::member(std::string_view name) const {
  for (const Value& item : items) {
    const std::string_view key = item.keySource;
    if (key.size() < name.size() + 2) continue;
    const bool escaped = key.find('\\') != std::string_view::npos;
    if (escaped ? item.key() == name : key.substr(1, key.size() - 2) == name) return &item;
  }
  return nullptr;
}

Result<Value> parse(std::string_view document) { return Parser(document).parseDocument(); }

Error located(Error error, std::string_view document, std::string_view place) {
  std::string_view before = document.substr(0, place.data() - document.data());
  if (before.starts_with(kByteOrderMark)) before.remove_prefix(kByteOrderMark.size());
  error.line = 1;
  error.column = 1;
  char previous = 0;
  for (const char c : before) {
    if (c == '\r' || c == '\n') {
      if (c == '\r' || previous != '\r') ++error.line;
      error.column = 1;
    } else if (!isContinuationByte(c)) {
      ++error.column;
    }
    previous = c;
  }
  return error;
}

}  // namespace masklab::json
