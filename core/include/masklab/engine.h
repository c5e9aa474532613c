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

// How a rule is known: from runs of the real engine, from its documents, or from its source alone.
enum class Evidence : std::uint8_t { Observed, Documented, Source };

// How an engine's users speak of one bit of a mask.
enum class BitNaming : std::uint8_t {
  Bits,        // By its value, and they write the lowest last.
  Layers,      // As "layer 3", and their editor lists the lowest first.
  Groups,      // As "group 3".
  Categories,  // As "category 3".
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

// How an engine filters ray casts, shape casts, and point and overlap tests.
struct QueryInfo {
  // The engine's own; null for one that it lacks. With a category, the body's mask counts too.
  std::array<const char*, kAnyFieldCount> fieldNames = {};
  // What a plain ray cast from code has.
  Mask defaultCategory = kAllBits;
  Mask defaultCollision = kAllBits;
  TypeSet defaultTypes = kAllTypes;
  bool defaultSensors = true;
  bool masksAreOptional = false;    // A query without them hits even a body whose masks are empty.
  bool kinematicIsDynamic = false;  // One switch asks for both of these types.
  Evidence evidence = Evidence::Source;
  // Where a query has no mask.
  Phrase instead = {"Test each body's category in the callback.", "请在回调里检查每个刚体的类别。"};

  bool has(Field field) const { return fieldNames[indexOf(field)] != nullptr; }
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
  // The project has one symmetric matrix of layers. masklab/layers.h says how a scene holds it.
  bool layered = false;
  Mask builtInLayers = 0;         // They have a meaning already, so a new kind is put elsewhere.
  bool maskListsIgnored = false;  // Its users write the complement of the collision mask.
  bool sensorsMove = true;        // Physics moves a sensor as it does a solid body of that type.
  Phrase sensorNoun = {"a sensor", "传感器"};
  bool partlyObserved = false;  // `evidenceDetail` says which part.
  QueryInfo query = {};

  bool has(Field field) const { return nameOf(field) != nullptr; }
  const char* nameOf(Field field) const {
    return indexOf(field) < kFieldCount ? fieldNames[indexOf(field)] : nullptr;
  }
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

// What to know of the evidence before trusting a verdict. Empty if the whole rule was observed.
Text caveatOn(Engine engine);
Text caveatOnQueries(Engine engine);

}  // namespace masklab
