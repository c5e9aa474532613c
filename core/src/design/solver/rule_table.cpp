#include "design/solver/rule_table.h"

#include <memory>

#include "masklab/analysis.h"

namespace masklab::design {
namespace {

constexpr Situation kBothSides = 3;

// Steps through every subset of `set`, from the empty one and back to it.
constexpr int nextSubset(int subset, int set) { return (subset - set) & set; }

Situation typeFeatures(BodyType a, BodyType b) {
  const auto spread = [](BodyType type) {
    const int code = static_cast<int>(type);
    return (code & 1) << kTypeLow | (code >> 1) << kTypeHigh;
  };
  return spread(a) | spread(b) << 1;
}

}  // namespace

Facts factsOf(Verdict verdict) {
  return 0x100 << int{verdict.aAffected} | 0x400 << int{verdict.bAffected} |
         0x1000 << int{verdict.aHears} | 0x4000 << int{verdict.bHears};
}

RuleTable& RuleTable::of(Engine engine) {
  thread_local std::vector<std::unique_ptr<RuleTable>> tables(engines().size());
  std::unique_ptr<RuleTable>& table = tables[static_cast<int>(engine)];
  if (!table) table = std::make_unique<RuleTable>(engine);
  return *table;
}

RuleTable::RuleTable(Engine engine)
    : info(infoOf(engine)), defaults_(filterOf(engine, Body{})), facts_(1 << kFeatureCount) {
  for (const Gate gate :
       {Gate{Field::Collision, Field::Category}, Gate{Field::Contact, Field::Category},
        Gate{Field::SolverMask, Field::SolverCategory}}) {
    if (!info.has(gate.mask)) continue;
    features_ |= kBothSides << 2 * gateCount;
    gates[gateCount++] = gate;
  }
  for (const Field field : kSwitches) {
    if (info.has(field)) features_ |= kBothSides << featureOf(field);
  }
  if (info.has(Field::Group)) features_ |= 1 << kSamePositiveGroup | 1 << kSameNegativeGroup;
  features_ |= kBothSides << kTypeLow | kBothSides << kTypeHigh;

  Situation situation = 0;
  do {
    const Facts facts = ask(filterIn(situation, 0), filterIn(situation, 1));
    facts_[situation] = static_cast<std::uint16_t>(facts);
    std::vector<Facts>& known = factsByTypes_[situation >> kTypeLow];
    bool isNew = true;
    for (const Facts other : known) isNew = isNew && other != facts;
    if (isNew) known.push_back(facts);
  } while ((situation = nextSubset(situation, features_)) != 0);
}

Facts RuleTable::ask(const Filter& a, const Filter& b) const {
  const Verdict verdict = judge(info.engine, a, b);
  Facts facts = factsOf(verdict);
  for (const Wanted wanted : {Wanted::No, Wanted::Yes, Wanted::OnlyA, Wanted::OnlyB}) {
    if (meetsCollide(info.engine, a, b, verdict, wanted)) facts |= collideFact(wanted);
    if (meetsNotify(verdict, wanted)) facts |= notifyFact(wanted);
  }
  return facts;
}

// One of two bodies that are in the situation.
Filter RuleTable::filterIn(Situation situation, int side) const {
  const auto has = [=](int feature) { return situation >> (feature + side) & 1; };
  Filter filter = defaults_;
  for (int gate = 0; gate < gateCount; ++gate) {
    filter.set(gates[gate].category, 1U << side);
    filter.set(gates[gate].mask, has(2 * gate) << (1 - side));
  }
  for (const Field field : kSwitches) {
    if (info.has(field)) filter.set(field, has(featureOf(field)));
  }
  filter.group =
      (situation >> kSameNegativeGroup & 1) != 0 ? -1 : situation >> kSamePositiveGroup & 1;
  filter.type = info.nearestType(static_cast<BodyType>(has(kTypeLow) | has(kTypeHigh) << 1));
  return filter;
}

Situation RuleTable::situationOf(const Filter& a, const Filter& b) const {
  const auto ofOneSide = [this](const Filter& body, const Filter& other) {
    const bool second = gates[1].mask == Field::SolverMask
                            ? (body.solverMask & other.solverCategory) != 0
                            : (body.contact & other.category) != 0;
    return int{(body.collision & other.category) != 0} | int{second} << 2 |
           int{body.sensor} << kSensor | int{body.events} << kEvents |
           int{body.allTypes} << kAllTypes;
  };
  Situation situation = ofOneSide(a, b) | ofOneSide(b, a) << 1 | typeFeatures(a.type, b.type);
  if (a.group == b.group && a.group != 0) {
    situation |= 1 << (a.group > 0 ? kSamePositiveGroup : kSameNegativeGroup);
  }
  return situation & features_;
}

bool RuleTable::canMeet(Facts need, BodyType a, BodyType b) const {
  for (const Facts facts : factsByTypes_[typeFeatures(a, b) >> kTypeLow]) {
    if (meets(facts, need)) return true;
  }
  return false;
}

bool RuleTable::canMeetWithSomeTypes(Facts need) const {
  for (const std::vector<Facts>& known : factsByTypes_) {
    for (const Facts facts : known) {
      if (meets(facts, need)) return true;
    }
  }
  return false;
}

Situation RuleTable::withBestGates(Situation situation, bool sameBody,
                                   std::span<const Facts> needs) const {
  // Alike both ways before one-sided, and few matches before many.
  static constexpr std::array<std::uint8_t, 16> kTidiestFirst = {0, 3,  12, 15, 1, 2, 4, 8,
                                                                 7, 11, 13, 14, 5, 6, 9, 10};
  constexpr int kAlikeBothWays = 4;
  const Situation atRest = gates[1].isOpenAtRest() ? kBothSides << 2 : 0;
  const int perfect = (1 << needs.size()) - 1;
  Situation best = 0;
  int bestRank = -1;
  for (int i = 0; i < (sameBody ? kAlikeBothWays : 16) && bestRank < perfect; ++i) {
    if (kTidiestFirst[i] >> 2 * gateCount != 0) continue;
    const Situation tried = (situation & ~kGateFeatures) | (kTidiestFirst[i] ^ atRest);
    int rank = 0;
    for (const Facts need : needs) rank = 2 * rank + (meets(factsIn(tried), need) ? 1 : 0);
    if (rank > bestRank) {
      best = tried;
      bestRank = rank;
    }
  }
  return best;
}

bool RuleTable::alwaysFalse(Facts fact, Pattern pattern) const {
  const std::uint16_t* const facts = facts_.data();
  const Situation loose = features_ & ~pattern.fixed;
  Situation rest = 0;
  do {
    if ((facts[pattern.values | rest] & fact) != 0) return false;
  } while ((rest = nextSubset(rest, loose)) != 0);
  return true;
}

// Takes each violation that no pattern covers yet, and frees one feature of it after another.
const std::vector<Pattern>& RuleTable::violations(int fact) {
  std::vector<Pattern>& patterns = violations_[fact];
  if (!patterns.empty()) return patterns;
  Situation situation = 0;
  do {
    bool covered = (facts_[situation] >> fact & 1) != 0;
    for (auto at = patterns.begin(); !covered && at != patterns.end(); ++at) {
      covered = (situation & at->fixed) == at->values;
    }
    if (covered) continue;
    Pattern pattern = {features_, situation};
    for (Situation bit = 1 << (kFeatureCount - 1); bit != 0; bit >>= 1) {
      if ((features_ & bit) != 0 && alwaysFalse(1 << fact, {pattern.fixed, pattern.values ^ bit})) {
        pattern = {pattern.fixed & ~bit, pattern.values & ~bit};
      }
    }
    patterns.push_back(pattern);
  } while ((situation = nextSubset(situation, features_)) != 0);
  return patterns;
}

}  // namespace masklab::design
