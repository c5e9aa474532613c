#include "world/motion.h"

#include <algorithm>

#include "world/sleep.h"
#include "world/sweep.h"

namespace masklab {
namespace {

constexpr int kSlideIterations = 4;

// Takes from each character's velocity whatever would carry it into something that stops it. It
// may follow a body that retreats, but one that advances gives it nothing.
void stopCharacters(Space& space, std::span<const Pair> pairs, b2Vec2 fall) {
  struct Stop {
    RigidBody* character;
    b2Vec2 inward;
    float retreat;
  };
  std::vector<Stop> stops;
  const auto consider = [&](RigidBody& body, const RigidBody& other, b2Vec2 inward) {
    if (body.awake && body.filter.type == BodyType::Character)
      stops.push_back({&body, inward, std::max(0.0F, b2Dot(other.velocity, inward))});
  };
  for (const Pair& pair : pairs) {
    if (pair.verdict.aAffected) consider(space[pair.a], space[pair.b], pair.manifold.normal);
    if (pair.verdict.bAffected) consider(space[pair.b], space[pair.a], -pair.manifold.normal);
  }
  for (int pass = 0; pass < kSlideIterations; ++pass) {
    for (const auto [character, inward, retreat] : stops) {
      const float closing = b2Dot(character->velocity + fall, inward) - retreat;
      character->velocity -= std::max(0.0F, closing) * inward;
    }
  }
}

// Nothing would push a character back out of a moving body, so it must never get in.
bool needsSweep(const RigidBody& body) {
  const float reach =
      body.filter.type == BodyType::Character ? b2_linearSlop : body.halfThickness / 2;
  return falls(body.filter.type) && movedFurtherThan(body, reach);
}

}  // namespace

bool Motion::step(Space& space, Contacts& contacts) {
  bool anyAwake = false;
  bool anyCharacter = false;
  float kinematicStride = 0;
  for (RigidBody& body : space.bodies()) {
    body.previousPosition = body.at.p;
    body.previousAngle = body.angle;
    anyAwake |= body.awake;
    anyCharacter |= body.filter.type == BodyType::Character;
    if (body.filter.type == BodyType::Kinematic)
      kinematicStride = std::max(kinematicStride, kStepSeconds * body.velocity.Length());
  }
  if (!anyAwake) return false;

  const b2Vec2 fall = kStepSeconds * gravity_;
  if (sleep_) updateSleep(space, contacts.pairs());
  if (anyCharacter) stopCharacters(space, contacts.pairs(), fall);
  solver_.solve(space, contacts.pairs(), fall);

  std::vector<const RigidBody*> fast;
  for (RigidBody& body : space.bodies()) {
    if (needsSweep(body)) sweep(space, contacts, body, kinematicStride);
    if (mayCross(body)) fast.push_back(&body);
  }
  for (const RigidBody* body : fast) reportCrossings(space, contacts, *body);
  return true;
}

}  // namespace masklab
