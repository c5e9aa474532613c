#include <bit>

#include "design/emit/names.h"
#include "design/emit/placeholders.h"
#include "design/requirements.h"
#include "engines/definition.h"
#include "support/number.h"
#include "support/words.h"

namespace masklab {
namespace design {
namespace {

class Writer {
 public:
  Writer(const Scene& scene, const CodeTemplate& target)
      : scene_(scene), info_(infoOf(scene.engine)), target_(target), filters_(filtersOf(scene)) {}

  Result<std::string> write();

 private:
  // A mask is written as the bits that it has, or as all but those that it lacks.
  bool isNearlyAll(Mask mask) const;
  Mask bitsSpelled(Mask mask) const { return isNearlyAll(mask) ? mask ^ info_.allBits() : mask; }
  std::string expression(Mask mask) const;
  bool hasSolverMasks(const Filter& filter) const;
  void nameBits();
  std::string declare(std::string_view name, std::string_view fallback, std::string_view value);
  void writeConstants();
  void fitGroups();
  std::string length(double metres) const;
  void writeComment(std::string_view indent, const std::string& text);
  void writeBody(int index);

  const Scene& scene_;
  const EngineInfo& info_;
  const CodeTemplate& target_;
  Filters filters_;
  std::array<std::string_view, kMaskBits> bitNames_;
  Mask named_ = 0;
  Stems constantStems_;
  Stems bodyStems_;
  std::array<std::string, kMaskBits> bitConstants_;
  std::string allConstant_;
  std::string out_;
  Failure failure_;
};

bool Writer::isNearlyAll(Mask mask) const {
  // Whichever needs fewer bits that have no name, and then fewer bits.
  const Mask lacked = mask ^ info_.allBits();
  const int moreUnnamed = std::popcount(mask & ~named_) - std::popcount(lacked & ~named_);
  return moreUnnamed != 0 ? moreUnnamed > 0 : std::popcount(mask) > std::popcount(lacked);
}

std::string Writer::expression(Mask mask) const {
  const bool nearlyAll = isNearlyAll(mask);
  const char* const with = target_.addsBits ? " + " : " | ";
  const char* const without = target_.addsBits ? " - " : " & ~";
  std::string text = nearlyAll ? allConstant_ : "";
  for (Mask bits = bitsSpelled(mask); bits != 0; bits &= bits - 1) {
    if (!text.empty()) text += nearlyAll ? without : with;
    text += bitConstants_[std::countr_zero(bits)];
  }
  return text.empty() ? "0" : text;
}

bool Writer::hasSolverMasks(const Filter& filter) const {
  return info_.has(Field::SolverMask) &&
         (filter.solverCategory & filter.solverMask & info_.allBits()) != info_.allBits();
}

// A bit without a name is called after the one body whose category it is.
void Writer::nameBits() {
  for (int bit = 0; bit < info_.bits; ++bit) {
    int owners = 0;
    for (std::size_t index = 0; index < filters_.size(); ++index) {
      if (filters_[index].category != 1U << bit) continue;
      bitNames_[bit] = ++owners == 1 ? std::string_view(scene_.bodies[index].name) : "";
    }
    if (bit < static_cast<int>(scene_.categories.size()) && !scene_.categories[bit].empty()) {
      bitNames_[bit] = scene_.categories[bit];
    }
    if (!bitNames_[bit].empty()) named_ |= 1U << bit;
  }
}

std::string Writer::declare(std::string_view name, std::string_view fallback,
                            std::string_view value) {
  const std::string stem = constantStems_.add(name, fallback);
  std::string constant = Placeholders(failure_)
                             .set("upper", upperCase(stem))
                             .set("lower", camelCase(stem))
                             .fill(target_.constantName);
  out_ +=
      Placeholders(failure_).set("constant", constant).set("value", value).fill(target_.constant);
  if (!name.empty() && needsComment(name, stem)) {
    writeComment("  ", commentOn(name));
  } else {
    out_ += '\n';
  }
  return constant;
}

void Writer::writeConstants() {
  Mask used = named_;
  bool usesAll = false;
  for (const Filter& filter : filters_) {
    for (const Field field : kFields) {
      const bool written =
          field <= Field::Contact ? info_.has(field) : isMask(field) && hasSolverMasks(filter);
      if (!written) continue;
      used |= bitsSpelled(filter.get(field));
      usesAll = usesAll || isNearlyAll(filter.get(field));
    }
  }
  for (int bit = 0; bit < info_.bits; ++bit) {
    if ((used >> bit & 1) == 0) continue;
    const bool signGetsInTheWay = bit == info_.bits - 1 && target_.topBit != nullptr;
    const std::string value = Placeholders(failure_)
                                  .set("index", decimal(bit))
                                  .set("hex", hexOf(1U << bit))
                                  .fill(signGetsInTheWay ? target_.topBit : target_.bit);
    const std::string number = decimal(bit + info_.firstBitNumber);
    bitConstants_[bit] =
        declare(bitNames_[bit], (info_.numbersItsBits() ? "number_" : "bit_") + number, value);
  }
  if (usesAll) allConstant_ = declare("", "any", target_.all);
}

// Only a group's sign and who shares it matter, so groups that the engine's type cannot hold are
// numbered afresh.
void Writer::fitGroups() {
  const GroupRange range = definitionOf(scene_.engine).groups;
  const bool isUnsigned = range.least == 0;
  bool fit = true;
  for (const Filter& filter : filters_)
    fit &= filter.group >= range.least && filter.group <= range.most;
  if (fit) return;
  const Filters old = filters_;
  for (std::size_t index = 0; index < old.size(); ++index) {
    if (old[index].group == 0) continue;
    std::int32_t number = 1;
    while (old[number - 1].group != old[index].group) ++number;
    filters_[index].group = isUnsigned || old[index].group > 0 ? number : -number;
  }
}

std::string Writer::length(double metres) const {
  const std::string number = real(metres * target_.scale);
  const bool isWhole = number.find_first_of(".e") == std::string::npos;
  return isWhole && target_.scale == 1 ? number + ".0" : number;
}

void Writer::writeComment(std::string_view indent, const std::string& text) {
  out_.append(indent).append(target_.comment).append(" ").append(text).append("\n");
}

void Writer::writeBody(int index) {
  const Body& body = scene_.bodies[index];
  const Filter& filter = filters_[index];
  const Shape shape = body.shape.value_or(Shape{});
  const std::string stem = bodyStems_.add(body.name, "kind_" + decimal(index + 1));
  const auto cased = [this](const std::string& words) {
    return target_.snakeCase ? words : camelCase(words);
  };
  const char* const type = target_.types[static_cast<int>(filter.type)];

  Placeholders values(failure_);
  values.set("create", cased("create_" + stem))
      .set("body", cased(stem + "_body"))
      .set("shape", cased(stem + "_shape"))
      .set("type", type == nullptr ? "" : type)
      .set("width", length(shape.width))
      .set("height", length(shape.height))
      .set("halfWidth", length(shape.width / 2))
      .set("halfHeight", length(shape.height / 2))
      .set("radius", length(shape.radius()))
      .flag("box", shape.kind == Shape::Kind::Box)
      .flag("dynamic", filter.type == BodyType::Dynamic)
      .flag("hasSolverMasks", hasSolverMasks(filter))
      .set("group", filter.group == 0 ? "" : decimal(filter.group));

  // A template that starts with an empty line wants two before each function.
  std::string_view text = target_.body;
  out_ += text.starts_with('\n') ? "\n\n" : "\n";
  if (text.starts_with('\n')) text.remove_prefix(1);
  const std::string_view indent = text.substr(0, text.find_first_not_of(' '));
  if (needsComment(body.name, stem)) writeComment(indent, commentOn(body.name));
  for (const Field field : kFields) {
    if (isMask(field)) values.set(keyOf(field), expression(filter.get(field)));
    if (isSwitch(field)) values.flag(keyOf(field), filter.get(field) != 0);
    if (body.unknown.has(field) && info_.has(field)) {
      writeComment(indent,
                   std::string("TODO: ") + info_.nameOf(field) + " is unknown; this is a guess.");
    }
  }
  out_ += values.fill(text);
}

Result<std::string> Writer::write() {
  out_.append(target_.head).append("\n");
  nameBits();
  writeConstants();
  fitGroups();
  for (int index = 0; index < static_cast<int>(filters_.size()); ++index) writeBody(index);
  if (failure_) return *failure_;
  return out_ + target_.tail;
}

// People also ask by file extension, or by the library's name.
bool isCalled(const CodeTemplate& code, std::string_view language) {
  static constexpr const char* kAliases[][2] = {
      {"c++", "cpp"}, {"js", "javascript"}, {"py", "python"}, {"gd", "gdscript"}};
  for (const auto& [alias, id] : kAliases) {
    if (equalIgnoringCase(language, alias)) language = id;
  }
  return language.empty() || equalIgnoringCase(language, code.target.id) ||
         equalIgnoringCase(language, code.library);
}

}  // namespace
}  // namespace design

std::span<const CodeTarget> codeTargets(Engine engine) {
  static const auto byEngine = [] {
    std::array<std::vector<CodeTarget>, kEngineCount> lists;
    for (int index = 0; index < kEngineCount; ++index) {
      for (const auto& code : definitionOf(static_cast<Engine>(index)).code)
        lists[index].push_back(code.target);
    }
    return lists;
  }();
  return byEngine[static_cast<int>(engine)];
}

Result<std::string> emit(const Scene& scene, std::string_view language) {
  Text known;
  for (const design::CodeTemplate& code : definitionOf(scene.engine).code) {
    if (design::isCalled(code, language)) return design::Writer(scene, code).write();
    appendItem(known, code.target.id);
  }
  return Error{say({"There is no code for {0} in the language {1}. Choose from: {2}.",
                    "无法用语言 {1} 生成 {0} 的代码。可选：{2}。"},
                   {infoOf(scene.engine).label, excerpt(language), known}),
               "language"};
}

}  // namespace masklab
