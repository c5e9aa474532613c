#include "world/crush.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "world/outline.h"

namespace masklab {
namespace {

constexpr float kDeep = 3 * b2_linearSlop;  // As deep as keeps a body awake.
constexpr float kProgress = 2 * b2_linearSlop;
constexpr int kDistances = 24;
constexpr float kDiagonal = 0.70710678F;

// For each slot, how far its body is inside the deepest of those that push it and are not pushed
// back.
std::vector<float> depthsInPushers(const Space& space, std::span<const Pair> pairs) {
  std::vector<float> depths(space.bodies().size());
  for (const Pair& pair : pairs) {
    if (pair.movesA == pair.movesB) continue;
    const Slot pushed = pair.movesA ? pair.a : pair.b;
    const RigidBody& pusher = space[pair.movesA ? pair.b : pair.a];
    if (pusher.isArena() || !space[pushed].awake) continue;

    // A heavy pile presses its lowest bodies a little into a static one, and they should stay.
    const float allowed = pusher.isStatic() ? space[pushed].halfThickness / 2 : 0;
    for (const Manifold::Point& point : std::span(pair.manifold.points, pair.manifold.count))
      depths[pushed] = std::max(depths[pushed], -point.separation - allowed);
  }
  return depths;
}

bool isFree(const Space& space, const Contacts& contacts, const RigidBody& body, b2Vec2 place) {
  const b2Transform there(place, body.at.q);
  bool free = true;
  space.query(body.boundsAt(there), [&](const RigidBody& other) {
    free = &other == &body || !contacts.verdictOn(body, other).aAffected ||
           !b2TestOverlap(Outline(body).shape(), 0, Outline(other).shape(), 0, there, other.at);
    return free;
  });
  return free;
}

// The nearest place, upwards if that is as near, where the body overlaps nothing that pushes it.
std::optional<b2Vec2> freePlaceNear(const Space& space, const Contacts& contacts,
                                    const RigidBody& body) {
  const b2Vec2 directions[] = {
      {0, 1}, {-kDiagonal, kDiagonal}, {kDiagonal, kDiagonal}, {-1, 0}, {1, 0}, {0, -1}};
  float distance = body.halfThickness / 2;
  for (int tried = 0; tried < kDistances; ++tried, distance *= 1.25F) {
    for (const b2Vec2 direction : directions) {
      const b2Vec2 place = body.at.p + distance * direction;
      if (isFree(space, contacts, body, place)) return place;
    }
  }
  return std::nullopt;
}

}  // namespace

void freeCrushedBodies(Space& space, Contacts& contacts) {
  const std::vector<float> depths = depthsInPushers(space, contacts.pairs());
  // The search is slow, so in a crowd the rest wait for a later check.
  int searchesLeft = 8;
  for (RigidBody& body : space.bodies()) {
    const float depth = depths[space.slotOf(body)];
    const float before = std::exchange(body.crushDepth, depth);
    const bool crushed = before > kDeep && depth > std::max(before - kProgress, kDeep);
    if (!crushed || searchesLeft-- <= 0) continue;
    if (const std::optional<b2Vec2> place = freePlaceNear(space, contacts, body)) {
      body.stop();
      space.teleport(body, *place, body.angle);
    }
  }
}

}  // namespace masklab
