#include "world_fixtures.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace masklab::test {
namespace {

template <typename T>
T valueOf(Result<T> result) {
  if (result) return std::move(*result);
  ADD_FAILURE() << result.error().path << ": " << result.error().cause.english;
  std::abort();
}

}  // namespace

World worldOf(const Scene& scene) { return valueOf(World::create(scene)); }
World worldOf(std::string_view text) { return worldOf(sceneOf(text)); }

BodyId idOf(const World& world, std::string_view name) { return valueOf(world.find(name)); }

Vec2 positionOf(const World& world, std::string_view name) {
  return world.poseOf(idOf(world, name)).position;
}

std::vector<std::string> run(World& world, int steps) {
  std::vector<std::string> log;
  for (const Event& event : world.step(steps)) {
    log.push_back((event.type == Event::Type::Begin ? "begin " : "end ") + world.nameOf(event.a) +
                  " " + world.nameOf(event.b));
  }
  return log;
}

bool isFinite(World& world) {
  const std::span<const float> values = world.transforms();
  return std::all_of(values.begin(), values.end(),
                     [](float value) { return std::isfinite(value); });
}

void Ledger::record(std::span<const Event> events) {
  for (const Event& event : events) {
    EXPECT_LT(event.a, event.b);
    EXPECT_TRUE(std::isfinite(event.point.x + event.point.y));
    EXPECT_NEAR(std::hypot(event.normal.x, event.normal.y), 1, 1e-3);
    if (event.type == Event::Type::Begin) {
      ++begins_;
      EXPECT_TRUE(open_.emplace(event.a, event.b).second) << "a second begin at " << event.step;
    } else {
      EXPECT_EQ(open_.erase({event.a, event.b}), 1U) << "an end with no begin at " << event.step;
    }
  }
}

}  // namespace masklab::test
