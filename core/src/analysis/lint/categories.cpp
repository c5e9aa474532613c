#include "analysis/lint/checks.h"
#include "support/number.h"

namespace masklab::lints {
namespace {

void reportNeedsBit(Survey& survey, const char* code, Severity severity, int index, Text message) {
  const Mask free = survey.freeBit();
  if (free != 0)
    return survey.report(code, severity, {index}, std::move(message),
                         {{index, Field::Category, free}});
  survey.report(
      code, severity, {index}, std::move(message), {},
      say({"Give it the bit of the kind that it is most like.", "请给它最相近那一类的位。"}));
}

void checkAllBits(Survey& survey, int index) {
  bool othersAreSet = false;
  bool tripsAContactMask = false;
  for (int other = 0; other < survey.count; ++other) {
    const Filter& filter = survey.filters[other];
    othersAreSet |= survey.isSet(other, Field::Category) && !survey.isBroad(filter.category);
    tripsAContactMask |= other != index && filter.contact != 0 && !survey.isBroad(filter.contact) &&
                         judge(survey.scene.engine, filter, survey.filters[index]).notifies();
  }
  if (!othersAreSet) return;

  // Scenery that nobody has touched is a fair way to say "solid for everyone".
  const Filter& own = survey.filters[index];
  const bool picksPartners =
      !survey.isBroad(own.collision) || (own.contact != 0 && !survey.isBroad(own.contact));
  const bool forgotten =
      !survey.isSet(index, Field::Category) && (picksPartners || tripsAContactMask);
  reportNeedsBit(
      survey, "category-all", warnIf(forgotten), index,
      say({"{0} has every bit, so any mask that is not empty takes it for one of the other kinds.",
           "{0} 包含所有位，所以任何非空掩码都会把它当成其他类别之一。"},
          {survey.maskInWords(index, Field::Category)}));
}

void checkNoBits(Survey& survey, int index) {
  const Filter& own = survey.filters[index];
  bool sharesGroup = false;
  for (int other = 0; other < survey.count; ++other) {
    sharesGroup |= own.group > 0 && survey.filters[other].group == own.group &&
                   (other != index || survey.body(index).count > 1);
  }
  if (sharesGroup && survey.scene.engine == Engine::Box2d3) {
    return reportNeedsBit(
        survey, "creation-order", Severity::Warning, index,
        say({"{0} has category 0 in the positive group {1}. In Box2D 3, whether it meets "
             "the rest of the group then depends on which shape was created first.",
             "{0} 的类别为 0，且在正数分组 {1} 中。在 Box2D 3 "
             "中，它是否与同组刚体相遇取决于形状的创建顺序。"},
            {survey.name(index), decimal(own.group)}));
  }

  Filter anything;
  anything.contact = kAllBits;
  anything.events = true;
  const Verdict atBest = judge(survey.scene.engine, own, anything);
  const bool wantsPartners = own.collision != 0 || own.contact != 0;
  const bool cutOff = !atBest.collides() && !atBest.notifies() && !sharesGroup;
  Text message = say(
      {"{0}'s category is 0, so no mask can list it.", "{0} 的类别为 0，任何掩码都无法列出它。"},
      {survey.name(index)});
  if (cutOff)
    appendSentence(message,
                   Phrase{"Its masks let it meet nothing.", "它不会因掩码与任何物体相遇。"});
  reportNeedsBit(survey, "category-zero", warnIf(cutOff && wantsPartners && survey.isKnown(index)),
                 index, std::move(message));
}

}  // namespace

void checkCategories(Survey& survey) {
  for (int index = 0; index < survey.count; ++index) {
    if (survey.body(index).unknown.has(Field::Category)) continue;
    if (survey.filters[index].category == survey.info.allBits()) checkAllBits(survey, index);
    if (survey.body(index).getCategoryBitmask(survey.scene.engine) == 0) checkNoBits(survey, index);
  }
}

}  // namespace masklab::lints
