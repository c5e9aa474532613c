#include "world/arena.h"

#include <algorithm>

namespace masklab {
namespace {

constexpr double kMargin = 1;
// Thick and tall enough to hold what is squeezed or thrown, and small enough for a float to place
// a corner within a millimetre.
constexpr double kThickness = 1000;
constexpr double kHeadroom = 1000;

// The body's origin lies on the inner face, where precision matters.
Proxy createPart(Space& space, Vec2 origin, Vec2 centre, Vec2 halfSize) {
  RigidBody part;
  part.filter.type = BodyType::Static;
  part.setShape({Shape::Kind::Box, 2 * halfSize.x, 2 * halfSize.y});
  part.centre = narrowed(centre);
  return space.add(part, narrowed(origin), 0).proxy;
}

}  // namespace

void Enclosure::makeRoomFor(Vec2 position, Vec2 halfExtent) {
  bounds_.left = std::min(bounds_.left, position.x - halfExtent.x - kMargin);
  bounds_.right = std::max(bounds_.right, position.x + halfExtent.x + kMargin);
  top_ = std::max(top_, position.y + halfExtent.y);
  built_ = false;
}

void Enclosure::admit(Vec2 position, Vec2 halfExtent) {
  const bool inside = position.x >= bounds_.left && position.x <= bounds_.right &&
                      position.y <= top_ + kHeadroom / 2;
  if (!inside || 2 * halfExtent.x > bounds_.right - bounds_.left) makeRoomFor(position, halfExtent);
}

void Enclosure::outgrow(const Space& space) {
  for (const RigidBody& body : space.bodies()) {
    const double height = std::min<double>(body.at.p.y, limits::kFarthest);
    if (!falls(body.filter.type) || height <= top_ + kHeadroom / 2) continue;
    top_ = height;
    built_ = false;
  }
}

void Enclosure::build(Space& space) {
  if (built_) return;
  built_ = true;
  for (const Proxy part : parts_) {
    if (part.leaf != b2_nullNode) space.remove(space.bodyOf(part));
  }
  constexpr double kHalf = kThickness / 2;
  const auto [left, right] = bounds_;
  // The floor reaches far under the walls, so that nothing is squeezed out through its ends.
  const Vec2 floor = {(right - left) / 2 + kThickness, kHalf};
  const Vec2 wall = {kHalf, (top_ + kHeadroom + kThickness) / 2};
  const double wallMiddle = wall.y - kThickness;
  parts_ = {createPart(space, {(left + right) / 2, 0}, {0, -kHalf}, floor),
            createPart(space, {left, 0}, {-kHalf, wallMiddle}, wall),
            createPart(space, {right, 0}, {kHalf, wallMiddle}, wall)};
}

}  // namespace masklab
