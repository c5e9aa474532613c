#include "design/write_back.h"

namespace masklab::design {
namespace {

// Bits past the engine's width are the user's to keep, but for the rest of an "all" that is now a
// category of its own.
Mask bitsToKeep(const EngineInfo& info, const Body& body, Field field) {
  const Mask old = body.valueIn(info.engine, field);
  const bool isCategory = field == Field::Category || field == Field::SolverCategory;
  return isCategory && old == kAllBits ? 0 : old & ~info.allBits();
}

}  // namespace

void writeDifferences(Scene& scene, const Filters& filters) {
  const EngineInfo& info = infoOf(scene.engine);
  const Filter* filter = filters.data();
  for (Body& body : scene.bodies) {
    // The default of `events` can depend on `sensor`, which is written before it.
    for (const Field field : kFields) {
      const FieldValue value = filter->get(field);
      if (filterOf(scene.engine, body).get(field) == value) continue;
      body.set(field, isMask(field) ? value | bitsToKeep(info, body, field) : value);
    }
    ++filter;
  }
}

void decideWishes(Scene& scene, bool typesToo) {
  for (const PairRequirement& wish : wishesOf(scene)) {
    if (wish.need.empty() || !isUncertain(scene, wish)) continue;
    const std::array<Body*, 2> pair = {&scene.bodies[wish.a], &scene.bodies[wish.b]};
    const std::array<FieldSet, 2> unknown = {pair[0]->unknown, pair[1]->unknown};
    pair[0]->unknown = pair[1]->unknown = {};
    // Backwards, since the type is the field that should most stay as it is.
    for (int index = kFieldCount - 1; index >= 0; --index) {
      const Field field = kFields[index];
      for (int side = 0; side < 2; ++side) {
        if (!unknown[side].has(field)) continue;
        Body& body = *pair[side];
        body.unknown.set(field);
        if ((typesToo || field != Field::Type) && isUncertain(scene, wish)) {
          body.set(field, body.valueIn(scene.engine, field));
        }
      }
    }
  }
}

}  // namespace masklab::design
