#include "world/crush.h"

#include <algorithm>
#include <utility>

namespace masklab {
namespace {

constexpr float kDeep = 3 * b2_linearSlop;  // As deep as keeps a body awake.
constexpr float kProgress = 2 * b2_linearSlop;
constexpr int kDistances = 24;
constexpr float kDiagonal = 0.70710678F;

// How far the body is inside the deepest of those that push it and are not pushed back.
float depthInPushers(const Entity& entity) {
  float deepest = 0;
  for (b2ContactEdge* edge = entity.body->GetContactList(); edge != nullptr; edge = edge->next) {
    b2Contact& contact = *edge->contact;
    const b2ContactUserData& pair = contact.GetUserData();
    const bool isA = contact.GetFixtureA()->GetBody() == entity.body;
    const Entity* const other = entityOf(edge->other);
    if (other == nullptr || pair.movesA == pair.movesB || pair.movesA != isA) continue;

    b2WorldManifold manifold;
    contact.GetWorldManifold(&manifold);
    // A heavy pile presses its lowest bodies a little into a static one, and they should stay.
    const float allowed = other->filter.type == BodyType::Static ? entity.halfThickness / 2 : 0;
    for (int point = 0; point < contact.GetManifold()->pointCount; ++point) {
      deepest = std::max(deepest, -manifold.separations[point] - allowed);
    }
  }
  return deepest;
}

bool isFree(const b2World& physics, const Contacts& contacts, const Entity& entity, b2Vec2 place) {
  const b2Fixture& own = *entity.body->GetFixtureList();
  const b2Transform there(place, entity.body->GetTransform().q);
  b2AABB box;
  own.GetShape()->ComputeAABB(&box, there, 0);
  bool free = true;
  query(physics, box, [&](b2Fixture* other) {
    free = other == &own || !contacts.verdictOn(&entity, entityOf(other)).aAffected ||
           !b2TestOverlap(own.GetShape(), 0, other->GetShape(), 0, there,
                          other->GetBody()->GetTransform());
    return free;
  });
  return free;
}

}  // namespace

bool checkCrushed(Entity& entity) {
  const float depth = entity.body->IsAwake() ? depthInPushers(entity) : 0;
  const float before = std::exchange(entity.crushDepth, depth);
  return before > kDeep && depth > std::max(before - kProgress, kDeep);
}

std::optional<b2Vec2> freePlaceNear(const b2World& physics, const Contacts& contacts,
                                    const Entity& entity) {
  const b2Vec2 directions[] = {
      {0, 1}, {-kDiagonal, kDiagonal}, {kDiagonal, kDiagonal}, {-1, 0}, {1, 0}, {0, -1}};
  float distance = entity.halfThickness / 2;
  for (int tried = 0; tried < kDistances; ++tried, distance *= 1.25F) {
    for (const b2Vec2 direction : directions) {
      const b2Vec2 place = entity.body->GetPosition() + distance * direction;
      if (isFree(physics, contacts, entity, place)) return place;
    }
  }
  return std::nullopt;
}

}  // namespace masklab
