// The nine engines: the fields that each filters by, their names there, and their defaults.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "masklab/text.h"

namespace masklab {

using Mask = std::uint32_t;
inline constexpr Mask kAllBits = 0xFFFFFFFF;
inline constexpr int kMaskBits = 32;

enum class Engine : std::uint8_t {
  Cocos2dx,
  SpriteKit,
  Box2d,
  Box2d3,
  Chipmunk,
  Matter,
  Rapier,
  Godot3,
  Godot4,
};

enum class BodyType : std::uint8_t { Dynamic, Static, Kinematic, Character };

// Whatever can change a verdict. The masks come first.
enum class Field : std::uint8_t {
  Category,
  Collision,
  Contact,
  SolverCategory,
  SolverMask,
  Group,
  Sensor,
  Events,
  AllTypes,
  Type,
};
inline constexpr int kMaskFieldCount = 5;
inline constexpr int kFieldCount = 10;
inline constexpr std::array<Field, kFieldCount> kFields = {
    Field::Category, Field::Collision, Field::Contact, Field::SolverCategory, Field::SolverMask,
    Field::Group,    Field::Sensor,    Field::Events,  Field::AllTypes,       Field::Type};

constexpr int indexOf(Field field) { return static_cast<int>(field); }
constexpr bool isMask(Field field) { return indexOf(field) < kMaskFieldCount; }
constexpr bool isSwitch(Field field) { return field >= Field::Sensor && field <= Field::AllTypes; }

// Any field as 32 bits: a mask, a group in two's complement, a switch as 0 or 1, or a BodyType.
using FieldValue = std::uint32_t;

class FieldSet {
 public:
  constexpr bool has(Field field) const { return (bits_ >> indexOf(field) & 1U) != 0; }
  constexpr void set(Field field, bool present = true) {
    const unsigned bit = 1U << indexOf(field);
    bits_ = static_cast<std::uint16_t>(present ? bits_ | bit : bits_ & ~bit);
  }
  constexpr bool empty() const { return bits_ == 0; }
  bool operator==(const FieldSet&) const = default;

 private:
  std::uint16_t bits_ = 0;
};

// A body as one engine sees it: defaults filled in, masks cut to the engine's width, and fields
// that the engine lacks made neutral. `filterOf` makes one.
struct Filter {
  Mask category = kAllBits;
  Mask collision = kAllBits;
  Mask contact = 0;
  Mask solverCategory = kAllBits;
  Mask solverMask = kAllBits;
  std::int32_t group = 0;
  bool sensor = false;
  bool events = false;
  bool allTypes = false;
  BodyType type = BodyType::Dynamic;

  FieldValue get(Field field) const {
    switch (field) {
      case Field::Category: return category;
      case Field::Collision: return collision;
      case Field::Contact: return contact;
      case Field::SolverCategory: return solverCategory;
      case Field::SolverMask: return solverMask;
      case Field::Group: return static_cast<FieldValue>(group);
      case Field::Sensor: return sensor ? 1 : 0;
      case Field::Events: return events ? 1 : 0;
      case Field::AllTypes: return allTypes ? 1 : 0;
      case Field::Type: return static_cast<FieldValue>(type);
    }
    return 0;
  }
  void set(Field field, FieldValue value);
  bool operator==(const Filter&) const = default;
};

enum class Evidence : std::uint8_t { Observed, Documented };

struct EngineInfo {
  Engine engine;
  const char* id;
  const char* label;
  Phrase alsoKnownAs;
  int bits;
  int firstBitNumber;  // Godot's editor counts its layers from 1.
  Mask defaultCategory;
  Mask defaultCollision;
  Evidence evidence;
  Phrase evidenceDetail;
  std::array<const char*, kFieldCount> fieldNames;  // The engine's own; null for one that it lacks.

  bool has(Field field) const { return fieldNames[indexOf(field)] != nullptr; }
  const char* nameOf(Field field) const { return fieldNames[indexOf(field)]; }
  Mask allBits() const { return kAllBits >> (kMaskBits - bits); }
  bool isGodot() const { return engine == Engine::Godot3 || engine == Engine::Godot4; }

  // The type that the engine has in place of one that it lacks.
  BodyType nearestType(BodyType type) const;
};

std::span<const EngineInfo> engines();
const EngineInfo& infoOf(Engine engine);

// Takes an id in any case, or a usual alias such as "cocos", "planck" or "pymunk".
Result<Engine> findEngine(std::string_view name);

// Spellings in a scene file: "collision", "kinematic".
const char* keyOf(Field field);
const char* keyOf(BodyType type);
std::optional<Field> findField(std::string_view key);

// Words for a sentence: "collision mask", "kinematic".
const Phrase& nounOf(Field field);
const Phrase& nounOf(BodyType type);

}  // namespace masklab
