// Finds what a verdict owes to unknown fields, by trying every value that could matter.
//
// A rule sees a mask only through its AND with a category. So the masks themselves are not guessed,
// but the result of each AND that has an unknown operand, whichever way it bears on the verdict.
#include "rules/rule_trace.h"
#include "rules/sample_pair.h"

namespace masklab {
namespace rules {
namespace {

class Guesser {
 public:
  Guesser(Engine engine, Entry a, Entry b)
      : engine_(definitionOf(engine)),
        entries_{a, b},
        given_{filterOf(engine, a), filterOf(engine, b)},
        guessed_(engine_, given_[0], given_[1]),
        assumed_(verdictOn(given_[0], given_[1])) {}

  Uncertainty run() {
    guessMatches(0);
    return found_;
  }

 private:
  // A hit stands for both halves of a verdict.
  Verdict verdictOn(const Filter& a, const Filter& b) const {
    if (!a.isQuery) return judge(engine_.info.engine, a, b);
    const bool hit = hits(engine_.info.engine, a, b);
    return {.aAffected = hit, .aHears = hit};
  }

  bool isUnknown(int side, Field field) const {
    return entries_[side].unknown().has(field) && entries_[side].hasIn(engine_.info.engine, field);
  }
  bool couldHaveBits(int side, Field field) const {
    return isUnknown(side, field) || given_[side].get(field) != 0;
  }
  bool nothingLeftToFind() const { return found_.response && found_.notification; }

  // A slot is one mask test, or one field, of one of the two bodies.
  void guessMatches(std::size_t slot) {
    if (slot == 2 * engine_.maskTests.size()) return guessOverrides(0);
    const int side = static_cast<int>(slot % 2);
    const MaskTest& test = engine_.maskTests[slot / 2];
    const bool isOpen = isUnknown(side, test.mask) || isUnknown(1 - side, test.category());
    if (!isOpen || !couldHaveBits(side, test.mask) || !couldHaveBits(1 - side, test.category()))
      return guessMatches(slot + 1);
    for (const bool matches : {false, true}) {
      guessed_.setMatches(side, test, matches);
      guessMatches(slot + 1);
    }
  }

  void guessOverrides(int side) {
    if (side == 2) return guessFields(0);
    if (!isUnknown(side, Field::Include) && !isUnknown(side, Field::Exclude))
      return guessOverrides(side + 1);
    for (const bool has : {false, true}) {
      guessed_.setHasOverride(side, has);
      guessOverrides(side + 1);
    }
  }

  void guessFields(int slot) {
    if (nothingLeftToFind()) return;
    while (slot < 2 * kAnyFieldCount &&
           (isMask(kAnyFields[slot / 2]) || !isUnknown(slot % 2, kAnyFields[slot / 2])))
      ++slot;
    if (slot == 2 * kAnyFieldCount) return compare();
    const int side = slot % 2;
    const Field field = kAnyFields[slot / 2];

    Filter& filter = guessed_[side];
    const FieldValue other = guessed_[1 - side].get(field);
    std::array<FieldValue, 4> guesses = {0, 1, 2, 3};
    if (field == Field::Group) guesses = {0, 1, static_cast<FieldValue>(-1), other};
    if (field == Field::Priority)
      guesses = {other, INT32_MAX, static_cast<FieldValue>(INT32_MIN), 0};
    if (field == Field::Types) guesses = {0, kAllTypes};
    for (const FieldValue guess : std::span(guesses).first(isSwitch(field) ? 2 : 4)) {
      filter.set(field, guess);
      filter.type = engine_.info.nearestType(filter.type);
      const std::optional<LinkedDefault>& linked = engine_.info.linkedDefault;
      if (linked && linked->follows == field && !entries_[side].get(linked->field))
        filter.set(linked->field, guess);
      guessFields(slot + 1);
    }
  }

  void compare() {
    const Verdict other = verdictOn(guessed_[0], guessed_[1]);
    found_.response |=
        other.aAffected != assumed_.aAffected || other.bAffected != assumed_.bAffected;
    found_.notification |= other.aHears != assumed_.aHears || other.bHears != assumed_.bHears;
  }

  const EngineDefinition& engine_;
  std::array<Entry, 2> entries_;
  std::array<Filter, 2> given_;
  SamplePair guessed_;
  Verdict assumed_;
  Uncertainty found_;
};

}  // namespace
}  // namespace rules

Uncertainty doubtAbout(Engine engine, const Body& a, const Body& b) {
  if (a.unknown.empty() && b.unknown.empty()) return {};
  return rules::Guesser(engine, a, b).run();
}

bool isUncertain(Engine engine, const Query& query, const Body& body) {
  return !(query.unknown.empty() && body.unknown.empty()) &&
         rules::Guesser(engine, query, body).run().any();
}

}  // namespace masklab
