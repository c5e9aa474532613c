// Where two bodies touch: Box2D's manifold, in the world's coordinates.
#pragma once

#include "world/rigid_body.h"

namespace masklab {

struct Manifold {
  struct Point {
    b2Vec2 position = {0, 0};
    float separation = 0;
    std::uint32_t features = 0;  // The corner and the edge that meet here.
    float normalImpulse = 0;     // Of the last step, for the solver to start from.
    float tangentImpulse = 0;
  };

  // Whether the two touch when they stand so. If they do not, the manifold stays as it was.
  bool update(const RigidBody& a, const b2Transform& atA, const RigidBody& b,
              const b2Transform& atB);
  bool update(const RigidBody& a, const RigidBody& b) {
    return b2TestOverlap(a.bounds, b.bounds) && update(a, a.at, b, b.at);
  }

  b2Vec2 middle() const { return 0.5F * (points[0].position + points[count - 1].position); }

  b2Vec2 normal = {0, 0};  // From a to b.
  Point points[b2_maxManifoldPoints];
  int count = 0;
};

}  // namespace masklab
