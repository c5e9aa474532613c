// A body caught between two things that will not yield to it would stay jammed, and never rest.
#pragma once

#include "world/contacts.h"

namespace masklab {

inline constexpr int kStepsBetweenCrushChecks = 15;

// Moves each body that is stuck as deep in a pusher as at the last check to a free place nearby.
void freeCrushedBodies(Space& space, Contacts& contacts);

}  // namespace masklab
