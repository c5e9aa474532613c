#include "analysis/lint/lint_context.h"

#include <bit>

#include "rules/mask_words.h"
#include "scene/wishes.h"

namespace masklab::lints {
namespace {

constexpr int kManyBits = 8;
constexpr int kManySpareBits = 4;

Filter generousFilterOf(const EngineInfo& info, Entry entry) {
  Filter filter = filterOf(info.engine, entry);
  for (const Field field : entry.fields()) {
    if (!entry.unknown().has(field) || !entry.hasIn(info.engine, field)) continue;
    if (isMask(field)) filter.set(field, field == Field::Exclude ? 0 : info.allBits());
    if (isSwitch(field) && field != Field::Sensor) filter.set(field, 1);
    if (field == Field::Type) filter.type = BodyType::Dynamic;
    if (field == Field::Types) filter.types = kAllTypes;
  }
  // A body that is switched off is usually switched on later, with the same masks.
  filter.enabled = true;
  return filter;
}

}  // namespace

LintContext::LintContext(const Scene& linted)
    : scene(linted),
      info(infoOf(linted.engine)),
      count(linted.bodyCount()),
      metWishes_(linted.entryCount()),
      edited_(linted) {
  for (int index = 0; index < scene.entryCount(); ++index) {
    const Mask category = filters.emplace_back(generousFilterOf(info, entry(index))).category;
    if (index >= count && !isSet(index, Field::Category)) continue;
    categoryBits |= category;
    if (std::popcount(category) < kManyBits) meantBits_ |= category;
  }
  for (std::size_t bit = 0; bit < scene.categories.size() && bit < kMaskBits; ++bit) {
    if (!scene.categories[bit].empty()) namedBits |= Mask{1} << bit;
  }
  const NameIndex names(scene);
  for (const Wish& wish : scene.expect) {
    const bool asksNothing =
        wish.collide == Wanted::NoWish && wish.notify == Wanted::NoWish && !wish.hits;
    for (const auto& [a, b, surely] : pairsOf(scene, names, wish)) {
      if (asksNothing || !isMet(scene, wish, a, b)) continue;
      metWishes_[a].push_back({&wish, a, b});
      metWishes_[b].push_back({&wish, a, b});
    }
  }
}

bool LintContext::breaksWish(std::span<const Edit> edits) {
  applyEdits(edited_, edits);
  bool breaks = false;
  for (const Edit& edit : edits) {
    for (const MetWish& met : metWishes_[edit.body])
      breaks = breaks || !isMet(edited_, *met.wish, met.a, met.b);
  }
  for (const Edit& edit : edits) {
    edited_.set(edit.body, edit.field, entry(edit.body).get(edit.field));
    edited_.unknownOf(edit.body) = entry(edit.body).unknown();
  }
  return breaks;
}

bool LintContext::isWishedAsItIs(int a, int b) const {
  for (const MetWish& met : metWishes_[a]) {
    if (met.a + met.b == a + b) return true;
  }
  return false;
}

Text LintContext::maskInWords(int index, Field field) const {
  return rules::maskInWords(scene.engine, entry(index), name(index), field);
}

bool LintContext::isSet(int index, Field field) const {
  return entry(index).hasIn(scene.engine, field) && entry(index).get(field) &&
         !entry(index).unknown().has(field);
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
  const Mask free = info.allBits() & ~(meantBits_ | namedBits | info.builtInLayers);
  return free & (0 - free);
}

void LintContext::report(const char* code, Severity severity, std::vector<int> bodies, Text message,
                         std::vector<Edit> edits, Text suggestion) {
  if (breaksWish(edits)) return;
  if (suggestion.empty()) {
    for (const Step& step : stepsOf(scene, edits)) appendItem(suggestion, step.text);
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
