#include "world/sweep.h"

namespace masklab {
namespace {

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

}  // namespace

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

}  // namespace masklab
