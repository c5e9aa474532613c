#include "world/sweep.h"

namespace masklab {
namespace {

b2Sweep sweepTo(const RigidBody& body, b2Vec2 fromPosition, float fromAngle) {
  return {{0, 0}, fromPosition, body.at.p, fromAngle, body.angle, 0};
}

b2AABB pathOf(const RigidBody& body) {
  b2AABB path = body.boundsAt({body.previousPosition, b2Rot(body.previousAngle)});
  path.Combine(body.bounds);
  return path;
}

}  // namespace

void reportCrossings(const Space& space, Contacts& contacts, const RigidBody& body) {
  const b2AABB path = pathOf(body);
  space.query(path, [&](const RigidBody& other) {
    if (&other == &body || !b2TestOverlap(path, other.bounds) ||
        !contacts.verdictOn(body, other).notifies())
      return true;
    // Of two that find each other, the earlier reports.
    if (other.id < body.id && mayCross(other) && b2TestOverlap(pathOf(other), body.bounds))
      return true;
    b2TOIInput input;
    input.proxyA.Set(&body.shape(), 0);
    input.proxyB.Set(&other.shape(), 0);
    input.sweepA = sweepTo(body, body.previousPosition, body.previousAngle);
    input.sweepB = sweepTo(other, other.previousPosition, other.previousAngle);
    input.tMax = 1;
    b2TOIOutput output;
    b2TimeOfImpact(&output, &input);
    if (output.state != b2TOIOutput::e_touching) return true;
    b2Transform atA;
    b2Transform atB;
    input.sweepA.GetTransform(&atA, output.t);
    input.sweepB.GetTransform(&atB, output.t);
    contacts.reportCrossing(body, atA, other, atB);
    return true;
  });
}

void sweep(Space& space, const Contacts& contacts, RigidBody& body) {
  b2TOIInput input;
  input.proxyA.Set(&body.shape(), 0);
  input.sweepA = sweepTo(body, body.previousPosition, body.previousAngle);
  input.tMax = 1;

  space.query(pathOf(body), [&](const RigidBody& obstacle) {
    if (falls(obstacle.filter.type) && body.filter.type == BodyType::Dynamic) return true;
    if (&obstacle == &body || !contacts.verdictOn(body, obstacle).aAffected) return true;
    input.proxyB.Set(&obstacle.shape(), 0);
    input.sweepB = sweepTo(obstacle, obstacle.at.p, obstacle.angle);
    b2TOIOutput output;
    b2TimeOfImpact(&output, &input);
    // What touched from the start is the solver's business.
    if (output.state == b2TOIOutput::e_touching && output.t > 0) input.tMax = output.t;
    return true;
  });

  if (input.tMax == 1) return;
  input.sweepA.Advance(input.tMax);
  space.place(body, input.sweepA.c0, input.sweepA.a0);
}

}  // namespace masklab
