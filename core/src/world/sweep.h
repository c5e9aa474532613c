// What a fast body met between one step and the next.
#pragma once

#include "world/contacts.h"

namespace masklab {

inline bool movedFurtherThan(const RigidBody& body, float reach) {
  return b2DistanceSquared(body.previousPosition, body.at.p) > reach * reach;
}

// Only such a body can be on one side of another at one step, and on the far side at the next.
inline bool mayCross(const RigidBody& body) { return movedFurtherThan(body, body.halfThickness); }

// Notifies of what a body passed through in its last move, without changing that move.
void reportCrossings(const Space& space, Contacts& contacts, const RigidBody& body);

// Takes a body back to where its last move first met an obstacle, for the next step to resolve.
// As in Box2D, dynamic bodies are no obstacles to each other. No kinematic body has moved
// further than `kinematicStride`.
void sweep(Space& space, const Contacts& contacts, RigidBody& body, float kinematicStride);

}  // namespace masklab
