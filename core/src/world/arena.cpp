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
b2Body* createPart(b2World& physics, Vec2 origin, Vec2 centre, Vec2 halfSize) {
  b2BodyDef definition;
  definition.position = narrowed(origin);
  b2Body* const part = physics.CreateBody(&definition);
  const b2PolygonShape shape = boxShape(narrowed(halfSize), narrowed(centre));
  part->CreateFixture(&shape, 0)->SetFriction(kFriction);
  return part;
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

void Enclosure::build(b2World& physics) {
  if (built_) return;
  built_ = true;
  for (b2Body* part : parts_) {
    if (part != nullptr) physics.DestroyBody(part);
  }
  constexpr double kHalf = kThickness / 2;
  const auto [left, right] = bounds_;
  // The floor reaches far under the walls, so that nothing is squeezed out through its ends.
  const Vec2 floor = {(right - left) / 2 + kThickness, kHalf};
  const Vec2 wall = {kHalf, (top_ + kHeadroom + kThickness) / 2};
  const double wallMiddle = wall.y - kThickness;
  parts_ = {createPart(physics, {(left + right) / 2, 0}, {0, -kHalf}, floor),
            createPart(physics, {left, 0}, {-kHalf, wallMiddle}, wall),
            createPart(physics, {right, 0}, {kHalf, wallMiddle}, wall)};
}

}  // namespace masklab
