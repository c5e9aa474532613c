#include "scene/node.h"

#include <algorithm>
#include <cmath>

#include "scene/path.h"
#include "support/words.h"

namespace masklab {

using json::Kind;

namespace {

// The field that some engine calls by this name, as Box2D calls `collision` "maskBits".
std::optional<Field> fieldThatAnEngineCalls(std::string_view name, std::span<const Field> fields) {
  for (const EngineInfo& info : engines()) {
    for (const Field field : fields) {
      for (const char* own : {info.nameOf(field), info.query.fieldNames[indexOf(field)]}) {
        if (own != nullptr && equalIgnoringCase(name, own)) return field;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

Node Node::operator[](const char* key) const {
  return {*reading_, is(Kind::Object) ? value_->member(key) : nullptr, memberPath(path_, key)};
}

Node Node::at(std::size_t index) const {
  const bool exists = is(Kind::Array) && index < value_->items.size();
  return {*reading_, exists ? &value_->items[index] : nullptr, itemPath(path_, index)};
}

Node Node::required(const char* key) const {
  Node member = (*this)[key];
  if (!member) failBelow({say({"\"{0}\" is missing.", "缺少 \"{0}\"。"}, {key}), key});
  return member;
}

bool Node::asBool() const {
  return mustBe(Kind::Bool, {"true or false", " true 或 false"}) && value_->isTrue();
}

double Node::asNumber() const {
  return mustBe(Kind::Number, {"a number", "数字"}) ? value_->number() : 0;
}

std::int32_t Node::asInteger() const {
  const double number = asNumber();
  if (number == std::floor(number) && number >= INT32_MIN && number <= INT32_MAX) {
    return static_cast<std::int32_t>(number);
  }
  expected({"a whole number within the limit of 32 signed bits", " 32 位有符号范围内的整数"});
  return 0;
}

std::string Node::asString() const {
  return mustBe(Kind::String, {"a string", "字符串"}) ? value_->string() : "";
}

Vec2 Node::asPair() const {
  if (!is(Kind::Array) || value_->items.size() != 2) {
    expected({"two numbers, such as [1, 2]", "两个数字，例如 [1, 2]"});
  }
  return {at(0).asNumber(), at(1).asNumber()};
}

std::size_t Node::asArray() const {
  return mustBe(Kind::Array, {"an array", "数组"}) ? value_->items.size() : 0;
}

void Node::asObject(std::initializer_list<const char*> keys, std::span<const Field> fields) const {
  if (!mustBe(Kind::Object, {"an object", "对象"})) return;
  for (const json::Value& member : value_->items) {
    const std::string key = member.key();
    if (std::find(keys.begin(), keys.end(), key) != keys.end() || fieldWithKey(key, fields))
      continue;

    const std::optional<Field> meant = fieldThatAnEngineCalls(key, fields);
    Speller speller(meant ? std::string_view(keyOf(*meant)) : key);
    for (const char* known : keys) speller.consider(known);
    for (const Field field : fields) speller.consider(keyOf(field));
    const Text cause =
        speller.hint(say({"Unknown field {0}.", "未知的字段 {0}。"}, {excerpt(key)}));
    reading_->failure = json::located({cause, memberPath(path_, abridged(key))}, reading_->document,
                                      member.keySource);
    return;
  }
}

void Node::fail(Text cause) const { failBelow({std::move(cause)}); }

void Node::expected(const Phrase& what) const {
  if (!*this) return;
  fail(say({"Expected {0}, but found {1}.", "应为{0}，实际是 {1}。"},
           {what, abridged(value_->source)}));
}

void Node::failBelow(const Error& error) const {
  if (!*this) return;
  const json::Value* place = value_;
  for (std::string_view rest = error.path; !rest.empty();) {
    const std::string_view step = rest.substr(0, rest.find_first_of(".[]"));
    rest.remove_prefix(std::min(step.size() + 1, rest.size()));
    if (step.empty()) continue;
    const json::Value* next = isDigit(step[0])
                                  ? &place->items[static_cast<std::size_t>(readReal(step))]
                                  : place->member(step);
    if (next == nullptr) break;
    place = next;
  }
  reading_->failure = json::located(within(path_, error), reading_->document, place->source);
}

bool Node::mustBe(Kind kind, const Phrase& what) const {
  if (!is(kind)) expected(what);
  return is(kind);
}

}  // namespace masklab
