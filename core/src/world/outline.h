// A body's shape as Box2D wants it. It is made when needed, since it would double a body's size.
#pragma once

#include "world/rigid_body.h"

namespace masklab {

struct Outline {
  explicit Outline(const RigidBody& body) : round(body.round) {
    circle.m_radius = body.halfCore.x;
    box.SetAsBox(body.halfCore.x, body.halfCore.y);
    box.m_centroid = body.centre;
    for (b2Vec2& corner : box.m_vertices) corner += body.centre;
  }

  const b2Shape* shape() const { return round ? static_cast<const b2Shape*>(&circle) : &box; }

  bool round;
  b2CircleShape circle;
  b2PolygonShape box;
};

}  // namespace masklab
