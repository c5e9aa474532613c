#include "ui/state/framing.h"

#include <algorithm>
#include <cmath>

namespace masklab::ui {
namespace {

constexpr std::size_t kMostRehearsed = 60;  // Bodies.
constexpr int kStepsBetweenLooks = 10;
constexpr int kLooks = 24;
constexpr double kFollowed = 2.5;    // Metres.
constexpr double kClearance = 0.25;  // Metres.
constexpr int kMostStepsBack = 200;

void takeIn(Bounds& bounds, Vec2 at, Vec2 half) {
  bounds.low = {std::min(bounds.low.x, at.x - half.x), std::min(bounds.low.y, at.y - half.y)};
  bounds.high = {std::max(bounds.high.x, at.x + half.x), std::max(bounds.high.y, at.y + half.y)};
}

Vec2 halfSizeOf(const World& world, BodyId id) {
  const Shape shape = world.shapeOf(id);
  const auto turn = static_cast<float>(shape.kind == Shape::Kind::Box ? world.poseOf(id).angle : 0);
  const double along = std::abs(std::cos(turn)) / 2;
  const double across = std::abs(std::sin(turn)) / 2;
  return {along * shape.width + across * shape.height, across * shape.width + along * shape.height};
}

void takeIn(Bounds& bounds, const World& world) {
  for (const BodyId id : world.bodies())
    takeIn(bounds, world.poseOf(id).position, halfSizeOf(world, id));
}

// A ray does not cross a body that it starts in, so its start is drawn back out of any.
Ray startingClearOf(const World& world, Ray ray) {
  const auto isNear = [&](BodyId id) {
    const Vec2 at = world.poseOf(id).position;
    const Vec2 half = halfSizeOf(world, id);
    return std::abs(ray.from.x - at.x) < half.x + kClearance &&
           std::abs(ray.from.y - at.y) < half.y + kClearance;
  };
  const Vec2 back = {ray.from.x - ray.to.x, ray.from.y - ray.to.y};
  const double share = kClearance / std::sqrt(back.x * back.x + back.y * back.y);
  const std::span<const BodyId> bodies = world.bodies();
  for (int step = 0; step < kMostStepsBack && std::any_of(bodies.begin(), bodies.end(), isNear);
       ++step)
    ray.from = {ray.from.x + share * back.x, ray.from.y + share * back.y};
  return ray;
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
          startingClearOf(world, rehearsal.rayAcrossBodies())};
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
