// The engines: the fields that each filters by, their names and defaults there, and its traits.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "masklab/engine_list.h"
#include "masklab/field.h"
#include "masklab/text.h"

namespace masklab {

enum class Engine : std::uint8_t {
#define MASKLAB_ENUMERATOR(name) name,
  MASKLAB_ENGINES(MASKLAB_ENUMERATOR)
#undef MASKLAB_ENUMERATOR
};

#define MASKLAB_ENUMERATOR(name) Engine::name,
inline constexpr int kEngineCount = std::array{MASKLAB_ENGINES(MASKLAB_ENUMERATOR)}.size();
#undef MASKLAB_ENUMERATOR

enum class Evidence : std::uint8_t { Observed, Documented };

// How an engine's users speak of one bit of a mask.
enum class BitNaming : std::uint8_t {
  Bits,    // By its value, and they write the lowest last.
  Layers,  // As "layer 3", and their editor lists the lowest first.
};

// By BodyType: the type that an engine gives such a body.
using BodyTypes = std::array<BodyType, kBodyTypeCount>;

// A switch that, when left out, has the value of another.
struct LinkedDefault {
  Field field;
  Field follows;
};

// What the event switch is called, where solid bodies and sensors have different ones.
struct EventNames {
  const char* onSolid = nullptr;
  const char* onSensor = nullptr;
};

struct EngineInfo {
  Engine engine;
  const char* id;
  const char* label;
  Phrase alsoKnownAs;
  int bits;
  int firstBitNumber = 0;  // What its users call the lowest bit.
  Mask defaultCategory;
  Mask defaultCollision;
  Evidence evidence;
  Phrase evidenceDetail;
  std::array<const char*, kFieldCount> fieldNames;  // The engine's own; null for one that it lacks.
  std::span<const char* const> aliases = {};        // Only their lower-case letters and digits.
  BitNaming naming = BitNaming::Bits;
  BodyTypes types = {BodyType::Dynamic, BodyType::Static, BodyType::Kinematic, BodyType::Kinematic};
  std::optional<LinkedDefault> linkedDefault = {};
  EventNames eventNames = {};
  bool bodiesListen = false;  // `events` makes that very body a listener.

  bool has(Field field) const { return fieldNames[indexOf(field)] != nullptr; }
  const char* nameOf(Field field) const { return fieldNames[indexOf(field)]; }
  // The same, but only the name that applies to this kind of body.
  const char* nameOf(Field field, bool onSensor) const;
  Mask allBits() const { return kAllBits >> (kMaskBits - bits); }
  // Whether its users pick bits by their numbers, and so may write a number for a mask.
  bool numbersItsBits() const { return naming != BitNaming::Bits; }
  // The type that the engine has in place of one that it lacks.
  BodyType nearestType(BodyType type) const { return types[static_cast<std::size_t>(type)]; }

  // Nothing in masklab depends on this: the traits above say how an engine differs.
  bool isGodot() const { return engine == Engine::Godot3 || engine == Engine::Godot4; }
};

std::span<const EngineInfo> engines();
const EngineInfo& infoOf(Engine engine);

// Takes an id in any case, or a usual alias such as "cocos", "libgdx" or "pymunk".
Result<Engine> findEngine(std::string_view name);

// One bit as the engine's users call it: "bit 0", or "layer 1".
Text nameOfBit(Engine engine, int bit);

}  // namespace masklab
