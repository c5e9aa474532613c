// What a step needs to know of one body. Its origin is its centre of mass.
#pragma once

#include <limits>

#include "masklab/world.h"
#include "world/box2d/box2d.h"

namespace masklab {

inline constexpr float kStepSeconds = 1.0F / kStepsPerSecond;
inline constexpr BodyId kArenaId = std::numeric_limits<BodyId>::max();  // Of the floor and walls.

constexpr bool falls(BodyType type) {
  return type == BodyType::Dynamic || type == BodyType::Character;
}

inline b2Vec2 narrowed(Vec2 v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }
// Adding 0 turns -0 into 0, which JavaScript's strict comparisons tell apart.
inline Vec2 widened(b2Vec2 v) { return {v.x + 0.0, v.y + 0.0}; }

struct RigidBody {
  // A box rests against others exactly at its given size, in spite of Box2D's skin.
  void setShape(const Shape& size, b2Vec2 centre = {0, 0});
  // Brings the mass and the motion in line with `filter.type`.
  void applyType(const Shape& size);

  const b2Shape& shape() const { return round ? static_cast<const b2Shape&>(circle) : box; }
  b2AABB boundsAt(const b2Transform& pose) const {
    b2AABB there;
    shape().ComputeAABB(&there, pose, 0);
    return there;
  }
  bool isArena() const { return id == kArenaId; }
  bool isStatic() const { return filter.type == BodyType::Static; }

  void wake() {
    awake = !isStatic();
    stillSeconds = 0;
  }
  // Has the next step find and judge its pairs again.
  void reconsider() { needsPairs = needsVerdicts = true; }
  // The same, after a change that whatever it holds up or leans on must react to.
  void jolt() {
    wake();
    reconsider();
    wakesNeighbours = true;
  }
  void stop() {
    velocity = {0, 0};
    spin = 0;
  }
  void setVelocity(b2Vec2 value) {
    if (!isStatic()) velocity = value;
    wake();
  }

  // `Space::place` sets these three.
  b2Transform at = {{0, 0}, b2Rot(0)};
  float angle = 0;
  b2AABB bounds = {{0, 0}, {0, 0}};

  b2Vec2 velocity = {0, 0};
  float spin = 0;
  float inverseMass = 0;
  float inverseInertia = 0;
  float stillSeconds = 0;
  bool awake = false;
  bool round = false;

  // What the next step has to catch up with.
  bool needsPairs = true;        // Which bodies are near it, and matter to it, may have changed.
  bool needsVerdicts = true;     // Its pairs are looked at again, even if nothing moves.
  bool wakesNeighbours = false;  // Those that it held up or leaned on.
  bool isNew = true;             // No pair holds it yet.
  bool isRemoved = false;

  Filter filter;
  BodyId id = kArenaId;
  int32 proxy = b2_nullNode;
  b2Vec2 previousPosition = {0, 0};  // Before the solver last moved it.
  float previousAngle = 0;
  float halfThickness = 0;
  float crushDepth = 0;  // At the last check.
  b2PolygonShape box;
  b2CircleShape circle;
};

}  // namespace masklab
