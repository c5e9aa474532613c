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
  Guesser(Engine engine, const Body& a, const Body& b)
      : engine_(definitionOf(engine)),
        bodies_{&a, &b},
        given_{filterOf(engine, a), filterOf(engine, b)},
        guessed_(engine_, given_[0], given_[1]),
        assumed_(judge(engine, given_[0], given_[1])) {}

  Uncertainty run() {
    guessMatches(0);
    return found_;
  }

 private:
  bool isUnknown(int side, Field field) const {
    return bodies_[side]->unknown.has(field) && engine_.info.has(field);
  }
  bool couldHaveBits(int side, Field field) const {
    return isUnknown(side, field) || given_[side].get(field) != 0;
  }
  bool nothingLeftToFind() const { return found_.response && found_.notification; }

  // A slot is one mask test, or one field, of one of the two bodies.
  void guessMatches(std::size_t slot) {
    if (slot == 2 * engine_.maskTests.size()) return guessFields(0);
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

  void guessFields(int slot) {
    if (nothingLeftToFind()) return;
    if (slot == 2 * kFieldCount) return compare();
    const int side = slot % 2;
    const Field field = kFields[slot / 2];
    if (isMask(field) || !isUnknown(side, field)) return guessFields(slot + 1);

    Filter& filter = guessed_[side];
    const std::array<std::int32_t, 4> groups = {0, 1, -1, guessed_[1 - side].group};
    for (FieldValue guess = 0; guess < (isSwitch(field) ? 2 : 4); ++guess) {
      filter.set(field, field == Field::Group ? groups[guess] : guess);
      filter.type = engine_.info.nearestType(filter.type);
      const std::optional<LinkedDefault>& linked = engine_.info.linkedDefault;
      if (linked && linked->follows == field && !bodies_[side]->get(linked->field))
        filter.set(linked->field, guess);
      guessFields(slot + 1);
    }
  }

  void compare() {
    const Verdict other = judge(engine_.info.engine, guessed_[0], guessed_[1]);
    found_.response |=
        other.aAffected != assumed_.aAffected || other.bAffected != assumed_.bAffected;
    found_.notification |= other.aHears != assumed_.aHears || other.bHears != assumed_.bHears;
  }

  const EngineDefinition& engine_;
  std::array<const Body*, 2> bodies_;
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

}  // namespace masklab
