// Where the judge meets the simulation: which pairs touch, whom a contact moves, and its events.
#pragma once

#include <vector>

#include "world/pairs.h"

namespace masklab {

class Contacts {
 public:
  Contacts(Space& space, Engine engine, bool latch)
      : space_(space), engine_(engine), pairs_(engine, latch) {}

  // Pairs the bodies that have come near, and ends the pairs that have parted. If there would be
  // too many, it does neither and returns false.
  bool findPairs();

  // Finds which pairs touch, and judges those that have just met or whose bodies changed.
  void update();

  // See `Space::rearrange`.
  void rearrange() { pairs_.renumber(space_.rearrange()); }

  std::span<Pair> pairs() { return pairs_.all(); }
  Verdict verdictOn(const RigidBody& a, const RigidBody& b) const {
    return masklab::verdictOn(engine_, a, b);
  }
  std::vector<Touch> touches() const;

  // For two bodies that touched in passing, between two steps. It gives a begin and an end.
  void reportCrossing(const RigidBody& a, const b2Transform& atA, const RigidBody& b,
                      const b2Transform& atB);

  // Those not yet reported. The world stamps them with their step.
  std::vector<Event> events;

 private:
  const Pair* touchingPair(const RigidBody& a, const RigidBody& b) const;
  void enforce(Pair& pair, Verdict verdict);
  void report(Event::Type type, const RigidBody& a, const RigidBody& b, const Manifold& manifold);

  Space& space_;
  Engine engine_;
  Pairs pairs_;
};

}  // namespace masklab
