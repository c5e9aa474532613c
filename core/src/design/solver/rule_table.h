// An engine's rule as a truth table. It is filled by asking the judge, so the searches know no rule
// of their own, and a new engine needs no change here.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "masklab/judge.h"

namespace masklab::design {

// All that a verdict depends on, one bit a feature. A feature of a is followed by b's.
using Situation = int;
enum Feature : std::uint8_t {
  kFirstGate = 0,  // Two for each of RuleTable::gates: a's mask matches b, and b's matches a.
  kSensor = 4,
  kEvents = 6,
  kAllTypes = 8,
  kSamePositiveGroup = 10,
  kSameNegativeGroup = 11,
  kTypeLow = 12,
  kTypeHigh = 14,
  kFeatureCount = 16,
};
inline constexpr Situation kGateFeatures = 0xF;

// What is true of a pair, one bit a statement. As a need, every statement in it has to be true.
using Facts = int;
inline constexpr int kFactCount = 16;
inline constexpr Facts kCollideWishes = 0x000F;
inline constexpr Facts kNotifyWishes = 0x00F0;
inline constexpr Facts kWhoIsAffected = 0x0F00;
inline constexpr Facts kWhoHears = 0xF000;
inline constexpr Facts kWholeVerdict = kWhoIsAffected | kWhoHears;

constexpr Facts collideFact(Wanted wanted) { return 1 << static_cast<int>(wanted) >> 1; }
constexpr Facts notifyFact(Wanted wanted) { return collideFact(wanted) << 4; }
constexpr bool meets(Facts facts, Facts need) { return (facts & need) == need; }
// Who is affected, and who hears.
Facts factsOf(Verdict verdict);

// A mask, and the field of the other body that it is held against.
struct Gate {
  Field mask;
  Field category;

  // Solver masks are left alone, and so match everything, until a pair needs otherwise.
  bool isOpenAtRest() const { return mask == Field::SolverMask; }
};

// The situations that agree with `values` in the features of `fixed`.
struct Pattern {
  Situation fixed;
  Situation values;
};

class RuleTable {
 public:
  // Built on first use.
  static RuleTable& of(Engine engine);
  explicit RuleTable(Engine engine);

  // Straight from the judge, for a result that is about to be reported.
  Facts ask(const Filter& a, const Filter& b) const;
  Situation situationOf(const Filter& a, const Filter& b) const;
  Facts factsIn(Situation situation) const { return facts_[situation & features_]; }
  Facts factsAbout(const Filter& a, const Filter& b) const { return factsIn(situationOf(a, b)); }
  // Whether any masks and switches meet the need, on bodies of these types.
  bool canMeet(Facts need, BodyType a, BodyType b) const;
  bool canMeetWithSomeTypes(Facts need) const;
  // Whether one body of a pair can hear alone, which it cannot where one listener hears all.
  bool tellsHearersApart() const { return canMeetWithSomeTypes(notifyFact(Wanted::OnlyA)); }
  // The state of the gates that serves the needs best, the first need most. Ties go to what a
  // person would write.
  Situation withBestGates(Situation situation, bool sameBody, std::span<const Facts> needs) const;
  // Patterns that cover just the situations in which a fact, given by its number, is false.
  const std::vector<Pattern>& violations(int fact);

  const EngineInfo& info;
  // The collision mask, then the contact or solver mask if the engine has one.
  std::array<Gate, 2> gates = {};
  int gateCount = 0;

 private:
  Filter filterIn(Situation situation, int side) const;
  bool alwaysFalse(Facts fact, Pattern pattern) const;

  Filter defaults_;
  Situation features_ = 0;  // Those that the engine has.
  std::vector<std::uint16_t> facts_;
  std::array<std::vector<Facts>, 16> factsByTypes_;
  std::array<std::vector<Pattern>, kFactCount> violations_;
};

constexpr int featureOf(Field aSwitch) {
  return kSensor + 2 * (indexOf(aSwitch) - indexOf(Field::Sensor));
}
inline constexpr std::array<Field, 3> kSwitches = {Field::Sensor, Field::Events, Field::AllTypes};

}  // namespace masklab::design
