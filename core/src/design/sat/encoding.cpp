#include "design/sat/encoding.h"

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

Encoding::Encoding(const Scene& scene, Filters start, SearchOptions options)
    : rules(RuleTable::of(scene.engine)),
      scene(scene),
      start(std::move(start)),
      options(options),
      groupSizes_(1),
      slots_(scene.bodies.size() * kFieldCount),
      featuresAt_(pairCount(static_cast<int>(scene.bodies.size()))),
      features_(1) {
  for (const Filter& filter : this->start) placeIn(groupSizes_, sizeOf(filter.group));
  // With a bit for each body, masks do all that groups do, but for letting one of two
  // sensors hear alone. One positive group for all such sensors is enough for that.
  const std::size_t codes =
      std::bit_ceil(groupSizes_.size() + (options.ownBits ? 1 : kSpareGroups));
  for (int size = 1; groupSizes_.size() < codes; ++size) placeIn(groupSizes_, size);
}

int Encoding::widthOf(Field field) const {
  if (isMask(field)) return options.ownBits || !rules.info.has(field) ? 0 : rules.info.bits;
  if (field == Field::Group) return static_cast<int>(std::bit_width(groupSizes_.size()));
  return field == Field::Type ? kTypeBits : 1;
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
    const bool fixed = options.fixed.has(field) || (field != Field::Type && !rules.info.has(field));
    const FieldValue code = startCode(body, field);
    for (int bit = 0; bit < widthOf(field); ++bit) {
      const bool value = (code >> bit & 1) != 0;
      Lit lit = constant(value);
      if (!fixed) lit = isMask(field) && bit >= options.bits ? kFalse : sat.fresh(value);
      slots_[slotOf(body, field)].push_back(lit);
    }
  }
  if (options.ownBits) sat.require({negated(bitsOf(body, Field::Group)[0])});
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
  // A switch that is left out flips along with the one that its default follows.
  const std::optional<LinkedDefault>& linked = rules.info.linkedDefault;
  if (!linked || linked->field != field || scene.bodies[body].get(field)) return unchanged;
  return negated(sat.differ(bitsOf(body, field)[0], bitsOf(body, linked->follows)[0]));
}

Lit Encoding::matches(int body, int other, Field mask) {
  if (options.ownBits) return sat.fresh(false);
  Lits shared = bitsOf(body, mask);
  const Lit* category = bitsOf(other, categoryFor(mask)).data();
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

Lit Encoding::makeFeature(int a, int b, int place) {
  const Feature& feature = rules.features[place];
  if (feature.side == 1) {
    // The same feature of side 0 comes just before it.
    if (a == b) return featureOf(a, b, place - 1);
    std::swap(a, b);
  }
  switch (feature.kind) {
    case Feature::Kind::Matches: return matches(a, b, feature.field);
    case Feature::Kind::HasBit: return bitsOf(a, feature.field)[feature.detail];
    case Feature::Kind::SameGroup: return sameGroup(a, b, feature.detail == 1);
  }
  return kFalse;
}

Lit Encoding::featureOf(int a, int b, int place) {
  int& first = featuresAt_[pairIndex(a, b)];
  if (first == 0) {
    first = static_cast<int>(features_.size());
    for (std::size_t i = 0; i < rules.features.size(); ++i) features_.push_back(kNotMade);
  }
  if (features_[first + place] == kNotMade) features_[first + place] = makeFeature(a, b, place);
  return features_[first + place];
}

void Encoding::demand(int a, int b, Outcomes need, Lit condition) {
  const int last = static_cast<int>(rules.features.size()) - 1;
  Lits clause;
  for (int outcome = 0; outcome < kOutcomeCount; ++outcome) {
    if (!need.has(outcome)) continue;
    for (const Pattern pattern : rules.violations(outcome)) {
      clause.clear();
      clause.push_back(negated(condition));
      // Mask matches come last: they are costly, and a fixed type or switch often settles it.
      for (int place = last; place >= 0 && clause.back() != kTrue; --place) {
        if (pattern.fixed.has(place))
          clause.push_back(is(featureOf(a, b, place), !pattern.values.has(place)));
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
