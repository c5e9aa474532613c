// The fields that engines filter by, and the values that a body or a query has for them.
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

enum class BodyType : std::uint8_t { Dynamic, Static, Kinematic, Character };
inline constexpr int kBodyTypeCount = 4;

// One bit for each BodyType.
using TypeSet = std::uint8_t;
constexpr TypeSet typeSetOf(BodyType type) { return 1U << static_cast<int>(type); }
inline constexpr TypeSet kAllTypes = (1U << kBodyTypeCount) - 1;

// Whatever can change a verdict. `Filter` says what each one means.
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
  Include,
  Exclude,
  Priority,
  SensorEvents,
  Monitorable,
  Enabled,
  // Only a query has these.
  Types,
  Sensors,
  Solids,
};
inline constexpr int kMaskFieldCount = 5;  // The masks that come first. `isMask` knows them all.
inline constexpr int kFieldCount = 16;     // A body's.
inline constexpr int kAnyFieldCount = 19;

template <int count>
inline constexpr auto kFirstFields = [] {
  std::array<Field, count> fields = {};
  for (int index = 0; index < count; ++index) fields[index] = static_cast<Field>(index);
  return fields;
}();
inline constexpr std::array<Field, kFieldCount> kFields = kFirstFields<kFieldCount>;
inline constexpr std::array<Field, kAnyFieldCount> kAnyFields = kFirstFields<kAnyFieldCount>;
inline constexpr std::array kQueryFields = {Field::Category, Field::Collision, Field::Group,
                                            Field::Types,    Field::Sensors,   Field::Solids};

constexpr int indexOf(Field field) { return static_cast<int>(field); }
constexpr bool isOverride(Field field) {
  return field == Field::Include || field == Field::Exclude;
}
constexpr bool isMask(Field field) { return indexOf(field) < kMaskFieldCount || isOverride(field); }
constexpr bool isNumber(Field field) { return field == Field::Group || field == Field::Priority; }
constexpr bool isSwitch(Field field) {
  return !isMask(field) && !isNumber(field) && field != Field::Type && field != Field::Types;
}

// The field of the other body that a mask is ANDed with.
constexpr Field categoryFor(Field mask) {
  return mask == Field::SolverMask ? Field::SolverCategory : Field::Category;
}

// Any field as 32 bits: a mask, a number in two's complement, a switch as 0 or 1, a BodyType or a
// TypeSet.
using FieldValue = std::uint32_t;

class FieldSet {
 public:
  constexpr bool has(Field field) const { return (bits_ >> indexOf(field) & 1U) != 0; }
  constexpr void set(Field field, bool present = true) {
    const std::uint32_t bit = 1U << indexOf(field);
    bits_ = present ? bits_ | bit : bits_ & ~bit;
  }
  constexpr bool empty() const { return bits_ == 0; }
  bool operator==(const FieldSet&) const = default;

 private:
  static_assert(kAnyFieldCount <= 32);
  std::uint32_t bits_ = 0;
};

// A body or a query as one engine sees it: defaults filled in, masks cut to the engine's width, and
// fields that the engine lacks left at the neutral values below. `filterOf` makes one.
struct Filter {
  Mask category = kAllBits;        // What the body is.
  Mask collision = kAllBits;       // The categories that it collides with.
  Mask contact = 0;                // The categories that it wants to be notified of.
  Mask solverCategory = kAllBits;  // A second category and mask, for the response alone.
  Mask solverMask = kAllBits;
  std::int32_t group = 0;  // A group that two bodies share can overrule their masks. 0 is none.
  bool sensor = false;     // It detects, and neither pushes nor is pushed.
  bool events = false;     // It asks for notifications.
  bool allTypes = false;   // It is tested against other bodies even if neither is dynamic.
  BodyType type = BodyType::Dynamic;
  Mask include = 0;           // Layers that it meets although the layer matrix says no.
  Mask exclude = 0;           // Layers that it does not meet although the matrix says yes.
  std::int32_t priority = 0;  // Settles it when two bodies' overrides disagree.
  bool sensorEvents = false;  // It asks for the notifications of pairs with a sensor.
  bool monitorable = true;    // Other sensors can detect this one.
  bool enabled = true;        // It has an active shape.

  bool isQuery = false;
  // False for a query that leaves out its optional masks, and skips the test.
  bool hasMasks = true;
  TypeSet types = kAllTypes;  // What a query may hit.
  bool sensors = true;
  bool solids = true;

  bool hasOverride() const { return (include | exclude) != 0; }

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
      case Field::Include: return include;
      case Field::Exclude: return exclude;
      case Field::Priority: return static_cast<FieldValue>(priority);
      case Field::SensorEvents: return sensorEvents ? 1 : 0;
      case Field::Monitorable: return monitorable ? 1 : 0;
      case Field::Enabled: return enabled ? 1 : 0;
      case Field::Types: return types;
      case Field::Sensors: return sensors ? 1 : 0;
      case Field::Solids: return solids ? 1 : 0;
    }
    return 0;
  }
  void set(Field field, FieldValue value);
  bool operator==(const Filter&) const = default;
};

// Spellings in a scene file: "collision", "kinematic".
const char* keyOf(Field field);
const char* keyOf(BodyType type);
std::optional<Field> findField(std::string_view key);  // Among a body's.
std::optional<Field> fieldWithKey(std::string_view key, std::span<const Field> among);

// Words for a sentence: "collision mask", "kinematic".
const Phrase& nounOf(Field field);
const Phrase& nounOf(BodyType type);

}  // namespace masklab
