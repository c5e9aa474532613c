#include "world/manifold.h"

#include "world/outline.h"

namespace masklab {

bool Manifold::update(const RigidBody& a, const b2Transform& atA, const RigidBody& b,
                      const b2Transform& atB) {
  // Box2D takes a box before a circle.
  const bool swapped = a.round && !b.round;
  const Outline first(swapped ? b : a);
  const Outline second(swapped ? a : b);
  const b2Transform& atFirst = swapped ? atB : atA;
  const b2Transform& atSecond = swapped ? atA : atB;

  b2Manifold local;
  if (first.round) {
    b2CollideCircles(&local, &first.circle, atFirst, &second.circle, atSecond);
  } else if (second.round) {
    b2CollidePolygonAndCircle(&local, &first.box, atFirst, &second.circle, atSecond);
  } else {
    b2CollidePolygons(&local, &first.box, atFirst, &second.box, atSecond);
  }
  if (local.pointCount == 0) return false;

  b2WorldManifold placed;
  placed.Initialize(&local, atFirst, first.shape()->m_radius, atSecond, second.shape()->m_radius);
  const Manifold old = *this;
  normal = swapped ? -placed.normal : placed.normal;
  count = local.pointCount;
  for (int index = 0; index < count; ++index) {
    Point& point = points[index];
    point = {placed.points[index], placed.separations[index], local.points[index].id.key};
    for (int earlier = 0; earlier < old.count; ++earlier) {
      if (old.points[earlier].features != point.features) continue;
      point.normalImpulse = old.points[earlier].normalImpulse;
      point.tangentImpulse = old.points[earlier].tangentImpulse;
    }
  }
  return true;
}

}  // namespace masklab
