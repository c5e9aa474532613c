#include "world/motion.h"

#include <algorithm>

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

b2Sweep sweepTo(const b2Body& body, b2Vec2 fromPosition, float fromAngle) {
  return {{0, 0}, fromPosition, body.GetPosition(), fromAngle, body.GetAngle(), 0};
}

b2AABB pathOf(const Entity& entity) {
  const b2Fixture& own = *entity.body->GetFixtureList();
  b2AABB path;
  own.GetShape()->ComputeAABB(&path, {entity.previousPosition, b2Rot(entity.previousAngle)}, 0);
  path.Combine(own.GetAABB(0));
  return path;
}

bool movedFurtherThan(const Entity& entity, float reach) {
  return b2DistanceSquared(entity.previousPosition, entity.body->GetPosition()) > reach * reach;
}

// Only such a body can be on one side of another at one step, and on the far side at the next.
bool mayCross(const Entity& entity) { return movedFurtherThan(entity, entity.halfThickness); }

// Notifies of what a body passed through in its last move, without changing that move.
void reportCrossings(const b2World& physics, Contacts& contacts, const Entity& entity) {
  const b2AABB path = pathOf(entity);
  query(physics, path, [&](b2Fixture* fixture) {
    const Entity* const other = entityOf(fixture);
    if (other == nullptr || other == &entity || !contacts.verdictOn(&entity, other).notifies())
      return true;
    // Of two that find each other, the earlier reports.
    const auto finds = [](const b2AABB& way, const Entity& found) {
      return b2TestOverlap(way, found.body->GetFixtureList()->GetAABB(0));
    };
    if (!finds(path, *other) ||
        (other->id < entity.id && mayCross(*other) && finds(pathOf(*other), entity)))
      return true;
    b2TOIInput input;
    input.proxyA.Set(entity.body->GetFixtureList()->GetShape(), 0);
    input.proxyB.Set(fixture->GetShape(), 0);
    input.sweepA = sweepTo(*entity.body, entity.previousPosition, entity.previousAngle);
    input.sweepB = sweepTo(*other->body, other->previousPosition, other->previousAngle);
    input.tMax = 1;
    b2TOIOutput output;
    b2TimeOfImpact(&output, &input);
    if (output.state != b2TOIOutput::e_touching) return true;
    b2Transform atA;
    b2Transform atB;
    input.sweepA.GetTransform(&atA, output.t);
    input.sweepB.GetTransform(&atB, output.t);
    contacts.reportCrossing(entity, atA, *other, atB);
    return true;
  });
}

// Takes a body back to where its last move first met an obstacle, for the next step to resolve.
// As in Box2D, dynamic bodies are no obstacles to each other.
void sweep(const b2World& physics, const Contacts& contacts, Entity& entity) {
  b2Body& body = *entity.body;
  const b2Fixture& own = *body.GetFixtureList();
  b2TOIInput input;
  input.proxyA.Set(own.GetShape(), 0);
  input.sweepA = sweepTo(body, entity.previousPosition, entity.previousAngle);
  input.tMax = 1;

  query(physics, pathOf(entity), [&](b2Fixture* fixture) {
    b2Body& obstacle = *fixture->GetBody();
    if (obstacle.GetType() == b2_dynamicBody && entity.filter.type == BodyType::Dynamic)
      return true;
    if (&obstacle == &body || !contacts.verdictOn(&entity, entityOf(fixture)).aAffected)
      return true;
    input.proxyB.Set(fixture->GetShape(), 0);
    input.sweepB = sweepTo(obstacle, obstacle.GetPosition(), obstacle.GetAngle());
    b2TOIOutput output;
    b2TimeOfImpact(&output, &input);
    // What touched from the start is the solver's business.
    if (output.state == b2TOIOutput::e_touching && output.t > 0) input.tMax = output.t;
    return true;
  });

  if (input.tMax == 1) return;
  input.sweepA.Advance(input.tMax);
  body.SetTransform(input.sweepA.c0, input.sweepA.a0);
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
