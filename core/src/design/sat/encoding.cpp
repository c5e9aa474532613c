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

// The layers in use, those named after a body, and a few empty ones that have no meaning yet.
Mask usableLayers(const Scene& scene, Mask inUse, int bits) {
  if (bits < kMaskBits) return (Mask{1} << bits) - 1;
  Mask taken = inUse | infoOf(scene.engine).builtInLayers;
  Mask usable = inUse;
  Mask layer = 1;
  for (const std::string& name : scene.categories) {
    if (!name.empty()) taken |= layer;
    if (scene.indexOf(name) >= 0) usable |= layer;
    layer <<= 1;
  }
  for (int spare = 0; spare < kSpareLayers; ++spare) {
    if (taken == kAllBits) return kAllBits;
    const Mask lowestFree = ~taken & (taken + 1);
    taken |= lowestFree;
    usable |= lowestFree;
  }
  return usable;
}

}  // namespace

Encoding::Encoding(const Scene& scene, Filters start, const SearchOptions& options)
    : info(infoOf(scene.engine)),
      scene(scene),
      start(std::move(start)),
      rules(scene.engine, this->start),
      options(options),
      groupSizes_(1),
      isOpen_(scene.entryCount()),
      slots_(scene.entryCount() * kAnyFieldCount),
      featuresAt_(pairCount(scene.entryCount())),
      features_(1) {
  for (const Filter& filter : this->start) placeIn(groupSizes_, sizeOf(filter.group));
  // With a bit for each body, masks do all that groups do, but for letting one of two
  // sensors hear alone. One positive group for all such sensors is enough for that.
  const std::size_t codes =
      std::bit_ceil(groupSizes_.size() + (options.ownBits ? 1 : kSpareGroups));
  for (int size = 1; groupSizes_.size() < codes; ++size) placeIn(groupSizes_, size);

  if (!info.layered || options.ownBits) return;
  const LayerMatrix matrix(scene.engine, this->start);
  Mask locked = 0;
  for (const int entry : options.locked) locked |= this->start[entry].category;
  layers_.emplace(sat, matrix, usableLayers(scene, matrix.layersInUse(), options.bits), locked);
}

int Encoding::widthOf(int body, Field field) const {
  if (!scene.entry(body).hasIn(scene.engine, field) || field == Field::Priority) return 0;
  if (isMask(field)) return options.ownBits ? 0 : info.bits;
  if (field == Field::Group) return static_cast<int>(std::bit_width(groupSizes_.size()));
  if (field == Field::Types) return kBodyTypeCount;
  return field == Field::Type ? kTypeBits : 1;
}

bool Encoding::mayChange(int body, Field field, int bit) const {
  for (const int locked : options.locked) {
    if (locked == body) return false;
  }
  if (options.fixed.has(field)) return false;
  const bool isSet = (startCode(body, field) >> bit & 1) != 0;
  // Nobody wants a pair mended by switching a body off, or by an override that it did not have.
  if (field == Field::Enabled) return !isSet;
  if (isOverride(field)) return isSet;
  if (field == Field::Types) return info.types[bit] == static_cast<BodyType>(bit);
  if (field != Field::Category) return true;
  return (options.keptCategoryBits >> bit & 1) == 0 &&
         (!layers_ || (layers_->usable >> bit & 1) != 0);
}

FieldValue Encoding::startCode(int body, Field field) const {
  if (field != Field::Group) return start[body].get(field);
  FieldValue place = 0;
  while (groupSizes_[place] != sizeOf(start[body].group)) ++place;
  return place << 1 | (start[body].group < 0 ? 1 : 0);
}

bool Encoding::open(int body) {
  if (std::exchange(isOpen_[body], 1) != 0) return false;
  opened_.push_back(body);
  for (const Field field : kAnyFields) {
    Lits& bits = slots_[slotOf(body, field)];
    if (isRow(body, field)) {
      bits = layers_->rowOf(bitsOf(body, Field::Category));
      continue;
    }
    for (int bit = 0; bit < widthOf(body, field); ++bit) {
      const bool value = (startCode(body, field) >> bit & 1) != 0;
      Lit lit = constant(value);
      if (mayChange(body, field, bit))
        lit = isMask(field) && bit >= options.bits ? kFalse : sat.fresh(value);
      bits.push_back(lit);
    }
  }
  const Lits& group = bitsOf(body, Field::Group);
  if (options.ownBits && !group.empty()) sat.require({negated(group[0])});
  constrainTypes(body);
  return true;
}

