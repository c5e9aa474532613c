// Moves the awake bodies by one step, as b2Island::Solve would, but on several contacts at once.
#pragma once

#include <span>
#include <vector>

#include "world/contact_solver/bundle.h"
#include "world/pairs.h"

namespace masklab {

class Solver {
 public:
  // `fall` is the velocity that gravity adds in a step.
  void solve(Space& space, std::span<Pair> pairs, b2Vec2 fall);

 private:
  // A pair to solve, with just what choosing its place takes.
  struct Contact {
    Pair* pair;
    int place;  // Its lane, counting through all bundles.
    Slot a;
    Slot b;
    bool fallsA;
    bool fallsB;
    std::uint8_t round;
  };

  void order(const Space& space, std::span<Pair> pairs);
  int choosePlaces();
  int firstBundleWithRoom(int from);
  void limitSpeeds();
  void finish(Space& space);

  // Scratch space. Motions go by `indexOf`.
  std::vector<solver::Motion> velocities_;
  std::vector<solver::Motion> moves_;
  std::vector<int> ofBodies_;
  std::vector<Contact> contacts_;  // In the pairs' order, which is kind to the cache.
  std::vector<int> ordered_;       // The same in the order of solving, as indices.
  std::vector<int> onwards_;  // For each bundle: itself while it has room, and else a later one.
  std::vector<int> lanesTaken_;
  std::vector<solver::Bundle> bundles_;
};

}  // namespace masklab
