#include <bit>

#include "design/bits.h"
#include "design/emit/names.h"
#include "design/emit/placeholders.h"

#include "engines/definition.h"
#include "masklab/layers.h"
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
  // The mask as the code has to give it, or nothing if the code leaves it out.
  std::optional<Mask> written(int index, Field field) const;
  std::string expression(Mask mask) const;
  bool hasSolverMasks(const Filter& filter) const;
  void nameBits();
  std::string declare(std::string_view name, std::string_view fallback, std::string_view value);
  void writeConstants();
  void fitGroups();
  std::string length(double metres) const;
  void writeComment(std::string_view indent, const std::string& text);
  void writeMatrix();
  void writeEntry(int index);
  void setShape(Placeholders& values, const Body& body) const;

  const Scene& scene_;
  const EngineInfo& info_;
  const CodeTemplate& target_;
  Filters filters_;
  std::array<std::string_view, kMaskBits> bitNames_;
  Mask named_ = 0;
  Mask layersInUse_ = 0;
  Stems constantStems_;
  Stems bodyStems_;
  std::array<std::string, kMaskBits> bitConstants_;
  std::array<std::string, kMaskBits> bitsInMasks_;
  std::string allConstant_;
  std::string out_;
  Failure failure_;
};

bool Writer::isNearlyAll(Mask mask) const {
  if (target_.listsBits) return false;
  // Whichever needs fewer bits that have no name, and then fewer bits.
  const Mask lacked = mask ^ info_.allBits();
  const int moreUnnamed = std::popcount(mask & ~named_) - std::popcount(lacked & ~named_);
  return moreUnnamed != 0 ? moreUnnamed > 0 : std::popcount(mask) > std::popcount(lacked);
}

std::string Writer::expression(Mask mask) const {
  const bool nearlyAll = isNearlyAll(mask);
  const char* const with = target_.listsBits ? ", " : target_.addsBits ? " + " : " | ";
  const char* const without = target_.addsBits ? " - " : " & ~";
  std::string text = nearlyAll ? allConstant_ : "";
  for (Mask bits = bitsSpelled(mask); bits != 0; bits &= bits - 1) {
    if (!text.empty()) text += nearlyAll ? without : with;
    text += bitsInMasks_[std::countr_zero(bits)];
  }
  return text.empty() && !target_.listsBits ? "0" : text;
}

bool Writer::hasSolverMasks(const Filter& filter) const {
  return info_.has(Field::SolverMask) &&
         (filter.solverCategory & filter.solverMask & info_.allBits()) != info_.allBits();
}

std::optional<Mask> Writer::written(int index, Field field) const {
  const Filter& filter = filters_[index];
  const Mask mask = filter.get(field);
  if (!scene_.entry(index).hasIn(scene_.engine, field) || !filter.hasMasks) return std::nullopt;
  if (isOverride(field)) return mask != 0 ? std::optional(mask) : std::nullopt;
  if (field > Field::Contact && !hasSolverMasks(filter)) return std::nullopt;
  if (field != Field::Collision || filter.isQuery) return mask;
  if (info_.layered) return mask & layersInUse_;
  return info_.maskListsIgnored ? mask ^ info_.allBits() : mask;
}

