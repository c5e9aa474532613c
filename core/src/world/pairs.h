// The pairs of bodies that are near each other, and collide or notify if they touch.
#pragma once

#include <span>
#include <vector>

#include "world/manifold.h"
#include "world/space.h"

namespace masklab {

struct Pair {
  // Whether the solver has anything to do with it.
  bool isSolid() const { return movesA || movesB; }

  Slot a = 0;  // Added before b, and never the arena.
  Slot b = 0;
  bool touching = false;
  bool movesA = false;  // What the solver does.
  bool movesB = false;
  Verdict verdict = {};    // Empty while the two do not touch.
  Manifold manifold = {};  // Where they last touched.
};

// The judge's verdict. The arena stops whatever falls, and notifies nobody.
Verdict verdictOn(Engine engine, const RigidBody& a, const RigidBody& b);

class Pairs {
 public:
  Pairs(Engine engine, bool latch) : engine_(engine), latch_(latch) {}

  // Finds the pairs of each body that needs them, and drops those that are no more. Any that
  // touched go to `lost`. If there would be too many, it changes nothing and returns false.
  bool search(Space& space, std::vector<Pair>& lost);

  // Follows `Space::rearrange`.
  void renumber(std::span<const Slot> newSlots);

  std::span<Pair> all() { return pairs_; }
  const Pair* find(Slot a, Slot b) const;  // Null if there is none.

  // Whether the two keep their verdict for as long as they touch.
  bool latches(const RigidBody& a, const RigidBody& b) const {
    return latch_ && !a.isArena() && !b.isArena();
  }

 private:
  bool findKeys(const Space& space);
  void insertKeys();

  Engine engine_;
  bool latch_;
  std::vector<Pair> pairs_;          // By a, and then by b.
  std::vector<std::uint64_t> keys_;  // Scratch space.
};

}  // namespace masklab
