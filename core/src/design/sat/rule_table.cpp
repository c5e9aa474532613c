#include "design/sat/rule_table.h"

#include <bit>
#include <memory>

#include "rules/sample_pair.h"
#include "support/require.h"

namespace masklab::design {
namespace {

using Kind = Feature::Kind;

int typePair(BodyType a, BodyType b) {
  return static_cast<int>(a) * kBodyTypeCount + static_cast<int>(b);
}

bool holds(const Feature& feature, const Filter& own, const Filter& other) {
  switch (feature.kind) {
    case Kind::Matches:
      return (own.get(feature.field) & other.get(categoryFor(feature.field))) != 0;
    case Kind::HasBit: return (own.get(feature.field) >> feature.detail & 1) != 0;
    case Kind::SameGroup:
      return own.group == other.group && (feature.detail == 1 ? own.group < 0 : own.group > 0);
    case Kind::BothOn: return (own.get(feature.field) & other.get(feature.field)) != 0;
    case Kind::HasOverride: return own.hasOverride();
    case Kind::Outranks: return own.priority > other.priority;
    case Kind::HasMasks: return own.hasMasks;
  }
  return false;
}

// The features are applied in order, to a pair that starts with every switch and group at 0.
void apply(const Feature& feature, bool value, rules::SamplePair& pair) {
  if (feature.kind == Kind::Matches) return pair.setMatches(feature.side, {feature.field}, value);
  if (!value) return;
  Filter& own = pair[feature.side];
  switch (feature.kind) {
    case Kind::HasBit: own.set(feature.field, own.get(feature.field) | 1U << feature.detail); break;
    case Kind::SameGroup: pair[0].group = pair[1].group = feature.detail == 1 ? -1 : 1; break;
    case Kind::BothOn:
      for (const int side : {0, 1}) pair[side].set(feature.field, 1);
      break;
    case Kind::HasOverride: pair.setHasOverride(feature.side, true); break;
    case Kind::Outranks: own.priority = 1; break;
    case Kind::HasMasks: own.hasMasks = true; break;
    case Kind::Matches: break;
  }
}

Coverage coverageOf(std::span<const Filter> filters) {
  Coverage coverage;
  for (const Filter& filter : filters) {
    coverage.disabled |= !filter.enabled;
    coverage.overrides |= filter.hasOverride();
  }
  return coverage;
}

// How many of the mask tests match one way only.
int countOneSided(PairFeatures matches) {
  constexpr std::uint32_t kSideA = 0x55555555;
  return std::popcount((matches.bits ^ matches.bits >> 1) & kSideA);
}

}  // namespace

Rules::Rules(Engine engine, std::span<const Filter> filters)
    : pairs(RuleTable::of(engine, coverageOf(filters))) {
  if (!filters.empty() && filters.back().isQuery)
    queries_ = &RuleTable::of(engine, {.queries = true, .disabled = true});
}

RuleTable& RuleTable::of(Engine engine, Coverage coverage) {
  thread_local std::array<std::unique_ptr<RuleTable>, kEngineCount * 8> tables;
  std::unique_ptr<RuleTable>& table =
      tables[static_cast<int>(engine) * 8 + int{coverage.queries} * 4 + int{coverage.disabled} * 2 +
             int{coverage.overrides}];
  if (!table) table = std::make_unique<RuleTable>(engine, coverage);
  return *table;
}

RuleTable::RuleTable(Engine which, Coverage coverage)
    : engine(definitionOf(which)), info(engine.info) {
  listFeatures(coverage);
  require(features.size() <= kMostFeatures);
  fill(coverage);
  orderMatches();
}

void RuleTable::listFeatures(Coverage coverage) {
  const auto addForBoth = [this](Kind kind, Field field, int detail = 0) {
    for (const int side : {0, 1}) features.push_back({kind, field, side, detail});
  };
  for (const MaskTest& test : engine.maskTests) {
    const bool isOverride = test.use == MaskTest::Use::Override;
    require(isOverride || features.size() == 2 * maskTests.size());  // Overrides come last.
    if (!isOverride) maskTests.push_back(test);
    if (!isOverride || coverage.overrides) addForBoth(Kind::Matches, test.mask);
  }
  if (coverage.overrides) {
    addForBoth(Kind::HasOverride, Field::Exclude);
    addForBoth(Kind::Outranks, Field::Priority);
  }
  if (coverage.disabled) features.push_back({Kind::BothOn, Field::Enabled});
  const bool hasGroups = coverage.queries ? info.query.has(Field::Group) : info.has(Field::Group);
  for (int negative = 0; negative < 2 && hasGroups; ++negative)
    features.push_back({Kind::SameGroup, Field::Group, 0, negative});
  if (coverage.queries) return listQueryFeatures();

  for (const Field field : kFields) {
    if (isSwitch(field) && field != Field::Enabled && info.has(field))
      addForBoth(Kind::HasBit, field);
  }
  for (int bit = 0; bit < kTypeBits; ++bit) addForBoth(Kind::HasBit, Field::Type, bit);
}

void RuleTable::listQueryFeatures() {
  if (info.query.masksAreOptional) features.push_back({Kind::HasMasks, Field::Collision, 1});
  if (info.has(Field::Sensor)) features.push_back({Kind::HasBit, Field::Sensor});
  for (const Field field : {Field::Sensors, Field::Solids}) {
    if (info.query.has(field)) features.push_back({Kind::HasBit, field, 1});
  }
  for (int type = 0; type < kBodyTypeCount && info.query.has(Field::Types); ++type)
    features.push_back({Kind::HasBit, Field::Types, 1, type});
  for (int bit = 0; bit < kTypeBits; ++bit) features.push_back({Kind::HasBit, Field::Type, 0, bit});
}

void RuleTable::fill(Coverage coverage) {
  Filter blank;
  for (const Feature& feature : features) blank.set(feature.field, 0);
  rules::SamplePair start(engine, blank, blank);
  start[1].isQuery = coverage.queries;
  start[1].hasMasks = !info.query.masksAreOptional;
  outcomes_.reserve(allFeatures().bits + 1);
  for (PairFeatures each; each.bits <= allFeatures().bits; ++each.bits) {
    rules::SamplePair pair = start;
    int place = 0;
    for (const Feature& feature : features) apply(feature, each.has(place++), pair);
    std::vector<Outcomes>& known = outcomesByTypes_[typePair(pair[0].type, pair[1].type)];
    for (const int side : {0, 1}) pair[side].type = info.nearestType(pair[side].type);

    const Outcomes outcomes = outcomesOf(info.engine, pair[0], pair[1]);
    outcomes_.push_back(outcomes);
    bool isNew = true;
    for (const Outcomes other : known) isNew = isNew && other != outcomes;
    if (isNew) known.push_back(outcomes);
  }
}

// Alike both ways before one-sided, and few matches before many.
void RuleTable::orderMatches() {
  const int tests = static_cast<int>(maskTests.size());
  const PairFeatures all = PairFeatures::below(2 * tests);
  for (int oneSided = 0; oneSided <= tests; ++oneSided) {
    for (int matches = 0; matches <= 2 * tests; ++matches) {
      for (PairFeatures each; each.bits <= all.bits; ++each.bits) {
        if (countOneSided(each) == oneSided && std::popcount(each.bits) == matches)
          matchChoices_.push_back(each);
      }
    }
  }
  for (int place = 0; place < 2 * tests; ++place) {
    if (maskTests[place / 2].use == MaskTest::Use::Rarely)
      matchesAtRest_ |= PairFeatures::only(place);
  }
}

PairFeatures RuleTable::featuresOf(const Filter& a, const Filter& b) const {
  PairFeatures pair;
  int place = 0;
  for (const Feature& feature : features) {
    if (feature.side == 0 ? holds(feature, a, b) : holds(feature, b, a))
      pair |= PairFeatures::only(place);
    ++place;
  }
  return pair;
}

bool RuleTable::canMeet(Outcomes need, BodyType a, BodyType b) const {
  for (const Outcomes outcomes : outcomesByTypes_[typePair(a, b)]) {
    if (outcomes.hasAll(need)) return true;
  }
  return false;
}

bool RuleTable::canMeetWithSomeTypes(Outcomes need) const {
  for (const std::vector<Outcomes>& known : outcomesByTypes_) {
    for (const Outcomes outcomes : known) {
      if (outcomes.hasAll(need)) return true;
    }
  }
  return false;
}

PairFeatures RuleTable::withBestMatches(PairFeatures pair, bool alikeBothWays,
                                        std::span<const Outcomes> needs) const {
  const PairFeatures rest = pair & ~PairFeatures::below(2 * static_cast<int>(maskTests.size()));
  // A rank has one binary digit for each need, the first need highest.
  const int perfect = (1 << needs.size()) - 1;
  PairFeatures best;
  int bestRank = -1;
  for (const PairFeatures choice : matchChoices_) {
    if (bestRank == perfect || (alikeBothWays && countOneSided(choice) > 0)) break;
    const PairFeatures tried = rest | (choice ^ matchesAtRest_);
    int rank = 0;
    for (const Outcomes need : needs) rank = 2 * rank + (outcomesFor(tried).hasAll(need) ? 1 : 0);
    if (rank > bestRank) {
      best = tried;
      bestRank = rank;
    }
  }
  return best;
}

bool RuleTable::alwaysFalse(int outcome, Pattern pattern) const {
  const PairFeatures loose = allFeatures() & ~pattern.fixed;
  PairFeatures some;
  do {
    if (outcomesFor(pattern.values | some).has(outcome)) return false;
    some = some.nextSubsetOf(loose);
  } while (!some.empty());
  return true;
}

const std::vector<Pattern>& RuleTable::violations(int outcome) {
  std::vector<Pattern>& patterns = violations_[outcome];
  if (!patterns.empty()) return patterns;
  std::string covered(outcomes_.size(), 0);
  for (PairFeatures each; each.bits <= allFeatures().bits; ++each.bits) {
    if (covered[each.bits] != 0 || outcomesFor(each).has(outcome)) continue;

    // A violation that no pattern covers yet. Free each feature of it that makes no difference.
    Pattern pattern = {allFeatures(), each};
    for (int place = static_cast<int>(features.size()) - 1; place >= 0; --place) {
      const PairFeatures feature = PairFeatures::only(place);
      if (alwaysFalse(outcome, {pattern.fixed, pattern.values ^ feature}))
        pattern = {pattern.fixed & ~feature, pattern.values & ~feature};
    }
    patterns.push_back(pattern);

    PairFeatures some;
    do {
      covered[(pattern.values | some).bits] = 1;
      some = some.nextSubsetOf(allFeatures() & ~pattern.fixed);
    } while (!some.empty());
  }
  return patterns;
}

}  // namespace masklab::design