// A bit without a name is called after the one body whose category it is.
void Writer::nameBits() {
  for (int bit = 0; bit < info_.bits; ++bit) {
    int owners = 0;
    for (int index = 0; index < scene_.entryCount(); ++index) {
      if (filters_[index].category != 1U << bit ||
          !scene_.entry(index).hasIn(scene_.engine, Field::Category))
        continue;
      bitNames_[bit] = ++owners == 1 ? std::string_view(scene_.entry(index).name()) : "";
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
                             .set("pascal", camelCase("_" + stem))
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
  Mask used = named_ | layersInUse_;
  bool usesAll = false;
  for (int index = 0; index < scene_.entryCount(); ++index) {
    for (const Field field : kFields) {
      const std::optional<Mask> mask = isMask(field) ? written(index, field) : std::nullopt;
      if (!mask) continue;
      used |= bitsSpelled(*mask);
      usesAll = usesAll || isNearlyAll(*mask);
    }
  }
  for (int bit = 0; bit < info_.bits; ++bit) {
    if ((used >> bit & 1) == 0) continue;
    const bool signGetsInTheWay = bit == info_.bits - 1 && target_.topBit != nullptr;
    const std::string number = decimal(bit + info_.firstBitNumber);
    const std::string value = Placeholders(failure_)
                                  .set("index", decimal(bit))
                                  .set("number", number)
                                  .set("hex", hexOf(1U << bit))
                                  .fill(signGetsInTheWay ? target_.topBit : target_.bit);
    bitConstants_[bit] =
        declare(bitNames_[bit], (info_.numbersItsBits() ? "number_" : "bit_") + number, value);
    bitsInMasks_[bit] =
        Placeholders(failure_).set("constant", bitConstants_[bit]).fill(target_.bitInMask);
  }
  // Among constants that number their bits, one that is a mask would mislead.
  const bool constantsAreMasks = std::string_view(target_.bitInMask) == "${constant}";
  if (usesAll) allConstant_ = constantsAreMasks ? declare("", "any", target_.all) : target_.all;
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

void Writer::writeMatrix() {
  out_ += target_.matrixHead;
  const LayerMatrix matrix(scene_.engine, filters_);
  for (Mask rows = layersInUse_; rows != 0; rows &= rows - 1) {
    const int layer = std::countr_zero(rows);
    Placeholders values(failure_);
    values.set("layer", bitConstants_[layer])
        .set("row", expression(matrix.rowOf(layer) & layersInUse_));
    out_ += values.fill(target_.row);
    for (Mask columns = rows; columns != 0; columns &= columns - 1) {
      const int other = std::countr_zero(columns);
      out_ += Placeholders(values)
                  .set("other", bitConstants_[other])
                  .flag("meet", matrix.meet(layer, other))
                  .fill(target_.cell);
    }
  }
  out_ += target_.matrixTail;
}

void Writer::setShape(Placeholders& values, const Body& body) const {
  const Shape shape = body.shape.value_or(Shape{});
  values.set("width", length(shape.width))
      .set("height", length(shape.height))
      .set("halfWidth", length(shape.width / 2))
      .set("halfHeight", length(shape.height / 2))
      .set("radius", length(shape.radius()))
      .flag("box", shape.kind == Shape::Kind::Box);
}

void Writer::writeEntry(int index) {
  const Entry entry = scene_.entry(index);
  const Filter& filter = filters_[index];
  const std::string stem = bodyStems_.add(entry.name(), "kind_" + decimal(index + 1));
  const auto cased = [this](const std::string& words) {
    return target_.snakeCase ? words : camelCase(words);
  };
  const char* const type = target_.types[static_cast<int>(filter.type)];

  Placeholders values(failure_);
  values.set("create", cased("create_" + stem))
      .set("cast", cased("cast_" + stem))
      .set("Name", camelCase("_" + stem))
      .set("body", cased(stem + "_body"))
      .set("query", cased(stem + "_query"))
      .set("shape", cased(stem + "_shape"))
      .set("type", type == nullptr ? "" : type)
      .set("layer", bitConstants_[layerOf(filter.category)])
      .flag("hasMasks", filter.hasMasks)
      .flag("hasSolverMasks", hasSolverMasks(filter));
  if (!entry.isQuery()) setShape(values, scene_.bodies[index]);
  // For a body, its type. For a query, those that it may hit.
  const TypeSet types = entry.isQuery() ? filter.types : typeSetOf(filter.type);
  for (int each = 0; each < kBodyTypeCount; ++each)
    values.flag(keyOf(static_cast<BodyType>(each)), (types >> each & 1) != 0);

  // A template that starts with an empty line wants two before each function.
  std::string_view text = entry.isQuery() ? target_.query : target_.body;
  out_ += text.starts_with('\n') ? "\n\n" : "\n";
  if (text.starts_with('\n')) text.remove_prefix(1);
  const std::string_view indent = text.substr(0, text.find_first_not_of(' '));
  if (needsComment(entry.name(), stem)) writeComment(indent, commentOn(entry.name()));
  if (entry.isQuery() && !info_.query.has(Field::Collision)) {
    writeComment(indent, std::string("This query takes no mask. ") + info_.query.instead.english);
  }
  for (const Field field : entry.fields()) {
    const FieldValue value = filter.get(field);
    const std::optional<Mask> mask = isMask(field) ? written(index, field) : std::nullopt;
    if (isMask(field)) values.set(keyOf(field), mask ? expression(*mask) : "");
    if (isSwitch(field)) values.flag(keyOf(field), value != 0);
    if (isNumber(field))
      values.set(keyOf(field), value == 0 ? "" : decimal(static_cast<std::int32_t>(value)));
    if (entry.unknown().has(field) && entry.hasIn(scene_.engine, field)) {
      const char* const name =
          entry.isQuery() ? entry.nameIn(scene_.engine, field) : info_.nameOf(field);
      writeComment(indent, std::string("TODO: ") + name + " is unknown; this is a guess.");
    }
  }
  out_ += values.fill(text);
}

Result<std::string> Writer::write() {
  if (info_.layered) {
    layersInUse_ = LayerMatrix(scene_.engine, filters_).layersInUse();
    if (withWholeMatrix(scene_.engine, filters_) != filters_) {
      writeComment("",
                   "TODO: the scene's masks are no layer matrix, so this differs from them. Lint "
                   "says where.");
    }
    filters_ = withWholeMatrix(scene_.engine, filters_);
  }
  out_.append(target_.head).append("\n");
  nameBits();
  writeConstants();
  fitGroups();
  if (info_.layered) writeMatrix();
  for (int index = 0; index < scene_.entryCount(); ++index) writeEntry(index);
  if (failure_) return *failure_;
  return out_ + target_.tail;
}

// People also ask by file extension, or by the library's name.
bool isCalled(const CodeTemplate& code, std::string_view language) {
  static constexpr const char* kAliases[][2] = {
      {"c++", "cpp"},   {"js", "javascript"}, {"py", "python"},    {"gd", "gdscript"},
      {"cs", "csharp"}, {"c#", "csharp"},     {"ts", "typescript"}};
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
