// What a step needs to know of one body.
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

// Where a body is in the trees of a `Space`.
struct Proxy {
  int32 leaf = b2_nullNode;
  bool falls = false;
};

struct RigidBody {
  // A box rests against others exactly at its given size, in spite of Box2D's skin.
  void setShape(const Shape& size);
  // Brings the mass and the motion in line with `filter.type`.
  void applyType(const Shape& size);

  b2AABB boundsAt(const b2Transform& pose) const {
    const b2Vec2 middle = b2Mul(pose, centre);
    const b2Vec2 turn = b2Abs(b2Vec2(pose.q.c, pose.q.s));
    const b2Vec2 half = round
                            ? halfCore
                            : b2Vec2(turn.x * halfCore.x + turn.y * halfCore.y + b2_polygonRadius,
                                     turn.y * halfCore.x + turn.x * halfCore.y + b2_polygonRadius);
    return {middle - half, middle + half};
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

  // `Space::place` sets these four.
  b2Transform at = {{0, 0}, b2Rot(0)};
  float angle = 0;
  b2AABB bounds = {{0, 0}, {0, 0}};
  b2AABB reach = bounds;  // Its box in the tree, with room to move.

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
  bool isNew = true;             // No pair holds it yet, so a removal frees its slot at once.
  bool isRemoved = false;

  Filter filter;
  BodyId id = kArenaId;
  Proxy proxy;
  b2Vec2 previousPosition = {0, 0};  // Before the solver last moved it.
  float previousAngle = 0;
  float halfThickness = 0;
  float crushDepth = 0;      // At the last check.
  b2Vec2 halfCore = {0, 0};  // Half its size, less a box's skin.
  b2Vec2 centre = {0, 0};    // Of its shape, from its origin. Only the arena's is not 0.
};

}  // namespace masklab
