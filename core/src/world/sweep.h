// What a fast body met between one step and the next.
#pragma once

#include "world/contacts.h"

namespace masklab {

inline bool movedFurtherThan(const Entity& entity, float reach) {
  return b2DistanceSquared(entity.previousPosition, entity.body->GetPosition()) > reach * reach;
}

// Only such a body can be on one side of another at one step, and on the far side at the next.
inline bool mayCross(const Entity& entity) {
  return movedFurtherThan(entity, entity.halfThickness);
}

// Notifies of what a body passed through in its last move, without changing that move.
void reportCrossings(const b2World& physics, Contacts& contacts, const Entity& entity);

// Takes a body back to where its last move first met an obstacle, for the next step to resolve.
// As in Box2D, dynamic bodies are no obstacles to each other.
void sweep(const b2World& physics, const Contacts& contacts, Entity& entity);

}  // namespace masklab
