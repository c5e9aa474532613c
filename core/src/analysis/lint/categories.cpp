#include "analysis/lint/checks.h"

namespace masklab::lints {
namespace {

void checkAllBits(LintContext& lint, int index) {
  bool othersAreSet = false;
  bool tripsAContactMask = false;
  for (int other = 0; other < lint.count; ++other) {
    const Filter& filter = lint.filters[other];
    othersAreSet |= lint.isSet(other, Field::Category) && !lint.isBroad(filter.category);
    tripsAContactMask |= other != index && filter.contact != 0 && !lint.isBroad(filter.contact) &&
                         judge(lint.scene.engine, filter, lint.filters[index]).notifies();
  }
  if (!othersAreSet) return;

  // Scenery that nobody has touched is a fair way to say "solid for everyone".
  const Filter& own = lint.filters[index];
  const bool picksPartners =
      !lint.isBroad(own.collision) || (own.contact != 0 && !lint.isBroad(own.contact));
  const bool forgotten =
      !lint.isSet(index, Field::Category) && (picksPartners || tripsAContactMask);
  lint.reportNeedsBit(
      "category-all", warnIf(forgotten), index,
      say({"{0} has every bit, so any mask that is not empty takes it for one of the other kinds.",
           "{0} 包含所有位，所以任何非空掩码都会把它当成其他类别之一。"},
          {lint.maskInWords(index, Field::Category)}));
}

void checkNoBits(LintContext& lint, int index) {
  const Filter& own = lint.filters[index];
  const bool sharesGroup = lint.sharesPositiveGroup(index);
  // The engine's own check may have said more about this category.
  for (const Finding& finding : lint.findings) {
    if (finding.bodies == std::vector{index} && finding.severity == Severity::Warning &&
        sharesGroup)
      return;
  }

  // A wish may be met by this very value.
  if (lint.breaksWish({{{index, Field::Category, kAllBits}}})) return;

  Filter anything;
  anything.contact = kAllBits;
  anything.events = anything.sensorEvents = true;
  const Verdict atBest = judge(lint.scene.engine, own, anything);
  const bool wantsPartners = own.collision != 0 || own.contact != 0;
  const bool cutOff = !atBest.collides() && !atBest.notifies() && !sharesGroup;
  Text message = say(
      {"{0}'s category is 0, so no mask can list it.", "{0} 的类别为 0，任何掩码都无法列出它。"},
      {lint.name(index)});
  if (cutOff)
    appendSentence(message,
                   Phrase{"Its masks let it meet nothing.", "它不会因掩码与任何物体相遇。"});
  lint.reportNeedsBit("category-zero", warnIf(cutOff && wantsPartners && lint.isKnown(index)),
                      index, std::move(message));
}

}  // namespace

void checkCategories(LintContext& lint) {
  if (lint.info.layered) return;
  for (int index = 0; index < lint.count; ++index) {
    if (lint.body(index).unknown.has(Field::Category)) continue;
    if (lint.filters[index].category == lint.info.allBits()) checkAllBits(lint, index);
    if (lint.hasNoCategory(index)) checkNoBits(lint, index);
  }
}

}  // namespace masklab::lints
