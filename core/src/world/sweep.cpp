#include "world/sweep.h"

#include "world/outline.h"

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

// The share of the step after which the two first touch, unless that is later than `latest`.
std::optional<float> timeOfImpact(const RigidBody& a, const b2Sweep& sweepA, const RigidBody& b,
                                  const b2Sweep& sweepB, float latest) {
  const Outline outlineA(a);
  const Outline outlineB(b);
  b2TOIInput input = {{}, {}, sweepA, sweepB, latest};
  input.proxyA.Set(outlineA.shape(), 0);
  input.proxyB.Set(outlineB.shape(), 0);
  b2TOIOutput output;
  b2TimeOfImpact(&output, &input);
  if (output.state != b2TOIOutput::e_touching) return std::nullopt;
  return output.t;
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
    const b2Sweep own = sweepTo(body, body.previousPosition, body.previousAngle);
    const b2Sweep others = sweepTo(other, other.previousPosition, other.previousAngle);
    const std::optional<float> time = timeOfImpact(body, own, other, others, 1);
    if (!time) return true;
    b2Transform atA;
    b2Transform atB;
    own.GetTransform(&atA, *time);
    others.GetTransform(&atB, *time);
    contacts.reportCrossing(body, atA, other, atB);
    return true;
  });
}

void sweep(Space& space, const Contacts& contacts, RigidBody& body) {
  b2Sweep own = sweepTo(body, body.previousPosition, body.previousAngle);
  float earliest = 1;
  const auto stopAt = [&](const RigidBody& obstacle) {
    if (&obstacle == &body || !contacts.verdictOn(body, obstacle).aAffected) return true;
    const b2Sweep still = sweepTo(obstacle, obstacle.at.p, obstacle.angle);
    const float time = timeOfImpact(body, own, obstacle, still, earliest).value_or(0);
    // What touched from the start is the solver's business.
    if (time > 0) earliest = time;
    return true;
  };
  const bool character = body.filter.type == BodyType::Character;
  space.query(pathOf(body), stopAt,
              character ? Space::Among::All : Space::Among::ThoseThatDoNotFall);

  if (earliest == 1) return;
  own.Advance(earliest);
  space.place(body, own.c0, own.a0);
}

}  // namespace masklab
