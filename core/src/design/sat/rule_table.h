// An engine's rule as a truth table. Its columns come from the engine's definition and it is filled
// by asking the judge, so the searches know no rule of their own.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "design/sat/outcomes.h"
#include "engines/definition.h"

namespace masklab::design {

inline constexpr int kTypeBits = 2;
static_assert(kBodyTypeCount == 1 << kTypeBits);

// One yes-or-no question about a pair that a verdict can depend on.
struct Feature {
  enum class Kind : std::uint8_t {
    Matches,    // The mask `field` of this side lists the other.
    HasBit,     // The bit `detail` of this side's `field` is set.
    SameGroup,  // Both are in one group, which is negative if `detail` is 1.
    BothOn,     // Both have the switch `field` on.
    HasOverride,
    Outranks,  // This side has the higher priority.
    HasMasks,  // The query gives its optional masks.
  };

  Kind kind;
  Field field;
  int side = 0;
  int detail = 0;
};

// The answers for one pair, by their places in RuleTable::features.
using PairFeatures = Flags<struct FeatureTag>;

// The place of the feature "this side's mask lists the other", for one of RuleTable::maskTests.
constexpr int matchFeature(int test, int side) { return 2 * test + side; }

// The pairs that agree with `values` in the features of `fixed`.
struct Pattern {
  PairFeatures fixed;
  PairFeatures values;
};

// What a table has to cover. Each rare feature doubles it, so only scenes that have one pay.
struct Coverage {
  bool queries = false;  // Side 1 is a query.
  bool disabled = false;
  bool overrides = false;
};

class RuleTable {
 public:
  // Built on first use.
  static RuleTable& of(Engine engine, Coverage coverage = {});
  RuleTable(Engine engine, Coverage coverage);

  PairFeatures featuresOf(const Filter& a, const Filter& b) const;
  Outcomes outcomesFor(PairFeatures pair) const { return outcomes_[pair.bits]; }
  // Whether any masks and switches meet the need, on bodies of these types.
  bool canMeet(Outcomes need, BodyType a, BodyType b) const;
  bool canMeetWithSomeTypes(Outcomes need) const;
  // Whether one body of a pair can hear alone, which it cannot where one listener hears all.
  bool tellsHearersApart() const { return canMeetWithSomeTypes(notifyOutcome(Wanted::OnlyA)); }
  // The pair with the mask matches that serve the needs best, the first need most. Ties go to what
  // a person would write.
  PairFeatures withBestMatches(PairFeatures pair, bool alikeBothWays,
                               std::span<const Outcomes> needs) const;
  // Patterns that cover just the pairs for which an outcome, given by its number, is false.
  const std::vector<Pattern>& violations(int outcome);

  const EngineDefinition& engine;
  const EngineInfo& info;
  std::vector<MaskTest> maskTests;  // Without the overrides.
  std::vector<Feature> features;    // The matches of `maskTests` come first.

 private:
  static constexpr int kMostFeatures = 20;  // A table of 4 MB.

  void listFeatures(Coverage coverage);
  void listQueryFeatures();
  void fill(Coverage coverage);
  void orderMatches();
  bool alwaysFalse(int outcome, Pattern pattern) const;
  PairFeatures allFeatures() const {
    return PairFeatures::below(static_cast<int>(features.size()));
  }

  std::vector<Outcomes> outcomes_;  // By PairFeatures.
  // For each two body types, the different outcomes that their pairs have.
  std::array<std::vector<Outcomes>, kBodyTypeCount * kBodyTypeCount> outcomesByTypes_;
  std::vector<PairFeatures> matchChoices_;  // Differences from `matchesAtRest_`, tidiest first.
  PairFeatures matchesAtRest_;
  std::array<std::vector<Pattern>, kOutcomeCount> violations_;
};

// The tables for one scene's bodies and queries.
class Rules {
 public:
  Rules(Engine engine, std::span<const Filter> filters);

  // For a pair whose second member is this one.
  RuleTable& tableFor(const Filter& b) const { return b.isQuery ? *queries_ : pairs; }

  RuleTable& pairs;

 private:
  RuleTable* queries_ = nullptr;
};

}  // namespace masklab::design
