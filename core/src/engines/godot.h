// What Godot 3 and Godot 4 have in common.
#pragma once

#include "rules/checks.h"

namespace masklab::godot {

constexpr EngineInfo infoFor(Engine engine, const char* id, const char* label,
                             std::span<const char* const> aliases, Mask queryMask) {
  return {.engine = engine,
          .id = id,
          .label = label,
          .alsoKnownAs = {"2D and 3D", "2D 和 3D"},
          .bits = 32,
          .firstBitNumber = 1,
          .defaultCategory = 1,
          .defaultCollision = 1,
          .evidence = Evidence::Documented,
          .evidenceDetail = {"From the engine's documentation and source; not run.",
                             "依据引擎的文档和源码，未经实际运行。"},
          .fieldNames = namedFields({{Field::Category, "collision_layer"},
                                     {Field::Collision, "collision_mask"},
                                     {Field::Sensor, "Area"},
                                     {Field::Events, "monitoring / contact_monitor"},
                                     {Field::Type, "type"},
                                     {Field::Monitorable, "monitorable"},
                                     {Field::Enabled, "CollisionShape.disabled"}}),
          .aliases = aliases,
          .naming = BitNaming::Layers,
          .types = {BodyType::Dynamic, BodyType::Static, BodyType::Kinematic, BodyType::Character},
          // An Area is monitoring from the start.
          .linkedDefault = LinkedDefault{.field = Field::Events, .follows = Field::Sensor},
          .eventNames = {"contact_monitor", "monitoring"},
          .bodiesListen = true,
          .sensorsMove = false,
          .query = {.fieldNames = namedQueryFields({{Field::Collision, "collision_mask"},
                                                    {Field::Sensors, "collide_with_areas"},
                                                    {Field::Solids, "collide_with_bodies"}}),
                    .defaultCollision = queryMask,
                    .defaultSensors = false}};
}

inline constexpr rules::CheckKind kMonitoring = {
    .code = "monitoring",
    .field = Field::Events,
    .passes = true,
    .text = {"The area {0} has monitoring (events) on, so it listens.",
             "区域 {0} 开启了 monitoring（事件），所以它在监听。"}};

inline constexpr rules::CheckKind kNotMonitoring = {
    .code = "monitoring",
    .field = Field::Events,
    .text = {"The area {0} has monitoring (events) off, so it hears nothing.",
             "区域 {0} 关闭了 monitoring（事件），所以收不到通知。"}};

inline constexpr rules::CheckKind kContactMonitor = {
    .code = "contact-monitor",
    .field = Field::Events,
    .passes = true,
    .text = {"{0} has contact_monitor (events) on, so it listens.",
             "{0} 开启了 contact_monitor（事件），所以它在监听。"}};

inline constexpr rules::CheckKind kNoContactMonitor = {
    .code = "contact-monitor",
    .field = Field::Events,
    .text = {"{0} has events off: to hear, it needs contact_monitor and a contact limit above 0.",
             "{0} 没有开启事件：要收到通知，需开启 contact_monitor，并把接触数上限设为大于 0。"}};

inline constexpr rules::CheckKind kDeafType = {
    .code = "deaf-type",
    .field = Field::Type,
    .text = {"{0} is a {5} body, and in {2} only areas and rigid bodies hear.",
             "{0} 是{5}，而在 {2} 中只有区域和 RigidBody 能收到通知。"}};

inline constexpr rules::CheckKind kUnheardArea = {
    .code = "unheard-area",
    .field = Field::Sensor,
    .text = {"{0} is a body, and in {2} a body never hears an area such as {1}.",
             "{0} 是刚体，而在 {2} 中刚体收不到 {1} 这类区域的通知。"}};

inline constexpr rules::CheckKind kNotFrozenMonitor = {
    .code = "contact-monitor",
    .field = Field::Events,
    .text = {"{0} is kinematic and has events off: to hear, it must be a rigid body frozen as "
             "kinematic, with contact_monitor and a contact limit above 0.",
             "{0} 是运动学刚体且没有开启事件：要收到通知，它必须是冻结为运动学模式的 "
             "RigidBody，开启 contact_monitor，且接触数上限大于 0。"}};

inline constexpr rules::CheckKind kHiddenArea = {
    .code = "monitorable",
    .field = Field::Monitorable,
    .text = {"The area {0} has monitorable off, so {1} cannot detect it.",
             "区域 {0} 关闭了 monitorable，所以 {1} 检测不到它。"}};

inline constexpr rules::CheckKind kMissesStatic = {
    .code = "monitorable",
    .field = Field::Monitorable,
    .text = {
        "The area {0} has monitorable off, and in {2} it then misses static bodies such as {1}.",
        "区域 {0} 关闭了 monitorable，在 {2} 中它因此检测不到 {1} 这类静态刚体。"}};

// An area that is not monitorable counts as static in the broad phase, which skips static pairs.
inline bool areaCanDetect(rules::RuleTrace& trace, rules::Side side) {
  const Filter& other = trace[opposite(side)];
  if (other.sensor)
    return trace.unless(!other.monitorable, kHiddenArea, Aspect::Notification, opposite(side));
  return trace.unless(!trace[side].monitorable && other.type == BodyType::Static, kMissesStatic,
                      Aspect::Notification, side);
}

// Whether a node listens for this kind of partner at all.
inline bool listens(rules::RuleTrace& trace, rules::Side side) {
  const Filter& node = trace[side];
  const auto note = [&](const rules::CheckKind& kind) {
    return trace.note(kind, Aspect::Notification, side);
  };
  if (node.sensor) {
    const bool monitoring = note(node.events ? kMonitoring : kNotMonitoring);
    return areaCanDetect(trace, side) && monitoring;
  }
  if (trace[opposite(side)].sensor) return note(kUnheardArea);
  if (node.type == BodyType::Kinematic)
    return note(node.events ? kContactMonitor : kNotFrozenMonitor);
  if (node.type != BodyType::Dynamic) return note(kDeafType);
  return note(node.events ? kContactMonitor : kNoContactMonitor);
}

inline constexpr const char* kScriptHead = R"code(extends Node

# Notifications are the body_entered and area_entered signals. The editor's layer 1 is 1 << 0.
)code";

}  // namespace masklab::godot
