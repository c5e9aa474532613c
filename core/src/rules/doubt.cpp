// Finds what a verdict owes to unknown fields, by trying every value that could matter.
#include "masklab/judge.h"

namespace masklab {
namespace {

class Guesser {
 public:
  Guesser(Engine engine, const Body& a, const Body& b)
      : info_(infoOf(engine)),
        bodies_{&a, &b},
        filters_{filterOf(engine, a), filterOf(engine, b)},
        assumed_(judge(engine, filters_[0], filters_[1])) {}

  // More bits never take anything from a verdict, so the two extremes stand for every mask.
  Doubt run() {
    for (const Mask extreme : {Mask{0}, info_.allBits()}) {
      for (int slot = 0; slot < kFirstOtherSlot; ++slot) {
        if (isUnknown(slot)) filters_[sideOf(slot)].set(fieldOf(slot), extreme);
      }
      guessFrom(kFirstOtherSlot);
    }
    return doubt_;
  }

 private:
  // A slot is one field of one of the two bodies.
  static constexpr int kFirstOtherSlot = 2 * kMaskFieldCount;
  static int sideOf(int slot) { return slot % 2; }
  static Field fieldOf(int slot) { return kFields[slot / 2]; }

  bool isUnknown(int slot) const {
    return bodies_[sideOf(slot)]->unknown.has(fieldOf(slot)) && info_.has(fieldOf(slot));
  }

  void guessFrom(int slot) {
    if (doubt_.response && doubt_.notification) return;
    while (slot < 2 * kFieldCount && !isUnknown(slot)) ++slot;
    if (slot == 2 * kFieldCount) return compare();

    const int side = sideOf(slot);
    const Field field = fieldOf(slot);
    for (FieldValue guess = 0; guess < (isSwitch(field) ? 2 : 4); ++guess) {
      Filter& filter = filters_[side];
      const std::array<std::int32_t, 4> groups = {0, 1, -1, filters_[1 - side].group};
      filter.set(field, field == Field::Group ? groups[guess] : guess);
      filter.type = info_.nearestType(filter.type);
      if (field == Field::Sensor) followDefaultEvents(side);
      guessFrom(slot + 1);
    }
  }

  // The default of `events` may depend on `sensor`.
  void followDefaultEvents(int side) {
    if (bodies_[side]->get(Field::Events)) return;
    Body plain;
    plain.set(Field::Sensor, filters_[side].get(Field::Sensor));
    filters_[side].set(Field::Events, plain.valueIn(info_.engine, Field::Events));
  }

  void compare() {
    const Verdict other = judge(info_.engine, filters_[0], filters_[1]);
    doubt_.response |=
        other.aAffected != assumed_.aAffected || other.bAffected != assumed_.bAffected;
    doubt_.notification |= other.aHears != assumed_.aHears || other.bHears != assumed_.bHears;
  }

  const EngineInfo& info_;
  std::array<const Body*, 2> bodies_;
  std::array<Filter, 2> filters_;
  Verdict assumed_;
  Doubt doubt_;
};

}  // namespace

Doubt doubtAbout(Engine engine, const Body& a, const Body& b) {
  if (a.unknown.empty() && b.unknown.empty()) return {};
  return Guesser(engine, a, b).run();
}

}  // namespace masklab
