// A body caught between two things that will not yield to it would stay jammed, and never rest.
#pragma once

#include <optional>

#include "world/contacts.h"

namespace masklab {

inline constexpr int kStepsBetweenCrushChecks = 15;

// Whether the body is stuck as deep in a pusher as at the last check. It remembers the depth.
bool checkCrushed(Entity& entity);

// The nearest place, upwards if that is as near, where the body overlaps nothing that pushes it.
std::optional<b2Vec2> freePlaceNear(const b2World& physics, const Contacts& contacts,
                                    const Entity& entity);

}  // namespace masklab
