// Moves the awake islands by one step, as b2Island::Solve would, but on several contacts at once.
#pragma once

#include <span>
#include <vector>

#include "world/contact_solver/bundle.h"

namespace masklab {

class Solver final : public b2IslandSolver {
 public:
  explicit Solver(b2Vec2 gravity) : gravity_(gravity) {}

  void Solve(b2Body** bodies, int32 bodyCount, b2Contact** contacts, int32 contactCount) override;

 private:
  void order(std::span<b2Contact*> contacts);
  void bundle(std::span<b2Contact*> contacts);
  int firstBundleWithRoom(int from);
  void limitSpeeds();
  void finish(std::span<b2Body*> bodies);

  b2Vec2 gravity_;
  // Scratch space. Bodies count from 1, since 0 stands in an empty lane.
  std::vector<solver::Motion> velocities_;
  std::vector<solver::Motion> moves_;
  std::vector<std::uint32_t> ofBodies_;
  std::vector<std::uint8_t> rounds_;
  std::vector<b2Contact*> ordered_;
  std::vector<int> onwards_;  // For each bundle: itself while it has room, and else a later one.
  std::vector<solver::Bundle> bundles_;
};

}  // namespace masklab
