#include "design/solver/encoding.h"

#include <bit>
#include <utility>

namespace masklab::design {
namespace {

constexpr Lit kNotMade = -1;
constexpr unsigned kSpareGroups = 3;

int sizeOf(std::int32_t group) { return group < 0 ? static_cast<int>(0U - group) : group; }

// The value's place in the list, to which it is added if it is new.
int placeIn(std::vector<int>& list, int value) {
  int place = 0;
  for (const int other : list) {
    if (other == value) return place;
    ++place;
  }
  list.push_back(value);
  return place;
}

}  // namespace

Encoding::Encoding(const Scene& scene, Filters start, Freedom freedom)
    : rules(RuleTable::of(scene.engine)),
      scene(scene),
      start(std::move(start)),
      freedom(freedom),
      groupSizes_(1),
      slots_(scene.bodies.size() * kFieldCount),
      featuresAt_(pairCount(static_cast<int>(scene.bodies.size()))),
      features_(1) {
  for (const Filter& filter : this->start) placeIn(groupSizes_, sizeOf(filter.group));
  // With a bit for each body, masks do all that groups do, but for letting one of two Box2D 3
  // sensors hear alone. One positive group for all such sensors is enough for that.
  const std::size_t codes =
      std::bit_ceil(groupSizes_.size() + (freedom.ownBits ? 1 : kSpareGroups));
  for (int size = 1; groupSizes_.size() < codes; ++size) placeIn(groupSizes_, size);
}

int Encoding::widthOf(Field field) const {
  if (isMask(field)) return freedom.ownBits || !rules.info.has(field) ? 0 : rules.info.bits;
  if (field == Field::Group) return static_cast<int>(std::bit_width(groupSizes_.size()));
  return field == Field::Type ? 2 : 1;
}

FieldValue Encoding::startCode(int body, Field field) const {
  if (field != Field::Group) return start[body].get(field);
  FieldValue place = 0;
  while (groupSizes_[place] != sizeOf(start[body].group)) ++place;
  return place << 1 | (start[body].group < 0 ? 1 : 0);
}

bool Encoding::open(int body) {
  if (!bitsOf(body, Field::Type).empty()) return false;
  opened_.push_back(body);
  for (const Field field : kFields) {
    const bool fixed = freedom.fixed.has(field) || (field != Field::Type && !rules.info.has(field));
    const FieldValue code = startCode(body, field);
    for (int bit = 0; bit < widthOf(field); ++bit) {
      const bool value = (code >> bit & 1) != 0;
      Lit lit = constant(value);
      if (!fixed) lit = isMask(field) && bit >= freedom.bits ? kFalse : sat.fresh(value);
      slots_[slotOf(body, field)].push_back(lit);
    }
  }
  if (freedom.ownBits) sat.require({negated(bitsOf(body, Field::Group)[0])});
  const Lits& type = bitsOf(body, Field::Type);
  for (const BodyType rare : {BodyType::Kinematic, BodyType::Character}) {
    if (rules.info.nearestType(rare) == rare) continue;
    sat.require({is(type[0], rare == BodyType::Kinematic), negated(type[1])});
  }
  return true;
}

Lits Encoding::unchangedBits(int body, Field field) const {
  Lits unchanged = bitsOf(body, field);
  FieldValue code = startCode(body, field);
  for (Lit& lit : unchanged) {
    lit = is(lit, (code & 1) != 0);
    code >>= 1;
  }
  return unchanged;
}

Lit Encoding::unedited(int body, Field field) {
  const Lit unchanged = sat.all(unchangedBits(body, field));
  if (field != Field::Events) return unchanged;
  // Where the default depends on being a sensor, a switch that is left out flips along with that.
  Body flipped = scene.bodies[body];
  flipped.set(Field::Sensor, start[body].sensor ? 0 : 1);
  const Engine engine = scene.engine;
  if (flipped.valueIn(engine, field) == scene.bodies[body].valueIn(engine, field)) return unchanged;
  return negated(sat.differ(unchanged, unedited(body, Field::Sensor)));
}

Lit Encoding::matches(int body, int other, Gate gate) {
  if (freedom.ownBits) return sat.fresh(false);
  Lits shared = bitsOf(body, gate.mask);
  const Lit* category = bitsOf(other, gate.category).data();
  for (Lit& lit : shared) lit = sat.both(lit, *category++);
  return sat.any(std::move(shared));
}

Lit Encoding::sameGroup(int a, int b, bool negative) {
  Lits conditions;
  Lits size;
  const Lit* other = bitsOf(b, Field::Group).data();
  for (const Lit lit : bitsOf(a, Field::Group)) {
    if (conditions.empty()) {
      conditions.push_back(sat.both(is(lit, negative), is(*other++, negative)));
    } else {
      conditions.push_back(negated(sat.differ(lit, *other++)));
      size.push_back(lit);
    }
  }
  conditions.push_back(sat.any(std::move(size)));
  return sat.all(conditions);
}

Lit Encoding::makeFeature(int a, int b, int feature) {
  if (feature == kSamePositiveGroup || feature == kSameNegativeGroup) {
    return sameGroup(a, b, feature == kSameNegativeGroup);
  }
  if (feature % 2 == 1) {
    if (a == b) return featureOf(a, b, feature - 1);
    std::swap(a, b);
  }
  if (feature < kSensor) return matches(a, b, rules.gates[feature / 2]);
  if (feature < kTypeLow) return bitsOf(a, kSwitches[(feature - kSensor) / 2])[0];
  return bitsOf(a, Field::Type)[(feature - kTypeLow) / 2];
}

Lit Encoding::featureOf(int a, int b, int feature) {
  int& first = featuresAt_[pairIndex(a, b)];
  if (first == 0) {
    first = static_cast<int>(features_.size());
    for (int i = 0; i < kFeatureCount; ++i) features_.push_back(kNotMade);
  }
  if (features_[first + feature] == kNotMade)
    features_[first + feature] = makeFeature(a, b, feature);
  return features_[first + feature];
}

void Encoding::demand(int a, int b, Facts need, Lit condition) {
  Lits clause;
  for (int fact = 0; fact < kFactCount; ++fact) {
    if ((need >> fact & 1) == 0) continue;
    for (const Pattern pattern : rules.violations(fact)) {
      clause.clear();
      clause.push_back(negated(condition));
      // The gates come last: they are costly, and a fixed type or switch often settles the clause.
      for (int feature = kFeatureCount - 1; feature >= 0 && clause.back() != kTrue; --feature) {
        if ((pattern.fixed >> feature & 1) == 0) continue;
        clause.push_back(is(featureOf(a, b, feature), (pattern.values >> feature & 1) == 0));
      }
      sat.require(clause);
    }
  }
}

Filters Encoding::found() const {
  Filters filters = start;
  for (const int body : opened_) {
    for (const Field field : kFields) {
      FieldValue code = 0;
      int bit = 0;
      for (const Lit lit : bitsOf(body, field)) code |= FieldValue{sat.found(lit)} << bit++;
      if (field == Field::Group) {
        const auto size = static_cast<FieldValue>(groupSizes_[code >> 1]);
        code = (code & 1) != 0 ? 0 - size : size;
      }
      if (bit > 0) filters[body].set(field, code);
    }
  }
  return filters;
}

}  // namespace masklab::design
