#include "ui/state/framing.h"

#include <algorithm>
#include <cmath>

namespace masklab::ui {
namespace {

constexpr std::size_t kMostRehearsed = 60;  // Bodies.
constexpr int kStepsBetweenLooks = 10;
constexpr int kLooks = 24;
constexpr double kFollowed = 2.5;  // Metres.

void takeIn(Bounds& bounds, Vec2 at, Vec2 half) {
  bounds.low = {std::min(bounds.low.x, at.x - half.x), std::min(bounds.low.y, at.y - half.y)};
  bounds.high = {std::max(bounds.high.x, at.x + half.x), std::max(bounds.high.y, at.y + half.y)};
}

void takeIn(Bounds& bounds, const World& world) {
  for (const BodyId id : world.bodies()) {
    const auto [at, angle] = world.poseOf(id);
    const Shape shape = world.shapeOf(id);
    const auto turn = static_cast<float>(shape.kind == Shape::Kind::Box ? angle : 0);
    const double along = std::abs(std::cos(turn)) / 2;
    const double across = std::abs(std::sin(turn)) / 2;
    takeIn(
        bounds, at,
        {along * shape.width + across * shape.height, across * shape.width + along * shape.height});
  }
}

Framing framingOfBodies(const Scene& scene, const World& world) {
  if (world.bodies().empty()) return {{{-4, 0}, {4, 4}}, world.rayAcrossBodies()};
  const Vec2 first = world.poseOf(world.bodies().front()).position;
  Bounds bounds = {first, first};
  takeIn(bounds, world);

  const std::optional<Arena> arena = world.arena();
  Bounds farthest = {{bounds.low.x - kFollowed, bounds.low.y - kFollowed},
                     {bounds.high.x + kFollowed, bounds.high.y + kFollowed}};
  if (arena) {
    bounds.low.y = std::min(bounds.low.y, 0.0);
    farthest.low = {arena->left, bounds.low.y};
    farthest.high.x = arena->right;
  }
  if (world.bodies().size() > kMostRehearsed) return {farthest, world.rayAcrossBodies()};

  World rehearsal = *World::create(scene);
  for (int look = 0; look < kLooks && !rehearsal.atRest(); ++look) {
    rehearsal.step(kStepsBetweenLooks);
    takeIn(bounds, rehearsal);
  }
  return {{{std::max(bounds.low.x, farthest.low.x), std::max(bounds.low.y, farthest.low.y)},
           {std::min(bounds.high.x, farthest.high.x), std::min(bounds.high.y, farthest.high.y)}},
          rehearsal.rayAcrossBodies()};
}

}  // namespace

Framing framingOf(const Scene& scene, const World& world) {
  Framing framing = framingOfBodies(scene, world);
  for (const Query& query : scene.queries) {
    const Ray ray = query.ray.value_or(framing.ray);
    for (const Vec2 end : {ray.from, ray.to}) takeIn(framing.bounds, end, {0.2, 0.2});
  }
  return framing;
}

}  // namespace masklab::ui
