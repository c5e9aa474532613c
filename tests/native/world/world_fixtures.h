// What the world's tests share.
#pragma once

#include <gtest/gtest.h>

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "../fixtures.h"
#include "masklab/world.h"

namespace masklab::test {

// Ends the test run if the scene is refused.
World worldOf(const Scene& scene);
World worldOf(std::string_view text);

BodyId idOf(const World& world, std::string_view name);
Vec2 positionOf(const World& world, std::string_view name);

// Each event of the next steps, as "begin a b".
std::vector<std::string> run(World& world, int steps);

bool isFinite(World& world);

using Pairs = std::set<std::pair<BodyId, BodyId>>;

// Follows a world's events, and fails the test unless each pair's begins and ends take turns.
class Ledger {
 public:
  void record(std::span<const Event> events);
  const Pairs& open() const { return open_; }
  int begins() const { return begins_; }

 private:
  Pairs open_;
  int begins_ = 0;
};

}  // namespace masklab::test