// Only what the engine can express.
void Encoding::constrainTypes(int body) {
  const Lits& type = bitsOf(body, Field::Type);
  for (int code = 0; code < kBodyTypeCount && !type.empty(); ++code) {
    if (info.types[code] != static_cast<BodyType>(code))
      sat.require({is(type[0], (code & 1) == 0), is(type[1], (code & 2) == 0)});
  }
  const Lits& types = bitsOf(body, Field::Types);
  if (types.empty() || !info.query.kinematicIsDynamic) return;
  const Lit split = sat.differ(types[static_cast<int>(BodyType::Dynamic)],
                               types[static_cast<int>(BodyType::Kinematic)]);
  sat.require({negated(split)});
}

Lits Encoding::unchangedBits(int body, Field field) const {
  if (isRow(body, field)) return {};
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
  const std::optional<LinkedDefault>& linked = info.linkedDefault;
  if (!linked || linked->field != field || start[body].isQuery || scene.bodies[body].get(field))
    return unchanged;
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
  const Feature& feature = rules.tableFor(start[b]).features[place];
  if (feature.side == 1) {
    // The same feature of side 0 comes just before it.
    const bool isCell = info.layered && feature.field == Field::Collision && !start[b].isQuery;
    if (a == b || isCell) return featureOf(a, b, place - 1);
    std::swap(a, b);
  }
  switch (feature.kind) {
    case Feature::Kind::Matches: return matches(a, b, feature.field);
    case Feature::Kind::HasBit: return bitsOf(a, feature.field)[feature.detail];
    case Feature::Kind::SameGroup: return sameGroup(a, b, feature.detail == 1);
    case Feature::Kind::BothOn:
      return sat.both(sat.all(bitsOf(a, feature.field)), sat.all(bitsOf(b, feature.field)));
    case Feature::Kind::HasOverride:
      return sat.either(sat.any(bitsOf(a, Field::Include)), sat.any(bitsOf(a, Field::Exclude)));
    case Feature::Kind::Outranks: return constant(start[a].priority > start[b].priority);
    case Feature::Kind::HasMasks:
      return start[a].hasMasks
                 ? kTrue
                 : negated(sat.both(unedited(a, Field::Category), unedited(a, Field::Collision)));
  }
  return kFalse;
}

Lit Encoding::featureOf(int a, int b, int place) {
  int& first = featuresAt_[pairIndex(a, b)];
  if (first == 0) {
    first = static_cast<int>(features_.size());
    for (std::size_t i = 0; i < rules.tableFor(start[b]).features.size(); ++i)
      features_.push_back(kNotMade);
  }
  if (features_[first + place] == kNotMade) features_[first + place] = makeFeature(a, b, place);
  return features_[first + place];
}

void Encoding::demand(int a, int b, Outcomes need, Lit condition) {
  RuleTable& table = rules.tableFor(start[b]);
  const int last = static_cast<int>(table.features.size()) - 1;
  Lits clause;
  for (int outcome = 0; outcome < kOutcomeCount; ++outcome) {
    if (!need.has(outcome)) continue;
    for (const Pattern pattern : table.violations(outcome)) {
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
    for (const Field field : kAnyFields) {
      FieldValue code = 0;
      int bit = 0;
      for (const Lit lit : bitsOf(body, field)) code |= FieldValue{sat.found(lit)} << bit++;
      if (field == Field::Group) {
        const auto size = static_cast<FieldValue>(groupSizes_[code >> 1]);
        code = (code & 1) != 0 ? 0 - size : size;
      }
      if (bit > 0) filters[body].set(field, code);
    }
    filters[body].hasMasks |= filters[body].category != start[body].category ||
                              filters[body].collision != start[body].collision;
  }
  if (!layers_) return filters;
  const LayerMatrix matrix = layers_->found();
  for (Filter& filter : filters) {
    if (!filter.isQuery) filter.collision = matrix.rowOf(layerOf(filter.category));
  }
  return filters;
}

}  // namespace masklab::design
