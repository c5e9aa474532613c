#include <algorithm>

#include "analysis/lint/checks.h"

namespace masklab::lints {
namespace {

// Whether the pair is silent, and would notify if only `a` were dynamic.
bool typesSilence(const Survey& survey, int a, int b) {
  Filter moving = survey.filters[a];
  moving.type = BodyType::Dynamic;
  return !judge(survey.scene.engine, survey.filters[a], survey.filters[b]).notifies() &&
         judge(survey.scene.engine, moving, survey.filters[b]).notifies();
}

// How plainly the author of `a` asked to hear of `b`.
enum class Intent : std::uint8_t { None, Scenery, Possible, Plain };

Intent intentOf(const Survey& survey, int a, int b, bool hearsAnother) {
  const Filter& own = survey.filters[a];
  const bool listens = own.sensor || (survey.info.isGodot() && own.events);
  if (survey.names(a, b, Field::Contact) || (listens && !hearsAnother)) return Intent::Plain;
  const bool bothStatic =
      own.type == BodyType::Static && survey.filters[b].type == BodyType::Static;
  const bool named = !survey.info.has(Field::Contact) && survey.names(a, b, Field::Collision);
  return named || listens || !bothStatic ? Intent::Possible : Intent::Scenery;
}

void report(Survey& survey, int a, int b, Severity severity) {
  const Filter& own = survey.filters[a];
  Filter withAllTypes = own;
  withAllTypes.allTypes = survey.info.has(Field::AllTypes);
  const Edit edit = judge(survey.scene.engine, withAllTypes, survey.filters[b]).notifies()
                        ? Edit{a, Field::AllTypes, 1}
                        : Edit{a, Field::Type, static_cast<FieldValue>(BodyType::Dynamic)};
  survey.report("silent-types", severity, {a, b},
                say({"The masks of {0} and {1} match, but {0} is {2} and {1} is {3}, so {4} sends "
                     "no notification.",
                     "{0} 和 {1} 的掩码匹配，但 {0} 是{2}，{1} 是{3}，所以 {4} 不会发出通知。"},
                    {survey.name(a), survey.name(b), nounOf(own.type),
                     nounOf(survey.filters[b].type), survey.info.label}),
                {edit});
}

}  // namespace

// One finding for a body at most, about the partner that it most plainly wants.
void checkBodyTypes(Survey& survey) {
  const bool anythingMoves =
      std::any_of(survey.filters.begin(), survey.filters.end(),
                  [](const Filter& each) { return each.type != BodyType::Static; });
  std::vector<int> partners(survey.count, -1);
  std::vector<Intent> intents(survey.count, Intent::None);
  for (int a = 0; a < survey.count; ++a) {
    if (survey.filters[a].type == BodyType::Dynamic || !survey.isKnown(a)) continue;
    bool hearsAnother = false;
    for (int b = 0; b < survey.count && !hearsAnother; ++b) {
      hearsAnother =
          b != a && judge(survey.scene.engine, survey.filters[a], survey.filters[b]).aHears;
    }
    for (int b = 0; b < survey.count && intents[a] != Intent::Plain; ++b) {
      if (b == a || !survey.isKnown(b) || !typesSilence(survey, a, b)) continue;
      const Intent intent = intentOf(survey, a, b, hearsAnother);
      if (intent <= intents[a]) continue;
      intents[a] = intent;
      partners[a] = b;
    }
  }

  for (int a = 0; a < survey.count; ++a) {
    // Walls that touch walls are only worth a word when there is nothing else.
    if (intents[a] < (anythingMoves ? Intent::Possible : Intent::Scenery)) continue;
    const int b = partners[a];
    const bool partnerTellsIt =
        partners[b] == a && (intents[b] > intents[a] || (intents[b] == intents[a] && b < a));
    if (!partnerTellsIt) report(survey, a, b, warnIf(intents[a] == Intent::Plain));
  }
}

}  // namespace masklab::lints
