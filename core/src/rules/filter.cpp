// From what an author wrote to what an engine sees.
#include "masklab/scene.h"

namespace masklab {
namespace {

TypeSet typesIn(const EngineInfo& info, TypeSet written) {
  TypeSet types = 0;
  for (int type = 0; type < kBodyTypeCount; ++type) {
    if ((written >> type & 1) != 0) types |= typeSetOf(info.types[type]);
  }
  constexpr TypeSet kMoving = typeSetOf(BodyType::Dynamic) | typeSetOf(BodyType::Kinematic);
  return info.query.kinematicIsDynamic && (types & kMoving) != 0 ? types | kMoving : types;
}

}  // namespace

FieldValue Body::valueIn(Engine engine, Field field) const {
  if (const std::optional<FieldValue> value = get(field)) return *value;
  const EngineInfo& info = infoOf(engine);
  switch (field) {
    case Field::Category: return info.defaultCategory;
    case Field::Collision: return info.defaultCollision;
    case Field::SolverCategory:
    case Field::SolverMask: return info.allBits();
    default: break;
  }
  const bool linked = info.linkedDefault && info.linkedDefault->field == field;
  return linked ? valueIn(engine, info.linkedDefault->follows) : Filter{}.get(field);
}

Body& Body::set(Field field, std::optional<FieldValue> value) {
  fields[indexOf(field)] = value;
  unknown.set(field, false);
  return *this;
}

FieldValue Query::valueIn(Engine engine, Field field) const {
  if (const std::optional<FieldValue> value = get(field)) return *value;
  const EngineInfo& info = infoOf(engine);
  switch (field) {
    case Field::Category: return info.query.defaultCategory & info.allBits();
    case Field::Collision: return info.query.defaultCollision & info.allBits();
    case Field::Types: return typesIn(info, info.query.defaultTypes);
    case Field::Sensors: return info.query.defaultSensors ? 1 : 0;
    default: return Filter{}.get(field);
  }
}

Query& Query::set(Field field, std::optional<FieldValue> value) {
  fields[indexOf(field)] = value;
  unknown.set(field, false);
  return *this;
}

std::span<const Field> Entry::fields() const {
  return isQuery() ? std::span<const Field>(kQueryFields) : kFields;
}

std::optional<FieldValue> Entry::get(Field field) const {
  return isQuery() ? query_->get(field) : body_->get(field);
}

FieldValue Entry::valueIn(Engine engine, Field field) const {
  return isQuery() ? query_->valueIn(engine, field) : body_->valueIn(engine, field);
}

const std::string& Entry::spellingOf(Field mask) const {
  return (isQuery() ? query_->spellings : body_->spellings)[indexOf(mask)];
}

const char* Entry::nameIn(Engine engine, Field field) const {
  const EngineInfo& info = infoOf(engine);
  if (isQuery()) return info.query.fieldNames[indexOf(field)];
  return info.nameOf(field, body_->get(Field::Sensor).value_or(0) != 0);
}

Filter filterOf(Engine engine, const Body& body) { return filterOf(engine, Entry(body)); }

Filter filterOf(Engine engine, Entry entry) {
  const EngineInfo& info = infoOf(engine);
  Filter filter;
  for (const Field field : entry.fields()) {
    if (!entry.hasIn(engine, field)) continue;
    const FieldValue value = entry.valueIn(engine, field);
    filter.set(field, isMask(field) ? value & info.allBits() : value);
  }
  filter.type = info.nearestType(filter.type);
  if (!entry.isQuery()) return filter;

  const auto isGiven = [&](Field mask) { return entry.get(mask) || entry.unknown().has(mask); };
  filter.isQuery = true;
  if (!info.query.has(Field::Category)) filter.category = 0;
  filter.hasMasks =
      !info.query.masksAreOptional || isGiven(Field::Category) || isGiven(Field::Collision);
  filter.types = typesIn(info, filter.types);
  return filter;
}

std::vector<Filter> filtersOf(const Scene& scene) {
  std::vector<Filter> filters;
  filters.reserve(scene.entryCount());
  for (int index = 0; index < scene.entryCount(); ++index)
    filters.push_back(filterOf(scene.engine, scene.entry(index)));
  return filters;
}

}  // namespace masklab
