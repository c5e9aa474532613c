#include "world/sweep.h"

#include <utility>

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

b2AABB grown(const b2AABB& box, float margin) {
  return {box.lowerBound - b2Vec2(margin, margin), box.upperBound + b2Vec2(margin, margin)};
}

b2Vec2 moveOf(const RigidBody& body) { return body.at.p - body.previousPosition; }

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
  if (output.state == b2TOIOutput::e_overlapped) return 0;
  if (output.state != b2TOIOutput::e_touching) return std::nullopt;
  return output.t;
}

struct Stop {
  float time = 1;
  b2Vec2 outward = {0, 0};  // Of the obstacle, if the solver has failed to hold the body.
};

// Where a move ends at an obstacle that stands still. What touched from the start is the solver's
// business, but a body that hit with a corner can spin on through, so its middle is kept outside.
std::optional<Stop> stopAt(const RigidBody& obstacle, const RigidBody& body, const b2Sweep& own,
                           float latest) {
  const b2Sweep still = sweepTo(obstacle, obstacle.at.p, obstacle.angle);
  const std::optional<float> time = timeOfImpact(body, own, obstacle, still, latest);
  if (!time) return std::nullopt;
  if (*time > 0) return Stop{*time};
  if (body.filter.type == BodyType::Character) return std::nullopt;
  b2RayCastOutput entry;
  if (!Outline(obstacle).shape()->RayCast(&entry, {own.c0, own.c, latest}, obstacle.at, 0))
    return std::nullopt;
  return Stop{entry.fraction / 2, entry.normal};
}

}  // namespace

void reportCrossings(const Space& space, Contacts& contacts, const RigidBody& body) {
  const b2AABB path = pathOf(body);
  const float stride = moveOf(body).Length();
  // Of two fast bodies the faster reports, so the other has ended within a stride of its path.
  space.query(grown(path, stride), [&](const RigidBody& other) {
    const float otherStride = moveOf(other).Length();
    if (&other == &body || !b2TestOverlap(path, grown(other.bounds, otherStride)) ||
        (mayCross(other) && std::pair(otherStride, body.id) > std::pair(stride, other.id)) ||
        !contacts.verdictOn(body, other).notifies())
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

void sweep(Space& space, const Contacts& contacts, RigidBody& body, float kinematicStride) {
  const bool character = body.filter.type == BodyType::Character;
  b2Sweep stopped;
  Stop first;
  const auto consider = [&](const RigidBody& obstacle) {
    if (&obstacle == &body || !contacts.verdictOn(body, obstacle).aAffected) return true;
    b2Sweep own = sweepTo(body, body.previousPosition, body.previousAngle);
    // As a moving wall sees it, which is already where the step ends. That would push a character.
    if (obstacle.filter.type == BodyType::Kinematic && !character) own.c0 += moveOf(obstacle);
    if (const std::optional<Stop> stop = stopAt(obstacle, body, own, first.time)) {
      first = *stop;
      stopped = own;
    }
    return true;
  };
  space.query(grown(pathOf(body), kinematicStride), consider,
              character ? Space::Among::All : Space::Among::ThoseThatDoNotFall);

  if (first.time == 1) return;
  stopped.Advance(first.time);
  body.velocity -= b2Min(b2Dot(body.velocity, first.outward), 0.0F) * first.outward;
  space.place(body, stopped.c0, stopped.a0);
}

}  // namespace masklab
