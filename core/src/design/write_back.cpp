#include "design/write_back.h"

namespace masklab::design {
namespace {

// Bits past the engine's width are the user's to keep, but for the rest of an "all" that is now a
// category of its own.
Mask bitsToKeep(const EngineInfo& info, Entry entry, Field field) {
  const Mask old = entry.valueIn(info.engine, field);
  const bool isCategory = field == Field::Category || field == Field::SolverCategory;
  return isCategory && old == kAllBits ? 0 : old & ~info.allBits();
}

}  // namespace

void writeDifferences(Scene& scene, const Filters& filters) {
  const EngineInfo& info = infoOf(scene.engine);
  for (int index = 0; index < scene.entryCount(); ++index) {
    const Entry entry = scene.entry(index);
    // A default can follow another field, which is always written before it.
    for (const Field field : entry.fields()) {
      const FieldValue value = filters[index].get(field);
      if (!entry.hasIn(scene.engine, field) || filterOf(scene.engine, entry).get(field) == value)
        continue;
      scene.set(index, field, isMask(field) ? value | bitsToKeep(info, entry, field) : value);
    }
  }
}

void decideWishes(Scene& scene, bool typesToo) {
  for (const PairRequirement& wish : wishesOf(scene)) {
    if (!isUncertain(scene, wish)) continue;
    const std::array<int, 2> pair = {wish.a, wish.b};
    const std::array<FieldSet, 2> unknown = {scene.unknownOf(wish.a), scene.unknownOf(wish.b)};
    scene.unknownOf(wish.a) = scene.unknownOf(wish.b) = {};
    // Each field is made unknown again, and given its value only if the wish then depends on it.
    const auto reconsider = [&](Field field) {
      for (int side = 0; side < 2; ++side) {
        if (!unknown[side].has(field)) continue;
        scene.unknownOf(pair[side]).set(field);
        if ((typesToo || field != Field::Type) && isUncertain(scene, wish))
          scene.set(pair[side], field, scene.entry(pair[side]).valueIn(scene.engine, field));
      }
    };
    // The type first, since it is the field that should most stay as it is.
    reconsider(Field::Type);
    for (int index = kAnyFieldCount - 1; index >= 0; --index) {
      if (kAnyFields[index] != Field::Type) reconsider(kAnyFields[index]);
    }
  }
}

}  // namespace masklab::design
