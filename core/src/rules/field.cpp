#include "masklab/engine.h"
#include "masklab/scene.h"

namespace masklab {
namespace {

struct Name {
  const char* key;
  Phrase noun;
};

constexpr std::array<Name, kFieldCount> kFieldNames = {{
    {"category", {"category", "类别掩码"}},
    {"collision", {"collision mask", "碰撞掩码"}},
    {"contact", {"contact mask", "接触掩码"}},
    {"solverCategory", {"solver category", "求解类别"}},
    {"solverMask", {"solver mask", "求解掩码"}},
    {"group", {"group", "分组"}},
    {"sensor", {"sensor switch", "传感器开关"}},
    {"events", {"event switch", "事件开关"}},
    {"allTypes", {"all-types switch", "全类型开关"}},
    {"type", {"type", "类型"}},
}};

constexpr std::array<Name, kBodyTypeCount> kTypeNames = {{
    {"dynamic", {"dynamic", "动态刚体"}},
    {"static", {"static", "静态刚体"}},
    {"kinematic", {"kinematic", "运动学刚体"}},
    {"character", {"character", "角色刚体"}},
}};

}  // namespace

const char* keyOf(Field field) { return kFieldNames[indexOf(field)].key; }
const char* keyOf(BodyType type) { return kTypeNames[static_cast<std::size_t>(type)].key; }
const Phrase& nounOf(Field field) { return kFieldNames[indexOf(field)].noun; }
const Phrase& nounOf(BodyType type) { return kTypeNames[static_cast<std::size_t>(type)].noun; }

std::optional<Field> findField(std::string_view key) {
  for (const Field field : kFields) {
    if (key == keyOf(field)) return field;
  }
  return std::nullopt;
}

void Filter::set(Field field, FieldValue value) {
  switch (field) {
    case Field::Category: category = value; break;
    case Field::Collision: collision = value; break;
    case Field::Contact: contact = value; break;
    case Field::SolverCategory: solverCategory = value; break;
    case Field::SolverMask: solverMask = value; break;
    case Field::Group: group = static_cast<std::int32_t>(value); break;
    case Field::Sensor: sensor = value != 0; break;
    case Field::Events: events = value != 0; break;
    case Field::AllTypes: allTypes = value != 0; break;
    case Field::Type: type = static_cast<BodyType>(value); break;
  }
}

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

Filter filterOf(Engine engine, const Body& body) {
  const EngineInfo& info = infoOf(engine);
  Filter filter;
  for (const Field field : kFields) {
    if (!info.has(field)) continue;
    const FieldValue value = body.valueIn(engine, field);
    filter.set(field, isMask(field) ? value & info.allBits() : value);
  }
  filter.type = info.nearestType(filter.type);
  return filter;
}

}  // namespace masklab
