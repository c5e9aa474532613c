// The fields that engines filter by, and a body's values for them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "masklab/text.h"

namespace masklab {

using Mask = std::uint32_t;
inline constexpr Mask kAllBits = 0xFFFFFFFF;
inline constexpr int kMaskBits = 32;

enum class BodyType : std::uint8_t { Dynamic, Static, Kinematic, Character };
inline constexpr int kBodyTypeCount = 4;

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
};
inline constexpr int kMaskFieldCount = 5;
inline constexpr int kFieldCount = 10;
inline constexpr std::array<Field, kFieldCount> kFields = {
    Field::Category, Field::Collision, Field::Contact, Field::SolverCategory, Field::SolverMask,
    Field::Group,    Field::Sensor,    Field::Events,  Field::AllTypes,       Field::Type};

constexpr int indexOf(Field field) { return static_cast<int>(field); }
constexpr bool isMask(Field field) { return indexOf(field) < kMaskFieldCount; }
constexpr bool isSwitch(Field field) { return field >= Field::Sensor && field <= Field::AllTypes; }

// The field of the other body that a mask is ANDed with.
constexpr Field categoryFor(Field mask) {
  return mask == Field::SolverMask ? Field::SolverCategory : Field::Category;
}

// Any field as 32 bits: a mask, a group in two's complement, a switch as 0 or 1, or a BodyType.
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
  static_assert(kFieldCount <= 32);
  std::uint32_t bits_ = 0;
};

// A body as one engine sees it: defaults filled in, masks cut to the engine's width, and fields
// that the engine lacks left at the neutral values below. `filterOf` makes one.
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

// Spellings in a scene file: "collision", "kinematic".
const char* keyOf(Field field);
const char* keyOf(BodyType type);
std::optional<Field> findField(std::string_view key);

// Words for a sentence: "collision mask", "kinematic".
const Phrase& nounOf(Field field);
const Phrase& nounOf(BodyType type);

}  // namespace masklab
