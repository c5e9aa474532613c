#include "analysis/lint/lint_context.h"

#include <bit>

#include "rules/mask_words.h"

namespace masklab::lints {
namespace {

constexpr int kManyBits = 8;
constexpr int kManySpareBits = 4;

Filter generousFilterOf(const EngineInfo& info, const Body& body) {
  Filter filter = filterOf(info.engine, body);
  for (const Field field : kFields) {
    if (!body.unknown.has(field) || !info.has(field)) continue;
    if (isMask(field)) filter.set(field, info.allBits());
    if (field == Field::Events || field == Field::AllTypes) filter.set(field, 1);
    if (field == Field::Type) filter.type = BodyType::Dynamic;
  }
  return filter;
}

}  // namespace

LintContext::LintContext(const Scene& linted)
    : scene(linted), info(infoOf(linted.engine)), count(static_cast<int>(linted.bodies.size())) {
  for (const Body& each : scene.bodies) {
    const Mask category = filters.emplace_back(generousFilterOf(info, each)).category;
    categoryBits |= category;
    if (std::popcount(category) < kManyBits) meantBits_ |= category;
  }
  for (std::size_t bit = 0; bit < scene.categories.size() && bit < kMaskBits; ++bit) {
    if (!scene.categories[bit].empty()) namedBits |= Mask{1} << bit;
  }
}

Text LintContext::maskInWords(int index, Field field) const {
  return rules::maskInWords(scene.engine, body(index), name(index), field);
}

bool LintContext::isSet(int index, Field field) const {
  return info.has(field) && body(index).get(field) && !body(index).unknown.has(field);
}

bool LintContext::isBroad(Mask mask) const {
  const int bits = std::popcount(mask & info.allBits());
  const int spare = std::popcount(mask & info.allBits() & ~(meantBits_ | namedBits));
  return bits >= info.bits - 3 || spare >= kManySpareBits;
}

bool LintContext::names(int a, int b, Field mask) const {
  const Field category = categoryFor(mask);
  const Mask listed = filters[a].get(mask);
  return isSet(a, mask) && (listed & filters[b].get(category)) != 0 && !isBroad(listed) &&
         !isBroad(filters[b].get(category));
}

bool LintContext::hasNoCategory(int index) const {
  return !body(index).unknown.has(Field::Category) &&
         body(index).getCategoryBitmask(scene.engine) == 0;
}

bool LintContext::sharesPositiveGroup(int index) const {
  const std::int32_t group = filters[index].group;
  for (int other = 0; other < count && group > 0; ++other) {
    if (filters[other].group == group && (other != index || body(index).count > 1)) return true;
  }
  return false;
}

int LintContext::ownerOf(Mask category) const {
  for (int index = 0; index < count; ++index) {
    if (filters[index].category == category) return index;
  }
  return -1;
}

Mask LintContext::freeBit() const {
  const Mask free = info.allBits() & ~(meantBits_ | namedBits);
  return free & (0 - free);
}

void LintContext::report(const char* code, Severity severity, std::vector<int> bodies, Text message,
                         std::vector<Edit> edits, Text suggestion) {
  if (suggestion.empty()) {
    for (const Edit& edit : edits) appendItem(suggestion, describe(scene, edit));
    // Every description of an edit starts with a verb.
    suggestion.english[0] = static_cast<char>(suggestion.english[0] - 'a' + 'A');
    suggestion = say({"{0}.", "{0}。"}, {suggestion});
  }
  findings.push_back({code, severity, std::move(bodies), std::move(message), std::move(suggestion),
                      std::move(edits)});
}

void LintContext::reportNeedsBit(const char* code, Severity severity, int index, Text message) {
  const Mask free = freeBit();
  if (free != 0)
    return report(code, severity, {index}, std::move(message), {{index, Field::Category, free}});
  report(code, severity, {index}, std::move(message), {},
         say({"Give it the bit of the kind that it is most like.", "请给它最相近那一类的位。"}));
}

}  // namespace masklab::lints
