// One body of a world: what its author set, and the Box2D body that moves it.
#pragma once

#include <string>

#include "masklab/world.h"
#include "world/box2d/box2d.h"

namespace masklab {

inline constexpr float kStepSeconds = 1.0F / kStepsPerSecond;
inline constexpr float kFriction = 0.4F;

struct Entity {
  BodyId id = 0;
  Filter filter;
  b2Body* body = nullptr;
  float halfThickness = 0;
  b2Vec2 previousPosition = {0, 0};  // Before the solver last moved it.
  float previousAngle = 0;
  float crushDepth = 0;             // At the last check.
  std::uint32_t refilteredFor = 0;  // The step that will judge its pairs again.
  b2Contact* latched = nullptr;     // Scratch space for listing what touches.
  Shape shape;
  decltype(Body::fields) fields;
  std::string name;
};

// Null for a part of the arena.
inline Entity* entityOf(b2Body* body) { return body->GetUserData().entity; }
inline Entity* entityOf(b2Fixture* fixture) { return entityOf(fixture->GetBody()); }

constexpr bool falls(BodyType type) {
  return type == BodyType::Dynamic || type == BodyType::Character;
}

inline b2Vec2 narrowed(Vec2 v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }
inline Vec2 widened(b2Vec2 v) { return {v.x, v.y}; }

// A box that rests against others exactly at its given size, in spite of Box2D's skin.
b2PolygonShape boxShape(b2Vec2 halfSize, b2Vec2 centre = {0, 0});

// Gives the entity a Box2D body of its shape and type.
void embody(Entity& entity, b2World& physics, Vec2 position, double angle, Vec2 velocity);

// Brings the Box2D body in line with `entity.filter.type`.
void applyType(Entity& entity);

// Calls `visit` with each fixture that may overlap `box`, until it returns false.
template <typename Visit>
void query(const b2World& physics, const b2AABB& box, Visit visit) {
  struct Callback final : b2QueryCallback {
    explicit Callback(Visit& target) : visit(target) {}
    bool ReportFixture(b2Fixture* fixture) override { return visit(fixture); }
    Visit& visit;
  } callback(visit);
  physics.QueryAABB(&callback, box);
}

}  // namespace masklab
