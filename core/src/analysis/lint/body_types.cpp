#include <algorithm>

#include "analysis/lint/checks.h"

namespace masklab::lints {
namespace {

// Whether the pair is silent, and would notify if only `a` were dynamic.
bool typesSilence(const LintContext& lint, int a, int b) {
  Filter moving = lint.filters[a];
  moving.type = BodyType::Dynamic;
  return !judge(lint.scene.engine, lint.filters[a], lint.filters[b]).notifies() &&
         judge(lint.scene.engine, moving, lint.filters[b]).notifies();
}

// How plainly the author of `a` asked to hear of `b`.
enum class Intent : std::uint8_t { None, Scenery, Possible, Plain };

Intent intentOf(const LintContext& lint, int a, int b, bool hearsAnother) {
  const Filter& own = lint.filters[a];
  const bool listens = own.sensor || (lint.info.bodiesListen && own.events);
  if (lint.names(a, b, Field::Contact) || (listens && !hearsAnother)) return Intent::Plain;
  const bool bothStatic = own.type == BodyType::Static && lint.filters[b].type == BodyType::Static;
  const bool named = !lint.info.has(Field::Contact) && lint.names(a, b, Field::Collision);
  return named || listens || !bothStatic ? Intent::Possible : Intent::Scenery;
}

void report(LintContext& lint, int a, int b, Severity severity) {
  const Filter& own = lint.filters[a];
  const auto mends = [&](const Edit& edit) {
    Filter edited = own;
    edited.set(edit.field, *edit.value);
    edited.type = lint.info.nearestType(edited.type);
    return lint.info.has(edit.field) &&
           judge(lint.scene.engine, edited, lint.filters[b]).notifies();
  };
  // The least that will do: a dynamic body would start to fall.
  Edit edit = {a, Field::AllTypes, 1};
  if (!mends(edit)) edit = {a, Field::Type, static_cast<FieldValue>(BodyType::Kinematic)};
  if (!mends(edit)) edit.value = static_cast<FieldValue>(BodyType::Dynamic);
  lint.report("silent-types", severity, {a, b},
              say({"The masks of {0} and {1} match, but {0} is {2} and {1} is {3}, so {4} sends "
                   "no notification.",
                   "{0} 和 {1} 的掩码匹配，但 {0} 是{2}，{1} 是{3}，所以 {4} 不会发出通知。"},
                  {lint.name(a), lint.name(b), nounOf(own.type), nounOf(lint.filters[b].type),
                   lint.info.label}),
              {edit});
}

}  // namespace

// One finding for a body at most, about the partner that it most plainly wants.
void checkBodyTypes(LintContext& lint) {
  const bool anythingMoves =
      std::any_of(lint.filters.begin(), lint.filters.end(),
                  [](const Filter& each) { return each.type != BodyType::Static; });
  std::vector<int> partners(lint.count, -1);
  std::vector<Intent> intents(lint.count, Intent::None);
  for (int a = 0; a < lint.count; ++a) {
    if (lint.filters[a].type == BodyType::Dynamic || !lint.isKnown(a)) continue;
    bool hearsAnother = false;
    for (int b = 0; b < lint.count && !hearsAnother; ++b) {
      hearsAnother = b != a && judge(lint.scene.engine, lint.filters[a], lint.filters[b]).aHears;
    }
    for (int b = 0; b < lint.count && intents[a] != Intent::Plain; ++b) {
      if (b == a || !lint.isKnown(b) || !typesSilence(lint, a, b)) continue;
      const Intent intent = intentOf(lint, a, b, hearsAnother);
      if (intent <= intents[a]) continue;
      intents[a] = intent;
      partners[a] = b;
    }
  }

  for (int a = 0; a < lint.count; ++a) {
    // Walls that touch walls are only worth a word when there is nothing else.
    if (intents[a] < (anythingMoves ? Intent::Possible : Intent::Scenery)) continue;
    const int b = partners[a];
    const bool partnerTellsIt =
        partners[b] == a && (intents[b] > intents[a] || (intents[b] == intents[a] && b < a));
    if (!partnerTellsIt) report(lint, a, b, warnIf(intents[a] == Intent::Plain));
  }
}

}  // namespace masklab::lints
