#include "design/odd_values.h"

#include <algorithm>
#include <bit>

#include "analysis/lint/checks.h"
#include "design/requirements.h"

namespace masklab::design {
namespace {

using Corrections = std::vector<std::vector<Edit>>;
using lints::LintContext;

// Lint has many findings on a scene that is wrong all over.
constexpr std::size_t kMostCorrections = 3;

bool isMet(const Scene& scene, const PairRequirement& pair) {
  return (pair.need & ~outcomesOf(scene.engine, filterOf(scene.engine, scene.entry(pair.a)),
                                  filterOf(scene.engine, scene.entry(pair.b))))
      .empty();
}

// The only category of several bits, and a small number: a 3 among 1, 2 and 8.
void suspectCategory(const LintContext& lint, int index, Corrections& suspects) {
  if (index >= lint.count || !lints::mayBeCounted(lint, index)) return;
  Mask owned = 0;
  Mask listed = lint.namedBits;
  for (int other = 0; other < lint.count; ++other) {
    const Filter& filter = lint.filters[other];
    for (const Mask mask : {filter.collision, filter.contact})
      listed |= lint.isBroad(mask) ? 0 : mask;
    if (filter.category == lint.filters[index].category || lint.isBroad(filter.category)) continue;
    if (std::popcount(filter.category) > 1) return;
    owned |= filter.category;
  }
  if (std::popcount(owned) < 2) return;
  // A bit that masks list and no body has is most likely the one that was meant.
  const Mask orphans = listed & ~owned;
  if (orphans != 0) suspects.push_back({{index, Field::Category, orphans & (0 - orphans)}});
  if (const Mask free = lint.freeBit()) suspects.push_back({{index, Field::Category, free}});
}

// A mask that is the number of the very layer that it should list.
void suspectLayerNumber(const LintContext& lint, int index, int partner, Corrections& suspects) {
  const Mask meant = lints::bitNumberedBy(lint, index, Field::Collision);
  if (!lint.info.numbersItsBits() || meant == 0 || meant != lint.filters[partner].category) return;
  if (index < lint.count && (lint.info.layered || lint.info.maskListsIgnored)) return;
  suspects.push_back({{index, Field::Collision, meant}});
}

}  // namespace

Corrections correctionsOf(const Scene& scene) {
  std::vector<PairRequirement> failing = wishesOf(scene);
  std::erase_if(failing, [&](const PairRequirement& pair) { return isMet(scene, pair); });

  Corrections suspects;
  for (Finding& finding : lint(scene)) {
    const std::string_view code = finding.code;
    const bool isOdd =
        finding.severity == Severity::Warning || code == "layer-number" || code == "sibling-mask";
    if (isOdd && !finding.edits.empty() && finding.edits[0].field != Field::Type)
      suspects.push_back(std::move(finding.edits));
  }
  // A number that is wrong as a whole also makes masks one-sided, so it comes first.
  Corrections numbers;
  const LintContext context(scene);
  for (const PairRequirement& pair : failing) {
    for (const auto& [own, other] : {std::pair(pair.a, pair.b), std::pair(pair.b, pair.a)}) {
      suspectCategory(context, own, numbers);
      suspectLayerNumber(context, own, other, numbers);
    }
  }
  suspects.insert(suspects.begin(), numbers.begin(), numbers.end());

  Corrections corrections;
  for (std::vector<Edit>& edits : suspects) {
    const auto isAbout = [&](const PairRequirement& pair) {
      return pair.a == edits[0].body || pair.b == edits[0].body;
    };
    if (corrections.size() == kMostCorrections || std::ranges::none_of(failing, isAbout)) continue;
    Scene corrected = scene;
    applyEdits(corrected, edits);
    if (std::ranges::any_of(failing, [&](const auto& pair) { return isMet(corrected, pair); }))
      corrections.push_back(std::move(edits));
  }
  return corrections;
}

int oddValuesMade(const Scene& scene, const std::vector<Edit>& edits) {
  int made = 0;
  for (const Edit& edit : edits) {
    if (edit.field == Field::Group && edit.value.value_or(0) != 0) ++made;
    if (edit.field != Field::Category || edit.body >= scene.bodyCount()) continue;
    const Mask old = scene.bodies[edit.body].getCategoryBitmask(scene.engine);
    const bool wasOwn = std::has_single_bit(old) && scene.bodies[edit.body].get(Field::Category) &&
                        std::ranges::count_if(scene.bodies, [&](const Body& body) {
                          return body.getCategoryBitmask(scene.engine) == old;
                        }) == 1;
    made += wasOwn || !std::has_single_bit(edit.value.value_or(1)) ? 1 : 0;
  }
  return made;
}

}  // namespace masklab::design
