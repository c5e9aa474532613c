#include "world/motion.h"

#include <algorithm>

#include "world/sweep.h"

namespace masklab {
namespace {

constexpr int kSlideIterations = 4;

// Takes from a character's velocity whatever would carry it into something that stops it. It may
// follow a body that retreats, but one that advances gives it nothing.
void stopCharacter(b2Body& body, b2Vec2 gravity) {
  const b2Vec2 wanted = body.GetLinearVelocity() + kStepSeconds * gravity;
  b2Vec2 allowed = wanted;
  for (int pass = 0; pass < kSlideIterations; ++pass) {
    for (b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
      b2Contact& contact = *edge->contact;
      const bool isA = contact.GetFixtureA()->GetBody() == &body;
      const Verdict verdict = contact.GetUserData().verdict;
      if (!(isA ? verdict.aAffected : verdict.bAffected)) continue;

      b2WorldManifold manifold;
      contact.GetWorldManifold(&manifold);
      const b2Vec2 inward = isA ? manifold.normal : -manifold.normal;
      const float retreat = std::max(0.0F, b2Dot(edge->other->GetLinearVelocity(), inward));
      allowed -= std::max(0.0F, b2Dot(allowed, inward) - retreat) * inward;
    }
  }
  // Setting the velocity would keep it from ever sleeping.
  body.ApplyForceToCenter(body.GetMass() * kStepsPerSecond * (allowed - wanted), false);
}

// Nothing would push a character back out of a moving body, so it must never get in.
bool needsSweep(const Entity& entity) {
  const float reach =
      entity.filter.type == BodyType::Character ? b2_linearSlop : entity.halfThickness / 2;
  return falls(entity.filter.type) && movedFurtherThan(entity, reach);
}

}  // namespace

bool moveBodies(b2World& physics, Contacts& contacts, const Entities& entities) {
  bool anyAwake = false;
  for (const auto& entity : entities) {
    b2Body& body = *entity->body;
    entity->previousPosition = body.GetPosition();
    entity->previousAngle = body.GetAngle();
    if (!body.IsAwake()) continue;
    anyAwake = true;
    if (entity->filter.type == BodyType::Character) stopCharacter(body, physics.GetGravity());
  }
  if (!anyAwake) return false;

  physics.Step(kStepSeconds, 0, 0);  // The Solver counts its own iterations.
  std::vector<const Entity*> fast;
  for (const auto& entity : entities) {
    if (needsSweep(*entity)) sweep(physics, contacts, *entity);
    if (mayCross(*entity)) fast.push_back(entity.get());
  }
  for (const Entity* entity : fast) reportCrossings(physics, contacts, *entity);
  return true;
}

}  // namespace masklab
