#include "masklab/field.h"

namespace masklab {
namespace {

struct Name {
  const char* key;
  Phrase noun;
};

constexpr std::array<Name, kAnyFieldCount> kFieldNames = {{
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
    {"include", {"Include Layers", "包含层"}},
    {"exclude", {"Exclude Layers", "排除层"}},
    {"priority", {"override priority", "覆盖优先级"}},
    {"sensorEvents", {"sensor event switch", "传感器事件开关"}},
    {"monitorable", {"monitorable switch", "可被监测开关"}},
    {"enabled", {"enabled switch", "启用开关"}},
    {"types", {"list of body types", "刚体类型列表"}},
    {"sensors", {"switch for sensors", "命中传感器的开关"}},
    {"solids", {"switch for solid bodies", "命中实体的开关"}},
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

std::optional<Field> findField(std::string_view key) { return fieldWithKey(key, kFields); }

std::optional<Field> fieldWithKey(std::string_view key, std::span<const Field> among) {
  for (const Field field : among) {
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
    case Field::Include: include = value; break;
    case Field::Exclude: exclude = value; break;
    case Field::Priority: priority = static_cast<std::int32_t>(value); break;
    case Field::SensorEvents: sensorEvents = value != 0; break;
    case Field::Monitorable: monitorable = value != 0; break;
    case Field::Enabled: enabled = value != 0; break;
    case Field::Types: types = static_cast<TypeSet>(value); break;
    case Field::Sensors: sensors = value != 0; break;
    case Field::Solids: solids = value != 0; break;
  }
}

}  // namespace masklab
