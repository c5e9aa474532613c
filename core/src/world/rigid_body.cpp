#include "world/rigid_body.h"

#include <algorithm>
#include <numbers>

namespace masklab {

void RigidBody::setShape(const Shape& size) {
  // Two resting polygons lie both skins apart, less the overlap that the solver allows.
  constexpr float kSkin = b2_polygonRadius - b2_linearSlop / 2;
  const b2Vec2 half = 0.5F * narrowed({size.width, size.height});
  round = size.kind == Shape::Kind::Circle;
  halfThickness = std::min(half.x, half.y);
  halfCore = round ? half : b2Max(half - b2Vec2(kSkin, kSkin), 0.5F * half);
}

void RigidBody::applyType(const Shape& size) {
  // At a density of 1 kg a square metre.
  const double mass = size.width * size.height * (round ? std::numbers::pi / 4 : 1);
  const double inertia =
      mass * (size.width * size.width + size.height * size.height) / (round ? 16 : 12);
  const bool turns = filter.type == BodyType::Dynamic;
  inverseMass = falls(filter.type) ? static_cast<float>(1 / mass) : 0;
  inverseInertia = turns ? static_cast<float>(1 / inertia) : 0;
  if (!turns) spin = 0;
  if (isStatic()) stop();
  jolt();
}

}  // namespace masklab
